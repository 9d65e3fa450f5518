import { meaningOf } from '../../shop/fingerprint.js';
import { groupBy } from '../../shop/group-by.js';
import type { Shop } from '../../shop/shop.js';
import { offeringOf } from '../../shop/stock.js';
import type { Repositories } from '../store/repositories/index.js';
import { certaintyOf, type Memory, type Outlook, type Polarity } from '../tiers/belief.js';
import { groupOf } from '../tiers/rivals.js';
import type { Entry } from './package.js';

/** Nothing that fewer customers share is part of a shop's taste. */
export const FEWEST_CUSTOMERS = 5;

/** Shares are rounded to this, so that one customer's change seldom shows between two exports. */
const SHARE_STEP = 0.05;

/** One customer's leanings, with no name or id. Allergies are health data, and never go into a taste file. */
export function customerTaste(memories: readonly Memory[], shop: Shop, outlook: Outlook): Entry[] {
  return inOrder(
    memories
      .filter((memory) => isSound(memory, shop) && certaintyOf(memory, outlook) > 0.5)
      .flatMap((memory) => entryOf(shop, memory, certaintyOf(memory, outlook)) ?? []),
  );
}

/** An entry's confidence is its share of the habits that the shop's customers have in its category. */
export async function shopTaste(db: Repositories, shop: Shop, outlook: Outlook): Promise<Entry[]> {
  const counts = new Map<string, { entry: Entry; customers: number }>();
  for await (const memory of db.memories.trusted()) {
    const inUse = isSound(memory, shop) && certaintyOf(memory, outlook) >= shop.memory.reviewBelow;
    const entry = inUse && entryOf(shop, memory, 0);
    const key = `${memory.polarity} ${memory.subject}`;
    if (entry) counts.set(key, { entry, customers: (counts.get(key)?.customers ?? 0) + 1 });
  }
  // The rare are left out of the totals too, or a share would tell how many they are.
  const common = [...counts.values()].filter(({ customers }) => customers >= FEWEST_CUSTOMERS);
  return inOrder(
    [...groupBy(common, ({ entry }) => entry.category).values()].flatMap((category) => {
      const total = category.reduce((sum, { customers }) => sum + customers, 0);
      return category.map(({ entry, customers }) => {
        const steps = Math.max(1, Math.round((customers + 1) / (total + 2) / SHARE_STEP));
        return { ...entry, confidence: steps * SHARE_STEP };
      });
    }),
  );
}

/** Not contradicted, and about the menu as it now is. */
function isSound({ flag, tools }: Memory, shop: Shop): boolean {
  const menuTools = Object.entries(tools).filter(([tool]) => /^(?:group|item):/.test(tool));
  return flag === undefined && menuTools.every(([tool, meaning]) => meaningOf(shop, tool) === meaning);
}

/** `Prefers Iced (เย็น)`, in the shop's own names. Undefined for whatever is not on the menu. */
export function describeTaste(shop: Shop, subject: string, polarity: Polarity): string | undefined {
  const offering = offeringOf(shop, subject);
  if (!offering) return undefined;
  const { name, nameEn = name } = offering;
  return `${polarity === 'prefer' ? 'Prefers' : 'Avoids'} ${nameEn}${nameEn === name ? '' : ` (${name})`}`;
}

function entryOf(shop: Shop, { subject, polarity }: Memory, confidence: number): Entry | undefined {
  const [text, meaning] = [describeTaste(shop, subject, polarity), meaningOf(shop, subject)];
  if (!text || !meaning) return undefined;
  return { category: groupOf(shop, subject)?.id ?? 'Menu', text, confidence, meant: { subject, polarity, meaning } };
}

/** The same memories give the same file, so that a push with nothing new makes no commit. */
function inOrder(entries: Entry[]): Entry[] {
  return entries.sort(
    (a, b) =>
      a.category.localeCompare(b.category, 'en') || b.confidence - a.confidence || a.text.localeCompare(b.text, 'en'),
  );
}
