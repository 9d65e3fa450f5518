import { awaitsDecision } from '../memory/matter.js';
import type { BookingRow, OrderRow } from '../memory/store/rows.js';
import { draftAllergyObstacle } from '../shop/allergy-check.js';
import { bookingObstacle, sittingOf, TABLE_NOTICE_MS } from '../shop/booking.js';
import { rule, SPLIT_WINDOW_MS, strictest, type Ruling } from '../shop/mandate.js';
import { orderObstacle } from '../shop/obstacles.js';
import type { Obstacle } from '../shop/obstacle.js';
import { amendmentOf } from '../memory/tiers/amendment.js';
import {
  awaitsFee,
  awaitsOwner,
  balanceOf,
  isAccepted,
  isInHand,
  may,
  quoteOf,
  receivedFor,
  withEarlierDiscounts,
} from '../shop/order/index.js';
import { draftRevision } from '../turn/revisions.js';
import { isAct, type Act, type Task, type TaskOf } from '../turn/task.js';
import type { Turn } from '../turn/turn.js';
import { Gate, pass, stop } from './gate.js';

type Finding = Ruling | Obstacle;

const REFUSALS: Partial<Record<Act['kind'], 'refuse_draft' | 'refuse_booking'>> = {
  draft: 'refuse_draft',
  reserve: 'refuse_booking',
};

/** Gate 7. Is it possible and allowed: Mandate, hours, stock, seats, allergies? (P2, P9) */
export const constraint = new Gate('constraint', async (turn) => {
  await priceDraft(turn);
  const tasks: Task[] = [];
  let reason: string | undefined;
  for (const task of turn.manifest.tasks) {
    if (!isAct(task)) {
      tasks.push(task);
      continue;
    }
    const finding = settle(turn, task, await examine(turn, task));
    if (typeof finding === 'string') {
      tasks.push({ ...task, ruling: finding });
    } else {
      reason ??= finding.why;
      tasks.push({ kind: REFUSALS[task.kind] ?? 'refuse', act: task, obstacle: finding });
    }
  }
  // The rest of the message is still answered. With no consent gate behind it, no other Act is carried out.
  if (reason) return stop(reason, ...tasks);
  turn.manifest.tasks = tasks;
  return pass(tasks.find(isAct)?.ruling);
});

async function priceDraft(turn: Turn): Promise<void> {
  const { manifest, shop } = turn;
  const { draft, filled } = manifest;
  if (!draft || !filled) return;
  const placed = await turn.customerOrders.order(draft.replaces);
  manifest.quote = quoteOf(shop, draft, filled, turn.now, placed);
  if (!placed || draft.forOthers || draft.oneOff) return;
  // The customer's yes to a change shows what they wanted, whether or not the shop can still make it.
  const revision = draftRevision(draft, manifest.quote);
  if (manifest.tasks.some((task) => task.kind === 'draft' && task.agreedTo === revision))
    turn.followUp({ kind: 'learning', signals: [amendmentOf(placed.quote, draft)], parent: turn.parcel.id });
}

function settle(
  { state: { request }, requests, manifest }: Turn,
  act: Act,
  finding: Finding,
): Exclude<Finding, 'never'> {
  if (finding === 'never') return { why: 'not_allowed' };
  const drafted = act.kind === 'draft' ? manifest.draft : act.kind === 'reserve' ? manifest.booking : undefined;
  const readyToAsk = !drafted || act.agreedTo !== undefined;
  // A new wish about the same order takes the place of the old one.
  const about = act.kind === 'withdraw' ? act.number : drafted?.replaces;
  const inTheWay =
    awaitsDecision(request) &&
    !request?.isUnasked &&
    !requests.isNeglected &&
    (about === undefined || request?.about !== about);
  return finding === 'ask' && readyToAsk && inTheWay ? { why: 'already_waiting' } : finding;
}

function examine(turn: Turn, act: Act): Promise<Finding> | Finding {
  const { mandate } = turn.shop;
  switch (act.kind) {
    case 'draft':
      return examineDraft(turn, act);
    case 'reserve':
      return examineBooking(turn);
    case 'withdraw':
      return examineWithdrawal(turn, act.of, act.number);
    case 'give_discount': {
      // The amount is the owner's to name, so only a limit that they wrote makes it automatic. Never half the bill.
      const quote = act.number === undefined ? turn.state.order?.quote : undefined;
      // Discounts add up, so asking again does not get round the limit.
      const all = quote && act.amount ? withEarlierDiscounts(quote, act.amount) : undefined;
      const limited = mandate.discount.mode === 'auto' && mandate.discount.limit !== undefined;
      return strictest(rule(mandate.discount, all?.size), all?.isModest && limited ? 'auto' : 'ask');
    }
    case 'give_refund':
      return examineRefund(turn, act);
    case 'use_tool':
      return rule(mandate.tools.get(act.name), turn.context.tools.get(act.name)?.size?.(act.input));
  }
}

