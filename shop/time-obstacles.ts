import type { Line } from '../judge/line.js';
import type { LocalDate } from '../judge/when.js';
import { waitAt } from './busy.js';
import { addDays, localTime } from './calendar.js';
import { capacityKey, loadOf } from './capacity.js';
import { dayOf, type Draft } from './draft.js';
import { GRACE_MS } from './due.js';
import { closesAt, nextOpening, spansOn } from './hours.js';
import type { Obstacle, Proposal, Trading } from './obstacle.js';
import { holdingOf } from './order/index.js';
import { handsOverAt, HOUR_MS, isRound, needsTime, postingTime, slowestIn, timesOn, unsoldAt } from './schedule.js';
import type { Shop } from './shop.js';
import { stockOn } from './stock-counts.js';
import { keysOf, leftOf, portionsOf } from './stock.js';

/** How far past its notice, or past the day that was asked for, a time is looked for. */
const DAYS_SEARCHED = 60;
/** Hours repeat every week, so after this many days with room and no time that fits there will be none. */
const DAYS_TRIED = 15;
const OFFER_STEP_MS = 5 * 60_000;

/** Whether the shop is open for an order that is due then, or for one that is due now. */
export function timeObstacle(shop: Shop, trading: Trading, due: number | undefined, now: number): Obstacle | undefined {
  if (due !== undefined) {
    if (due < now - GRACE_MS) return { why: 'past' };
    return due >= trading.closedUntil && handsOverAt(shop, due) ? undefined : { why: 'closed_then', at: due };
  }
  const closing = now < trading.closedUntil ? undefined : closesAt(shop, now);
  if (closing !== undefined && now < closing - shop.lastOrderMinutes * 60_000) return undefined;
  const from = Math.max(closing ?? now, trading.closedUntil);
  return { why: 'closed', opens: closesAt(shop, from) === undefined ? nextOpening(shop, from) : from };
}

/** Its time is still to be asked for, so it is not an order for now. */
export function awaitsTime(shop: Shop, draft: Draft): boolean {
  return draft.due === undefined && (draft.when?.date !== undefined || needsTime(shop, draft));
}

/** `askedAt`: when the customer asked, from which notice counts however long the owner then takes to approve. */
export function scheduleObstacle(
  shop: Shop,
  trading: Trading,
  proposal: Proposal,
  now: number,
  askedAt = now,
): Obstacle | undefined {
  const { draft, quote, changed } = proposal;
  const { due } = draft;
  if (awaitsTime(shop, draft)) return dayObstacle(shop, trading, proposal, now);
  // What was agreed stands for as long as its time does.
  const isMoved = !changed || due !== changed.draft.due;
  const added = addedLines(shop, proposal);
  const isEarlier = isMoved && (due ?? now) < (changed?.dueAt ?? Infinity);
  const unsold = unsoldAt(shop, isMoved ? quote.lines : added, draft.post ? askedAt : (due ?? askedAt), {
    isAgreed: due !== undefined,
  });
  // A parcel can be ordered at any hour, unless the owner has closed the shop.
  const closed =
    draft.post && due === undefined && now >= trading.closedUntil ? undefined : timeObstacle(shop, trading, due, now);
  if (closed?.why === 'past') return closed;
  return (
    noticeObstacle(shop, isEarlier ? quote.lines : added, due ?? now, askedAt) ??
    (due !== undefined && isMoved && !draft.post && shop.rounds.length > 0 && !isRound(shop, due)
      ? { why: 'not_a_round' }
      : undefined) ??
    closed ??
    (unsold.length > 0 ? { why: 'not_sold_then', items: unsold.map(({ id }) => id) } : undefined) ??
    capacityObstacle(shop, trading, proposal, dayOf(shop, draft, now))
  );
}

/**
 * A time that is newly asked for, and is sooner than `/busy` allows. An order that is being changed keeps its place in
 * the queue. `grace` spares whoever takes a while to confirm the first time that was offered.
 */
export function waitObstacle(
  { busy }: Trading,
  { draft: { due, post }, changed }: Proposal,
  now: number,
  grace = GRACE_MS,
): Obstacle | undefined {
  if (due === undefined || post || due === changed?.draft.due) return undefined;
  const readyAt = (changed?.placedAt ?? now) + waitAt(busy, now) * 60_000;
  const isTooSoon = readyAt > now && due < readyAt - grace;
  return isTooSoon ? { why: 'within_wait', minutes: Math.ceil((readyAt - now) / 60_000) } : undefined;
}

/** The lines that ask for more than the order that is being changed holds. */
function addedLines(shop: Shop, { quote, changed }: Proposal): readonly Line[] {
  if (!changed) return quote.lines;
  const [held, wanted] = [holdingOf(shop, changed).portions, portionsOf(quote.lines)];
  return quote.lines.filter((line) => keysOf(line).some((key) => (wanted[key] ?? 0) > (held[key] ?? 0)));
}

/** A time that was offered still holds while the customer reads the summary. */
function noticeObstacle(shop: Shop, lines: readonly Line[], due: number, askedAt: number): Obstacle | undefined {
  const slowest = slowestIn(shop, lines);
  const isTooSoon = slowest && due < askedAt + slowest.leadHours * HOUR_MS - GRACE_MS;
  return isTooSoon ? { why: 'too_soon', item: slowest.id } : undefined;
}

