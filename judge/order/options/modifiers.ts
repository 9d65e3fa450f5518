import type { Modifier } from '../../line.js';
import { overlap } from '../ids.js';
import { isWish } from '../menu.js';
import {
  after,
  before,
  inTurn,
  is,
  type Kind,
  joined,
  marked,
  opensClause,
  rewrite,
  type Rewritten,
  seek,
  type Setting,
  spanning,
  type Term,
} from '../terms.js';

/** Binds "no", "extra" and "light" to their options. */
export function bindModifiers(terms: readonly Term[], setting: Setting): readonly Term[] {
  return inTurn([bindBefore, bindAfter, keepWarm, spreadRefusals, spreadRefusalsBack], terms, setting);
}

const BETWEEN: Kind[] = ['filler', 'the', 'in', 'want', 'with', 'add', 'it', 'to', 'unit', 'change', 'also', 'ofThem'];

/** How far back a modifier may be: "don't want it on a thin crust". */
function modifierBefore(done: readonly Term[], option: Term, { menu, passage }: Setting): number {
  let at = seek(done, done.length, -1, ...BETWEEN);
  while (done.length - at < 8 && done[at]?.manner === 'article') at = seek(done, at, -1, ...BETWEEN);
  if (!is(done[at], 'unknown', 'ordinary', 'question')) return at;
  // The verb may be one that no list holds: "don't sprinkle any". In Thai, what costs more may be wanted all the same.
  const negation = seek(done, at, -1, 'filler', 'want', 'with', 'add');
  const isObject = !done.slice(at + 1).some((term) => is(term, 'with', 'add', 'want', 'it'));
  const mayBeWanted = option.thai && option.ids.some((id) => !menu.comesAnyway(id));
  const isRefused =
    marked(done[negation], 'negatesVerb') && isObject && !mayBeWanted && passage.isNegated(option.token);
  return isRefused || (!option.thai && is(done[at], 'unknown') && at === done.length - 1) ? negation : at;
}

function bindBefore(terms: readonly Term[], setting: Setting): Term[] {
  const done: Term[] = [];
  const said = [...setting.drafted];
  for (const term of terms) {
    const previous = done.at(-1);
    if (is(term, 'item')) {
      // What is not being ordered cannot be removed, so it is an ingredient: "no milk". So is one said of a dish.
      const isOfDish = term.thai && !term.whole && !previous?.spaced && is(done.at(-2), 'item', 'option');
      const isRefused = is(previous, 'no', 'light', 'apart') && !(is(done.at(-2), 'count') && !term.thai);
      const isIngredient = isRefused && (isOfDish || !overlap(term.ids, said));
      // Before anything is ordered, it is only what the customer does not feel like today.
      if (isIngredient && term.whole && said.length === 0)
        done.splice(-1, 1, { ...spanning(term, previous), kind: 'filler' });
      else done.push(isIngredient ? { ...term, kind: 'unknown' } : term);
      if (!isIngredient) said.push(...term.ids.slice(0, 4));
      continue;
    }
    let option = term;
    for (let round = 0; round < 2 && is(term, 'option'); round++) {
      const at = modifierBefore(done, term, setting);
      const word = done[at];
      const between = done.slice(at + 1);
      // In "remove the hot one" it is the line that goes.
      if (!word || (term.selects && between.length > 0) || between.some(opensClause)) break;
      const isNamed = is(word, 'remove', 'insteadOf') || between.some((part) => is(part, 'the'));
      const item = term.thai || !isNamed ? undefined : after(terms, terms.indexOf(term), 'option');
      const modifier = is(item, 'item') && overlap(item!.ids, said) ? undefined : combine(word, option.modifier);
      if (!modifier) break;
      done.length = at;
      // Nothing comes in a drink unasked, so "a bit of vanilla" asks for it.
      const isDash = marked(word, 'dash') && setting.menu.isDrink(said.at(-1) ?? '');
      const noted =
        option.noted === true ||
        isDash ||
        (word.entry?.factor !== undefined && setting.menu.isAddOn(term.ids[0]!)) ||
        between.some((part) => is(part, 'unknown'));
      option = { ...spanning(option, word), modifier: isDash ? undefined : modifier, noted };
    }
    done.push(option);
  }
  return done;
}

function combine(word: Term, inner: Modifier | undefined): Modifier | undefined {
  if (is(word, 'no', 'remove', 'insteadOf'))
    return inner === 'extra' ? 'no:extra' : inner === undefined ? 'no' : undefined;
  if (is(word, 'extra', 'more')) return inner === undefined || inner === 'extra' ? 'extra' : undefined;
  return is(word, 'light') && inner === undefined ? 'light' : undefined;
}

