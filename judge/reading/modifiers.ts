import type { Modifier } from '../line.js';

import {
  after,
  before,
  is,
  marked,
  type Kind,
  opensClause,
  rewrite,
  seek,
  type Setting,
  spanning,
  type Term,
} from './terms.js';

/** Stage 6: binds "no", "extra" and "light" to their options, and settles the words that have two jobs. */
export function bindModifiers(terms: readonly Term[], setting: Setting): Term[] {
  const rules = [
    markSelectors,
    settleRefusals,
    countPortions,
    bindBefore,
    bindAfter,
    spreadRefusals,
    spreadRefusalsBack,
    settleLinks,
  ];
  return rules.reduce((result, rule) => rule(result, setting), [...terms]);
}

/** "The hot one", "the one with oat milk", แก้วร้อน, อันที่เย็น. */
function markSelectors(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at, done) => {
    if (is(term, 'unit') && term.thai && is(terms[at + 1], 'option') && !terms[at + 1]?.spaced) {
      const describesItem = is(before(terms, at, 'option'), 'item', 'count') && !is(terms[at - 1], 'remove');
      return describesItem ? undefined : { ...term, kind: 'it' };
    }
    if (!is(term, 'option')) return undefined;
    const opener = before(terms, at, 'option', 'no');
    const closer = after(terms, at, 'option');
    const english = is(opener, 'the') && is(closer, 'it') && marked(closer, 'standsIn');
    const trailing =
      is(opener, 'with') && marked(before(terms, at, 'option', 'with'), 'standsIn') && is(terms[at - 3], 'the');
    const thai = is(before(done, done.length, 'filler', 'to', 'with'), 'it') && term.thai && !term.spaced;
    // "No onion on the rye", after a sandwich on rye.
    const recalls =
      is(opener, 'the') &&
      is(before(terms, at, 'option', 'the'), 'in') &&
      (!closer || is(closer, 'stop', 'filler')) &&
      done.slice(-30).some((said) => is(said, 'option') && said.ids[0] === term.ids[0]);
    return english || trailing || thai || recalls ? { ...term, selects: true } : undefined;
  });
}

/** A "no" may refuse what follows, take back what came before, or just open a correction. */
function settleRefusals(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    if (is(term, 'instead') && term.thai && is(terms[at + 1], 'item', 'option') && !terms[at + 1]?.spaced) {
      return { ...term, kind: 'insteadOf' };
    }
    if (is(term, 'oops') && marked(term, 'denies') && is(terms[at + 1], 'option') && !terms[at + 1]?.spaced)
      return { ...term, kind: 'no' };
    // "Neither with onions" is "both without".
    if (is(term, 'no') && marked(term, 'pair') && !terms.slice(at, at + 6).some((near) => is(near, 'or')))
      return { terms: [{ ...term, kind: 'all' }, term], used: 1 };
    if (marked(term, 'lessens') && is(after(terms, at, 'the'), 'option')) return { ...term, kind: 'light' };
    if (marked(term, 'subtracts') && is(terms[at + 1], 'count') && !is(terms[at + 2], 'option'))
      return { ...term, kind: 'remove' };
    if (
      marked(term, 'subtracts') &&
      terms[at - 1]?.form === 'bare' &&
      !is(terms[at + 1], 'option', 'unknown', 'request')
    )
      return { ...term, kind: 'away' };
    // "Take the bones out" removes no line, and "everything but olives" refuses them.
    if (
      is(term, 'away') &&
      term.entry?.role === 'away' &&
      !is(before(terms, at, 'filler', 'want', 'change'), 'item', 'option', 'count', 'it', 'ordinal', 'all', 'the')
    ) {
      return { ...term, kind: is(terms[at - 1], 'unknown', 'request', 'ordinary') ? 'request' : 'filler' };
    }
    if (is(term, 'but') && marked(terms[at - 1], 'everything') && is(after(terms, at, 'the'), 'option'))
      return { ...term, kind: 'no' };
    if (!is(term, 'no', 'remove')) return undefined;
    const next = terms[at + 1];
    const isOwnWish =
      is(term, 'remove') &&
      is(after(terms, at, 'the', 'filler'), 'unknown', 'request', 'ordinary') &&
      !next?.spaced === term.thai;
    if (isOwnWish && !is(after(terms, at, 'the', 'filler', 'unknown'), 'item', 'option'))
      return { ...term, kind: 'request' };
    const opensCorrection =
      is(next, 'change', 'swap', 'want', 'only', 'stop', 'oops', 'becomes', 'it') || marked(next, 'speaker');
    if (marked(term, 'answers') && opensCorrection) return { ...term, kind: 'oops' };
    const subject = before(terms, at, 'filler', 'want');
    if (
      !is(subject, 'item', 'option', 'count', 'ordinal', 'it') ||
      (!term.thai && (is(term, 'no') || is(subject, 'option')))
    )
      return undefined;
    if (is(subject, 'count') && is(term, 'no') && !is(before(terms, at, 'filler', 'want', 'count'), 'item'))
      return undefined;
    const object = after(terms, at, 'filler');
    const ends =
      !object ||
      is(object, 'stop', 'and', 'but', 'instead', 'away') ||
      (term.thai && is(object, 'want', 'becomes', 'only', 'to'));
    const standsApart =
      term.thai && object?.spaced && (!term.spaced || is(term, 'remove')) && !is(object, 'option', 'unknown');
    const takesCount = is(term, 'remove') && is(object, 'count') && term.thai;
    return ends || standsApart || takesCount ? { ...term, kind: 'away' } : undefined;
  });
}

