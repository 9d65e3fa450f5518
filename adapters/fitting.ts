/** Fitting replies into what a channel can carry. */

import type { Card, CardRow, Reply } from '../memory/messages.js';

const graphemes = new Intl.Segmenter(undefined, { granularity: 'grapheme' });

/** How far back from a limit to look for the start of a character. Segmenting a whole long text is slow. */
const LONGEST_CHARACTER = 64;

export function rowText({ label, detail, amount, heading }: CardRow): string {
  if (heading) return `— ${label} —`;
  return `${label}${detail ? ` (${detail})` : ''}${amount ? ` ${amount}` : ''}`;
}

/** A card's words, a row a line, for where no card can be drawn. */
export function cardText({ title, rows, total, footnotes = [] }: Card): string {
  return [title, ...rows.map(rowText), total && rowText(total), ...footnotes].filter(Boolean).join('\n');
}

export function plainText({ card, text }: Reply): string {
  return [card && cardText(card), text].filter(Boolean).join('\n');
}

/** Pieces of at most `limit` UTF-16 units, cut after a line or word where possible and never inside a character. */
export function splitText(text: string, limit: number): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > limit) {
    const cut = lastBreak(rest, limit);
    pieces.push(rest.slice(0, cut));
    rest = rest.slice(cut);
  }
  return [...pieces, rest].filter((piece) => piece.trim());
}

function lastBreak(text: string, limit: number): number {
  for (const separator of ['\n', ' ']) {
    const after = text.lastIndexOf(separator, limit - 1) + 1;
    if (after > limit / 2) return after;
  }
  const from = Math.max(0, limit - LONGEST_CHARACTER);
  const start = graphemes.segment(text.slice(from, limit + 2)).containing(limit - from)?.index;
  return start ? from + start : limit;
}

/** At most `limit` UTF-16 units, with an ellipsis if anything was left out. */
export function clipUnits(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, lastBreak(text, limit - 1)).trimEnd()}…`;
}

/** At most `limit` characters as a reader counts them, with an ellipsis if anything was left out. */
export function clipGraphemes(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const starts: number[] = [];
  for (const { index } of graphemes.segment(text)) {
    if (starts.push(index) > limit) return `${text.slice(0, starts[limit - 1])}…`;
  }
  return text;
}

/** Consecutive runs that each hold at most `most` items and weigh at most `budget`. A heavier item stands alone. */
export function pack<T>(items: readonly T[], most: number, budget = 0, weigh: (item: T) => number = () => 0): T[][] {
  const runs: T[][] = [];
  let weight = 0;
  for (const item of items) {
    const run = runs.at(-1);
    const itemWeight = weigh(item);
    if (run && run.length < most && weight + itemWeight <= budget) {
      run.push(item);
      weight += itemWeight;
    } else {
      runs.push([item]);
      weight = itemWeight;
    }
  }
  return runs;
}

export type Slide = CardRow & Required<Pick<CardRow, 'picture'>>;

/** A card's first rows with pictures, and the card itself unless those say it all. */
export function slidesOf(card: Card, most: number): { slides: Slide[]; list: Card | undefined } {
  const slides = card.rows.filter((row): row is Slide => row.picture !== undefined).slice(0, most);
  const isAll = slides.length > 0 && slides.length === card.rows.filter(({ heading }) => !heading).length;
  return { slides, list: isAll && !card.footnotes?.length ? undefined : card };
}
