import type { Matter } from '../../memory/matter.js';
import type { Choice } from '../../memory/messages.js';
import type { BookingRow, OrderRow, RequestRow } from '../../memory/store/rows.js';
import { clearance, draftAllergyObstacle } from '../../shop/allergy-check.js';
import { bookingObstacle, sittingOf } from '../../shop/booking.js';
import { asksNoMore, handoverObstacle, stockForDraft, stockObstacle } from '../../shop/obstacles.js';
import { scheduleObstacle } from '../../shop/time-obstacles.js';
import type { Obstacle } from '../../shop/obstacle.js';
import {
  adjust,
  adjustedBy,
  needsFee,
  withFee,
  discountOn,
  isInHand,
  may,
  receivedFor,
  refundableOf,
  type Terms,
} from '../../shop/order/index.js';
import type { Money } from '../../shop/shop.js';
import { offeringOf, portionsOf } from '../../shop/stock.js';
import { knownAllergies } from '../../turn/open-work.js';
import type { Turn } from '../../turn/turn.js';
import { answerDecider } from '../alerts.js';
import { bookingChoices, command, feeChoices, orderChoices } from '../cards.js';
import { discountDraft, promiseRefund } from '../customer/discounts-and-refunds.js';
import { explain } from '../obstacles.js';
import {
  endPlaced,
  findPlaced,
  moneyBack,
  moneyHeld,
  newBill,
  payBack,
  placeBooking,
  placeOrder,
  type Placed,
} from '../orders.js';
import { closeRequest, closeWhere, isComplaint } from '../requests.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';

