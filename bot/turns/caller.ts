import type { GateVerdict } from '../../memory/gate-verdict.js';
import type { OutboxRow } from '../../memory/store/rows.js';

/** Somebody still on the line, waiting for the answer to one Parcel. */
export class Caller {
  readonly rows: OutboxRow[] = [];
  /** Set once the Parcel has been committed by this process. */
  verdicts: readonly GateVerdict[] | undefined;
  readonly answered: Promise<void>;
  answer: () => void = () => undefined;

  constructor() {
    this.answered = new Promise((resolve) => (this.answer = resolve));
  }
}
