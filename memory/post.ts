import { randomUUID } from 'node:crypto';
import type { Reply, Ticket } from './messages.js';
import type { Address } from './parcel.js';
import { SENDING_MS } from './store/outbox.js';
import type { OutboxRow, Urgency } from './store/rows.js';

export interface Letter {
  readonly to: Address;
  readonly reply: Reply;
  readonly urgency: Urgency;
  readonly ticket?: Ticket;
  /** The Parcel whose sender may be waiting for it. */
  readonly answers?: string;
  /** Whose words or data it holds, and from which of their messages. */
  readonly about?: { readonly personId: string; readonly messageId?: string };
  /** A later letter on the same matter takes its place, as a new summary does an old one's. */
  readonly matter?: string;
}

const BY_URGENCY: readonly Urgency[] = ['farewell', 'urgent', 'outcome', 'answer', 'alert', 'passing'];

/** The rest ride with later replies. */
export const CARRIED_PER_REPLY = 10;

function strongestOf(urgency: Urgency, rows: readonly OutboxRow[]): Urgency {
  return BY_URGENCY.find((one) => one === urgency || rows.some((row) => row.urgency === one)) ?? urgency;
}

/**
 * The row, led by earlier ones that were not delivered, and as worth keeping as they were. Alerts give it no weight:
 * the desk has them too, and erasure could not find them in it (P11).
 */
export function carrying(row: OutboxRow, earlier: readonly OutboxRow[]): OutboxRow {
  if (earlier.length === 0) return row;
  const urgency = strongestOf(
    row.urgency,
    earlier.filter(({ personId }) => personId === undefined),
  );
  return { ...row, urgency, replies: [...earlier, row].flatMap(({ replies }) => replies) };
}

/** What a turn will send once it has committed. */
export class Post {
  private letters: Letter[] = [];

  add(letter: Letter): void {
    if (letter.matter) this.withdraw(({ matter }) => matter === letter.matter);
    this.letters.push(letter);
  }

  withdraw(unwanted: (letter: Letter) => boolean): void {
    this.letters = this.letters.filter((letter) => !unwanted(letter));
  }

  hasAnyFor(threadId: string): boolean {
    return this.letters.some(({ to }) => to.threadId === threadId);
  }

  /** One row for each recipient, so that a whole turn leaves in one call. */
  seal(now: number): OutboxRow[] {
    const rows = new Map<string, OutboxRow>();
    for (const { to, reply, urgency, ticket, answers, about } of this.letters) {
      const row = rows.get(to.threadId);
      const strongest = strongestOf(urgency, row ? [row] : []);
      rows.set(to.threadId, {
        id: row?.id ?? randomUUID(),
        threadId: to.threadId,
        // Erasure removes what is addressed to its person, and the farewell must outlive that.
        recipientId: strongest === 'farewell' ? undefined : to.personId,
        channel: to.channel,
        route: to.route,
        replies: [...(row?.replies ?? []), reply],
        urgency: strongest,
        ticket: ticket ?? row?.ticket,
        answers: answers ?? row?.answers,
        personId: about?.personId ?? row?.personId,
        messageId: about?.messageId ?? row?.messageId,
        attempts: 0,
        dueAt: now + SENDING_MS,
        createdAt: now,
      });
    }
    return [...rows.values()];
  }
}