/** "2 shots" and ไข่ดาว 2 ฟอง count the option, which a line cannot hold, so the kitchen is told. */
function countPortions(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const [next, third] = [terms[at + 1], terms[at + 2]];
    const isPortion = (word: Term | undefined): boolean => is(word, 'portion') || word?.entry?.role === 'portion';
    const isOwnPortion = !third?.entry?.inOptions.length || third.entry.inOptions.some((id) => term.ids.includes(id));
    if (is(term, 'option') && is(next, 'count') && is(third, 'portion') && isOwnPortion) {
      return { terms: [{ ...spanning(term, third), noted: next?.value !== 1 }], used: 3 };
    }
    // ช้อนเพิ่ม 3 ชุด counts spoons.
    const isForRequest =
      term.thai && is(term, 'request') && !term.measures && is(next, 'more', 'another') && !next?.spaced;
    if (isForRequest && is(third, 'count')) return { terms: [spanning(term, third)], used: 3 };
    if (is(term, 'portion') && term.thai && is(next, 'count') && next?.thai) return { terms: [], used: 2 };
    if (is(term, 'portion') && term.entry?.inOptions.length && !is(after(terms, at, 'filler'), 'option', 'item')) {
      return { ...term, kind: 'option', ids: term.entry.inOptions };
    }
    if (!is(term, 'count') || !next || is(after(terms, at + 1, 'filler'), 'item')) return undefined;
    if (is(next, 'option') && isPortion(next) && !is(after(terms, at + 1, 'option'), 'item')) {
      return { terms: [{ ...spanning(next, term), noted: term.value !== 1 }], used: 2 };
    }
    if (!is(next, 'portion')) return undefined;
    const named = is(after(terms, at + 1, 'filler'), 'option') ? [] : (next.entry?.inOptions ?? []);
    const portion = spanning(next, term);
    const noted = term.value !== 1;
    if (named.length > 0) return { terms: [{ ...portion, kind: 'option', ids: named, noted }], used: 2 };
    return { terms: [{ ...portion, kind: noted ? 'request' : 'filler' }], used: 2 };
  });
}

const BETWEEN: Kind[] = ['filler', 'the', 'in', 'want', 'with', 'add', 'it', 'to', 'unit', 'change', 'also'];

/** How far back a modifier may be: "don't want it on a thin crust". */
function modifierBefore(done: readonly Term[], from: number): number {
  let at = seek(done, from, -1, ...BETWEEN);
  while (
    from - at < 8 &&
    (done[at]?.form === 'article' || (is(done[at], 'unknown') && !done[at]?.thai && at === from - 1))
  ) {
    at = seek(done, at, -1, ...BETWEEN);
  }
  return at;
}

function bindBefore(terms: readonly Term[], { drafted }: Setting): Term[] {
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
      const at = modifierBefore(done, done.length);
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
    const bound = (changes: Partial<Term>): { terms: Term[]; used: number } => ({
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
    const listGoesOn = is(after(terms, at, 'option', 'stop'), 'or') || !between.some((part) => is(part, 'stop'));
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

/** หอมกับเห็ดไม่เอา refuses both. */
function spreadRefusalsBack(terms: readonly Term[], { menu }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    const refused = terms[at + 2];
    if (!is(term, 'option') || term.modifier || !term.thai || !is(terms[at + 1], 'and')) return undefined;
    const isRefusedAfter = refused?.modifier === 'no' && refused.start === refused.named[0] && !refused.spaced;
    const isFree = term.ids.every((id) => !menu.isExclusive(id) && !menu.isPriced(id));
    return isRefusedAfter && isFree && !is(terms[at - 1], 'with') ? { ...term, modifier: 'no' } : undefined;
  });
}

/** "To", "for", "with" and เป็น lead to a new value only when something is being changed. */
function settleLinks(terms: readonly Term[], { drafted }: Setting): Term[] {
  let verb: Term | undefined;
  let subject: Term | undefined;
  return rewrite(terms, (term, at) => {
    const next = after(terms, at, 'filler', 'the', 'want');
    const leadsOn = is(next, 'item', 'option', 'count', 'only', 'unknown');
    // "Make the mocha a cocoa" has no word for "to".
    if (verb && term.form === 'article' && is(terms[at - 1], 'item') && is(after(terms, at, 'option'), 'item')) {
      return { terms: [{ ...term, kind: 'becomes' }, term], used: 1 };
    }
    if (is(term, 'change', 'swap')) verb = term;
    if (is(term, 'stop', 'becomes')) verb = undefined;
    if (is(term, 'item', 'option', 'count')) subject = is(term, 'option') ? (subject ?? term) : term;

    const linksChange = is(term, 'to')
      ? verb && (!marked(term, 'purpose') || is(verb, 'swap'))
      : is(term, 'with') && is(verb, 'swap');
    if (linksChange && leadsOn) {
      verb = undefined;
      return { ...term, kind: 'becomes' };
    }
    if (!is(term, 'to')) return undefined;
    if (!term.thai || !leadsOn) return { ...term, kind: 'in' };
    if (!subject) return { ...term, kind: 'oops' };
    const isDrafted = subject.selects === true || subject.ids.some((id) => drafted.includes(id));
    return { ...term, kind: isDrafted ? 'becomes' : 'filler' };
  });
}
