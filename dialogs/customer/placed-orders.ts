import { findReference } from '../../judge/facts/reference.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { isAccepted, isInHand, owedFor } from '../../shop/order/index.js';
import { standing } from '../../turn/buttons.js';
import { mentionable, openBookings, openOrders } from '../../turn/open-work.js';
import { withdrawalRevision } from '../../turn/revisions.js';
import { TIMING } from '../../turn/timing.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner } from '../alerts.js';
import { orderCard } from '../cards.js';
import { bookingStanding, closureWarning, waitFor } from '../delays.js';
import { progressOf } from '../order-progress.js';
import { endPlaced, findPlaced, moneyAtStake, moneyBack, payBack, type Placed } from '../orders.js';
import { openRequest } from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';

const MOST_TOLD = 3;
/** A parcel is on the road for days after the shop has finished with it. */
const TRACKED_MS = 14 * 24 * 60 * 60_000;

/** What a customer asks once an order or a booking is in. */
export const placedOrders = new Resolver('placed-orders', {
  status: (_, turn, voice) => standingOf(turn, voice),
  total: (_, turn, voice) => standingOf(turn, voice),

  withdraw: async ({ of, number, needs }, turn, voice) => {
    const { words } = voice;
    const subject = words.subject[of](number);
    const placed = await findPlaced(turn, number);
    if (!placed) return { say: words.notices.nothing_to_cancel };
    if (needs === 'owner') {
      await openRequest(turn, { kind: 'cancel', of, number }, moneyAtStake(placed));
      return { say: words.askedOwner };
    }
    if (needs === 'nobody') {
      const ended = await withdraw(turn, placed);
      return { say: sentences(words.cancelled(subject), moneyBack(voice, placed.row, ended)), urgency: 'outcome' };
    }
    const yes = { kind: 'withdraw', of, number, agreedTo: withdrawalRevision(number) } as const;
    const no = { kind: 'notice', about: 'left_as_is' } as const;
    const offers = [
      { label: words.buttons.yesCancel, task: yes },
      { label: words.buttons.dontCancel, task: no },
    ];
    const what = placed.of === 'order' ? voice.lines(placed.row.quote.lines) : voice.table(placed.row);
    return {
      say: sentences(words.confirmCancel(subject), what),
      ask: { id: yes.agreedTo, asked: { about: 'confirm' }, yes, no, offers },
    };
  },
});

export async function withdraw(turn: Turn, placed: Placed): Promise<Placed['row']> {
  const { number } = placed.row;
  const ended = await endPlaced(turn, placed, 'cancel');
  turn.did('cancelled', number);
  const mayHavePaid = placed.of === 'order' && owedFor(placed.row) > 0 && (await hasSlip(turn, number));
  await alertOwner(turn, (owners, who) => ({
    text: sentences(
      owners.owner.withdrawn(who, owners.words.subject[placed.of](number)),
      payBack(owners, placed.row, ended),
      mayHavePaid && owners.owner.slipUnchecked,
    ),
  }));
  return ended;
}

export function hasSlip({ context, person }: Turn, number: number): Promise<boolean> {
  return context.store.read((db) => db.photos.hasSlip(person.id, number));
}

/** The one that the message names, else those that are open, else one that has just been handed over or sent. */
async function ordersAskedAbout(turn: Turn): Promise<OrderRow[]> {
  const named = await turn.customerOrders.order(findReference(turn.text).number);
  if (named && mentionable(turn, [named]).length > 0) return [named];
  const open = mentionable(turn, await openOrders(turn));
  if (open.length > 0 || turn.manifest.draft) return open;
  const last = mentionable(turn, await turn.customerOrders.orders()).find(isAccepted);
  return last && turn.now - last.updatedAt < (last.readyNote ? TRACKED_MS : TIMING.conversation) ? [last] : [];
}

async function standingOf(turn: Turn, voice: Voice): Promise<Resolution> {
  const { words } = voice;
  const orders = await ordersAskedAbout(turn);
  const [order] = orders;
  const more = orders.slice(MOST_TOLD).map(({ number }) => `#${number}`);
  const wait = order && !isInHand(order) ? undefined : waitFor(turn, voice, order);
  const tables = mentionable(turn, await openBookings(turn)).map((booking) =>
    isAccepted(booking) ? bookingStanding(turn, voice, booking) : words.status.awaiting_owner(booking.number),
  );
  if (order) {
    const card = orderCard(voice, order);
    const text = sentences(
      ...orders.slice(0, MOST_TOLD).map((one) => progressOf(voice, one)),
      more.length > 0 && words.alsoOpen(more.join(', ')),
      ...orders.map((one) => closureWarning(turn, voice, one)),
      wait,
      ...tables,
    );
    return { say: { card, text, choices: [standing(words.buttons.person, 'person')] } };
  }
  if (tables.length > 0) return { say: sentences(...tables) };
  if (turn.manifest.draft) return { say: words.remindDraft, propose: [{ kind: 'draft' }] };
  return {
    say: {
      text: sentences(wait, words.noOrder),
      choices: [standing(words.buttons.menu, 'menu'), standing(words.buttons.person, 'person')],
    },
  };
}
