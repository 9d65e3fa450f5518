import type { OutboxRow } from '../../memory/store/rows.js';

export const ALERTS_PER_MESSAGE = 20;
/** Up to this many may wait for one chat and still have a message each, which can be quoted. */
const SENT_APART = 5;

export interface QueuedAlert {
  readonly row: OutboxRow;
  readonly mayWait: boolean;
  readonly settle: (isReached: boolean) => void;
}

/** Alerts that wait their turn. When they come faster than a chat takes them, ordinary ones leave together. */
export class AlertQueue {
  private readonly waiting = new Map<string, QueuedAlert[]>();

  add(alert: QueuedAlert): void {
    const alike = this.waiting.get(kindOf(alert));
    if (alike) alike.push(alert);
    else this.waiting.set(kindOf(alert), [alert]);
  }

  /** The oldest of its kind. There are none if they have all left with earlier ones. */
  takeLike(alert: QueuedAlert): QueuedAlert[] {
    const alike = this.waiting.get(kindOf(alert)) ?? [];
    const isRush = alert.row.urgency === 'alert' && alike.length > SENT_APART;
    const taken = alike.splice(0, isRush ? ALERTS_PER_MESSAGE : 1);
    if (alike.length === 0) this.waiting.delete(kindOf(alert));
    return taken;
  }
}

function kindOf({ row, mayWait }: QueuedAlert): string {
  return `${row.threadId} ${row.recipientId} ${row.urgency} ${mayWait}`;
}
