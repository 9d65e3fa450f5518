import type { Sql } from './sql.js';

export interface Allowance {
  /** Ends in `:PERSON` when it is one person's, so that erasure finds it. */
  readonly id: string;
  readonly limit: number;
  readonly expiresAt?: number;
}

/** Locks the counter until the commit, and gives its value. */
async function lock(sql: Sql, id: string, expiresAt?: number): Promise<number> {
  await sql.upsert('counter', [{ id, value: 0, expiresAt }], ['expiresAt']);
  return countOf(sql, id);
}

export async function countOf(sql: Sql, id: string): Promise<number> {
  return (await sql.one('counter', 'WHERE id = ?', id))?.value ?? 0;
}

/** Takes `amount` from every allowance or from none, across replicas. */
export async function reserve(sql: Sql, allowances: readonly Allowance[], amount: number): Promise<boolean> {
  for (const { id, limit, expiresAt } of allowances) {
    if ((await lock(sql, id, expiresAt)) + amount > limit) return false;
  }
  const ids = allowances.map(({ id }) => id);
  await sql.tell('UPDATE continuum_counter SET value = value + ? WHERE id IN (?)', amount, ids);
  return true;
}

/** Orders, bookings and requests share one series, in which a number is never used twice. */
export async function drawNumbers(sql: Sql, wanted: readonly unknown[]): Promise<number[]> {
  const last = await lock(sql, 'number');
  await sql.upsert('counter', [{ id: 'number', value: last + wanted.length }]);
  return wanted.map((_, index) => last + 1 + index);
}
