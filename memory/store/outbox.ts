import { newId } from '../ids.js';
import { plainText } from '../messages.js';
import { messageKey } from './intake.js';
import type { ObservationRow, OutboxRow } from './rows.js';
import type { Sql } from './sql.js';

/** Whoever committed a reply has this long to send it before another worker may. */
export const SENDING_MS = 30_000;

export interface Dispatched {
  readonly row: OutboxRow;
  /** The channel's ids for what was sent. */
  readonly messageIds?: readonly string[];
  readonly now: number;
}

/** Forgets replies that have left. Where a channel lets customers quote them, L1 keeps their words. */
export async function clearOutbox(sql: Sql, sent: readonly Dispatched[]): Promise<undefined[]> {
  const quotable = sent.filter(({ row, messageIds }) => messageIds?.length && row.urgency === 'answer');
  if (quotable.length > 0) {
    // A row that is gone was erased while it was being sent, and must not come back as an observation (P11).
    const present = await sql.all(
      'outbox',
      `WHERE id IN (?)${sql.forUpdate}`,
      quotable.map(({ row }) => row.id),
    );
    const observations = quotable
      .filter(({ row }) => present.some(({ id }) => id === row.id))
      .flatMap(({ row, messageIds = [], now }) =>
        messageIds.map((messageId): ObservationRow => {
          const text = row.replies.map(plainText).join('\n');
          const whose = { threadId: row.threadId, personId: row.recipientId };
          return { id: newId(), ...whose, messageId: messageKey(messageId), author: 'bot', text, at: now };
        }),
      );
    await sql.insert('observation', observations);
  }
  await sql.tell(
    'DELETE FROM continuum_outbox WHERE id IN (?)',
    sent.map(({ row }) => row.id),
  );
  return [];
}

/** Takes over replies whose sender crashed, or which are due for another attempt. */
export async function claimOutbox(sql: Sql, now: number): Promise<OutboxRow[]> {
  const rows = await sql.all('outbox', `WHERE dueAt <= ? ORDER BY createdAt LIMIT 200${sql.forUpdate}`, now);
  await sql.update(
    'outbox',
    { dueAt: now + SENDING_MS },
    'WHERE id IN (?)',
    rows.map(({ id }) => id),
  );
  return rows;
}