async function examineDraft(turn: Turn, act: Act): Promise<Finding> {
  const { shop, shopState, manifest, now } = turn;
  const { draft, quote } = manifest;
  if (!draft || !quote) return 'auto';
  if (shop.mandate.order.mode === 'never') return 'never';

  const orders = act.agreedTo !== undefined || draft.replaces !== undefined ? await turn.customerOrders.orders() : [];
  const changed = orders.find(({ number }) => number === draft.replaces);
  if (draft.replaces !== undefined && !mayChange(changed)) return { why: 'too_late' };
  const allergy = draftAllergyObstacle(shop, draft, quote.lines, manifest);
  // The owner is not asked about the allergens of something that cannot be had anyway.
  const obstacle =
    allergy?.why === 'allergy' ? allergy : (orderObstacle(shop, shopState, { draft, quote, changed }, now) ?? allergy);
  if (obstacle) return obstacle;

  const near = (a: number, b: number): boolean => Math.abs(a - b) < SPLIT_WINDOW_MS;
  const together = orders
    .filter(
      (order) =>
        order !== changed && isAccepted(order) && (near(order.placedAt, now) || near(order.dueAt, draft.due ?? now)),
    )
    .reduce((sum, order) => sum + order.quote.total, quote.total);
  const paidFor = changed !== undefined && receivedFor(changed) > 0;
  const needsOwner = paidFor || awaitsFee(quote) || quote.mayCostLess;
  return strictest(rule(shop.mandate.order, together), changeRuling(turn, changed), needsOwner ? 'ask' : 'auto');
}

function mayChange(placed: OrderRow | BookingRow | undefined): boolean {
  return placed !== undefined && may(placed, 'change');
}

/** What the shop has not taken on yet is the customer's to change. */
function changeRuling(turn: Turn, changed: OrderRow | BookingRow | undefined): Ruling {
  if (!changed || awaitsOwner(changed)) return 'auto';
  // The limit is on how long the shop has been working on it, and nobody lays a table days ahead.
  const started = 'people' in changed ? Math.max(changed.placedAt, changed.at - TABLE_NOTICE_MS) : changed.placedAt;
  return rule(turn.shop.mandate.change, minutesSince(turn, started));
}

async function examineBooking(turn: Turn): Promise<Finding> {
  const { shop, shopState, manifest, now } = turn;
  const { at, people = 1, replaces } = manifest.booking ?? {};
  if (shop.booking && shop.mandate.booking.mode === 'never') return 'never';
  const changed = (await turn.customerOrders.bookings()).find(({ number }) => number === replaces);
  if (replaces !== undefined && !mayChange(changed)) return { why: 'too_late' };
  const placed =
    at === undefined ? [] : await turn.context.store.read((db) => db.bookings.overlapping(sittingOf(shop, at, people)));
  const others = placed.filter(({ number }) => number !== replaces);
  const obstacle = bookingObstacle(shop, shopState, { at, people }, others, now);
  if (obstacle) return obstacle;

  // Two tables at once for one customer are one party.
  const party = others.reduce((sum, other) => sum + (other.personId === turn.person.id ? other.people : 0), people);
  return strictest(rule(shop.mandate.booking, party), changeRuling(turn, changed));
}

async function examineWithdrawal(turn: Turn, of: 'order' | 'booking', number: number): Promise<Finding> {
  const placed = (of === 'order' ? await turn.customerOrders.orders() : await turn.customerOrders.bookings()).find(
    (one) => one.number === number,
  );
  if (!placed || !may(placed, 'cancel')) return { why: 'too_late' };
  // The shop has not taken it on yet, so it is the customer's to take back.
  if (awaitsOwner(placed)) return 'auto';
  // Cancelling what has been paid for is a refund too.
  const received = 'ledger' in placed ? receivedFor(placed) : 0;
  const simple = isInHand(placed) && (received === 0 || rule(turn.shop.mandate.refund, received) === 'auto');
  return strictest(rule(turn.shop.mandate.cancel, minutesSince(turn, placed.placedAt)), simple ? 'auto' : 'ask');
}

/** Only a first refund, of an order that is paid in full, can be promised without the owner. */
async function examineRefund(turn: Turn, { number, amount }: TaskOf<'give_refund'>): Promise<Finding> {
  const order = await turn.customerOrders.order(number);
  const { payment, received = 0, refunded } = order ? balanceOf(order) : {};
  const size = amount ?? received;
  const isSimple = payment === 'paid' && refunded === 0 && size > 0 && size <= received;
  return strictest(rule(turn.shop.mandate.refund, isSimple ? size : undefined), isSimple ? 'auto' : 'ask');
}

function minutesSince({ now }: Turn, moment: number): number {
  return (now - moment) / 60_000;
}
