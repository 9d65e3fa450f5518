import type { Choice } from '../../memory/messages.js';
import { DAY_MS } from '../../memory/tiers/belief.js';
import { timeObstacle } from '../../shop/time-obstacles.js';
import { standing } from '../../turn/buttons.js';
import { stillFresh } from '../../turn/timing.js';
import type { Turn } from '../../turn/turn.js';
import { Resolver, type Resolution } from '../resolver.js';
import { SHORTCUT_WORDS } from '../wording/shortcuts.js';
import { sentences, type Voice } from '../wording/voice.js';

/** Pleasantries, and things that need only saying. */
export const talk = new Resolver('talk', {
  greeting: (_, turn, voice) => welcome(turn, voice),
  follow: (_, turn, voice) => welcome(turn, voice),
  thanks: (_, __, { words }) => ({ say: words.thanks }),
  praise: (_, __, { words }) => ({ say: words.praise }),
  chat: (_, turn, { words }) => ({ say: isAlone(turn) ? words.chat : words.noted }),
  no: (_, __, { words }) => ({ say: words.noted }),
  start_order: (_, turn, voice) => ({ say: { text: voice.words.whatWouldYouLike, choices: starters(turn, voice) } }),
  yes: (_, turn, voice) => ({
    say: lateYes(turn, voice) ?? (turn.state.request ? voice.words.noted : voice.words.chat),
  }),
  notice: ({ about }, turn, voice) => ({
    say: (about === 'stale_button' && isAlone(turn) ? lateYes(turn, voice) : undefined) ?? voice.words.notices[about],
  }),
});

/** A yes to a draft that is gone: the customer must not be left thinking that it was placed, or that it was not. */
function lateYes({ state, now }: Turn, { words }: Voice): string | undefined {
  const { fate = 'placed', at = 0 } = state.lastDraft ?? {};
  if (fate !== 'placed' && now - at < DAY_MS) return fate === 'expired' ? words.draftExpired : words.draftUnsent;
  return stillFresh(state.lastDraft, now) && state.placed && words.alreadyPlaced(state.placed.number);
}

function isAlone({ manifest }: Turn): boolean {
  return manifest.tasks.length === 1;
}

function welcome(turn: Turn, voice: Voice): Resolution {
  const { shop, shopState, now } = turn;
  if (!turn.manifest.tasks.every(({ kind }) => kind === 'greeting' || kind === 'follow'))
    return { say: voice.words.hello };
  const closed = timeObstacle(shop, shopState, undefined, now);
  const opens = closed?.why === 'closed' && closed.opens !== undefined ? voice.moment(closed.opens) : undefined;
  const text = sentences(
    voice.words.greeting(shop.name),
    closed && voice.words.closedNow(opens),
    turn.isGroup && SHORTCUT_WORDS[voice.language].howToOrderInGroup,
  );
  return { say: { text, choices: starters(turn, voice) } };
}

function starters({ shop, customerMemories, isGroup }: Turn, { words: { buttons } }: Voice): Choice[] {
  const hasOrdered = !isGroup && customerMemories.all.some(({ subject }) => subject.startsWith('item:'));
  return [
    standing(buttons.menu, 'menu'),
    ...(hasOrdered ? [standing(buttons.usual, 'usual')] : []),
    ...(shop.booking ? [standing(buttons.book, 'booking')] : []),
    ...(shop.hours ? [standing(buttons.hours, 'hours')] : []),
    standing(buttons.person, 'person'),
  ];
}
