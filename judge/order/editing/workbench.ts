import { formatOption, type Line } from '../../line.js';
import type { Situation } from '../../understanding.js';
import type { Menu } from '../menu.js';
import type { Phrase } from '../phrases.js';
import type { Term } from '../terms.js';
import { Draft, type Row } from './draft.js';
import { isOutspoken, meaningsOf, reset } from './meanings.js';

/** As many buttons as a channel can show. */
const MOST_READINGS = 12;
/** Each further question multiplies the drafts that are kept. */
export const MOST_QUESTIONS = 2;

/** A place where a message could be read in several ways. */
export interface Fork {
  readonly terms: readonly Term[];
  readonly ways: number;
  /** The row that the choice led to. */
  row?: Row;
}

/** One pass of a message over the draft, with what the editing rules share. */
export class Workbench {
  readonly draft: Draft;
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
  /** Rows whose quantity is only assumed. */
  readonly uncounted = new Set<Row>();
  /** Rows that an "only" has ruled out, unless the message goes on to name them. */
  readonly dropped: Row[] = [];
  /** The word that this message used for each item. */
  readonly calledAs = new Map<string, string>();
  readonly unplaced = new Set<Term>();
  readonly unlisted: (readonly Term[])[] = [];
  readonly forks: Fork[] = [];
  private doubts = 0;

  /** `ways` are the choices to make at the first forks. What is ambiguous after those is left out. */
  constructor(
    readonly menu: Menu,
    readonly situation: Situation,
    private readonly ways: readonly number[] = [],
  ) {
    this.draft = new Draft(situation.lines, menu);
  }

  /** One of the candidates, never by guessing. What is past the last question goes to the kitchen. */
  pick<T>(candidates: readonly T[], terms: readonly Term[]): T | undefined {
    if (candidates.length <= 1) return candidates[0];
    const way = this.ways[this.forks.length];
    if (++this.doubts > MOST_QUESTIONS) for (const term of terms) this.unplaced.add(term);
    else if (this.forks.length <= this.ways.length)
      this.forks.push({ terms, ways: Math.min(candidates.length, MOST_READINGS) });
    return way === undefined ? undefined : candidates[way];
  }

  /** A choice between rows is labelled with the row as the customer knows it, before the edit. */
  pickRow(rows: readonly Row[], terms: readonly Term[]): Row | undefined {
    const row = this.pick(rows, terms);
    const fork = this.forks.at(-1);
    if (row && fork && rows.length > 1) fork.row = { ...row, options: [...row.options] };
    return row;
  }

  attend(row: Row): Row {
    this.focus = row;
    this.adrift = false;
    this.touched.add(row);
    return row;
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

  /** The row that the bot asked about, until the message speaks of another. */
  get askedRow(): Row | undefined {
    const { asked } = this.situation;
    return asked?.about === 'option' && !this.focus ? this.draft.rows[asked.line] : undefined;
  }

  clashes(row: Row, { ids, modifier }: Term): boolean {
    const fitting = modifier ? [] : ids.filter((id) => this.menu.takes(row.item, id));
    return fitting.length > 0 && fitting.every((id) => row.options.some((option) => this.menu.clash(id, option)));
  }

  /** Gives the options to each row that takes them. One that no row takes becomes a note. */
  dress(rows: readonly Row[], options: readonly Term[]): void {
    for (const row of rows) this.attend(row);
    // Whole names first: they may settle what a part means, as in "a bean burrito with black beans".
    for (const option of options.toSorted((a, b) => Number(a.ids.length > 1) - Number(b.ids.length > 1))) {
      if (isOutspoken(option, options, this.menu)) continue;
      const takers = rows.filter((row) => this.takes(row, option));
      if (takers.length === 0 && option.entry?.role !== 'unit') this.unplaced.add(option);
      if (option.entry?.resets) for (const row of takers) reset(row, option, options);
      else this.give(takers, option, options);
    }
  }

  private give(rows: readonly Row[], option: Term, siblings: readonly Term[]): void {
    const { menu } = this;
    let id: string | undefined;
    for (const row of rows) {
      const ids = meaningsOf(option, row, siblings, menu);
      const refusesAll = option.modifier === 'no' && ids.every((each) => !menu.isExclusive(each));
      // ไม่ใส่ไข่ is about the recipe when the eggs on the menu are add-ons that nobody asked for.
      if (refusesAll && !option.whole && ids.every((each) => menu.isPriced(each) && !row.options.includes(each))) {
        this.unplaced.add(option);
        continue;
      }
      if (!refusesAll && !(id && ids.includes(id))) id = this.pick(ids, [option]);
      for (const chosen of refusesAll ? ids : id ? [id] : []) {
        if (!this.draft.choose(row, chosen, option.modifier)) this.unplaced.add(option);
      }
    }
  }

  /** The rows that a phrase points at, by its item, its place in the list and the options that it repeats. */
  pointedAt(phrase: Phrase, described: readonly Term[] = []): Row[] {
    const { item, ordinal, selectors } = phrase;
    const excepted = phrase.exception ? this.pointedAt(phrase.exception) : [];
    const rows = this.draft.live.filter((row) => (!item || item.ids.includes(row.item)) && !excepted.includes(row));
    if (ordinal !== undefined) {
      const row = rows.at(ordinal > 0 ? ordinal - 1 : ordinal);
      const [only] = rows;
      return row ? [row] : only && rows.length === 1 && only.quantity >= ordinal ? rows : [];
    }
    const isPart = (row: Row, term: Term): boolean =>
      this.holds(row, term) || (term.entry?.inItems.includes(row.item) ?? false);
    const score = (row: Row): number =>
      selectors.filter((term) => isPart(row, term)).length * 100 +
      described.filter((term) => this.holds(row, term)).length;
    const best = Math.max(selectors.length > 0 ? 100 : 0, ...rows.map(score));
    return rows.filter((row) => score(row) === best);
  }

  /** "Just the latte". */
  keepOnly(rows: readonly Row[]): void {
    this.dropped.push(...this.draft.live.filter((row) => !rows.includes(row) && !this.touched.has(row)));
  }

  /** The row that "it" means. */
  latest(among: readonly Row[] = this.draft.live): Row | undefined {
    return this.focus && among.includes(this.focus) ? this.focus : among.at(-1);
  }
}
