import type { Line } from '../judge/line.js';
import { covers, isFamiliarAllergen, isOfGroup } from '../judge/safety/allergens.js';
import { MenuNames } from '../judge/safety/menu-names.js';
import type { Draft } from './draft.js';
import type { AllergenHit, Obstacle } from './obstacle.js';
import type { Offering, Shop } from './shop.js';
import { keysOf, offeringOf } from './stock.js';
import { namesOf } from './vocabulary.js';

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
  const unplaced = allergies.filter((allergy) => !isPlaced(shop, allergy));
  for (const line of lines) {
    for (const key of keysOf(line)) {
      const part = offeringOf(shop, key);
      if (!part) continue;
      const inDoubt = !hasFullList(part) ? allergies : key === `item:${line.item}` ? unplaced : [];
      if (inDoubt.some((allergy) => !cleared.includes(clearance(key, allergy)))) {
        items.add(line.item);
        parts.add(key);
      }
      const allergen = allergenIn(part, allergies);
      if (allergen) hits.set(`${line.item} ${allergen}`, { item: line.item, allergen });
    }
  }
  if (hits.size > 0) return { why: 'allergy', hits: [...hits.values()] };
  if (parts.size === 0) return undefined;
  return { why: 'allergens_unknown', items: [...items], parts: [...parts], ...(unplaced.length > 0 && { unplaced }) };
}

/** A list with a word that we do not know, such as a misspelling, may hold anything. */
export function hasFullList({ allergens }: Offering): boolean {
  return allergens?.every(isFamiliarAllergen) ?? false;
}

/** Shops list the usual allergens, and not the banana in a banana cake, so names count as well. */
export function allergenIn(part: Offering | undefined, allergies: readonly string[]): string | undefined {
  if (!part || allergies.length === 0) return undefined;
  const names = new MenuNames(namesOf(part));
  const listed = part.allergens?.find((name) => allergies.some((word) => covers(word, name)));
  return listed ?? allergies.find((word) => names.hold(word));
}

const spokenOf = new WeakMap<Shop, { readonly listed: readonly string[]; readonly names: MenuNames }>();

/** Whether the shop's silence about an allergen, on one item, means that it is not there. */
function isPlaced(shop: Shop, allergy: string): boolean {
  if (isOfGroup(allergy, 'declared')) return true;
  let files = spokenOf.get(shop);
  if (!files) {
    const offerings = [...shop.items.values(), ...shop.options.values()];
    const listed = [...new Set(offerings.flatMap(({ allergens }) => allergens ?? []))];
    spokenOf.set(shop, (files = { listed, names: new MenuNames(offerings.flatMap(namesOf)) }));
  }
  return (
    files.listed.some((name) => covers(allergy, name)) || (!isOfGroup(allergy, 'unseen') && files.names.hold(allergy))
  );
}
