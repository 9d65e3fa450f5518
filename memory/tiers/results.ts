import type { Shop } from '../../shop/shop.js';
import type { Repositories } from '../store/repositories/index.js';
import type { Outlook } from './belief.js';
import { fallbackOf } from './history.js';
import { groupOf } from './rivals.js';
import { outcomesOf, type Outcomes } from './tuning.js';

const RECENT_CUSTOMERS = 1000;

/** What became of the options that memory filled in. */
export interface Defaults {
  readonly supplied: number;
  readonly undone: number;
  /** Those left standing where the bot would otherwise have had to ask. */
  readonly questionsSaved: number;
}

export async function defaultsSince(db: Repositories, shop: Shop, since: number): Promise<Defaults> {
  const sums = { supplied: 0, undone: 0, questionsSaved: 0 };
  for (const { subject, kind, count } of await db.evidence.defaultsSince(since)) {
    const group = groupOf(shop, subject);
    sums.supplied += count;
    if (kind === 'reverted') sums.undone += count;
    else if (group?.choose === 'one' && fallbackOf(group) === undefined) sums.questionsSaved += count;
  }
  return sums;
}

/** Of the customers who ordered last. */
export async function readOutcomes(db: Repositories, shop: Shop, outlook: Outlook): Promise<Outcomes> {
  return outcomesOf(await db.memories.withChoices(RECENT_CUSTOMERS), shop, outlook);
}
