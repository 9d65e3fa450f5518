import type { Menu } from './menu.js';
import { isException, type Phrase, phraseOf } from './phrases.js';
import { after, before, CONTENT, is, type Kind, marked, opensClause, seek, type Term, UNREAD } from './terms.js';

/** What a phrase's little opening words cannot reach back past. */
const SOLID: Kind[] = [...CONTENT, ...UNREAD, 'remark', 'person', 'away', 'instead', 'aside'];

/** Cuts the message into phrases, each with at most one item and one count. */
export function cutPhrases(terms: readonly Term[], menu: Menu): Phrase[] {
  return new Cutter(terms, menu).cut();
}

class Cutter {
  private readonly phrases: Phrase[] = [];
  /** Where the open phrase starts, and where in it the item, the count and the latest option are. */
  private from = 0;
  private seen: Partial<Record<Kind, number>> = {};

  constructor(
    private readonly terms: readonly Term[],
    private readonly menu: Menu,
  ) {}

  cut(): Phrase[] {
    this.terms.forEach((term, at) => {
      const cut = this.cutFor(term, at);
      if (cut !== undefined && cut > this.from) {
        this.phrases.push(phraseOf(this.terms.slice(this.from, cut)));
        this.from = cut;
        this.seen = {};
        for (let index = cut; index < at; index++) this.see(index);
      }
      this.see(at);
    });
    return [...this.phrases, phraseOf(this.terms.slice(this.from))];
  }

  private see(at: number): void {
    const term = this.terms[at];
    if (term) this.seen[term.selects ? 'ordinal' : term.kind] = at;
  }

  private holds(...kinds: Kind[]): boolean {
    return kinds.some((kind) => this.seen[kind] !== undefined);
  }

  /** Where the open phrase must end for this term to find its place, if it must. */
  private cutFor(term: Term, at: number): number | undefined {
    if (is(term, 'person')) return this.terms[at + 1]?.text === ':' ? at : undefined;
    if (this.holds('all') && isException(this.terms, at)) return at;
    const isCleared = this.holds('restart') || (this.holds('all') && this.holds('remove', 'no', 'away'));
    if (isCleared && (opensClause(term) || this.holds('restart'))) return at;
    if (!this.holds('item', 'count', 'option', 'ordinal', 'rest')) return undefined;
    if (is(term, 'item')) return this.cutForItem(term, at);
    if (is(term, 'count')) return this.cutForCount(term, at);
    if (is(term, 'all', 'each')) return this.cutForAll(at);
    if (is(term, 'becomes', 'insteadOf')) return at;

    if (is(term, 'rest') && is(this.terms[at - 1], 'in')) return this.clauseStart(at) ?? this.leadIn(at);
    if (is(term, 'oops', 'rest', 'remove', 'keep', 'swap')) return this.leadIn(at);
    if (is(term, 'change') && !term.thai) return this.holds('item', 'option') ? this.leadIn(at) : this.openedLeadIn(at);
    if (is(term, 'ordinal') || term.selects) return this.cutForPointer(at);
    return is(term, 'option') && this.holds('remove', 'away') && this.holds('item', 'ordinal')
      ? this.openedLeadIn(at)
      : undefined;
  }

  /** Steps back over the little words that introduce the term: "and also I'd like". */
  private leadIn(at: number): number {
    let start = at;
    while (start > this.from && !is(this.terms[start - 1], ...SOLID) && at - start < 24) start--;
    const opening = this.terms.slice(start, at + 1).findIndex(opensClause);
    if (opening >= 0) return start + opening;
    while (start < at && is(this.terms[start], 'also', 'in', 'it', 'all') && !is(this.terms[start + 1], 'option'))
      start++;
    return start;
  }

  /** The start of the clause that `at` is in, if that is past the open phrase's item and count. */
  private clauseStart(at: number): number | undefined {
    const floor = Math.max(this.from, this.seen.item ?? 0, this.seen.count ?? 0);
    for (let index = at - 1; index > Math.max(floor, at - 24); index--)
      if (opensClause(this.terms[index])) return index;
    return undefined;
  }

  /** In "no ginger in the duck one", the option goes with the line pointed at. */
  private cutForPointer(at: number): number | undefined {
    if (this.terms[at - 1]?.selects || is(this.terms[at - 1], 'item')) return undefined;
    const aims = is(before(this.terms, at, 'the', 'it'), 'in');
    if (!this.holds('item', 'count', 'ordinal')) return aims ? this.clauseStart(at) : this.openedLeadIn(at);
    return (aims ? this.clauseStart(at) : undefined) ?? this.leadIn(at);
  }

  private openedLeadIn(at: number): number | undefined {
    const start = this.leadIn(at);
    return opensClause(this.terms[start]) ? start : undefined;
  }

