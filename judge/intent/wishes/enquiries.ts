import { blank } from '../../facts/span.js';
import { findWhen } from '../../facts/time.js';
import { asAskedAbout, parseOption } from '../../line.js';
import { keyOf, type Token, tokenise } from '../../text/tokens.js';
import type { Situation, Wish } from '../../understanding.js';
import type { GroupWords } from '../../vocabulary.js';
import type { Request } from '../request.js';
import type { Utterance } from '../utterance.js';
import { DETAILS, MASKS, respelt } from '../words.js';
import { dishesAskedAbout } from './dishes.js';

/** Fewer strange letters than this name nothing. */
const SHORTEST_NAME = 3;

export function menuIn(request: Request): Wish {
  const { said } = request;
  const { items, categories } = said.mentions;
  const [category] = categories;
  const isOfCategory = category !== undefined && !said.namesItem && !namesKindOfOption(said.masked.tokens);
  const isOfTheMenu = said.details.has('whole-menu') || isOfCategory;
  const options = isOfTheMenu ? undefined : optionsIn(request);
  if (options) return options;
  if (category === undefined && items.length > 1) return { kind: 'availability', items, options: [] };
  return { kind: 'menu', ...(category !== undefined && { category }) };
}

export function priceIn(request: Request): Wish | undefined {
  const { said, situation } = request;
  const { items, options, categories } = said.mentions;
  if (namesSomethingElse(request)) return undefined;
  if (items.length > 0) {
    const read = dishesAskedAbout(request);
    const unread = items.filter((id) => !read.some(({ item }) => item === id));
    return { kind: 'price', lines: [...read, ...unread.flatMap((item) => asAskedAbout(item))], options: [] };
  }
  if (options.length > 0) return { kind: 'price', lines: [], options: optionsOf(said) };
  if (categories.length > 0) return menuIn(request);
  if (!pointsBack(said)) return undefined;
  if (situation.topic?.length)
    return {
      kind: 'price',
      lines: situation.topic.flatMap((item) => asAskedAbout(item, situation.dishes)),
      options: [],
    };
  return { kind: situation.lines.length > 0 || situation.placed ? 'total' : 'menu' };
}

/** With nothing ordered, "how much for two lattes?" asks a price. */
export function totalIn(request: Request): Wish | undefined {
  const { said, situation } = request;
  const isOrdered = situation.lines.length > 0 || situation.placed !== undefined;
  return (said.namesItem && !said.has('sum')) || (!isOrdered && !said.has('sum')) || (said.namesItem && !isOrdered)
    ? priceIn(request)
    : { kind: 'total' };
}

export function availabilityIn(request: Request): Wish | undefined {
  const { said, situation } = request;
  const { items, options, categories } = said.mentions;
  if (namesSomethingElse(request)) return undefined;
  const note = items.length === 1 && !said.isExplained ? dishesAskedAbout(request)[0]?.note : undefined;
  if (items.length + options.length > 0)
    return { kind: 'availability', items, options: optionsOf(said), ...(note && { note }) };
  if (categories.length > 0) return menuIn(request);
  const inHand = itemsInHand(situation);
  return (
    optionsIn(request) ??
    (pointsBack(said) && inHand.length > 0 ? { kind: 'availability', items: inHand, options: [] } : undefined)
  );
}

export function allergensIn({ said, situation, readers }: Request): Wish | undefined {
  const asked = readers.safety.allergensAskedIn(said.text);
  const about = [...new Set(asked.map(({ word }) => word))];
  // "Is there sugar in it?" is not answered by a list of allergens.
  if (about.length === 0 && !said.has('contains', 'allergy', 'if allergy', 'range')) return undefined;
  // Read again without the allergens, as "nuts" must not name the nut cookie.
  const named = about.length > 0 ? readers.orders.mentions(blank(said.text, asked)).items : said.mentions.items;
  const items = named.length > 0 || said.details.has('any-item') ? named : itemsInHand(situation);
  return items.length + about.length > 0 ? { kind: 'allergens', items, about } : undefined;
}

