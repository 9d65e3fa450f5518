import { newId } from '../../memory/ids.js';
import type { CardRow, Reply } from '../../memory/messages.js';
import type { BookingRow, OrderRow } from '../../memory/store/rows.js';
import { isAllergy, isRemembered } from '../../memory/tiers/belief.js';
import { awaitsOwner, isAccepted, isPending } from '../../shop/order/index.js';
import { openBookings, openOrders } from '../../turn/open-work.js';
import { standing } from '../../turn/buttons.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner } from '../alerts.js';
import { beliefOf, standingOf } from '../owner/beliefs.js';
import { addPrivacyNotice } from '../privacy-notice.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { takeBack } from './unsending.js';

const MESSAGES_SHOWN = 30;

export const privacy = new Resolver('privacy', {
  introduce: (_, turn, voice) => {
    addPrivacyNotice(turn, voice);
    return {};
  },

  my_data: (_, turn, voice) => inPrivate(turn, voice, () => showData(turn, voice)),

  stop_remembering: (_, turn, { words }) => {
    turn.customerMemories.forget(turn.customerMemories.all.filter((memory) => !isAllergy(memory)));
    turn.change({ kind: 'remove', table: 'lesson', where: { personId: turn.person.id } });
    turn.changePerson({ profile: { optedOut: true, address: undefined, phone: undefined } });
    return {
      say: { text: words.stoppedRemembering, choices: [standing(words.buttons.rememberAgain, 'remember_again')] },
    };
  },

  remember_again: (_, turn, { words }) => {
    turn.changePerson({ profile: { optedOut: false } });
    return { say: words.rememberingAgain };
  },

  erase: (_, turn, voice) =>
    inPrivate(turn, voice, async () => {
      const { buttons, confirmErase, erasesOpen, erasesWaiting } = voice.words;
      const open = await stillOpen(turn);
      const [coming, waiting] = [open.filter(isAccepted).filter(isPending), open.filter(awaitsOwner)];
      const say = sentences(
        coming.length > 0 && erasesOpen(numbersOf(coming)),
        waiting.length > 0 && erasesWaiting(numbersOf(waiting)),
        confirmErase,
      );
      const [yes, no] = [{ kind: 'erase_now' }, { kind: 'notice', about: 'left_as_is' }] as const;
      const offers = [
        { label: buttons.yesErase, task: yes },
        { label: buttons.keep, task: no },
      ];
      return { say, ask: { id: newId(), asked: { about: 'confirm' }, yes, no, offers } };
    }),

  erase_now: async (_, turn, { words }) => {
    await erase(turn, 'customer');
    return { say: words.erased, urgency: 'farewell' };
  },

  unsend: (_, turn, voice) => takeBack(turn, voice),
});

function inPrivate(
  turn: Turn,
  voice: Voice,
  resolve: () => Resolution | Promise<Resolution>,
): Resolution | Promise<Resolution> {
  return turn.isGroup ? { say: voice.words.notices.private_only } : resolve();
}

/** P11. The shop is told which unfinished or unpaid orders have lost their name. */
export async function erase(turn: Turn, by?: 'customer'): Promise<void> {
  const open = (await stillOpen(turn)).filter(isAccepted);
  const warned = open.filter((placed) => isPending(placed) && placed.allergies?.length);
  const news = ({ owner }: Voice): Reply => ({
    text: sentences(
      owner.erasedWithOrders(numbersOf(open)),
      warned.length > 0 && owner.erasedAllergy(numbersOf(warned)),
    ),
  });
  if (open.length > 0) await alertOwner(turn, news, { about: undefined });
  turn.did('erased', undefined, by);
  turn.change({ kind: 'erase', personId: turn.person.id });
}

async function stillOpen(turn: Turn): Promise<(OrderRow | BookingRow)[]> {
  return [...(await openOrders(turn)), ...(await openBookings(turn))];
}

function numbersOf(placed: readonly { readonly number: number }[]): string {
  return placed.map(({ number }) => `#${number}`).join(', ');
}

/** The one place where inferences are said to a customer: a request for one's own data is answered in full. */
async function showData(turn: Turn, voice: Voice): Promise<Resolution> {
  const { data, buttons, orderTitle } = voice.words;
  const { person, customerMemories } = turn;

  // A lesson for the judge outlives the message that it quotes.
  const messages = await turn.context.store.read(async (db) => [
    ...(await db.observations.writtenBy(person.id, MESSAGES_SHOWN)),
    ...(await db.lessons.quoting(person.id, MESSAGES_SHOWN)),
  ]);
  const quotations = customerMemories.all.flatMap(({ wording }) => wording ?? []);
  const words = [...messages.map(({ text }) => text.slice(0, 100)), ...quotations];
  const row = (label: string, detail: string | undefined): CardRow[] => (detail ? [{ label, detail }] : []);
  const beliefs = (stated: boolean): string =>
    customerMemories.all
      .filter((memory) => !isAllergy(memory) && isRemembered(memory) && memory.strength > 0 === stated)
      .map((memory) => `${beliefOf(voice, memory)} (${standingOf(voice, memory, customerMemories.outlook)})`)
      .join(', ');
  const rows = [
    ...row(data.name, person.name),
    ...row(data.address, person.profile.address),
    ...row(data.phone, person.profile.phone),
    ...row(
      data.allergy,
      customerMemories.all
        .filter(isAllergy)
        .map(({ subject }) => voice.nameOf(subject))
        .join(', '),
    ),
    ...row(data.said, beliefs(true)),
    ...row(data.inferred, beliefs(false)),
    ...(await turn.customerOrders.orders()).flatMap(({ number, quote, placedAt }) =>
      row(`${orderTitle(number)}, ${voice.moment(placedAt)}`, voice.lines(quote.lines)),
    ),
    ...(await turn.customerOrders.bookings()).flatMap((booking) => row(`#${booking.number}`, voice.table(booking))),
    ...row(data.messages, [...new Set(words)].join(' / ')),
  ];
  const remembering = person.profile.optedOut
    ? standing(buttons.rememberAgain, 'remember_again')
    : standing(buttons.stopRemembering, 'stop_remembering');
  const card = rows.length > 0 ? { title: data.title, rows } : undefined;
  const choices = [remembering, standing(buttons.erase, 'erase')];
  return { say: { card, text: card ? data.choices : data.nothing, choices, confidential: true } };
}
