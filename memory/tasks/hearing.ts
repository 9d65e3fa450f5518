import type { Line } from '../../judge/line.js';
import type { OrderReading, Situation } from '../../judge/understanding.js';
import type { Language } from '../../judge/vocabulary.js';
import { localTime } from '../../shop/calendar.js';
import { parseCommand } from '../../shop/commands.js';
import { stillOnMenu } from '../../shop/draft.js';
import type { Question, Task } from '../manifest.js';
import type { Content } from '../messages.js';
import { messageKey } from '../store/intake.js';
import { orderInMind, stillFresh } from '../thread.js';
import type { Turn } from '../turn.js';
import { offerOf, standingTask } from './taps.js';

/** What a message asks for, before it is set against the drafts. */
export interface Heard {
  readonly tasks: readonly Task[];
  readonly language?: Language;
  readonly forOthers?: boolean;
  readonly oneOff?: boolean;
}

export function orderOf(lines: readonly Line[], more: Partial<OrderReading> = {}): Task {
  return { kind: 'order', reading: { lines, notes: [], unlisted: [], ...more } };
}

export async function hear(turn: Turn, content: Content): Promise<Heard> {
  const lines = turn.manifest.draft?.lines ?? [];
  switch (content.kind) {
    case 'text':
    case 'edit':
      return hearText(turn, content.text, content.kind === 'text' ? content.quotes : undefined);
    case 'tap':
      return { tasks: [hearTap(turn, content.value)] };
    case 'location': {
      const pin = `https://maps.google.com/?q=${content.latitude},${content.longitude}`;
      const address = content.address ? `${content.address.slice(0, 300)} ${pin}` : pin;
      const deliverable = turn.shop.delivery !== undefined || lines.length > 0;
      return {
        tasks: [deliverable ? orderOf(lines, { handover: 'delivery', address }) : { kind: 'ask_owner', text: address }],
      };
    }
    // A sticker can look like a yes and never is one.
    case 'sticker':
      return { tasks: [{ kind: content.keywords.some((word) => /thank/i.test(word)) ? 'thanks' : 'chat' }] };
    case 'attachment':
      return { tasks: [{ kind: 'ask_owner', text: `[${content.type.slice(0, 40)}]` }] };
    case 'image':
      return { tasks: [{ kind: 'photo' }] };
    case 'follow':
    case 'unsend':
      return { tasks: [{ kind: content.kind }] };
    case 'unfollow':
      return { tasks: [] };
  }
}

function hearTap(turn: Turn, value: string): Task {
  const command = parseCommand(value);
  if (command) return { kind: 'command', ...command };
  const item = turn.shop.items.get(value.replace(/^add:/, ''));
  if (item) return orderOf([...(turn.manifest.draft?.lines ?? []), { item: item.id, quantity: 1, options: [] }]);
  return (
    standingTask(value) ?? offerOf(turn.manifest.questions, value)?.task ?? { kind: 'notice', about: 'stale_button' }
  );
}

async function hearText(turn: Turn, text: string, quotes: string | undefined): Promise<Heard> {
  const { role, questions } = turn.manifest;
  const [question] = questions;
  const command = parseCommand(text);
  if (command) return { tasks: [{ kind: 'command', ...command }] };
  if (role !== 'customer') {
    const awaited = text.startsWith('/') ? undefined : question?.awaits;
    const completed = awaited && { name: awaited.name, argument: `${awaited.argument} ${text}` };
    return { tasks: [{ kind: 'command', ...(completed ?? { name: 'help', argument: text }) }] };
  }
  // A question's buttons may be typed out too.
  const typed = text.trim().toLowerCase();
  const offer =
    question && hasSeen(turn, question) && question.offers.find(({ label }) => label.toLowerCase() === typed);
  if (offer) return { tasks: [offer.task] };
  if (typed === '') return { tasks: [{ kind: 'chat' }] };

  const { wishes, language, forOthers, oneOff } = turn.interpreter.understand(text, await situationOf(turn, quotes));
  const answer = question && hasSeen(turn, question) && !question.talkedOver ? question : undefined;
  const tasks = wishes.map((wish): Task => {
    // A yes must be only a yes, and "cancel" is one when the question was whether to cancel.
    const agrees = wish.kind === 'yes' || (wish.kind.startsWith('cancel') && answer?.yes?.kind === 'withdraw');
    if (agrees && wishes.length === 1) return answer?.yes ?? wish;
    return wish.kind === 'no' ? (answer?.no ?? wish) : wish;
  });
  const firstInEnglish = !turn.state.language && /[a-z]{2}/i.test(text) && !/\p{Script=Thai}/u.test(text);
  return { tasks, language: language ?? (firstInEnglish ? 'en' : undefined), forOthers, oneOff };
}

/** A yes is bound to what was shown, so words typed before a question went out do not answer it. */
function hasSeen(turn: Turn, question: Question): boolean {
  return !turn.unseen.has(question.id) && (turn.message?.receivedAt ?? 0) >= question.askedAt;
}

async function situationOf(turn: Turn, quotes: string | undefined): Promise<Situation> {
  const { shop, state, manifest, now } = turn;
  const placed = orderInMind(state, now);
  const quoted = quotes === undefined ? undefined : await quotedText(turn, quotes);
  const topic = quoted ? turn.interpreter.mentions(quoted).items : stillFresh(state.topic, now)?.items;
  return {
    lines: manifest.draft?.lines ?? [],
    placed: placed && stillOnMenu(shop, placed.lines),
    topic: topic?.filter((id) => shop.items.has(id)),
    asked: manifest.questions.find(({ asked }) => asked)?.asked,
    now: localTime(shop.timezone, now),
  };
}

/** Only the sender's own conversation is searched (P11). */
export async function quotedText(turn: Turn, messageId: string): Promise<string | undefined> {
  const found = await turn.context.store.read((sql) =>
    sql.one('observation', 'WHERE personId = ? AND messageId = ?', turn.person.id, messageKey(messageId)),
  );
  return found?.text;
}
