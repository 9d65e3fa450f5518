import { common, overlap } from '../ids.js';
import type { Entry } from '../lexicon/entry.js';
import type { Menu } from '../menu.js';
import { is, marked, type Term } from '../terms.js';

/** A menu word among its neighbours. */
export interface Word {
  readonly menu: Menu;
  readonly term: Term;
  readonly entry: Entry;
  /** The term before it; the same, past "the" and fillers; and the term after it. */
  readonly last: Term | undefined;
  readonly lead: Term | undefined;
  readonly next: Term | undefined;
  /** The items named before it and just after it, which it could be an option of. */
  readonly earlier: readonly string[];
  readonly coming: readonly string[];
  /** The options with this word in their names that those items take. */
  readonly fitting: readonly string[];
  /** The options in the draft. */
  readonly chosen: readonly string[];
  readonly isModified: boolean;
  readonly isCounted: boolean;
  /** It names an item in the draft. */
  readonly isDrafted: boolean;
  readonly followsItem: boolean;
  /** The word before its article, where nothing is being swapped: "with an egg", "for a funeral". */
  readonly opener: Term | undefined;
  /** The message has a count, and nothing else for it to count. */
  readonly isOnlyName: boolean;
  /** It stands among what an earlier item is to be made with: "with a double shot of espresso". */
  readonly isIngredient: boolean;
}

/** The first rule that gives a sense decides. */
export const SENSE_RULES: readonly ((word: Word) => Term | undefined)[] = [
  plainDish,
  itemAndOption,
  wholeOption,
  ingredientNamedLikeDish,
  wholeItem,
  nameOfChoice,
  vagueWord,
  partOfName,
];

function asItem(term: Term, ids: readonly string[], whole: boolean): Term {
  return { ...term, kind: 'item', ids, whole };
}

function asUnknown(term: Term): Term {
  return { ...term, kind: 'unknown' };
}

export function asOption(term: Term, ids: readonly string[], whole: boolean): Term {
  return { ...term, kind: 'option', ids, whole };
}

function standsAlone({ term, last, next }: Word): boolean {
  return !is(next, 'menu') && !(is(last, 'option', 'item') && !(term.thai && term.spaced));
}

function describesNextItem({ term, next }: Word): boolean {
  return Boolean(next?.entry?.items.length) && next?.entry?.options.length === 0 && !(term.thai && next.spaced);
}

/** Of names that differ only by a plural, such as "veggie" and "veggies", those written just so. */
function asSpelt(ids: readonly string[], { term, menu }: Word): readonly string[] {
  const exact = ids.length > 1 ? menu.called(ids, term.text) : [];
  return exact.length > 0 ? exact : ids;
}

/** "Rice 2" is plain rice, though many dishes have rice in their names. */
function plainDish(word: Word): Term | undefined {
  const { term, entry, lead, next, fitting } = word;
  const isServed = (word.isCounted || is(lead, 'sideOf')) && (!word.isModified || is(lead, 'more'));
  const isBare = isServed && standsAlone(word) && !is(next, 'unknown') && !overlap(entry.options, fitting);
  return isBare && entry.plain?.items.length ? asItem(term, entry.plain.items, true) : undefined;
}

/** Guacamole is a topping on a burrito, but a dish when it is counted or on the side. */
function itemAndOption(word: Word): Term | undefined {
  const { term, entry, lead, next, fitting } = word;
  if (entry.items.length === 0 || entry.options.length === 0) return undefined;
  const isApart = is(lead, 'sideOf') || is(next, 'aside') || (word.isCounted && !word.isModified);
  const isRemoved = (is(lead, 'no', 'remove') || is(next, 'away')) && word.isDrafted;
  return overlap(entry.options, fitting) && !isApart && !isRemoved
    ? asOption(term, entry.options, true)
    : asItem(term, asSpelt(entry.items, word), true);
}

