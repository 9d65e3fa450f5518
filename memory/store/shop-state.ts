import type { Lesson } from '../../judge/understanding.js';
import type { Trading } from '../../shop/obstacles.js';
import type { Shop } from '../../shop/shop.js';
import { newId } from '../ids.js';
import type { Switches } from './entities/setting.js';
import type { FaqRow, PairingRow, StockRow, TableName } from './rows.js';
import type { Sql } from './sql.js';

export interface Teachings {
  readonly faqs: readonly FaqRow[];
  readonly lessons: readonly Lesson[];
}

/** What every turn needs to know of the whole shop. */
export interface ShopState extends Trading, Switches {
  readonly stock: ReadonlyMap<string, StockRow>;
  readonly pairings: ReadonlyMap<string, PairingRow>;
  /** The same object for as long as nothing new is taught. */
  readonly teachings: Teachings;
}

/** A new value under one of these keys tells every replica to read that part again. */
export type Stamp = 'stamp:state' | 'stamp:teachings';

export const STAMP_OF: Partial<Record<TableName, Stamp>> = {
  stock: 'stamp:state',
  pairing: 'stamp:state',
  setting: 'stamp:state',
  faq: 'stamp:teachings',
  lesson: 'stamp:teachings',
};

/** Also locks the stamp's row, which puts replicas that change stock or seats in single file. */
export async function restamp(sql: Sql, stamps: Iterable<Stamp>): Promise<void> {
  await sql.upsert(
    'setting',
    [...stamps].sort().map((id) => ({ id, value: newId() })),
  );
}

export const MAX_LESSONS = 2000;

const UNSET: Switches = { paused: false, closedUntil: 0, busy: { minutes: 0, until: 0 }, judges: {}, taste: {} };

/** Costs one small query while nothing changes. */
export class ShopStateCache {
  private known: { readonly stamps: Readonly<Record<string, unknown>>; readonly state: ShopState } | undefined;

  async read(sql: Sql): Promise<ShopState> {
    const rows = await sql.all('setting', 'WHERE id IN (?)', ['stamp:state', 'stamp:teachings']);
    const stamps = Object.fromEntries(rows.map(({ id, value }) => [id, value]));
    const { known } = this;
    const unchanged = (stamp: Stamp): boolean => known?.stamps[stamp] === stamps[stamp];
    if (known && unchanged('stamp:state') && unchanged('stamp:teachings')) return known.state;

    const switches = await sql.all('setting', 'WHERE id IN (?)', Object.keys(UNSET));
    const state: ShopState = {
      ...UNSET,
      ...Object.fromEntries(switches.map(({ id, value }) => [id, value])),
      stock: new Map((await sql.all('stock')).map((row) => [row.id, row])),
      pairings: new Map((await sql.all('pairing', 'ORDER BY pairedAt')).map((row) => [row.personId, row])),
      teachings: known && unchanged('stamp:teachings') ? known.state.teachings : await readTeachings(sql),
    };
    this.known = { stamps, state };
    return state;
  }
}

async function readTeachings(sql: Sql): Promise<Teachings> {
  return {
    faqs: await sql.all('faq', 'ORDER BY id'),
    lessons: await sql.all('lesson', `ORDER BY at DESC LIMIT ${MAX_LESSONS}`),
  };
}

/** Live stock follows a `stock` cell only when the cell changes, or when a new day starts with `daily_stock`. */
export async function followStockCells(sql: Sql, shop: Shop, today: string): Promise<void> {
  await restamp(sql, ['stamp:state']);
  const lastDay = (await sql.one('setting', 'WHERE id = ?', 'stockDay'))?.value;
  // A replica whose clock is behind must not bring yesterday back, and with it a second refill.
  if (typeof lastDay !== 'string' || lastDay < today) {
    if (shop.dailyStock && lastDay !== undefined) await startDay(sql, today);
    await sql.upsert('setting', [{ id: 'stockDay', value: today }]);
  }

  const cells = new Map((await sql.all('stock')).map(({ id, cell }) => [id, cell]));
  const changed = [...shop.items.values()].filter(({ id, stock }) => cells.get(`item:${id}`) !== stock);
  await sql.upsert(
    'stock',
    changed.map(({ id, stock }) => ({ id: `item:${id}`, remaining: stock, cell: stock, soldOut: false })),
  );
}

/** Yesterday's counts go. What orders placed ahead have left of today's becomes the live stock. */
async function startDay(sql: Sql, today: string): Promise<void> {
  const kept = (await sql.all('stock')).flatMap((row) => {
    const [, key = '', day = ''] = /^(.+)@(\d{4}-\d\d-\d\d)$/.exec(row.id) ?? [];
    return day < today ? [] : { ...row, id: day === today ? key : row.id };
  });
  await sql.remove('stock', '');
  await sql.insert('stock', kept);
}
