import { keyOf } from '../../text/tokens.js';
import { FAMILIES } from '../language.js';

/**
 * Whether a wish only names something of the same family as a group's options, as beef is of pork's. It was then the
 * customer's first choice, which the shop lacks, and what they choose from the group takes its place.
 */
export function isRivalOf(wish: string | undefined, optionNames: readonly string[]): boolean {
  if (wish === undefined) return false;
  return FAMILIES.some((family) => family.has(keyOf(wish)) && optionNames.some((name) => family.has(keyOf(name))));
}