function wholeOption(word: Word): Term | undefined {
  const { term, entry, last, lead, next, fitting, coming, menu } = word;
  if (entry.options.length === 0) return undefined;
  // The "can" of "can it be large" holds no drink.
  if (entry.role === 'filler' && !term.thai && is(next, 'want', 'it', 'the')) return { ...term, kind: 'filler' };
  // Where a double is a shot, "double chocolate" is still more chocolate.
  const more = next?.entry?.inOptions ?? [];
  if (
    entry.factor &&
    !term.thai &&
    more.length > 0 &&
    more.every((id) => !menu.clash(id, entry.options[0]) && !menu.isExclusive(id))
  )
    return { ...term, kind: 'extra' };
  // "Omelette 1", with nothing to put it on, is the omelette on rice. So is "make it beef" the other curry.
  const isHomeless = fitting.length === 0 && !word.isModified && !word.followsItem && !is(last, 'option');
  const dishes = isHomeless && standsAlone(word) ? entry.inItems : [];
  if (dishes.length === 1 && (word.isCounted || is(lead, 'becomes', 'to', 'it'))) return asItem(term, dishes, false);
  // In "two med cokes", the coke shows that "med" is not the pizza's style.
  const forComing = entry.inOptions.filter((id) => menu.anyTakes(coming, [id]));
  if (forComing.length === 1 && !menu.anyTakes(coming, entry.options) && is(lead, 'count'))
    return asOption(term, forComing, false);
  // "Small" is the small bag, where the size of that name is a shirt's.
  if (fitting.length === 1 && !overlap(entry.options, fitting) && menu.isExclusive(fitting.join()))
    return asOption(term, fitting, false);
  // A Thai "large" may be the wide noodles, where it only translates the name of a size.
  const isTranslated = term.thai && menu.called(entry.options, term.text).length === 0;
  const rivals = isTranslated ? fitting.filter((id) => menu.isEssential(id)) : [];
  return asOption(term, [...new Set([...asSpelt(entry.options, word), ...rivals])], true);
}

/** "Chocolate brownie" and "lots of garlic" order no chocolate or garlic pork. */
function ingredientNamedLikeDish(word: Word): Term | undefined {
  const { term, entry, last, lead, next, fitting, earlier } = word;
  if (marked(term, 'flavour') && word.isIngredient && !word.isDrafted && (fitting.length === 0 || !term.whole)) {
    if (is(last, 'option') || (marked(last, 'of') && is(lead, 'option'))) return { ...term, kind: 'filler' };
    if (fitting.length === 0) return asUnknown(term);
  }
  const isOrdered =
    is(next, 'instead') || (entry.items.length > 0 && (is(next, 'count', 'another') || word.isOnlyName));
  const isMeasured = is(next, 'lightAfter', 'extraAfter') || (is(lead, 'with') && term.thai && !isOrdered);
  const isWish = isMeasured && earlier.length > 0 && !(entry.items.length > 0 && word.isDrafted);
  const isFlavour = marked(term, 'flavour') && describesNextItem(word);
  return fitting.length === 0 && (isWish || isFlavour) ? asUnknown(term) : undefined;
}

function wholeItem(word: Word): Term | undefined {
  const { term, entry, lead, fitting } = word;
  if (entry.items.length === 0) return undefined;
  // "With milk" is one of the milks on offer, not a glass of it.
  const isTopping = (word.isModified || is(lead, 'with')) && fitting.length > 0 && !word.isDrafted;
  return isTopping ? asOption(term, fitting, false) : asItem(term, asSpelt(entry.items, word), true);
}

/** "Milk", where every choice is a milk and one of them comes anyway, chooses nothing. Nor does "the same noodles". */
function nameOfChoice({ term, last, next, fitting, menu, isModified }: Word): Term | undefined {
  if (fitting.length < 2 || !fitting.every((id) => menu.clash(id, fitting[0]) || id === fitting[0])) return undefined;
  if (is(term.thai ? next : last, 'same')) return { ...term, kind: 'filler' };
  const isMeasured = isModified || is(next, 'lightAfter', 'extraAfter');
  return fitting.some((id) => menu.isDefault(id)) || (isMeasured && !menu.isEssential(fitting[0]))
    ? asUnknown(term)
    : undefined;
}