  private cutForAll(at: number): number | undefined {
    if (!this.holds('item', 'count')) return undefined;
    const last = seek(this.terms, at, -1, 'filler', 'in', 'want', 'with');
    const leads =
      is(after(this.terms, at, 'filler', 'with', 'want', 'it'), 'option') &&
      !this.terms[at + 1]?.spaced === this.terms[at]?.thai;
    // "Two pizzas, both with ham" is about that line alone.
    const isLocal = marked(this.terms[at], 'pair') || is(this.terms[at + 1], 'with');
    if (isLocal && is(this.terms[last], 'item') && (this.terms[this.seen.count ?? -1]?.value ?? 1) > 1)
      return undefined;
    if (leads || !is(this.terms[last], 'option')) return this.leadIn(at);
    let start = last;
    while (is(this.terms[start - 1], 'option') && !opensClause(this.terms[start])) start--;
    // "…, salt and vinegar on both".
    const listStart = seek(this.terms, start, -1, 'option', 'and');
    if (listStart > this.from && is(this.terms[listStart], 'stop')) start = listStart + 1;
    const counted = this.seen.count ?? -1;
    return counted > (this.seen.item ?? Infinity) ? counted + 1 : this.leadIn(start);
  }

  private cutForItem(item: Term, at: number): number | undefined {
    const { terms, menu } = this;
    const first = this.firstDescribing(item, at);
    const link = before(terms, seek(terms, at, -1, 'option') + 1, 'the', 'filler', 'it');
    const aims = is(link, 'in') || (is(link, 'only') && item.thai && !link?.spaced);
    if (this.holds('item')) return (aims ? this.clauseStart(first) : undefined) ?? this.leadIn(first);
    if (aims)
      return this.holds('all', 'ordinal', 'rest') ||
        (this.holds('count') && terms[this.seen.count!]!.manner !== 'article')
        ? this.clauseStart(first)
        : undefined;
    if (this.holds('ordinal', 'all') && this.openedLeadIn(first)) return this.leadIn(first);
    // "One large with ham and sprite", "iced 1 brownie 2": what came before is about something else.
    const earlier = terms.slice(this.from, first).filter((term) => is(term, 'option'));
    const count = terms[this.seen.count ?? -1];
    const trailing = count && count.start > (earlier[0]?.start ?? Infinity);
    const foreign = earlier.some(({ ids }) => item.ids.length > 0 && !menu.anyTakes(item.ids, ids));
    if (trailing && (item.thai || this.openedLeadIn(first))) return this.leadIn(first);
    if (earlier.length === 0 && count?.manner !== 'article') {
      if (count?.unit && item.thai && item.spaced) {
        if (this.holds('want') && this.areAllCounted(at)) return this.leadIn(first);
        if (this.namesAnother(count, item, at)) return undefined;
      }
      const isOwnRequest = this.holds('another', 'more', 'becomes', 'change', 'oops', 'and', 'stop') && !count?.each;
      return count && isOwnRequest ? this.openedLeadIn(first) : undefined;
    }
    return foreign || (item.thai && earlier.length > 0) ? this.openedLeadIn(first) : undefined;
  }

  /** Each item from here on has a count of its own, so an earlier count is of something else. */
  private areAllCounted(at: number): boolean {
    const rest = this.terms.slice(at, at + 40);
    return rest.filter((term) => is(term, 'count')).length === rest.filter((term) => is(term, 'item')).length;
  }

  /** In the Thai "another cup, cocoa", the item says what the cup is of. */
  private namesAnother(count: Term, item: Term, at: number): boolean {
    const { terms, menu } = this;
    const isCup = marked({ text: count.unit!.key }, 'drinkUnit');
    return (
      terms[at - 1] === count &&
      is(terms[at - 2], 'another') &&
      item.ids.every((id) => menu.isDrink(id) === isCup) &&
      !is(after(terms, at, 'option', 'filler', 'want'), 'count', 'also', 'another', 'more', 'no', 'remove', 'away')
    );
  }

  /** The first of the options that describe the coming item rather than the one before. */
  private firstDescribing(item: Term, at: number): number {
    const { terms, menu } = this;
    const previous = terms[this.seen.item ?? -1];
    const floor = Math.max(this.from, (this.seen.item ?? -1) + 1, (this.seen.count ?? -1) + 1);
    const fits = (term: Term | undefined): boolean => is(term, 'option') && menu.anyTakes(item.ids, term?.ids ?? []);
    const belongsHere = (index: number): boolean => {
      const ids = terms[index]?.ids ?? [];
      const chosen = terms
        .slice(Math.max(this.from, index - 12), index)
        .flatMap((term) => (is(term, 'option') ? term.ids : []));
      const repeats = ids.some(
        (id) => menu.isExclusive(id) && chosen.some((other) => menu.groupOf(other) === menu.groupOf(id)),
      );
      return repeats || (previous !== undefined && !menu.anyTakes(previous.ids, ids));
    };
    let first = at;
    let adjoining = true;
    for (let index = at - 1; index >= floor && at - index < 12; index--) {
      const term = terms[index];
      if (item.thai && (terms[index + 1]?.spaced || !fits(term) || term?.modifier)) break;
      if (fits(term)) {
        const opens = opensClause(term) || is(terms[index - 1], 'stop', 'and', 'the', 'want', 'add', 'also');
        const isNatural = item.thai
          ? term?.ids.some((id) => menu.isEssential(id)) && term.spaced && index - 1 === this.seen.count
          : opens;
        const repeatsItem = previous?.ids[0] === item.ids[0] && this.holds('with') && !is(terms[index - 1], 'the');
        if (belongsHere(index) || (adjoining && isNatural && !repeatsItem)) first = index;
      } else if (is(term, 'and')) adjoining = false;
      else if (!is(term, 'unknown', 'filler')) break;
    }
    return first;
  }