/** "Take the onions off", "on the side", and in Thai any degree, which follows what it is about. */
function bindAfter(terms: readonly Term[], { menu }: Setting): Term[] {
  return rewrite(terms, (term, at, done) => {
    if (!is(term, 'option') || term.selects || isWish(term)) return undefined;
    const beyond = seek(terms, at, 1, 'filler', 'change', 'want', 'with');
    const isFar =
      is(terms[beyond], 'away', 'extraAfter', 'lightAfter') && !terms.slice(at + 1, beyond).some(opensClause);
    const to = isFar ? beyond : at + 1;
    const word = terms[to];
    const bound = (changes: Partial<Term>): Rewritten => joined(terms, at, to - at + 1, changes);
    if (is(done.at(-1), 'apart') || (is(word, 'apart') && !is(terms[to + 1], 'option', 'request', 'unknown')))
      return term.ids.every((id) => menu.priceOf(id) <= 0 && !menu.isEssential(id))
        ? { ...term, kind: 'request' }
        : undefined;
    if (is(word, 'aside')) return bound({ noted: true });
    const isFree = term.ids.some((id) => !menu.isExclusive(id));
    if (is(word, 'away') && (isFree || !is(before(done, done.length, 'option'), 'item')))
      return bound({ modifier: 'no' });
    if (is(word, 'extraAfter')) return bound({ modifier: term.modifier === 'no' ? 'light' : 'extra' });
    return is(word, 'lightAfter') && term.modifier !== 'no' ? bound({ modifier: 'light' }) : undefined;
  });
}

/** "Warm, not hot" is the hot drink with a note, and not the iced one. */
function keepWarm(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    if (term.modifier !== 'no' || !marked(term, 'heat')) return undefined;
    const from = terms.findLastIndex((other, place) => place < at && is(other, 'item'));
    const to = terms.findIndex((other, place) => place > at && is(other, 'item', 'count'));
    const isWarm = terms.slice(from + 1, to < 0 ? undefined : to).some((other) => marked(other, 'tepid'));
    return isWarm ? { ...term, modifier: undefined } : undefined;
  });
}

/** "No onions or peppers" refuses both. The list ends where it turns to another kind of option. */
function spreadRefusals(terms: readonly Term[], { menu }: Setting): Term[] {
  return rewrite(terms, (term, at, done) => {
    if (!is(term, 'option') || term.modifier || isWish(term)) return undefined;
    const from = seek(done, done.length, -1, 'and', 'or', 'stop', 'the', 'unknown');
    const refused = done[from];
    const between = done.slice(from + 1);
    if (!refused || !(refused.modifier === 'no' || refused.modifier === 'no:extra' || is(refused, 'no')))
      return undefined;
    if (between.some((part) => is(part, 'or'))) return { ...term, modifier: 'no' };
    if (is(refused, 'no') || between.some((part) => is(part, 'stop') && part.text !== ',')) return undefined;
    const listGoesOn =
      term.thai || is(after(terms, at, 'option', 'stop'), 'or') || !between.some((part) => is(part, 'stop'));
    const alike = term.ids.some(
      (id) =>
        !menu.isExclusive(id) &&
        refused.ids.some(
          (other) => menu.groupOf(other) === menu.groupOf(id) && menu.isAddOn(other) >= menu.isAddOn(id),
        ),
    );
    const isWanted = (is(terms[at + 1], 'also') && !term.thai) || between.some((part) => marked(part, 'adds'));
    return alike && listGoesOn && !isWanted ? { ...term, modifier: 'no' } : undefined;
  });
}

/** The Thai "onion and mushroom, don't want" refuses both. */
function spreadRefusalsBack(terms: readonly Term[], { menu }: Setting): Term[] {
  const comesAnyway = (term: Term | undefined): boolean =>
    is(term, 'option') && term?.thai === true && term.ids.every((id) => menu.comesAnyway(id) && !isWish(term));
  return rewrite(terms, (term, at) => {
    if (term.modifier || !comesAnyway(term) || is(terms[at - 1], 'with', 'want')) return undefined;
    let to = seek(terms, at, 1, 'and');
    while (to - at < 8 && comesAnyway(terms[to]) && !terms[to]?.modifier) to = seek(terms, to, 1, 'and');
    const refused = terms[to];
    const isRefusedAfter = refused?.modifier === 'no' && refused.start === refused.named[0];
    return isRefusedAfter && comesAnyway(refused) ? { ...term, modifier: 'no' } : undefined;
  });
}
