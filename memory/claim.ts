import type { OutboxRow, ParcelRow, PersonRow, ThreadRow } from './store/rows.js';
import type { ShopState } from './store/shop-state.js';
import type { Memory } from './tiers/belief.js';

/** Longer than the slowest turn, and as short as that allows: a crashed worker's Threads wait this long. */
export const LEASE_MS = 15_000;

/** A leased Thread, with all that a usual turn reads. */
export interface Claim {
  readonly thread: ThreadRow;
  readonly person: PersonRow;
  readonly memories: readonly Memory[];
  /** Due, oldest first. */
  readonly parcels: readonly ParcelRow[];
  readonly undelivered: readonly OutboxRow[];
  readonly shopState: ShopState;
}

/** `busy`: another worker holds the lease. `idle`: nothing is due. */
export type ClaimResult = Claim | 'busy' | 'idle';
