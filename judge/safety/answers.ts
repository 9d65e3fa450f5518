import type { TokenRange } from '../text/phrasebook.js';
import type { AllergenList, Name } from './allergen-list.js';
import { isOfGroup } from './allergens.js';
import type { Talk } from './talk.js';

/** The answer to "what is the allergy to?". Any word may be one, unless it is being ordered. */
export function namesAnswered(talk: Talk, list: AllergenList, items: readonly TokenRange[]): Name[] {
  const isAlone = ({ from, to }: Name): boolean => from === 0 && endsClause(talk, to);
  const isFree = (name: Name): boolean => !isOnMenu(name, items) || (isAlone(name) && !name.isOrdered);
  const listed = list.after(0).filter(isFree);
  const known = list.known.filter((name) => isFree(name) && !items.some(({ to }) => to <= name.from));
  return listed.some(({ isKnown }) => isKnown) || known.length === 0 ? listed : known;
}

/** "And walnuts too", straight after an allergy: known allergens, in a clause that says no more. */
export function namesAdded(talk: Talk, list: AllergenList, items: readonly TokenRange[]): Name[] {
  const names = list.after(talk.skip(0, 'addition')).filter((name) => name.isKnown && !isOnMenu(name, items));
  const last = names.at(-1);
  if (!last || !endsClause(talk, last.to)) return [];
  // With no "and" or "too", coffee or anything that the shop sells is being asked for.
  const isMore = talk.has({ from: 0, to: talk.passage.clauseAt(last.from).to }, 'addition', 'and', 'likewise');
  return isMore || (items.length === 0 && names.every(({ word }) => isOfGroup(word, 'declared'))) ? names : [];
}

/** Milk is the allergen here, even in a shop that sells it. */
function isOnMenu({ from, to, word, isOrdered }: Name, items: readonly TokenRange[]): boolean {
  return isOrdered || (items.some((item) => item.from < to && item.to > from) && !isOfGroup(word, 'declared'));
}

function endsClause(talk: Talk, token: number): boolean {
  const { passage } = talk;
  const rest = talk.skip(token, 'filler', 'likewise', 'addition');
  return rest >= passage.clauseAt(token - 1).to || passage.tokens[rest]?.script === 'sign';
}
