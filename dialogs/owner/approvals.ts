import type { Matter } from '../../memory/matter.js';
import { overlapping } from '../../memory/store/queries.js';
import type { BookingRow, OrderRow, RequestRow } from '../../memory/store/rows.js';
import { clearance, draftAllergyObstacle } from '../../shop/allergy-check.js';
import { bookingObstacle, sittingOf } from '../../shop/booking.js';
import { stockFor } from '../../shop/daily-stock.js';
import { stockObstacle, timeObstacle, type Obstacle } from '../../shop/obstacles.js';
import { goodsOf } from '../../shop/quote.js';
import type { Money } from '../../shop/shop.js';
import { offeringOf, portionsOf } from '../../shop/stock.js';
import { changedTo, isLive, knownAllergies, owedFor, receivedFor, settlementOf } from '../../turn/open-work.js';
import type { Turn } from '../../turn/turn.js';
import { answerDecider } from '../alerts.js';
import { bookingChoices, command, orderChoices } from '../cards.js';
import { discountDraft, refund } from '../customer/discounts-and-refunds.js';
import { explain } from '../obstacles.js';
import {
  endPlaced,
  findPlaced,
  howToPay,
  moneyBack,
  moneyHeld,
  payBack,
  placeBooking,
  placeOrder,
  type Placed,
} from '../orders.js';
import { closeRequest } from '../requests.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';

/** What to tell the customer, or why the owner's yes cannot be carried out. */
type Outcome = Resolution | { readonly blocked: (voice: Voice) => string };

/** The world may have moved on while the owner thought, so the menu, stock, seats, hours and allergies are checked again. */
export async function approve(
  turn: Turn,
  voice: Voice,
  request: RequestRow,
  amount: Money | undefined,
): Promise<Resolution> {
  const { number, matter } = request;
  const about = 'number' in matter ? matter.number : number;
  const before = about === undefined ? undefined : await findPlaced(turn, about);
  const outcome = await carryOut(turn, voice, matter, before, amount);
  if ('blocked' in outcome) {
    answerDecider(turn, (owners) => ({
      text: owners.owner.cannotApprove(number, outcome.blocked(owners)),
      choices: [
        command(owners.owner.buttons.reject, 'reject', number),
        command(owners.owner.buttons.reply, 'reply', number),
      ],
    }));
    return {};
  }
  if (turn.state.request?.number === number) closeRequest(turn);
  turn.did('approved', number);
  const after = about === undefined ? undefined : await findPlaced(turn, about);
  answerDecider(turn, (owners) => ({
    text: sentences(
      (matter.kind === 'tool' ? owners.owner.toolApproved : owners.owner.approved)(number),
      matter.kind === 'cancel' && before && payBack(owners, before),
    ),
    choices:
      after?.row.status !== 'placed'
        ? undefined
        : after.of === 'order'
          ? orderChoices(owners, after.row)
          : bookingChoices(owners, after.row),
  }));
  return { urgency: 'outcome', ...outcome };
}

async function carryOut(
  turn: Turn,
  voice: Voice,
  matter: Matter,
  placed: Placed | undefined,
  amount: Money | undefined,
): Promise<Outcome> {
  const order = placed?.of === 'order' ? placed.row : undefined;
  const booking = placed?.of === 'booking' ? placed.row : undefined;
  const tooLate = blockedBy(turn, { why: 'too_late' });
  switch (matter.kind) {
    case 'order':
      return order ? approveOrder(turn, voice, order, 'approve') : tooLate;
    case 'change':
      return order?.status === 'placed' ? approveOrder(turn, voice, changedTo(order, matter), 'change') : tooLate;
    case 'booking':
      return booking ? approveBooking(turn, voice, booking, 'approve') : tooLate;
    case 'rebook':
      return booking?.status === 'placed'
        ? approveBooking(turn, voice, { ...booking, at: matter.at, people: matter.people }, 'change')
        : tooLate;
    case 'cancel':
      if (!placed) return tooLate;
      await endPlaced(turn, placed, 'cancelled');
      turn.did('cancelled', matter.number);
      return {
        say: sentences(voice.words.cancelled(voice.words.subject[matter.of](matter.number)), moneyBack(voice, placed)),
      };
    case 'discount':
      return approveDiscount(turn, voice, matter, amount ?? 0);
    case 'refund':
      return approveRefund(turn, voice, order, amount);
    case 'allergens': {
      const open = turn.state.order;
      const vouched = matter.parts.flatMap((part) => matter.allergies.map((allergy) => clearance(part, allergy)));
      if (open) turn.drafts.amendOrder({ refused: [], cleared: [...open.draft.cleared, ...vouched] });
      return {
        say: turn.isGroup
          ? undefined
          : voice.words.allergyCleared(voice.unvouched(matter), voice.allergens(matter.allergies)),
        propose: open ? [{ kind: 'draft' }] : [],
      };
    }
    case 'tool':
      turn.followUp({ kind: 'tool', name: matter.name, call: { input: matter.input }, parent: turn.parcel.id });
      return {};
    case 'question':
    case 'conversation':
    case 'emergency':
      return tooLate;
  }
}

