import type { PersonRow, RequestRow, ThreadRow } from './rows.js';
import type { Sql } from './sql.js';

/** Reads that several parts of the bot share. */

export function openRequests(sql: Sql): Promise<RequestRow[]> {
  return sql.requests.open();
}

export function heldThreads(sql: Sql, now: number): Promise<ThreadRow[]> {
  return sql.threads.held(now);
}

export async function peopleById(
  sql: Sql,
  rows: readonly { readonly personId?: string }[],
): Promise<Map<string, PersonRow>> {
  return sql.people.namedBy(rows);
}
