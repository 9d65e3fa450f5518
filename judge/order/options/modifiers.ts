import type { Modifier } from '../../line.js';
import type { Menu } from '../menu.js';
import {
  after,
  before,
  inTurn,
  is,
  type Kind,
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
export function bindModifiers(terms: readonly Term[], setting: Setting): Term[] {
  return inTurn([bindBefore, bindAfter, spreadRefusals, spreadRefusalsBack], terms, setting);
}

const BETWEEN: Kind[] = ['filler', 'the', 'in', 'want', 'with', 'add', 'it', 'to', 'unit', 'change', 'also', 'ofThem'];

/** How far back a modifier may be: "don't want it on a thin crust". */
function modifierBefore(done: readonly Term[], option: Term, menu: Menu): number {
  let at = seek(done, done.length, -1, ...BETWEEN);
  while (done.length - at < 8 && done[at]?.form === 'article') at = seek(done, at, -1, ...BETWEEN);
  if (!is(done[at], 'unknown', 'ordinary', 'question')) return at;
  // The verb may be one that no list holds: "don't sprinkle any", ไม่ต้องบีบ.
  const negation = seek(done, at, -1, ...BETWEEN, 'unknown', 'ordinary');
  if (negatesVerb(done.slice(Math.max(0, negation)), option, menu)) return negation;
  return !option.thai && is(done[at], 'unknown') && at === done.length - 1 ? seek(done, at, -1, ...BETWEEN) : at;
}

/** Whether the words, from a negation on, are a verb that has the option for its object. */
function negatesVerb([negation, ...words]: readonly Term[], option: Term, menu: Menu): boolean {
  const verb = words.filter((term) => !is(term, ...BETWEEN));
  const following = words.slice(words.findLastIndex((term) => verb.includes(term)) + 1);
  if (!marked(negation, 'negatesVerb') || following.some((term) => is(term, 'with', 'add', 'want', 'it'))) return false;
  if (!option.thai) return verb.length <= 2;
  // ไม่เค็มไข่ดาว wants the egg. What comes anyway is named only to be refused.
  const mayBeWanted = marked(negation, 'negatesQuality') && option.ids.some((id) => menu.isPriced(id));
  const isFree = option.ids.every((id) => !menu.isExclusive(id));
  return isFree && !mayBeWanted && !option.spaced && verb.length === 1 && !verb[0]?.entry?.inOptions.length;
}

function bindBefore(terms: readonly Term[], { drafted, menu }: Setting): Term[] {
  const done: Term[] = [];
  const said = new Set(drafted);
  for (const term of terms) {
    const previous = done.at(-1);
    if (is(term, 'item')) {
      // What is not being ordered cannot be removed, so it is an ingredient: "no milk".
      const refused =
        is(previous, 'no', 'light', 'apart') &&
        !(is(done.at(-2), 'count') && !term.thai) &&
        !term.ids.some((id) => said.has(id));
      done.push(refused ? { ...term, kind: 'unknown' } : term);
      if (!refused) for (const id of term.ids) said.add(id);
      continue;
    }
    let option = term;
    for (let round = 0; round < 2 && is(term, 'option'); round++) {
      const at = modifierBefore(done, term, menu);
      const word = done[at];
      const between = done.slice(at + 1);
      // In "remove the hot one" it is the line that goes.
      if (!word || (term.selects && between.length > 0) || between.some(opensClause)) break;
      if (is(word, 'no', 'remove') && between.some((part) => is(part, 'the')) && describesDrafted(terms, term, said))
        break;
      if (is(word, 'remove', 'insteadOf') && describesDrafted(terms, term, said)) break;
      const modifier = combine(word, option.modifier);
      if (!modifier) break;
      done.length = at;
      const noted = option.noted === true || between.some((part) => is(part, 'unknown'));
      option = { ...spanning(option, word), modifier, noted };
    }
    done.push(option);
  }
  return done;
}

function describesDrafted(terms: readonly Term[], option: Term, said: ReadonlySet<string>): boolean {
  const item = after(terms, terms.indexOf(option), 'option');
  return !option.thai && is(item, 'item') && (item?.ids.some((id) => said.has(id)) ?? false);
}

function combine(word: Term, inner: Modifier | undefined): Modifier | undefined {
  if (is(word, 'no', 'remove', 'insteadOf'))
    return inner === 'extra' ? 'no:extra' : inner === undefined ? 'no' : undefined;
  if (is(word, 'extra', 'more')) return inner === undefined || inner === 'extra' ? 'extra' : undefined;
  return is(word, 'light') && inner === undefined ? 'light' : undefined;
}

/** น้ำแข็งน้อย, ถั่วงอกเยอะๆ, ไข่ดาวไม่เอา, "take the onions off"; and "on the side". */
function bindAfter(terms: readonly Term[], { menu }: Setting): Term[] {
  return rewrite(terms, (term, at, done) => {
    if (!is(term, 'option') || term.selects) return undefined;
    const beyond = seek(terms, at, 1, 'filler', 'change');
    // ถั่วงอกใส่มาให้เยอะๆ.
    const degree = seek(terms, at, 1, 'want', 'with', 'filler');
    const isGraded =
      is(terms[degree], 'extraAfter', 'lightAfter') && !terms.slice(at + 1, degree + 1).some(opensClause);
    const inThai = isGraded ? degree : seek(terms, at, 1, 'want', 'with');
    const to = term.thai ? inThai : is(terms[beyond], 'away') ? beyond : at + 1;
    const word = terms[to];
    const bound = (changes: Partial<Term>): Rewritten => ({
      terms: [{ ...spanning(term, word), ...changes }],
      used: to - at + 1,
    });
    const packedApart =
      is(done.at(-1), 'apart') || (is(word, 'apart') && !is(terms[to + 1], 'option', 'request', 'unknown'));
    if (packedApart) {
      const comesAnyway = term.ids.every((id) => !menu.isPriced(id) && !menu.isEssential(id));
      return comesAnyway ? { ...term, kind: 'request' } : { ...term, noted: true };
    }
    if (is(word, 'aside')) return bound({ noted: true });
    const isFree = term.ids.some((id) => !menu.isExclusive(id));
    if (is(word, 'away') && !is(before(done, done.length, 'option'), 'item')) return bound({ modifier: 'no' });
    if (is(word, 'away') && isFree && done.length > 0) return bound({ modifier: 'no' });
    if (term.modifier === 'no') return is(word, 'extraAfter') ? bound({ modifier: 'light' }) : undefined;
    if (is(word, 'extraAfter')) return bound({ modifier: 'extra' });
    if (is(word, 'lightAfter')) return bound({ modifier: 'light' });
    const dangles = !is(after(terms, to, 'filler', 'the'), 'option', 'item', 'unknown', 'request', 'count', 'another');
    if (isFree && dangles && is(word, 'extra', 'more', 'light'))
      return bound({ modifier: is(word, 'light') ? 'light' : 'extra' });
    return undefined;
  });
}

/** "No onions or peppers" refuses both. The list ends where it turns to another kind of option. */
function spreadRefusals(terms: readonly Term[], { menu }: Setting): Term[] {
  return rewrite(terms, (term, at, done) => {
    if (!is(term, 'option') || term.modifier) return undefined;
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
          (other) => menu.groupOf(other) === menu.groupOf(id) && menu.isPriced(other) >= menu.isPriced(id),
        ),
    );
    const isWanted = (is(terms[at + 1], 'also') && !term.thai) || between.some((part) => marked(part, 'adds'));
    return alike && listGoesOn && !isWanted ? { ...term, modifier: 'no' } : undefined;
  });
}

/** หอมกับเห็ดไม่เอา and หอม เห็ด ไม่ใส่ refuse both. */
function spreadRefusalsBack(terms: readonly Term[], { menu }: Setting): Term[] {
  const comesAnyway = (term: Term | undefined): boolean =>
    is(term, 'option') && term?.thai === true && term.ids.every((id) => !menu.isExclusive(id) && !menu.isPriced(id));
  return rewrite(terms, (term, at) => {
    if (term.modifier || !comesAnyway(term) || is(terms[at - 1], 'with', 'want')) return undefined;
    let to = seek(terms, at, 1, 'and');
    while (to - at < 8 && comesAnyway(terms[to]) && !terms[to]?.modifier) to = seek(terms, to, 1, 'and');
    const refused = terms[to];
    const isRefusedAfter = refused?.modifier === 'no' && refused.start === refused.named[0];
    return isRefusedAfter && comesAnyway(refused) ? { ...term, modifier: 'no' } : undefined;
  });
}