/** "Dark", "sauce" or "fried" names something only where little else could be meant. */
function vagueWord(word: Word): Term | undefined {
  const { term, entry, last, next, fitting, menu } = word;
  if (!entry.vague && (!entry.role || (entry.role === 'ordinary' && entry.kind))) return undefined;
  const isPartOfOther = term.thai
    ? (is(next, 'unknown') && !next?.spaced) || (is(last, 'unknown') && !term.spaced)
    : is(next, 'menu', 'unknown') && !next?.entry?.items.length;
  // "Hold the syrup", of a drink that has one.
  const had = word.isModified && entry.kind ? common(fitting, word.chosen) : [];
  if (had.length > 0 && !isPartOfOther) return asOption(term, had, true);
  const isChoice = fitting.length > 0 && fitting.every((id) => menu.isExclusive(id));
  const isOnlyOne = fitting.length === 1 && (word.isModified ? !isChoice && entry.kind : !term.thai);
  if (!isPartOfOther && (isOnlyOne || (isChoice && !word.isModified))) return asOption(term, fitting, false);
  if (word.isModified || entry.inItems.length === 0) return asUnknown(term);

  const isCountedAlone = word.isCounted && !is(next, 'menu') && !is(last, 'item', 'option', 'unknown');
  const opens = term.thai && (term.spaced || !last || is(last, 'want')) && !next?.spaced;
  const headsDish = opens && menu.anyTakes(entry.inItems, next?.entry?.options);
  const isOtherWay = is(next, 'instead') && !isPartOfOther;
  return isCountedAlone || headsDish || isOtherWay ? asItem(term, entry.inItems, false) : asUnknown(term);
}

function partOfName(word: Word): Term {
  const { term, entry, last, lead, next, fitting, earlier, isCounted, menu } = word;
  const couldBeItem = entry.inItems.length > 0;
  // "Egg well done" is about the dish's own egg, and "room for cream" buys none.
  const isAskedFor = word.isModified || is(lead, 'with', 'add', 'count', 'want');
  const isInPassing =
    !term.thai && !isAskedFor && (is(next, 'unknown', 'request') || is(last, 'unknown', 'request', 'chatter'));
  if (isInPassing && fitting.length > 0 && fitting.every((id) => menu.isAddOn(id))) return asUnknown(term);
  // "An egg" may be a dish, but not in "with an egg" or "an egg on it".
  const isDish = isCounted && couldBeItem && !term.thai && !is(next, 'in') && !is(word.opener, 'with');
  if (fitting.length > 0 && !isDish) return asOption(term, fitting, false);
  if (!couldBeItem) return earlier.length > 0 ? asUnknown(term) : asOption(term, entry.inOptions, false);

  const isIngredient = (word.isModified || is(lead, 'with')) && !isCounted && !word.isDrafted && earlier.length > 0;
  // The "fish" of "fried rice fish" and the "diet" of "diet Fanta" only describe their neighbour.
  const trails = term.thai ? !term.spaced && word.followsItem : is(last, 'item') && !is(next, 'count');
  const describes = (entry.words === 1 || entry.category || !term.thai) && (trails || describesNextItem(word));
  const isGeneral =
    marked(term, 'food') && !isCounted && !is(next, 'menu') && common(entry.inItems, earlier).length === 0;
  const isMeasured = is(next, 'lightAfter', 'extraAfter', 'apart') || (!isCounted && is(next, 'aside', 'more'));
  const isServing = term.thai && entry.category && is(lead, 'to') && !term.spaced;
  const isOccasion = marked(word.opener, 'purpose') && earlier.length > 0 && !word.isDrafted && !is(next, 'menu');
  return isIngredient || describes || isGeneral || isMeasured || isServing || isOccasion
    ? asUnknown(term)
    : asItem(term, entry.inItems, false);
}
