import type { QueryRunner } from 'typeorm';
import { addColumn, changeRows, dropColumn, type Migration } from './steps.js';

/** Format 1 kept what was left. That becomes the count, of which nothing has been taken yet. */
export const stockCounts: Migration = {
  name: 'StockCounts',
  steps: [
    ...['counted real?', 'countedAt time', 'taken real', 'cellSavedAt time', 'isDaily flag'].map((column) =>
      addColumn('stock', column),
    ),
    // Later days' shares are worked out again from their orders.
    changeRows("DELETE FROM continuum_stock WHERE id LIKE '%@____-__-__'"),
    changeRows('UPDATE continuum_stock SET counted = remaining'),
    dropColumn('stock', 'remaining'),
    keepForLastDay,
    changeRows("DELETE FROM continuum_setting WHERE id = 'stockDay'"),
  ],
};

/** Only the shop's files say whether counts are daily. If they are, these rows were the share of the last day served. */
async function keepForLastDay(runner: QueryRunner): Promise<void> {
  const [day]: { value: string }[] = await runner.query("SELECT value FROM continuum_setting WHERE id = 'stockDay'");
  if (!day) return;
  const rows: { id: string; counted: number | null; soldOut: number }[] = await runner.query(
    'SELECT id, counted, soldOut FROM continuum_stock WHERE cell IS NOT NULL',
  );
  for (const { id, counted, soldOut } of rows) {
    await runner.query(
      'INSERT INTO continuum_stock (id, counted, soldOut, countedAt, taken, cellSavedAt, isDaily) VALUES (?, ?, ?, 0, 0, 0, 0)',
      [`${id}@${JSON.parse(day.value)}`, counted, soldOut],
    );
  }
}
