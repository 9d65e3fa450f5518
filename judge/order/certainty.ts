import type { Certainty } from '../understanding.js';
import WEIGHTS from './certainty.json' with { type: 'json' };
import type { Workbench } from './editing/workbench.js';
import { isWish } from './menu.js';
import { probabilityOf, type Weights } from './talk/model.js';
import { CONTENT, CORRECTING, is, opensClause, quote, type Term } from './terms.js';

/** Something that happened while a message was read, and that goes with misreadings. */
export interface Sign {
  readonly name: string;
  readonly terms: readonly Term[];
}

/** Below this, the summary points at the doubtful words. */
const WORTH_A_QUESTION = 0.87;
const LONGEST_DOUBT = 8;

/** A logistic model over the signs, which `bench/reader/fit.ts` fits to conversations with known orders. */
export function certaintyOf(text: string, terms: readonly Term[], signs: readonly Sign[]): Certainty {
  const weights: Weights = WEIGHTS;
  const probability = probabilityOf(weights, ['bias', ...signs.map(({ name }) => name)]);
  const size = (some: readonly Term[]): number => some.reduce((sum, { start, end }) => sum + end - start, 0);
  const unread = terms.filter(
    (term) => is(term, 'chatter', 'unknown', 'ordinary', 'question') || (is(term, 'item') && !term.ids[0]),
  );
  const explained = 1 - Math.min(1, size(unread) / Math.max(1, size(terms)));
  const [worst] = signs
    .filter((sign) => sign.terms.length > 0)
    .sort((a, b) => (weights[a.name] ?? 0) - (weights[b.name] ?? 0));
  // The customer is told anyway of what is not on the menu.
  const doubt =
    worst && worst.name !== 'offTheMenu' && probability < WORTH_A_QUESTION
      ? quote(text, around(worst.terms[0]!, terms))
      : undefined;
  return { probability, explained, ...(doubt && { doubt }) };
}

/** A word with as much of its clause as makes a short quotation. */
function around(term: Term, terms: readonly Term[]): readonly Term[] {
  let from = Math.max(
    0,
    terms.findIndex(({ end }) => end > term.start),
  );
  let to = from + 1;
  const opens = (at: number): boolean => opensClause(terms[at]) && !is(terms[at], 'count');
  while (to < terms.length && !opens(to) && to - from < LONGEST_DOUBT / 2) to++;
  while (from > 0 && !opens(from) && !is(terms[from - 1], 'stop', 'and', 'but') && to - from < LONGEST_DOUBT) from--;
  return terms.slice(from, to);
}

export function signsOf(terms: readonly Term[], bench: Workbench, isChanged: boolean): Sign[] {
  const { situation, uncounted, touched } = bench;
  const where = (test: (term: Term, at: number) => unknown): Term[] => terms.filter(test);
  const isContent = (term?: Term): boolean => is(term, ...CONTENT) && !isWish(term!);
  const isSetAside = (term: Term): boolean => is(term, 'chatter') && term.talk !== undefined;
  const wasContent = (term: Term): boolean => term.ids.length > 0 || term.manner !== undefined;
  const touches = (at: number): boolean => isContent(terms[at - 1]) || isContent(terms[at + 1]);
  const items = where((term) => is(term, 'item'));
  const rows = [...touched].filter(({ quantity }) => quantity > 0);
  const isEdit = situation.lines.length > 0;
  const found: Record<string, readonly Term[] | false> = {
    misspelt: where((term) => isContent(term) && term.guess),
    partOfItem: items.filter((term) => !term.whole && term.ids.length > 0),
    partOfOption: where((term) => is(term, 'option') && !term.whole),
    offTheMenu: bench.unlisted.flat(),
    unfitted: [...bench.unfitted],
    unplaced: bench.unplaced.flat(),
    setAside: where((term) => isSetAside(term) && wasContent(term)),
    barelySetAside: where((term) => isSetAside(term) && term.talk! < 0.85 && (wasContent(term) || term.entry?.role)),
    barelyKept: where((term) => isContent(term) && term.talk! > 0.25),
    keptThoughTalk: where((term) => isContent(term) && term.talk! > 0.6),
    unreadInClause: where((term) => is(term, 'chatter') && !isSetAside(term) && !term.entry),
    unreadBesideName: where((term, at) => is(term, 'chatter') && !isSetAside(term) && touches(at)),
    menuWordUnused: where((term) => is(term, 'chatter') && !wasContent(term) && term.entry?.inItems.length),
    wish: where((term) => is(term, 'option') && isWish(term)),
    doubtfulWish: where((term) => (isWish(term) || is(term, 'remark')) && term.talk! > 0.2),
    itemTwice: items.slice(0, 40).filter((term, at) => items.findIndex(({ ids }) => ids[0] === term.ids[0]) < at),
    someUncounted: rows.some((row) => uncounted.has(row)) && rows.some((row) => !uncounted.has(row)) && items,
    looseRefusal: where((term) => is(term, 'no')),
    correction: where((term) => is(term, ...CORRECTING)),
    sharedOut: rows.length > items.length && !isEdit && where((term) => is(term, 'count')).slice(-1),
    spareCount: where((term) => is(term, 'count') && term.manner !== 'article').slice(Math.max(1, rows.length)),
    unchanged: isEdit && !isChanged && where((term) => isContent(term) || is(term, 'chatter')),
    edit: isEdit && situation.asked?.about === 'confirm' && where(isContent),
    long: terms.length > 24 && items.slice(-1),
  };
  return Object.entries(found).flatMap(([name, some]) => (some && some.length > 0 ? { name, terms: some } : []));
}
