import { formatOption, type Line } from '../../line.js';
import type { Situation } from '../../understanding.js';
import { holds } from '../ids.js';
import { isWish, type Menu, wishId } from '../menu.js';
import type { Phrase } from '../phrases.js';
import { quote, type Term } from '../terms.js';
import { isOutspoken, meaningsOf } from './meanings.js';
import { type Row, Rows } from './rows.js';

/** As many buttons as a channel can show. */
export const MOST_READINGS = 12;
/** Each further question multiplies the drafts that are kept. */
export const MOST_QUESTIONS = 2;
/** More of one add-on on one dish is likelier a slip, and is left in the customer's words. */
const MOST_PORTIONS = 100;

/** A place where a message could be read in several ways. */
export interface Fork {
  readonly terms: readonly Term[];
  readonly ways: number;
  /** The row that the choice led to. */
  row?: Row;
}

/** One pass of a message over the draft, with what the editing rules share. */
export class Workbench {
  readonly rows: Rows;
  /** The row last spoken of in this message. */
  focus: Row | undefined;
  /** The last item spoken of has no row, so what is said about it must not land on another. */
  adrift = false;
  /** Every row that this message has spoken of. */
  readonly touched = new Set<Row>();
  /** A row just taken out, which a replacement takes after. */
  removed: Line | undefined;
  /** The row that is being shared out: "four teas, three iced and one hot". */
  shared: { readonly rest: Row; readonly options: readonly string[] } | undefined;
  /** Rows whose quantity is only assumed, and older ones that this message has counted anew. */
  readonly uncounted = new Set<Row>();
  readonly recounted = new Set<Row>();
  /** Rows that an "only" has ruled out, unless the message goes on to name them. */
  readonly dropped: Row[] = [];
  /** What found no line, and becomes a note on the whole order. */
  readonly unplaced: (readonly Term[])[] = [];
  /** Options that went on their line as words, and counts that counted nothing. */
  readonly unfitted = new Set<Term>();
  readonly unlisted: (readonly Term[])[] = [];
  readonly forks: Fork[] = [];
  private doubts = 0;

  /** `ways` are the choices to make at the first forks. What is ambiguous after those is left out. */
  constructor(
    readonly text: string,
    readonly menu: Menu,
    readonly situation: Situation,
    private readonly ways: readonly number[] = [],
    private readonly mostQuestions = MOST_QUESTIONS,
  ) {
    this.rows = new Rows(situation.lines, menu);
  }

  /** The row that the bot asked about, until the message speaks of another. */
  get askedRow(): Row | undefined {
    const { asked } = this.situation;
    return asked?.about === 'option' && !this.focus ? this.rows.all[asked.line] : undefined;
  }

  /** One of the candidates, never by guessing. What is past the last question is for a person to look at. */
  pick<T>(candidates: readonly T[], terms: readonly Term[]): T | undefined {
    if (candidates.length <= 1) return candidates[0];
    const way = this.ways[this.forks.length];
    if (++this.doubts > this.mostQuestions) return void this.unlisted.push(terms);
    if (this.forks.length <= this.ways.length)
      this.forks.push({ terms, ways: Math.min(candidates.length, MOST_READINGS) });
    return way === undefined ? undefined : candidates[way];
  }

  /** A choice between rows is labelled with the row as the customer knows it, before the edit. */
  pickRow(rows: readonly Row[], terms: readonly Term[]): Row | undefined {
    const row = this.pick(rows, terms);
    if (row && rows.length > 1) this.forks.at(-1)!.row = { ...row, options: [...row.options] };
    return row;
  }

  attend(row: Row): Row {
    this.focus = row;
    this.adrift = false;
    this.touched.add(row);
    return row;
  }

  recount(row: Row, quantity: number): void {
    this.recounted.add(this.attend(row));
    row.quantity = quantity;
  }

  takes(row: Row, option: Term): boolean {
    return option.ids.some((id) => this.menu.takes(row.item, id));
  }

  isEssential({ ids }: Term): boolean {
    return ids.some((id) => this.menu.isEssential(id));
  }

  holds(row: Row, { ids, modifier }: Term): boolean {
    return ids.some((id) => row.options.includes(formatOption({ id, modifier })));
  }

  /** The option is refused, and the row has it. */
  refusesOwn(row: Row, { ids, modifier }: Term): boolean {
    return modifier === 'no' && ids.some((id) => row.options.includes(id));
  }

