import { covers } from '../judge/safety/allergens.js';
import type { Line } from '../judge/line.js';
import type { Draft } from './draft.js';
import type { Obstacle } from './obstacles.js';
import type { Offering, Shop } from './shop.js';
import { keysOf, offeringOf } from './stock.js';

export interface AllergenHit {
  readonly item: string;
  readonly allergen: string;
}

/** Where the shop's files do not say. */
export interface UnknownAllergens {
  readonly items: readonly string[];
  /** `item:ID` and `option:ID`: what in those items has no list. */
  readonly parts: readonly string[];
}

export interface Allergies {
  /** The customer's own. */
  readonly allergies: readonly string[];
  /** Of people whom they order for. */
  readonly companionAllergies: readonly string[];
}

export function allAllergies({ allergies, companionAllergies }: Allergies): string[] {
  return [...new Set([...allergies, ...companionAllergies])];
}

/** The owner's word that one item or option, whose allergens are not listed, is safe for one allergy. */
export function clearance(part: string, allergy: string): string {
  return `${part} ${allergy}`;
}

/** The customer's own allergies are waived only for the items that they said are for somebody else. */
export function draftAllergyObstacle(
  shop: Shop,
  { waived = [], cleared }: Draft,
  lines: readonly Line[],
  known: Allergies,
): Obstacle | undefined {
  const found = [
    allergyObstacle(
      shop,
      lines.filter(({ item }) => !waived.includes(item)),
      allAllergies(known),
      cleared,
    ),
    allergyObstacle(shop, lines, known.companionAllergies, cleared),
  ];
  return found.find((obstacle) => obstacle?.why === 'allergy') ?? found[0] ?? found[1];
}

/** P9. What the shop's files do not say is not taken to be safe. */
export function allergyObstacle(
  shop: Shop,
  lines: readonly Line[],
  allergies: readonly string[],
  cleared: readonly string[] = [],
): Obstacle | undefined {
  if (allergies.length === 0) return undefined;
  const hits = new Map<string, AllergenHit>();
  const [items, parts] = [new Set<string>(), new Set<string>()];
  for (const line of lines) {
    for (const key of keysOf(line)) {
      const part = offeringOf(shop, key);
      if (!part) continue;
      if (!part.allergens && !allergies.every((allergy) => cleared.includes(clearance(key, allergy)))) {
        items.add(line.item);
        parts.add(key);
      }
      const allergen = allergenIn(part, allergies);
      if (allergen) hits.set(`${line.item} ${allergen}`, { item: line.item, allergen });
    }
  }
  if (hits.size > 0) return { why: 'allergy', hits: [...hits.values()] };
  return parts.size > 0 ? { why: 'allergens_unknown', items: [...items], parts: [...parts] } : undefined;
}

export function allergenIn(part: Offering | undefined, allergies: readonly string[]): string | undefined {
  const listed = part?.allergens?.find((name) => allergies.some((word) => covers(word, name)));
  return listed ?? allergies.find((word) => part && isNamedAfter(part, word));
}

/** Shops list the usual allergens, not kiwi. Short words are left to the list: นม is inside ขนม, ถั่ว inside ถั่วงอก. */
function isNamedAfter(part: Offering, allergen: string): boolean {
  const word = allergen.toLowerCase();
  const names = [part.name, part.nameEn ?? '', ...part.aliases].map((name) => name.toLowerCase());
  return names.some(
    (name) => name === word || (word.length > 4 && name.includes(word)) || name.split(' ').includes(word),
  );
}
