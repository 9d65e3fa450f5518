import type { Address } from './messages.js';
import { CHAIN_START } from './chain.js';
import type { ThreadRow } from './store/rows.js';
import { newThreadState } from './thread-state.js';

export function newThread(
  thread: Pick<ThreadRow, 'id' | 'lookup' | 'personId' | 'channel' | 'route' | 'isGroup' | 'activeAt'>,
): ThreadRow {
  return { ...thread, state: newThreadState(), baseSeq: 0, baseHash: CHAIN_START, headSeq: 0, headHash: CHAIN_START };
}

/** A Thread of the person's that nobody writes to. As a group, it is never taken for their own chat. */
export function asideOf({ personId, channel }: Address): ThreadRow {
  return newThread({ id: `${personId}-aside`, personId, channel, route: {}, isGroup: true, activeAt: 0 });
}
