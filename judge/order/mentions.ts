import { overlap } from '../facts/span.js';
import { formatOption } from '../line.js';
import { isWish, type Menu } from './menu.js';
import { is, type Term, UNREAD } from './terms.js';

/** What stands for the shop's own words in `Mentions.masked`. */
export const ITEM_MASK = '\ue000';
export const OPTION_MASK = '\ue001';
export const CATEGORY_MASK = '\ue002';
export const NUMBER_MASK = '\ue003';

/** What a text names, whether or not it orders anything. */
export interface Mentions {
  /** A partial name that fits several items gives them all. */
  readonly items: string[];
  /** With their modifiers: `no:onion`. */
  readonly options: string[];
  /** Groups hinted at, even with no whole option named: "sweet". */
  readonly groups: string[];
  readonly categories: string[];
  /** The normalised text with masks for the shop's words and for numbers, so that one judge serves every shop. */
  readonly masked: string;
  /** The words that no stage understood. */
  readonly leftover: string;
  /** Their share of the letters: 0 for a pure order. */
  readonly leftoverShare: number;
}

/** `words` cover the whole text; `understood` and `terms` leave out its time, address and phone number. */
export function mentionsOf(
  words: readonly Term[],
  understood: readonly Term[],
  terms: readonly Term[],
  menu: Menu,
): Mentions {
  const named = terms.filter((term) => is(term, 'item', 'option') && term.ids.length > 0 && !isWish(term));
  // "Two cakes" orders some, where "cakes" may only name a part of the menu.
  const counted = new Set(
    terms.filter((_, at) =>
      [terms[at - 1], terms[at + 1]].some((near) => is(near, 'count') && near?.manner !== 'article'),
    ),
  );
  const isCategory = (term: Term): boolean =>
    term.entry?.category !== undefined && term.entry.items.length === 0 && !counted.has(term);
  const masks = new Map<number, string>();
  for (const term of named) {
    const mask = term.kind === 'option' ? OPTION_MASK : isCategory(term) ? CATEGORY_MASK : ITEM_MASK;
    for (const start of term.named) masks.set(start, start === term.named[0] ? mask : '');
  }
  // Beside a dish, "table 5" only says where the customer sits, and must not look like a booking.
  for (const table of terms.filter(({ measures }) => measures === 'table'))
    for (const word of words) if (overlap(word, table)) masks.set(word.start, '');
  const maskOf = ({ start, kind, text, entry, measures }: Term): string =>
    masks.get(start) ??
    (kind === 'number' || kind === 'dozen' || measures
      ? NUMBER_MASK
      : entry?.category && !entry.vague
        ? CATEGORY_MASK
        : text);
  const leftover = understood.filter(({ kind, start, entry, measures }) =>
    kind === 'menu'
      ? !masks.has(start) && (entry?.vague ?? entry?.role)
      : UNREAD.includes(kind) && !measures && !masks.has(start),
  );
  const options = named.filter(({ kind }) => kind === 'option');
  const hinted = understood.flatMap(({ kind, entry }) =>
    kind === 'menu' && entry ? (entry.options.length + entry.items.length > 0 ? entry.options : entry.inOptions) : [],
  );
  return {
    items: unique(unique(named.map((term) => (term.kind === 'item' && !isCategory(term) ? term.ids : []))).flat()),
    options: unique(
      options.flatMap(({ ids, modifier, whole }) =>
        whole || ids.length === 1 ? ids.map((id) => formatOption({ id, modifier })) : [],
      ),
    ),
    groups: unique([...options.flatMap(({ ids }) => ids), ...hinted].flatMap((id) => menu.groupOf(id)?.id ?? [])),
    categories: unique(understood.flatMap(({ entry }) => entry?.category ?? [])),
    masked: words.reduce((text, token) => text + (token.spaced && maskOf(token) ? ' ' : '') + maskOf(token), '').trim(),
    leftover: leftover
      .map(({ text, start }, at) => (leftover[at - 1]?.end === start ? text : ` ${text}`))
      .join('')
      .trim(),
    leftoverShare: letters(leftover) / Math.max(1, letters(words)),
  };
}

function letters(words: readonly Term[]): number {
  return words.reduce((sum, { text }) => sum + text.replace(/[^\p{L}\p{M}\d]/gu, '').length, 0);
}

function unique<Value>(values: readonly Value[]): Value[] {
  return [...new Set(values)];
}
