import { newId } from '../../ids.js';
import { messageKey } from '../../message-ids.js';
import type { ObservationRow, OutboxRow } from '../rows.js';
import type { Sql } from './sql.js';

export interface Dispatched {
  readonly row: OutboxRow;
  /** The channel's ids for what was sent. */
  readonly messageIds?: readonly string[];
}

/** Forgets replies that have left. What L1 keeps of one is copied under each id by which it can be quoted. */
export async function clearOutbox(sql: Sql, sent: readonly Dispatched[]): Promise<undefined[]> {
  const quotable = new Map(sent.filter(({ messageIds }) => messageIds?.length).map((one) => [one.row.id, one]));
  if (quotable.size > 0) {
    // What was erased while it was being sent is not found here, and so does not come back (P11).
    const kept = await sql.all('observation', `WHERE id IN (?)${sql.forUpdate}`, [...quotable.keys()]);
    const copies = kept.flatMap((said) =>
      (quotable.get(said.id)?.messageIds ?? []).map((messageId): ObservationRow => ({
        ...said,
        id: newId(),
        author: 'bot',
        messageId: messageKey(messageId),
      })),
    );
    await sql.insert('observation', copies);
  }
  await sql.tell(
    'DELETE FROM continuum_outbox WHERE id IN (?)',
    sent.map(({ row }) => row.id),
  );
  return [];
}
