import { allergenName, isUnnamed, UNNAMED } from '../../judge/safety/allergens.js';
import { keyOf } from '../../judge/text/tokens.js';
import type { Allergy } from '../../judge/understanding.js';
import { splitKey } from '../../shop/stock.js';
import type { CompanionAllergy } from '../thread-state.js';
import { isAllergy, type Memory } from './belief.js';
import type { CustomerMemories, Source } from './customer-memories.js';

/** The shop's own names for it, and a broad word as well, so that what joins the menu later is covered too. */
export function allergensIn({ word, names }: Allergy): string[] {
  const exact = names.length === 1 && names.every((name) => isSame(word, name));
  return [...new Set(exact ? names : [...names, word])];
}

/** P9: straight into L3, with no tool whose change could put it in doubt. */
export function noteAllergy(customerMemories: CustomerMemories, allergy: Allergy, source: Source): void {
  for (const name of allergensIn(allergy)) {
    const memory = customerMemories.open(`allergen:${name}`, 'avoid');
    customerMemories.weigh({ ...memory, judged: 1, strength: 1 }, 'stated', source);
  }
}

/** The allergies that a retraction ends: never a broader one, since "not allergic to peanuts" leaves other nuts. */
export function retractedBy(customerMemories: CustomerMemories, allergy: Allergy): Memory[] {
  const named = allergensIn(allergy);
  return customerMemories.all
    .filter(isAllergy)
    .filter(({ subject }) => named.some((name) => isSame(name, splitKey(subject)[1])));
}

/** The names that no retraction of the customer's own ends. */
export function unretracted(names: readonly string[], said: readonly Allergy[]): string[] {
  const ended = said.filter(({ own, retracted }) => own && retracted).flatMap(allergensIn);
  return names.filter((name) => !ended.some((one) => isSame(one, name)));
}

/** The allergies of people whom the customer orders for, once `said` is counted. */
export function companionsAfter(known: readonly CompanionAllergy[], said: readonly Allergy[]): CompanionAllergy[] {
  // An allergy that had no name is settled by whatever is said of one next.
  let companions = known.filter(({ name }) => said.length === 0 || name !== UNNAMED);
  for (const allergy of said.filter((one) => !one.own || isUnnamed(one))) {
    const { companion = '', retracted } = allergy;
    const names = allergensIn(allergy);
    // That the daughter has no allergy says nothing of the son's.
    const isMeant = (other: string): boolean =>
      retracted ? other.startsWith(companion) || companion.startsWith(other) : other === companion;
    companions = companions.filter((one) => !isMeant(one.companion) || !names.some((name) => isSame(name, one.name)));
    if (!retracted) companions.push(...names.map((name) => ({ name, companion })));
  }
  return companions;
}

/** Two names for one allergen, in either language. */
export function isSame(a: string, b: string): boolean {
  return keyOf(allergenName(a, 'en')) === keyOf(allergenName(b, 'en'));
}