function blockedBy(turn: Turn, obstacle: Obstacle): Outcome {
  return { blocked: (voice) => explain(turn, voice, obstacle, 'draft') };
}

function badAmount(most: Money): Outcome {
  return { blocked: (voice) => voice.owner.badAmount(voice.money(most)) };
}

async function approveOrder(turn: Turn, voice: Voice, order: OrderRow, how: 'approve' | 'change'): Promise<Outcome> {
  const { shop, shopState, now } = turn;
  const { draft, quote } = order;
  const allergy = draftAllergyObstacle(shop, draft, quote.lines, {
    ...knownAllergies(turn),
    allergies: order.allergies,
  });
  const delisted = Object.keys(portionsOf(quote.lines)).filter((key) => !offeringOf(shop, key));
  if (delisted.length > 0) return blockedBy(turn, { why: 'sold_out', keys: delisted });
  const obstacle =
    (allergy?.why === 'allergy' ? allergy : undefined) ??
    stockObstacle(stockFor(shop, shopState.stock, draft.due ?? now, now, order), quote.lines) ??
    timeObstacle({ ...shop, lastOrderMinutes: 0 }, shopState, draft.due, now);
  return obstacle ? blockedBy(turn, obstacle) : { say: await placeOrder(turn, voice, order, how) };
}

async function approveBooking(
  turn: Turn,
  voice: Voice,
  booking: BookingRow,
  how: 'approve' | 'change',
): Promise<Outcome> {
  const placed = await turn.context.store.read((sql) =>
    overlapping(sql, sittingOf(turn.shop, booking.at, booking.people)),
  );
  const obstacle = bookingObstacle(
    turn.shop,
    turn.shopState,
    booking,
    placed.filter(({ number }) => number !== booking.number),
    turn.now,
  );
  return obstacle ? blockedBy(turn, obstacle) : { say: await placeBooking(turn, voice, booking, how) };
}

async function approveDiscount(
  turn: Turn,
  voice: Voice,
  { number }: { readonly number?: number },
  amount: Money,
): Promise<Outcome> {
  const open = number === undefined ? turn.state.order : undefined;
  const placed = number === undefined ? undefined : await findPlaced(turn, number);
  const order = placed?.of === 'order' && !placed.row.paid && isLive(placed.row) ? placed.row : undefined;
  const quote = open?.quote ?? order?.quote;
  if (!quote) return blockedBy(turn, { why: 'too_late' });
  const full = quote.total + quote.discount;
  if (amount <= 0 || amount > full) return badAmount(full);
  if (!order) return open ? discountDraft(turn, voice, open, amount) : blockedBy(turn, { why: 'too_late' });

  const discount = { amount, onGoods: goodsOf(quote) };
  const total = full - amount;
  const repriced = { ...order, draft: { ...order.draft, discount }, quote: { ...quote, discount: amount, total } };
  const { overpaid, ...settled } = settlementOf(repriced);
  const discounted = { ...repriced, ...settled };
  await turn.customerOrders.saveOrder(discounted);
  turn.did('discounted', order.number);
  // A change that is still being drafted must not undo it.
  const change = turn.state.order;
  if (change?.draft.replaces === order.number) turn.drafts.amendOrder({ discount });

  const { words } = voice;
  const payment = discounted.paid ? undefined : howToPay(turn, voice, discounted);
  if (overpaid > 0) answerDecider(turn, (owners) => owners.owner.payBack(owners.money(overpaid)));
  const text = sentences(
    words.discountGiven(voice.money(amount)),
    words.newTotal(order.number, voice.money(total)),
    overpaid > 0 && words.refundGiven(voice.money(overpaid)),
    !discounted.paid && !!order.draft.prepaid && words.stillToPay(voice.money(owedFor(discounted))),
    payment?.text,
  );
  return { say: { ...payment, text } };
}

/** The bot names no more than is marked paid. Where nothing is, only an amount that the owner gave is named. */
async function approveRefund(
  turn: Turn,
  voice: Voice,
  order: OrderRow | undefined,
  amount: Money | undefined,
): Promise<Outcome> {
  const received = order && (order.paid || order.draft.prepaid) ? receivedFor(order) : undefined;
  if (order && received === 0) return { blocked: (owners) => moneyHeld(owners, order) };
  const most = received ?? (order ? order.quote.total - order.refunded : Infinity);
  const given = amount ?? received;
  if (given !== undefined && (given <= 0 || given > most)) return badAmount(order ? most : 0);
  if (order && given) await refund(turn, order, given);
  answerDecider(turn, (owners) => (given ? owners.owner.payBack(owners.money(given)) : owners.owner.refundUnnamed));
  return { say: voice.words.refundGiven(given === undefined ? undefined : voice.money(given)) };
}
