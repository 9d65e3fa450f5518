import type { Reply } from '../../memory/messages.js';
import type { Action } from '../../memory/provenance.js';
import type { OrderRow } from '../../memory/store/rows.js';
import type { Voice } from '../wording/voice.js';

/** A decision about an order, worked out but not yet stored. */
export interface Moved {
  readonly order: OrderRow;
  readonly did: Action['did'];
  readonly toOwner: (owners: Voice) => string;
  readonly toCustomer?: (voice: Voice) => Reply | string;
}

/** Why it cannot be done, for whoever decided. */
export type Refused = (owners: Voice) => Reply | string;