  private cutForCount(count: Term, at: number): number | undefined {
    const { terms } = this;
    const last = seek(terms, at, -1, 'filler', 'unit', 'want', 'only', 'another', 'more', 'unknown', 'request');
    // "Cheese on two of them".
    const aimed =
      (is(terms[last], 'in') || (is(terms[last], 'with') && count.manner === 'share')) &&
      is(terms[last - 1], 'option') &&
      !is(terms[at + 1], 'item', 'option');
    if (aimed && this.holds('count') && count.manner !== 'article')
      return this.clauseStart(last) ?? seek(terms, last, -1, 'option') + 1;
    const aimsAtItem = is(terms[last], 'in') && is(terms[last - 1], 'option') && is(after(terms, at, 'option'), 'item');
    // "First cup hot, another cup iced".
    if (count.thai && is(terms[at - 1], 'another') && this.holds('ordinal') && this.holds('option')) return at - 1;
    // Portions count the add-on before them, which then has a phrase of its own.
    if (count.measures === 'portions' && this.holds('item', 'count'))
      return this.leadIn(seek(terms, at, -1, 'more', 'another', 'to', 'want', 'also'));
    if (count.manner === 'factor' && this.holds('item') && count.spaced) return this.leadIn(at);
    if (count.each) return this.holds('count') ? Math.max(this.seen.count ?? 0, this.seen.item ?? 0) + 1 : undefined;
    if (count.manner === 'article') {
      // "…and ham on a small pizza".
      if (aimsAtItem && this.holds('item')) return this.clauseStart(last) ?? this.leadIn(at);
      const isLoneOption = !this.holds('item', 'count') && !this.openedLeadIn(at);
      return isLoneOption ? undefined : this.leadIn(at);
    }
    const held = terms[this.seen.count ?? -1];
    if (!held || (held.manner === 'article' && count.manner === 'closed' && !this.leads(count, at))) {
      if (this.holds('item')) return this.leads(count, at) ? this.leadIn(at) : undefined;
      return this.leads(count, at) ? this.openedLeadIn(at) : undefined;
    }
    const floor = Math.max(this.seen.count ?? 0, this.seen.item ?? 0);
    // After a count that led its options, as in "one box with egg", those options are spoken for.
    const led = !this.holds('item') && !terms.slice(this.from, floor).some((term) => is(term, 'option')) && held.thai;
    if (last <= floor || !is(terms[last], 'option') || led || this.leads(count, at)) return this.leadIn(at);
    // "Duck 3 fish 1": the options just said belong to this count, not to the one before.
    let start = last;
    const joins = (term: Term | undefined): boolean => term?.ids.some((id) => this.menu.isEssential(id)) ?? false;
    while (
      start - 1 > floor &&
      is(terms[start - 1], 'option') &&
      (!opensClause(terms[start]) || joins(terms[start - 1]))
    )
      start--;
    return this.leadIn(start);
  }

  /** Whether a count goes with what follows it ("2 lattes") rather than with what came before ("latte 2"). */
  private leads(count: Term, at: number): boolean {
    const { terms } = this;
    const next = after(terms, at, 'filler', 'with', 'unit', 'sideOf', 'want', 'in', 'unknown', 'the');
    if (!is(next, 'item', 'option')) return false;
    if (count.manner === 'share' || is(terms[at - 1], 'and', 'stop')) return true;
    const inThai = count.manner === 'closed' || next?.thai || terms[at - 1]?.thai;
    if (inThai && !this.holds('count')) return false;
    if (!inThai && (!/^\d/.test(count.text) || is(terms[at + 1], 'with'))) return true;
    if (inThai && is(terms[at - 1], 'another'))
      return !is(terms[at - 2], 'option') || (opensClause(terms[at - 1]) && !opensClause(terms[at + 1]));
    if (inThai && is(next, 'item'))
      return !is(terms[at - 1], 'option') || (this.seen.count ?? 0) < (this.seen.item ?? 0);
    if (inThai && is(terms[at - 1], 'option') && terms[at + 1]?.spaced) return false;
    // Where the counts come last, the run of names and counts ends in one.
    let end = at;
    while (end - at < 16 && is(terms[end + 1], 'option', 'count', ...(inThai ? [] : (['item'] as const)))) end++;
    return !is(terms[end], 'count') && (count.spaced || !is(terms[at - 1], 'option', 'item'));
  }
}