/** With no `day`, whether any day could hold it. */
export function capacityObstacle(
  shop: Shop,
  { stockCounts }: Trading,
  { quote, changed }: Proposal,
  day: LocalDate | undefined,
): Obstacle | undefined {
  for (const [category, wanted] of loadOf(shop, quote.lines)) {
    const most = shop.capacity.get(category) ?? Infinity;
    const left = day
      ? leftOf(stockOn(stockCounts, day, changed && holdingOf(shop, changed)), capacityKey(category))
      : most;
    if (wanted <= left) continue;
    return day && wanted <= most ? { why: 'day_full', category, day, left } : { why: 'over_capacity', category, most };
  }
  return undefined;
}

/** Nobody is asked "what time?" about a day on which no time would do. */
function dayObstacle(shop: Shop, trading: Trading, proposal: Proposal, now: number): Obstacle | undefined {
  const { draft, quote, changed } = proposal;
  const date = draft.when?.date;
  const full = capacityObstacle(shop, trading, proposal, date);
  if (!date || !needsTime(shop, draft) || timesThatWork(shop, trading, proposal, date, now).length > 0) return full;
  const last = timesOn(shop, draft.lines, date).at(-1) ?? postingTime(shop, date);
  const lines = last < (changed?.dueAt ?? Infinity) ? quote.lines : addedLines(shop, proposal);
  const closed = spansOn(shop, date).length === 0 ? ({ why: 'closed_on', day: date } as const) : undefined;
  return noticeObstacle(shop, lines, last, now) ?? closed ?? full ?? { why: 'no_time_on', day: date };
}

/** Earliest first. */
export function timesThatWork(
  shop: Shop,
  trading: Trading,
  proposal: Proposal,
  date: LocalDate,
  now: number,
): number[] {
  const { draft } = proposal;
  const wait = waitObstacle(trading, proposal, now);
  // Whoever cannot have it as soon as they wanted is offered the end of the wait, rather than the next half hour.
  const best = wait?.why === 'within_wait' ? roundedUp(now + wait.minutes * 60_000) : draft.due;
  const wanted = best === undefined ? undefined : localTime(shop.timezone, best).minutes;
  const times = draft.post ? [postingTime(shop, date)] : timesOn(shop, draft.lines, date, wanted);
  // The grace is for the customer who is slow to answer, so what is offered does without it.
  return times.filter((due) => {
    const then = { ...proposal, draft: { ...draft, due } };
    return (
      due > now && !waitObstacle(trading, then, now, 0) && !scheduleObstacle(shop, trading, then, now, now + GRACE_MS)
    );
  });
}

function roundedUp(at: number): number {
  return Math.ceil(at / OFFER_STEP_MS) * OFFER_STEP_MS;
}

/** The times that work on each of the first `days` days that have any, going from `date` forwards or backwards. */
export function daysThatWork(
  shop: Shop,
  trading: Trading,
  proposal: Proposal,
  { date, days, step = 1, now }: { date: LocalDate; days: number; step?: 1 | -1; now: number },
): number[][] {
  const slowest = slowestIn(shop, addedLines(shop, proposal));
  const earliest = localTime(shop.timezone, now + (slowest?.leadHours ?? 0) * HOUR_MS).date;
  const start = step > 0 && date < earliest ? earliest : date;
  const found: number[][] = [];
  for (let day = 0, tried = 0; day < DAYS_SEARCHED && tried < DAYS_TRIED && found.length < days; day++) {
    const then = addDays(start, day * step);
    if (then < earliest) break;
    if (shop.closed.has(then) || capacityObstacle(shop, trading, proposal, then)) continue;
    const times = timesThatWork(shop, trading, proposal, then, now);
    if (times.length > 0) found.push(times);
    else tried++;
  }
  return found;
}

/** The nearest times that work, before and after the one that was asked for. Another day keeps its time of day if it can. */
export function nearestTimes(shop: Shop, trading: Trading, proposal: Proposal, now: number): number[] {
  const { due, when } = proposal.draft;
  const asked = localTime(shop.timezone, Math.max(due ?? now, now));
  const date = due === undefined && when?.date && when.date > asked.date ? when.date : asked.date;
  const sameDay = timesThatWork(shop, trading, proposal, date, now);
  const around = [sameDay.findLast((at) => at < (due ?? now)), sameDay.find((at) => at >= (due ?? now))];
  if (sameDay.length > 0) return around.filter((at) => at !== undefined);
  const nearby = (step: 1 | -1): number[] =>
    daysThatWork(shop, trading, proposal, { date: addDays(date, step), days: 1, step, now })[0] ?? [];
  const isSameClock = (at: number): boolean =>
    due !== undefined && localTime(shop.timezone, at).minutes === asked.minutes;
  const [before, after] = [nearby(-1), nearby(1)];
  // Whoever wanted it sooner than it can be made wants the very first time.
  const isTooSoon = noticeObstacle(shop, proposal.quote.lines, due ?? postingTime(shop, date), now) !== undefined;
  const later = isTooSoon ? after[0] : (after.find(isSameClock) ?? after[0]);
  return [before.find(isSameClock) ?? before.at(-1), later].filter((at) => at !== undefined);
}
