import type { MemoryResults } from '../../adapters/web/desk-contract.js';
import { DAY_MS } from '../../memory/tiers/belief.js';
import { defaultsSince } from '../../memory/tiers/results.js';
import { localTime } from '../../shop/calendar.js';
import type { Engine } from '../engine.js';

const DAYS = 30;

export async function memoryResultsOf({ store, context }: Engine): Promise<MemoryResults> {
  const shop = context.shop();
  const { tuning } = await store.shopState();
  const defaults = await store.read((db) => defaultsSince(db, shop, context.clock() - DAYS * DAY_MS));
  return { days: DAYS, ...defaults, tunedOn: tuning && localTime(shop.timezone, tuning.at).date };
}
