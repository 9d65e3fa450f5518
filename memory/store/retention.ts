import { DAY_MS } from '../tiers/belief.js';
import type { Sql } from './sql.js';

export const KEEP_DAYS = { messages: 7 } as const;

const ROWS_PER_STEP = 500;

/** Deletes a little of what is past its time. Gives true while there is more. */
export async function prune(sql: Sql, now: number): Promise<boolean> {
  const before = now - KEEP_DAYS.messages * DAY_MS;
  const removed = [
    await sql.remove('observation', `WHERE at < ? LIMIT ${ROWS_PER_STEP}`, before),
    await sql.remove('notice', `WHERE at < ? LIMIT ${ROWS_PER_STEP}`, before),
    await sql.remove('token', `WHERE expiresAt < ? LIMIT ${ROWS_PER_STEP}`, now),
    await sql.remove('counter', `WHERE expiresAt < ? LIMIT ${ROWS_PER_STEP}`, now),
  ];
  return removed.includes(ROWS_PER_STEP);
}
