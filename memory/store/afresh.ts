import { IsNull, Not } from 'typeorm';
import { keyOf, TABLE_NAMES } from './entities.js';
import type { AllTables } from './repositories/any-table.js';

/** Empties the database of all but the answers that the owner has kept. */
export async function startAfresh(db: AllTables): Promise<void> {
  await db.table('faq').update({ personId: Not(IsNull()) }, { personId: undefined, messageId: undefined });
  for (const table of TABLE_NAMES) {
    if (table !== 'faq') await db.table(table).delete({ [keyOf(table)]: Not(IsNull()) });
  }
}
