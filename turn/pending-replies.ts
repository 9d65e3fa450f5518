import { randomUUID } from 'node:crypto';
import type { Address, FreeReply, Reply } from '../memory/messages.js';
import { SENDING_MS } from '../memory/store/repositories/outbox.js';
import type { OutboxRow } from '../memory/store/rows.js';
import { strongestOf, type Urgency } from '../memory/urgency.js';

export interface PendingReply {
  readonly to: Address;
  /** Absent when there is nothing to say but what was not delivered before. */
  readonly reply?: Reply;
  readonly urgency: Urgency;
  readonly freeReply?: FreeReply;
  /** The Parcel whose sender may be waiting for it. */
  readonly answers?: string;
  /** Whose words or data it holds, and from which of their messages. */
  readonly about?: { readonly personId: string; readonly messageId?: string };
  /** A later message in the same slot takes its place, as a new summary does an old one's. */
  readonly slot?: string;
}

/** The rest ride with later replies. */
export const CARRIED_PER_REPLY = 10;

/** The row, led by earlier ones that were not delivered, and as worth keeping as they were. */
export function carrying(row: OutboxRow, earlier: readonly OutboxRow[]): OutboxRow {
  if (earlier.length === 0) return row;
  const urgency = strongestOf(row, ...earlier);
  const delayed = earlier.flatMap(({ replies }) => replies.map((reply): Reply => ({ ...reply, delayed: true })));
  return { ...row, urgency, replies: [...delayed, ...row.replies] };
}

/** What a turn will send once it has committed. */
export class PendingReplies {
  private messages: PendingReply[] = [];

  add(message: PendingReply): void {
    if (message.slot) this.withdraw(({ slot }) => slot === message.slot);
    this.messages.push(message);
  }

  withdraw(unwanted: (message: PendingReply) => boolean): void {
    this.messages = this.messages.filter((message) => !unwanted(message));
  }

  has(isMeant: (message: PendingReply) => boolean): boolean {
    return this.messages.some(isMeant);
  }

  hasAnyFor(threadId: string): boolean {
    return this.messages.some(({ to }) => to.threadId === threadId);
  }

  /** One row for each recipient, so that a whole turn leaves in one call. */
  seal(now: number): OutboxRow[] {
    const rows = new Map<string, OutboxRow>();
    for (const { to, reply, urgency, freeReply, answers, about } of this.messages) {
      const row = rows.get(to.threadId);
      const strongest = strongestOf({ urgency }, ...(row ? [row] : []));
      rows.set(to.threadId, {
        id: row?.id ?? randomUUID(),
        threadId: to.threadId,
        // Erasure removes what is addressed to its person, and the farewell must outlive that.
        recipientId: strongest === 'farewell' ? undefined : to.personId,
        channel: to.channel,
        route: to.route,
        replies: [...(row?.replies ?? []), ...(reply ? [reply] : [])],
        urgency: strongest,
        freeReply: freeReply ?? row?.freeReply,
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