export function hoursIn({ said, situation }: Request): Wish {
  const date = findWhen(said.text, situation.now, true)?.when.date;
  return { kind: 'hours', ...(date !== undefined && { date }) };
}

export function pictureIn({ said, situation, readers }: Request): Wish {
  const { items, categories } = said.mentions;
  const inCategory = readers.vocabulary.items.filter(({ category }) => category && categories.includes(category));
  const named = items.length > 0 ? items : inCategory.map(({ id }) => id);
  return { kind: 'picture', items: named.length > 0 ? named : itemsInHand(situation) };
}

/** "Mango sticky rice" and "rose perfume" hold a word of some item's name, and are not that item. */
function namesSomethingElse(request: Request): boolean {
  const { said } = request;
  const { items, leftover } = said.mentions;
  if (items.length === 0 || said.isExplained) return false;
  const { tokens } = said.masked;
  const strange = new Set(strangeAmong(tokens));
  const unread = keyOf(leftover);
  const touches = (token: Token | undefined): boolean => !!token && strange.has(token) && unread.includes(token.key);
  const isQualified = tokens.some(
    ({ text }, at) => text === MASKS.item && (touches(tokens[at + 1]) || touches(tokens[at - 1])),
  );
  return isQualified && !request.spellsOutItem;
}

/** "Which syrups are there?" is about a group of options: those of the item in hand, if it has any such. */
function optionsIn({ said, situation, readers: { vocabulary } }: Request): Wish | undefined {
  const kinds = [...said.details].filter((section) => section.startsWith('group:'));
  const items = said.namesItem ? said.mentions.items : itemsInHand(situation);
  const taken = vocabulary.items.flatMap(({ id, groups }) => (items.includes(id) ? groups : []));
  const byName = vocabulary.groups.filter(({ id }) => kinds.some((kind) => DETAILS.sectionsIn(tokenise(id)).has(kind)));
  const meant = byName.length > 0 ? byName : vocabulary.groups.filter((group) => isOfKind(group, kinds));
  // With no item in hand, a word that is an option's whole name is likelier to mean a part of the menu.
  const hinted = items.length > 0 || said.mentions.options.length === 0 ? said.mentions.groups : [];
  const named = meant.length > 0 ? meant.map(({ id }) => id) : hinted;
  const ofItems = named.filter((id) => taken.includes(id));
  const ofOneItem = said.mentions.items.length === 1 ? taken : [];
  const askedFor = situation.asked?.about === 'option' ? [situation.asked.group] : [];
  const groups = [ofItems, named, askedFor, ofOneItem].find(({ length }) => length > 0);
  return groups && { kind: 'options', groups };
}

function namesKindOfOption(tokens: readonly Token[]): boolean {
  return [...DETAILS.sectionsIn(tokens)].some((section) => section.startsWith('group:'));
}

function isOfKind({ options, choose }: GroupWords, kinds: readonly string[]): boolean {
  if (kinds.length === 0) return false;
  // Whatever may be added freely is a topping.
  if (choose !== 'one' && kinds.includes('group:topping')) return true;
  const sections = DETAILS.sectionsIn(tokenise(options.flatMap(({ names }) => names).join('\n')));
  return kinds.some((kind) => sections.has(kind));
}

/** "How much is it?" means the item in hand, but "how much is a pizza?" does not. */
export function pointsBack({ mentions }: Utterance): boolean {
  const strange = strangeAmong(tokenise(respelt(tokenise(mentions.leftover))));
  return strange.reduce((letters, { text }) => letters + text.length, 0) < SHORTEST_NAME;
}

/** The letters that are not among the words with which anything is asked. */
function strangeAmong(tokens: readonly Token[]): Token[] {
  const asking = DETAILS.findAll(tokens).filter(({ meanings }) => meanings.includes('asking'));
  return tokens.filter(
    ({ script }, at) =>
      (script === 'thai' || script === 'latin') && !asking.some(({ from, to }) => from <= at && at < to),
  );
}

function itemsInHand({ topic, lines }: Situation): readonly string[] {
  return topic?.length ? topic : lines.map(({ item }) => item);
}

function optionsOf({ mentions }: Utterance): string[] {
  return mentions.options.map((option) => parseOption(option).id);
}
