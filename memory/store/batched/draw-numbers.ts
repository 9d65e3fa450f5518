import type { Sql } from './sql.js';

/** The next numbers for orders, bookings or requests. A number is never given twice, and later ones are higher. */
export function drawNumbers(sql: Sql, draws: readonly unknown[]): Promise<number[]> {
  return Promise.all(draws.map(() => sql.append('number')));
}
