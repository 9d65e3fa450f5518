import type { CommitOperation } from '../../memory/commit.js';
import type { Delivery } from '../../turn/channel.js';

/** Why a message was not taken in. */
export type Refusal = 'stopping' | 'overloaded' | 'flooding' | 'store_slow' | 'store_down';

/** What the engine reports. Every label comes from a closed set, so none can hold a customer's data (P11). */
export interface Meter {
  received(outcome: 'stored' | 'duplicate' | Refusal): void;
  committed(operation: CommitOperation, ms: number): void;
  turnFailed(cause: 'conflict' | 'store' | 'error'): void;
  delivered(outcome: Delivery['kind']): void;
}

export const UNMETERED: Meter = { received() {}, committed() {}, turnFailed() {}, delivered() {} };
