import type { Lesson } from '../../judge/understanding.js';
import type { Trading } from '../../shop/obstacle.js';
import { splitId, type StockCounts } from '../../shop/stock-counts.js';
import { newId } from '../ids.js';
import type { Sql } from './batched/sql.js';
import type { Stamp, Switches } from './entities/setting.js';
import type { FaqRow, PairingRow, TableName } from './rows.js';

export interface Teachings {
  readonly faqs: readonly FaqRow[];
  readonly lessons: readonly Lesson[];
}

/** What every turn needs to know of the whole shop. */
export interface ShopState extends Trading, Switches {
  readonly pairings: ReadonlyMap<string, PairingRow>;
  /** The same object for as long as nothing new is taught. */
  readonly teachings: Teachings;
}

/** Writing a stamp locks its row until the commit, so stock has many, and orders for different things seldom meet. */
const STOCK_STAMPS = Array.from({ length: 30 }, (_, index): Stamp => `stamp:stock:${index}`);
const STAMPS: readonly Stamp[] = ['stamp:state', 'stamp:teachings', ...STOCK_STAMPS];

export function stockStampOf(id: string): Stamp {
  return `stamp:stock:${Buffer.from(splitId(id)[0]).reduce((hash, byte) => (hash * 31 + byte) % 9973, 0) % STOCK_STAMPS.length}`;
}

export const STAMP_OF: Partial<Record<TableName, Stamp>> = {
  pairing: 'stamp:state',
  setting: 'stamp:state',
  faq: 'stamp:teachings',
  lesson: 'stamp:teachings',
};

export async function restamp(sql: Sql, stamps: Iterable<Stamp>): Promise<void> {
  await sql.upsert(
    'setting',
    [...stamps].sort().map((id) => ({ id, value: newId() })),
  );
}

export const MAX_LESSONS = 2000;

const UNSET: Switches = {
  paused: false,
  closedUntil: 0,
  busy: { minutes: 0, until: 0 },
  judges: {},
  taste: {},
  tuning: undefined,
};

/** Costs one small query while nothing changes. */
export class ShopStateCache {
  private known: { readonly stamps: Readonly<Record<string, unknown>>; readonly state: ShopState } | undefined;

  async read(sql: Sql): Promise<ShopState> {
    const rows = await sql.all('setting', "WHERE id >= 'stamp:' AND id < 'stamp;'");
    const stamps = Object.fromEntries(rows.map(({ id, value }) => [id, value]));
    const { known } = this;
    const unchanged = (stamp: Stamp): boolean => known?.stamps[stamp] === stamps[stamp];
    if (known && STAMPS.every(unchanged)) return known.state;

    const stockCounts = known && STOCK_STAMPS.every(unchanged) ? known.state.stockCounts : await readCounts(sql);
    if (known && unchanged('stamp:state') && unchanged('stamp:teachings')) {
      this.known = { stamps, state: { ...known.state, stockCounts } };
      return this.known.state;
    }

    const switches = await sql.all('setting', 'WHERE id IN (?)', Object.keys(UNSET));
    const state: ShopState = {
      ...UNSET,
      ...Object.fromEntries(switches.map(({ id, value }) => [id, value])),
      stockCounts,
      pairings: new Map((await sql.all('pairing', 'ORDER BY pairedAt')).map((row) => [row.personId, row])),
      teachings: known && unchanged('stamp:teachings') ? known.state.teachings : await readTeachings(sql),
    };
    this.known = { stamps, state };
    return state;
  }
}

async function readCounts(sql: Sql): Promise<StockCounts> {
  return new Map((await sql.all('stock')).map((row) => [row.id, row]));
}

async function readTeachings(sql: Sql): Promise<Teachings> {
  return {
    faqs: await sql.all('faq', 'ORDER BY id'),
    lessons: await sql.all('lesson', `ORDER BY at DESC LIMIT ${MAX_LESSONS}`),
  };
}
