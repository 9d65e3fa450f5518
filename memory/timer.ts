import { encodeForm } from './parcel.js';
import type { ParcelRow, ThreadRow } from './store/rows.js';
import { alarmsOf } from './thread.js';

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
