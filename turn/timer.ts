import { encodeForm } from '../memory/form.js';
import type { ParcelRow, ThreadRow } from '../memory/store/rows.js';
import type { OpenRequest, ThreadState } from '../memory/thread-state.js';
import { TIMING } from './timing.js';

export type Alarm =
  | 'idle_draft'
  | 'idle_booking'
  | 'idle_request'
  | 'idle_transfer'
  | 'idle_hold'
  | 'unanswered'
  | 'catch_up'
  | 'held_news';

/** When each thing in the Thread next needs attention. One timer, set for the earliest, serves them all. */
export function alarmsOf(state: ThreadState, heldUntil: number | undefined): [Alarm, number][] {
  const { order, booking, request, unanswered, transfers } = state;
  const alarms: [Alarm, number | undefined][] = [
    ['held_news', state.heldNews?.[0]?.tellAt],
    ['unanswered', unanswered && unanswered.at + TIMING.guessesExpire],
    ['idle_draft', order && order.touchedAt + (order.remind ? TIMING.remindCustomer : TIMING.draftExpires)],
    ['idle_booking', booking && booking.touchedAt + (booking.remind ? TIMING.remindCustomer : TIMING.draftExpires)],
    ['idle_request', request && nextStepOf(request)],
    ['idle_transfer', transfers && Math.min(...transfers.map(({ remindAt, lapsesAt }) => remindAt ?? lapsesAt))],
    ['idle_hold', heldUntil],
    ['catch_up', state.recheckAt],
  ];
  return alarms.filter((alarm): alarm is [Alarm, number] => alarm[1] !== undefined);
}

function nextStepOf({ next, openedAt, lapsesAt }: OpenRequest): number | undefined {
  return next === 'lapse' ? lapsesAt : Math.min(lapsesAt ?? Infinity, openedAt + TIMING[next]);
}

/** Moves the Thread's one timer to its earliest alarm, and gives the row to write. Undefined when it is there already. */
export function resetTimer(
  { id: threadId, state, heldUntil }: Pick<ThreadRow, 'id' | 'state' | 'heldUntil'>,
  finished: readonly string[],
  now: number,
): ParcelRow | undefined {
  const id = `timer-${threadId}`;
  const times = alarmsOf(state, heldUntil).map(([, at]) => at);
  const wakeAt = times.length > 0 ? Math.min(...times) : undefined;
  if (wakeAt === state.wakeAt && !finished.includes(id)) return undefined;
  state.wakeAt = wakeAt;
  const form = wakeAt === undefined ? undefined : encodeForm({ kind: 'timer' });
  return { id, threadId, form, dueAt: wakeAt, attempts: 0, createdAt: now };
}
