import type { Database } from './database.js';
import type { Sql } from './sql.js';

/** The next number for an order, booking or request. A number is never given twice, and later ones are higher. */
export function drawNumber(database: Database): Promise<number> {
  // MySQL skips the numbers of a transaction that rolls back, so there a draw shares none with a turn's commit.
  return database.connection.dialect === 'mysql' ? database.read(draw) : database.write(draw);
}

function draw(sql: Sql): Promise<number> {
  return sql.append('number');
}
