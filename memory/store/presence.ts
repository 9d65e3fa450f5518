import { DAY_MS } from '../tiers/belief.js';
import { countOf } from './counters.js';
import type { Sql } from './sql.js';

/** The desk asks every two seconds while somebody is looking at it. */
const OPEN_MS = 8000;

export async function markAtDesk(sql: Sql, personId: string, now: number): Promise<void> {
  await sql.upsert('counter', [{ id: `desk:${personId}`, value: now, expiresAt: now + DAY_MS }]);
}

export async function isAtDesk(sql: Sql, personId: string | undefined, now: number): Promise<boolean> {
  return personId !== undefined && now - (await countOf(sql, `desk:${personId}`)) < OPEN_MS;
}