/** What to tell the customer, or why the owner's yes cannot be carried out. */
type Outcome =
  | Resolution
  | { readonly blocked: (voice: Voice) => string; readonly choices?: (voice: Voice, number: number) => Choice[] };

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
      choices: outcome.choices?.(owners, number) ?? [
        command(owners.owner.buttons.reject, 'reject', number),
        command(owners.owner.buttons.reply, 'reply', number),
      ],
    }));
    return {};
  }
  if (turn.state.request?.number === number) closeRequest(turn);
  // Money back is the shop's answer to a complaint.
  if (matter.kind === 'refund') closeWhere(turn, isComplaint);
  turn.did('approved', number);
  const after = about === undefined ? undefined : await findPlaced(turn, about);
  answerDecider(turn, (owners) => ({
    text: sentences(
      (matter.kind === 'tool' ? owners.owner.toolApproved : owners.owner.approved)(number),
      matter.kind === 'cancel' && before && after && payBack(owners, before.row, after.row),
    ),
    choices:
      !after || !isInHand(after.row)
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
      return order && may(order, 'accept') ? approveOrder(turn, voice, order, amount) : tooLate;
    case 'change':
      return order && isInHand(order) ? approveOrder(turn, voice, order, amount, matter) : tooLate;
    case 'booking':
      return booking && may(booking, 'accept') ? approveBooking(turn, voice, booking, 'approve') : tooLate;
    case 'rebook':
      return booking && isInHand(booking)
        ? approveBooking(turn, voice, { ...booking, at: matter.at, people: matter.people }, 'change')
        : tooLate;
    case 'cancel': {
      if (!placed || !may(placed.row, 'cancel')) return tooLate;
      const ended = await endPlaced(turn, placed, 'cancel');
      turn.did('cancelled', matter.number);
      return {
        say: sentences(
          voice.words.cancelled(voice.words.subject[matter.of](matter.number)),
          moneyBack(voice, placed.row, ended),
        ),
      };
    }
    case 'discount':
      return approveDiscount(turn, voice, matter, amount ?? 0);
    case 'refund':
      return approveRefund(turn, voice, order, amount ?? matter.amount);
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
    case 'complaint':
      return tooLate;
  }
}

function blockedBy(turn: Turn, obstacle: Obstacle): Outcome {
  return { blocked: (voice) => explain(turn, voice, obstacle, 'draft') };
}

function badAmount(most: Money): Outcome {
  return { blocked: (voice) => voice.owner.badAmount(voice.money(most)) };
}

/** `fee`: for a delivery whose distance is not known. */
async function approveOrder(
  turn: Turn,
  voice: Voice,
  order: OrderRow,
  fee: Money | undefined,
  terms?: Terms,
): Promise<Outcome> {
  const { shop, shopState, now } = turn;
  const { draft, quote } = terms ?? order;
  const proposal = { draft, quote, changed: terms && order };
  const allergy = draftAllergyObstacle(shop, draft, quote.lines, {
    ...knownAllergies(turn),
    allergies: order.allergies,
  });
  const delisted = Object.keys(portionsOf(quote.lines)).filter((key) => !offeringOf(shop, key));
  if (delisted.length > 0) return blockedBy(turn, { why: 'sold_out', keys: delisted });
  const obstacle =
    (allergy?.why === 'allergy' ? allergy : undefined) ??
    stockObstacle(stockForDraft(shop, shopState, draft, now, order), quote.lines) ??
    (terms && asksNoMore(shop, terms, order)
      ? undefined
      : scheduleObstacle({ ...shop, lastOrderMinutes: 0 }, shopState, proposal, now, turn.state.request?.openedAt)) ??
    handoverObstacle(shop, proposal);
  if (obstacle) return blockedBy(turn, obstacle);
  // The owner may have put the fee on the bill already, with /adjust.
  if (needsFee(shop, quote) && fee === undefined && adjustedBy(quote, 'correction') <= 0)
    return {
      blocked: ({ selling }) => selling.owner.setFee(turn.state.request?.number ?? order.number),
      choices: feeChoices,
    };
  const priced = withFee(quote, fee ?? 0);
  return {
    say: await (terms
      ? placeOrder(turn, voice, order, { draft, quote: priced })
      : placeOrder(turn, voice, { ...order, quote: priced })),
  };
}

async function approveBooking(
  turn: Turn,
  voice: Voice,
  booking: BookingRow,
  how: 'approve' | 'change',
): Promise<Outcome> {
  const placed = await turn.context.store.read((db) =>
    db.bookings.overlapping(sittingOf(turn.shop, booking.at, booking.people)),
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
  const order = await turn.customerOrders.order(number);
  const quote = open?.quote ?? (order && may(order, 'adjust') ? order.quote : undefined);
  if (!quote) return blockedBy(turn, { why: 'too_late' });
  if (amount <= 0 || amount > quote.total) return badAmount(quote.total);
  if (!order) return open ? discountDraft(turn, voice, open, amount) : blockedBy(turn, { why: 'too_late' });

  const discounted = adjust(order, discountOn(quote, amount), turn.now);
  await turn.customerOrders.saveOrder(discounted);
  turn.did('discounted', order.number);
  answerDecider(turn, (owners) => payBack(owners, order, discounted));
  return { say: newBill(turn, voice, voice.words.discountGiven(voice.money(amount)), order, discounted) };
}

/** The bot names no more than is marked paid. Where nothing is, it names only an amount that somebody gave. */
async function approveRefund(
  turn: Turn,
  voice: Voice,
  order: OrderRow | undefined,
  amount: Money | undefined,
): Promise<Outcome> {
  const most = order ? refundableOf(order) : Infinity;
  if (order && most === 0 && order.ledger.length > 0) return { blocked: (owners) => moneyHeld(owners, order) };
  const given = amount ?? ((order && receivedFor(order)) || undefined);
  if (given !== undefined && (given <= 0 || given > most)) return badAmount(order ? most : 0);
  const ending = order && given ? await promiseRefund(turn, order, given) : undefined;
  answerDecider(turn, (owners) =>
    sentences(given ? owners.owner.payBack(owners.money(given)) : owners.owner.refundUnnamed, ending?.toOwner(owners)),
  );
  const promise = voice.words.refundGiven(given === undefined ? undefined : voice.money(given));
  return { say: sentences(promise, ending?.toCustomer(voice)) };
}
