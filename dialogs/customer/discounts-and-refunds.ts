import type { OrderRow } from '../../memory/store/rows.js';
import type { OpenDraft } from '../../memory/thread-state.js';
import { discountOn, isCalledOff, isPending, receivedFor, refund } from '../../shop/order/index.js';
import type { Money } from '../../shop/shop.js';
import type { Task } from '../../turn/task.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner } from '../alerts.js';
import { explain } from '../obstacles.js';
import { findPlaced, forgetPlaced, moneyAtStake } from '../orders.js';
import { openRequest } from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { askOwner, passToOwner } from './hand-over.js';
import { currentPromotions, listPromotions } from './promotions.js';

/** Discounts and refunds, and the Mandate's "no" to anything but a draft. */
export const discountsAndRefunds = new Resolver('discounts-and-refunds', {
  give_discount: async ({ needs, amount, number }, turn, voice) => {
    const open = turn.state.order;
    if (needs === 'nobody' && open && amount) return discountDraft(turn, voice, open, amount);
    // With nothing to take it off, it is a question about offers.
    if (!open && number === undefined) return listPromotions(turn, voice, []);
    if (needs !== 'owner') return askOwner(turn, voice, turn.text);
    const extra = (owners: Voice): string =>
      open ? `${owners.lines(open.quote.lines)}, ${owners.money(open.quote.total)}` : '';
    const stake = number === undefined ? { extra } : moneyAtStake(await findPlaced(turn, number));
    await openRequest(turn, { kind: 'discount', number }, { text: turn.text, ...stake });
    return { say: voice.words.askedOwner };
  },

  give_refund: async ({ needs, number, amount }, turn, voice) => {
    const placed = number === undefined ? undefined : await findPlaced(turn, number);
    if (needs === 'nobody' && placed?.of === 'order') {
      const given = amount ?? receivedFor(placed.row);
      const ending = await promiseRefund(turn, placed.row, given);
      await alertOwner(turn, (owners, who) => ({
        text: sentences(
          owners.owner.refunded(who, placed.row.number),
          `“${turn.text}”`,
          owners.owner.payBack(owners.money(given)),
          ending.toOwner(owners),
        ),
      }));
      return {
        say: sentences(voice.words.refundGiven(voice.money(given)), ending.toCustomer(voice)),
        urgency: 'outcome',
      };
    }
    if (needs === 'owner')
      await openRequest(turn, { kind: 'refund', number, amount }, { text: turn.text, ...moneyAtStake(placed) });
    else await passToOwner(turn, turn.text);
    return { say: sentences(voice.words.sorry, voice.words.askedOwner) };
  },

  refuse: async ({ act, obstacle }, turn, voice) => {
    // Behind a refund there is a grievance, and behind a second request there are words that a person should read.
    if (act.kind === 'give_refund' && obstacle.why === 'not_allowed') {
      await alertOwner(turn, (owners, who) => ({ text: sentences(owners.owner.refundRefused(who), `“${turn.text}”`) }));
    } else if (obstacle.why === 'already_waiting' && turn.text) {
      await passToOwner(turn, turn.text);
    }
    if (
      act.kind === 'give_discount' &&
      obstacle.why === 'not_allowed' &&
      !turn.state.order &&
      act.number === undefined &&
      currentPromotions(turn).length > 0
    )
      return listPromotions(turn, voice, []);
    const stillOrdering = act.kind === 'give_discount' && turn.state.order && turn.manifest.tasks.length === 1;
    const propose: Task[] = stillOrdering ? [{ kind: 'draft' }] : [];
    return { say: explain(turn, voice, obstacle, act.kind), propose };
  },
});

/** The draft goes through the gates again, and needs a new yes at its new total. */
export function discountDraft(turn: Turn, voice: Voice, open: OpenDraft, amount: Money): Resolution {
  turn.drafts.amendOrder({ discounts: [...(open.draft.discounts ?? []), discountOn(open.quote, amount)] });
  turn.provenanceDraft.draft = open.draft.id;
  turn.did('discounted', turn.state.request?.number);
  return { say: voice.words.discountGiven(voice.money(amount)), propose: [{ kind: 'draft' }] };
}

type Ending = Record<'toOwner' | 'toCustomer', (voice: Voice) => string | false>;

/** The bot moves no money. Gives what to add where the refund has also ended the order. */
export async function promiseRefund(turn: Turn, order: OrderRow, amount: Money): Promise<Ending> {
  const { number } = order;
  const refunded = refund(order, amount, turn.now);
  await turn.customerOrders.saveOrder(refunded);
  turn.did('refunded', number);
  const hasEnded = isPending(order) && !isPending(refunded);
  if (hasEnded) forgetPlaced(turn, number);
  return {
    toOwner: ({ owner }) => hasEnded && owner.closedByRefund(number),
    toCustomer: ({ words }) => hasEnded && isCalledOff(refunded) && words.cancelled(words.subject.order(number)),
  };
}
