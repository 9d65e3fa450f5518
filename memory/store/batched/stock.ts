import { holdingOf } from '../../../shop/order/index.js';
import type { Shop } from '../../../shop/shop.js';
import { followCapacity, followCells } from '../../../shop/stock-cells.js';
import { changedCounts, idsOf, splitId, stockOn, type StockCount } from '../../../shop/stock-counts.js';
import { shortOf, type Holding } from '../../../shop/stock.js';
import { tradingDay } from '../../../shop/trading-day.js';
import { Conflict, type StockEffect } from '../../commit.js';
import { restamp, stockStampOf } from '../shop-state.js';
import type { Sql } from './sql.js';

const PAST_DAYS_KEPT = 7;
const IDS_PER_STATEMENT = 1000;

/** Checks and writes a batch's changes to stock. Only the counts that they name are locked. */
export async function applyStock(sql: Sql, effects: readonly StockEffect[]): Promise<void> {
  if (effects.length === 0) return;
  const counts = await lockCounts(sql, [...new Set(effects.flatMap(idsOf))].sort());
  const changed = new Map<string, StockCount>();
  // The batch's orders are written already, so a count would include those that had yet to take their stock.
  const isMove = ({ kind }: StockEffect): boolean => kind === 'move_stock';
  for (const effect of [...effects.filter(isMove), ...effects.filter((one) => !isMove(one))]) {
    if (
      effect.kind === 'move_stock' &&
      shortOf(stockOn(counts, effect.to.day, effect.from), effect.to.portions).length > 0
    )
      throw new Conflict('The stock has been taken.');
    const holdings = effect.kind === 'count_stock' ? await holdingsOf(sql, effect.shop, effect.at) : [];
    for (const count of changedCounts(counts, effect, holdings)) {
      counts.set(count.id, count);
      changed.set(count.id, count);
    }
  }
  await writeCounts(sql, [...changed.values()]);
}

/** Brings the counts into line with a shop that has been loaded, and drops the shares of days that are over. */
export async function followStockCells(sql: Sql, shop: Shop, before: Shop | undefined, now: number): Promise<void> {
  const counts = byId(await sql.all('stock', `ORDER BY id${sql.forUpdate}`));
  if (counts.size + shop.capacity.size === 0 && [...shop.items.values()].every(({ stock }) => stock === undefined))
    return;
  const today = tradingDay(shop, now).date;
  const following = { shop, before, today, now, holdings: await holdingsOf(sql, shop, now) };
  await writeCounts(sql, [...followCells(counts, following), ...followCapacity(counts, following)]);
  // The latest stay whatever the date, for a clock that is behind or that has jumped ahead and will come back.
  const dayOf = (id: string): string => splitId(id)[1] ?? today;
  const past = [...new Set([...counts.keys()].map(dayOf))].filter((day) => day < today).sort();
  const over = [...counts.keys()].filter((id) => past.slice(0, -PAST_DAYS_KEPT).includes(dayOf(id)));
  for (const id of over) await sql.remove('stock', 'WHERE id = ?', id);
  await restamp(sql, new Set(over.map(stockStampOf)));
}

async function lockCounts(sql: Sql, ids: readonly string[]): Promise<Map<string, StockCount>> {
  const counts: StockCount[] = [];
  for (let start = 0; start < ids.length; start += IDS_PER_STATEMENT) {
    const some = ids.slice(start, start + IDS_PER_STATEMENT);
    counts.push(...(await sql.all('stock', `WHERE id IN (?) ORDER BY id${sql.forUpdate}`, some)));
  }
  return byId(counts);
}

async function holdingsOf(sql: Sql, shop: Shop, now: number): Promise<Holding[]> {
  return (await sql.orders.holdingStock(now)).map((order) => holdingOf(shop, order));
}

async function writeCounts(sql: Sql, counts: readonly StockCount[]): Promise<void> {
  await sql.upsert('stock', counts);
  await restamp(sql, new Set(counts.map(({ id }) => stockStampOf(id))));
}

function byId(counts: readonly StockCount[]): Map<string, StockCount> {
  return new Map(counts.map((count) => [count.id, count]));
}