  clashes(row: Row, { ids, modifier }: Term): boolean {
    const fitting = modifier ? [] : ids.filter((id) => this.menu.takes(row.item, id));
    return fitting.length > 0 && fitting.every((id) => row.options.some((option) => this.menu.clash(id, option)));
  }

  /** Puts the customer's own words on the rows, or with no row on the whole order. */
  note(rows: readonly Row[], term: Term): void {
    if (rows.length === 0) this.unplaced.push([term]);
    for (const row of rows) this.rows.choose(row, isWish(term) ? term.ids[0]! : wishId(quote(this.text, [term])));
  }

  /** Gives the options to each row that takes them. One that no row takes stays with them as a wish. */
  dress(rows: readonly Row[], options: readonly Term[]): void {
    for (const row of rows) this.attend(row);
    // Whole names first: they may settle what a part means, as in "a bean burrito with black beans".
    for (const option of options.toSorted((a, b) => Number(a.ids.length > 1) - Number(b.ids.length > 1))) {
      const takers = rows.filter((row) => this.takes(row, option));
      if (isOutspoken(option, options, this.menu) || (takers.length === 0 && option.entry?.role === 'unit')) continue;
      const fits = takers.length > 0 && this.give(takers, option, options);
      if (!fits) this.unfitted.add(option);
      if (!fits || option.noted) this.note(takers.length > 0 ? takers : rows, option);
    }
  }

  private give(rows: readonly Row[], option: Term, siblings: readonly Term[]): boolean {
    const { menu } = this;
    const { modifier, portions = 0 } = option;
    let id: string | undefined;
    let fits = portions <= MOST_PORTIONS;
    for (const row of rows) {
      const ids = meaningsOf(option, row, siblings, menu);
      const refusesAll = modifier === 'no' && ids.every((each) => !menu.isExclusive(each));
      // "Regular milk" takes the other milks off, but "oat instead of regular milk" keeps the oat.
      const isAskedFor = (one: string): boolean =>
        siblings.some((other) => other.ids.length === 1 && other.ids[0] === one);
      if (option.entry?.resets) row.options = row.options.filter((one) => !option.ids.includes(one) || isAskedFor(one));
      // "No egg" is about the recipe when the eggs on the menu are add-ons, unless it takes an earlier one back.
      else if (
        refusesAll &&
        !option.whole &&
        ids.every((each) => menu.isAddOn(each) && (row.fresh || !row.options.includes(each)))
      )
        fits = false;
      // "Less rice" buys no extra rice.
      else if (modifier === 'light' && !option.whole && ids.every((each) => menu.isAddOn(each))) fits = false;
      else {
        if (!refusesAll && !(id && ids.includes(id))) id = this.pick(ids, [option]);
        for (const chosen of refusesAll ? ids : id ? [id] : [])
          fits = this.rows.choose(row, chosen, modifier, (fits && portions) || undefined) && fits;
      }
    }
    return fits;
  }

  /** The rows that a phrase points at, by its item, its place in the list and the options that it repeats. */
  pointedAt(phrase: Phrase, described: readonly Term[] = []): Row[] {
    const { item, ordinal, selectors } = phrase;
    const excepted = phrase.exception ? this.pointedAt(phrase.exception) : [];
    const rows = this.rows.live.filter((row) => (!item || holds(item.ids, row.item)) && !excepted.includes(row));
    if (ordinal !== undefined) {
      const row = rows.at(ordinal > 0 ? ordinal - 1 : ordinal);
      return row ? [row] : rows.length === 1 && rows[0]!.quantity >= ordinal ? rows : [];
    }
    const isPart = (row: Row, term: Term): boolean =>
      this.holds(row, term) || holds(term.entry?.inItems ?? [], row.item);
    const scores = rows.map(
      (row) =>
        selectors.filter((term) => isPart(row, term)).length * 100 +
        described.filter((term) => this.holds(row, term)).length,
    );
    const best = Math.max(selectors.length > 0 ? 100 : 0, ...scores);
    return rows.filter((_, at) => scores[at] === best);
  }

  /** "Just the latte". */
  keepOnly(rows: readonly Row[]): void {
    this.dropped.push(...this.rows.live.filter((row) => !rows.includes(row) && !this.touched.has(row)));
  }

  /** The row that "it" means. */
  latest(among: readonly Row[] = this.rows.live): Row | undefined {
    return this.focus && among.includes(this.focus) ? this.focus : among.at(-1);
  }
}
