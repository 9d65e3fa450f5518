import { numberAt } from '../../facts/numbers.js';
import { keyOf } from '../atoms.js';
import { type Entry, isWholeName } from '../lexicon/entry.js';
import type { Menu } from '../menu.js';
import { is, marked, type Setting, type Term } from '../terms.js';
import { common } from './joins.js';

/** A menu word among its neighbours. */
export interface Word extends Pick<Setting, 'menu' | 'lexicon' | 'drafted'> {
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
  readonly isModified: boolean;
  readonly isCounted: boolean;
  /** It names an item in the draft. */
  readonly isDrafted: boolean;
  readonly followsItem: boolean;
  /** It ends a remark: "no time for cake". */
  readonly isInPassing: boolean;
  /** An "instead" closes its phrase. */
  readonly isSubstitute: boolean;
  /** The message has no other menu word. */
  readonly isAlone: boolean;
}

/** The first rule that gives a sense decides. */
export const SENSE_RULES: readonly ((word: Word) => Term | undefined)[] = [
  keptChoice,
  nameOfChoice,
  plainDish,
  countInDisguise,
  itemAndOption,
  variantOfEarlier,
  wholeOption,
  ingredientNamedLikeDish,
  wholeItem,
  vagueWord,
  partOfName,
];

export function asItem(term: Term, ids: readonly string[], whole: boolean): Term {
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

/** เส้นเดิม and "the same sauce" name a kind of choice only to leave it as it is. */
function keptChoice({ term, entry, last, next, fitting, drafted }: Word): Term | undefined {
  const isKept = term.thai ? is(next, 'same') && !next?.spaced : is(last, 'same');
  return isKept && drafted.length > 0 && fitting.length > 1 && !isWholeName(entry)
    ? { ...term, kind: 'filler' }
    : undefined;
}

/** In "can the bagel be rye", the bagel is what is being chosen, though some item has the word in its name. */
function nameOfChoice(word: Word): Term | undefined {
  const { term, entry, earlier, menu } = word;
  if (
    !entry.group ||
    isWholeName(entry) ||
    entry.inOptions.length > 0 ||
    word.isCounted ||
    word.isModified ||
    word.isAlone
  )
    return undefined;
  const isChoice = earlier.some((id) => menu.item(id)?.groups.includes(entry.group ?? ''));
  return isChoice && is(word.last, 'the') ? { ...term, kind: 'filler' } : undefined;
}

/** ข้าว 2 is plain rice, though many dishes have ข้าว in their names. */
function plainDish(word: Word): Term | undefined {
  const { term, entry, next, fitting } = word;
  const isAdded = is(word.lead, 'more') && is(next, 'count');
  const isServed = word.isCounted || is(word.lead, 'sideOf');
  const isBare = isServed && standsAlone(word) && (!word.isModified || isAdded) && !is(next, 'unknown');
  const items = entry.plain?.items ?? [];
  return isBare && items.length > 0 && common(entry.options, fitting).length === 0
    ? asItem(term, items, true)
    : undefined;
}

/** "10 pieces" is a size of nuggets, but a count of anything else. */
function countInDisguise({ term, entry, fitting, lexicon }: Word): Term | undefined {
  const number = entry.items.length + fitting.length === 0 ? numberAt(term.text, 0) : undefined;
  const unit = number && lexicon.get(keyOf(term.text.slice(number.end)));
  if (unit?.role !== 'unit') return undefined;
  return {
    ...term,
    kind: 'count',
    value: number?.value,
    form: term.thai || !/^[a-z]/.test(unit.key) ? 'closed' : 'bare',
    unit: unit.key,
  };
}

/** Guacamole is a topping on a burrito, but a dish when it is counted or on the side. */
function itemAndOption(word: Word): Term | undefined {
  const { term, entry, lead, next, fitting, menu } = word;
  if (entry.items.length === 0 || entry.options.length === 0) return undefined;
  const isApart = is(lead, 'sideOf') || is(next, 'aside') || (word.isCounted && !word.isModified);
  const isRemoved = is(lead, 'no', 'remove') && word.isDrafted;
  return common(entry.options, fitting).length > 0 && !isApart && !isRemoved
    ? asOption(term, entry.options, true)
    : asItem(term, menu.spelt(entry.items, term.text), true);
}

/** "Make it beef" is the beef curry, after a chicken curry that has no choice of meat. */
function variantOfEarlier({
  term,
  entry,
  lead,
  fitting,
  earlier,
  isModified,
  followsItem,
  menu,
}: Word): Term | undefined {
  if (entry.options.length === 0 || fitting.length > 0 || isModified || followsItem) return undefined;
  const variants = entry.inItems.filter((id) => earlier.some((other) => other !== id && menu.areAkin(id, other)));
  const isChosen = is(lead, 'becomes', 'to', 'it', 'count', 'want', 'oops');
  return variants.length === 1 && isChosen ? asItem(term, variants, false) : undefined;
}

function wholeOption(word: Word): Term | undefined {
  const { term, entry, last, lead, fitting, coming, menu } = word;
  if (entry.options.length === 0) return undefined;
  // The "can" of "can it be large" holds no drink.
  if (entry.role === 'filler' && !term.thai && is(word.next, 'want', 'it', 'the')) return { ...term, kind: 'filler' };
  // ไข่เจียว 1, with nothing to put it on, is the omelette on rice.
  const isHomeless = common(entry.options, fitting).length === 0 && !word.isModified && !is(last, 'option');
  const dishes =
    isHomeless && word.isCounted && standsAlone(word)
      ? entry.inItems.filter((id) => isMostOfName(entry, id, menu))
      : [];
  if (dishes.length > 0) return asItem(term, dishes, false);
  // In "two med cokes", the coke shows that "med" is not the pizza's style.
  const forComing = entry.inOptions.filter((id) => menu.anyTakes(coming, [id]));
  if (forComing.length === 1 && !menu.anyTakes(coming, entry.options) && is(lead, 'count'))
    return asOption(term, forComing, false);
  // ใหญ่ may be the wide noodles, where it only translates "large".
  const rivals =
    term.thai && !menu.isOwnName(entry.options, term.text) ? fitting.filter((id) => menu.isEssential(id)) : [];
  return asOption(term, [...new Set([...menu.spelt(entry.options, term.text), ...rivals])], true);
}

/** "Chocolate brownie", กระเทียมเยอะๆ and ใส่คะน้า order no chocolate, garlic pork or kale. */
function ingredientNamedLikeDish(word: Word): Term | undefined {
  const { term, entry, lead, next, fitting, earlier } = word;
  const isMeasured = is(next, 'lightAfter', 'extraAfter') || (is(lead, 'with') && term.thai && !word.isSubstitute);
  const isWish = isMeasured && earlier.length > 0 && !(entry.items.length > 0 && word.isDrafted);
  return fitting.length === 0 && (isWish || (marked(term, 'flavour') && describesNextItem(word)))
    ? asUnknown(term)
    : undefined;
}

function wholeItem({ term, entry, lead, fitting, isModified, isDrafted, menu }: Word): Term | undefined {
  if (entry.items.length === 0) return undefined;
  // "With milk" is one of the milks on offer, not a glass of it.
  const isTopping = (isModified || is(lead, 'with')) && fitting.length > 0 && !isDrafted;
  return isTopping ? asOption(term, fitting, false) : asItem(term, menu.spelt(entry.items, term.text), true);
}

/** "Dark", "sauce" or ทอด names something only where little else could be meant. */
function vagueWord(word: Word): Term | undefined {
  const { term, entry, last, next, fitting, menu, drafted } = word;
  if (!entry.vague && !entry.role) return undefined;
  const isPartOfOther = term.thai
    ? (is(next, 'unknown') && !next?.spaced) || (is(last, 'unknown') && !term.spaced)
    : is(next, 'menu', 'unknown') && !next?.entry?.items.length;
  const isChoice = fitting.length > 0 && fitting.every((id) => menu.isExclusive(id));
  const isOnlyOne =
    fitting.length === 1 && !entry.classWord && (word.isModified ? !isChoice && (term.thai || entry.kind) : !term.thai);
  if (!isPartOfOther && (isOnlyOne || (isChoice && !word.isModified))) return asOption(term, fitting, false);
  if (word.isModified || entry.inItems.length === 0) return asUnknown(term);

  const isCountedAlone = word.isCounted && !is(next, 'menu') && !is(last, 'item', 'option', 'unknown');
  const headsDish =
    term.thai && (term.spaced || !last) && !next?.spaced && menu.anyTakes(entry.inItems, next?.entry?.options ?? []);
  if (isCountedAlone || (headsDish && !fitting.some((id) => menu.isEssential(id))))
    return asItem(term, entry.inItems, false);
  // เอาทอดดีกว่า, after the boiled one.
  const variants =
    word.isAlone && !isPartOfOther
      ? entry.inItems.filter((id) => drafted.some((other) => other !== id && menu.areAkin(id, other)))
      : [];
  return variants.length === 1 && is(next, 'instead') ? asItem(term, variants, false) : asUnknown(term);
}

function partOfName(word: Word): Term {
  const { term, entry, lead, next, fitting, earlier, isCounted } = word;
  const couldBeItem = entry.inItems.length > 0;
  // "Egg well done" is about the dish's own egg, and buys no other.
  const isOwn = !term.thai && is(next, 'unknown', 'request') && !word.isModified && !is(lead, 'with', 'add', 'count');
  if (isOwn && fitting.length > 0 && fitting.every((id) => word.menu.isPriced(id))) return asUnknown(term);
  if (fitting.length > 0 && !(isCounted && couldBeItem && !term.thai)) return asOption(term, fitting, false);
  if (!couldBeItem) return asOption(term, entry.inOptions, false);
  const isIngredient = (word.isModified || is(lead, 'with')) && !isCounted && !word.isDrafted && earlier.length > 0;
  // The ปลา of ข้าวผัดปลา and the "diet" of "diet Fanta" only describe their neighbour.
  const describes =
    (entry.words === 1 || entry.category) &&
    ((term.thai && !term.spaced && word.followsItem) || describesNextItem(word));
  const isServing = term.thai && entry.category && is(lead, 'to') && !term.spaced;
  // The "zero" of "zero onions" is no Coke Zero.
  if (marked(term, 'nought') && next?.entry?.options.length && !word.menu.anyTakes(entry.inItems, next.entry.options))
    return { ...term, kind: 'no' };
  const isPassing = !isCounted && (is(next, 'aside') || word.isInPassing);
  const isMeasured = is(next, 'lightAfter', 'extraAfter', 'apart') || (entry.plain && is(next, 'more') && !isCounted);
  return isIngredient || describes || isServing || isPassing || isMeasured
    ? asUnknown(term)
    : asItem(term, entry.inItems, false);
}

export function isMostOfName({ key }: Entry, item: string, menu: Menu): boolean {
  return (
    menu.item(item)?.names.some((name) => name.length <= key.length * 3 && name.toLowerCase().includes(key)) ?? false
  );
}
