import { createHash } from 'node:crypto';
import type { Offering, Shop } from './shop.js';

const digests = new WeakMap<Shop, Map<string, string>>();

/**
 * A short digest of what `item:ID`, `option:ID`, `group:ID` or `faq:ID` means, or undefined when the shop has no such
 * thing. Prices, stock, aliases, defaults and the order of rows are no part of a meaning.
 */
export function meaningOf(shop: Shop, tool: string): string | undefined {
  const known = digests.get(shop) ?? new Map<string, string>();
  if (known.has(tool)) return known.get(tool);
  const facts = factsOf(shop, tool);
  if (!facts) return undefined;
  const digest = createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16);
  digests.set(shop, known.set(tool, digest));
  return digest;
}

function factsOf(shop: Shop, tool: string): unknown[] | undefined {
  const [, kind, id = ''] = /^(\w+):(.*)$/.exec(tool) ?? [];
  switch (kind) {
    case 'item':
      return offeringFacts(shop.items.get(id));
    case 'option':
      return offeringFacts(shop.options.get(id));
    case 'group': {
      const group = shop.groups.get(id);
      return group && [group.choose, group.options.map((o) => JSON.stringify([o.id, o.name, o.nameEn])).sort()];
    }
    case 'faq': {
      const faq = shop.faqs.get(id);
      return faq && [faq.answer, faq.answerEn];
    }
    default:
      return undefined;
  }
}

function offeringFacts(offering: Offering | undefined): unknown[] | undefined {
  return offering && [offering.name, offering.nameEn, offering.allergens?.toSorted()];
}
