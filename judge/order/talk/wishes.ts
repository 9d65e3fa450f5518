import type { Passage } from '../../text/passage.js';
import { isWish, wishId } from '../menu.js';
import {
  before,
  CONTENT,
  is,
  type Kind,
  marked,
  namesFood,
  quote,
  type Setting,
  spanning,
  type Term,
  UNREAD,
} from '../terms.js';
import { ask, type Stretch } from './model.js';

const DEGREES: Kind[] = ['extra', 'light', 'extraAfter', 'lightAfter'];
/** A wish holds one of these, and may also start or end with those below. */
const CORE: Kind[] = [...UNREAD, ...DEGREES, 'apart', 'aside'];
const OPENING: Kind[] = ['no', 'remove', 'sideOf', 'more', 'dose', 'portion'];
const CLOSING: Kind[] = ['away', 'unit', 'measure', 'portion', 'more'];

/** A lost wish costs more than a needless note, and a lost refusal or food more still (P3). */
const LIKELY_ENOUGH = { wish: 0.35, refusal: 0.1, whole: 0.6 };
const MOST_JUDGED = 60;

/** The stretches between what the lines hold, without the grammar at their edges. */
export function leftoversOf(terms: readonly Term[]): Stretch[] {
  const isTaken = (term: Term): boolean =>
    is(term, ...CONTENT, 'stop', 'but', 'remark', 'person') || (is(term, 'chatter') && term.talk !== undefined);
  const stretches: Stretch[] = [];
  for (let start = 0, end = 1; start < terms.length; start = end++) {
    if (isTaken(terms[start]!)) continue;
    const pauses = (at: number): boolean =>
      terms[at]!.thai && terms[at]!.spaced && !is(terms[at - 1], 'no', 'apart', 'with');
    while (terms[end] && !isTaken(terms[end]!) && !pauses(end)) end++;
    const words = terms.slice(start, end);
    const [first, last] = [
      words.findIndex((term) => is(term, ...CORE)),
      words.findLastIndex((term) => is(term, ...CORE)),
    ];
    if (first < 0) continue;
    const opening = words.findIndex(
      (term, at) =>
        is(term, ...CORE, ...OPENING) ||
        (at === first - 1 && marked(term, 'intensifies')) ||
        (term.thai && (is(term, 'with') || (is(term, 'unit') && words[at + 1]?.spaced === false))),
    );
    const closing = words.findLastIndex(
      (term, at) => at === last || is(term, ...CLOSING) || (at === last + 1 && is(term, 'no')),
    );
    stretches.push({ terms, from: start + opening, to: start + closing + 1 });
  }
  return stretches;
}

/** Makes each leftover a wish about a dish, a remark about the whole order, or talk that nobody need read. */
export function readWishes(terms: readonly Term[], { passage }: Setting): readonly Term[] {
  const done: Term[] = [];
  let copied = 0;
  for (const [place, stretch] of leftoversOf(terms).entries()) {
    done.push(...terms.slice(copied, stretch.from));
    const words = terms.slice(stretch.from, (copied = stretch.to));
    const previous = before(done, done.length, 'and', 'or', 'stop');
    const refuses = (term?: Term): boolean => is(term, 'no', 'remove') || term?.modifier === 'no';
    // In "no onions, pickles or mayo" the refusal goes on, and a part of the list would say the opposite.
    const goesOn =
      refuses(previous) &&
      words.every((word) => is(word, 'unknown', 'request', 'unit', 'and', 'or')) &&
      !/[\n.]/.test(done.at(-1)!.text);
    const negated = negatedLead(done, words[0]!, passage);
    const wish = place < MOST_JUDGED ? ask('wish', stretch) : 1;
    const isCostlyToLose = goesOn || words.some(refuses) || negated.some(refuses) || namesFood(words);
    if (wish < (isCostlyToLose ? LIKELY_ENOUGH.refusal : LIKELY_ENOUGH.wish)) {
      const [first, last] = [
        words.findIndex((word) => is(word, ...CORE)),
        words.findLastIndex((word) => is(word, ...CORE)),
      ];
      done.push(
        ...words.map((word, at): Term =>
          at < first || at > last ? word : { ...word, kind: 'chatter', talk: undefined },
        ),
      );
      continue;
    }
    if (goesOn && (isWish(previous!) || is(previous, 'remark')))
      words.unshift(...done.splice(done.lastIndexOf(previous!)));
    else if (negated.length > 0) words.unshift(...done.splice(-negated.length));
    else if (isCountedBefore(done, terms[copied])) words.unshift(done.pop()!);
    if (isCountedAfter(words, terms[copied], done)) words.push(terms[copied++]!);

    const span = { ...spanning(words[0]!, words.at(-1)), entry: undefined, measures: undefined, manner: undefined };
    // A refusal is carried on the term only to let the list go on. Its words hold the "no".
    const shared = { ...span, modifier: words.some(refuses) ? ('no' as const) : undefined, talk: 1 - wish };
    const subject = goesOn ? previous : subjectOf(words, done.at(-1), terms[copied]);
    const ids = [wishId(quote(passage.raw, subject ? [span, subject] : [span]))];
    const isWhole =
      place >= MOST_JUDGED ||
      (!subject && !(is(done.at(-1), 'count') && !span.thai) && ask('whole', stretch) > LIKELY_ENOUGH.whole);
    done.push(
      isWhole
        ? { ...withItsClause(shared, stretch), kind: 'remark', ids: [] }
        : { ...shared, kind: 'option', ids, whole: true, named: [] },
    );
  }
  const all = [...done, ...terms.slice(copied)];
  return copied === 0 ? terms : all.map((term) => (isWish(term) ? { ...term, modifier: undefined } : term));
}

/** The words from a negation up to a wish under it. Without them, "don't add a lid" would ask for one. */
function negatedLead(done: readonly Term[], first: Term, passage: Passage): readonly Term[] {
  const negation = passage.negationOf(first.token);
  const from = negation ? done.findLastIndex(({ token }) => token <= negation.from) : -1;
  const lead = from < 0 ? [] : done.slice(from);
  const isApart = (term: Term): boolean =>
    is(term, ...CONTENT, 'and', 'remark', 'person') && !(is(term, 'count') && term.manner === 'article');
  return lead.some(isApart) ? [] : lead;
}

/** English grammar is part of what a remark says: "leave it with the guard", and not just "guard". */
function withItsClause(remark: Term, { terms, from, to }: Stretch): Term {
  const isEdge = (term: Term): boolean => is(term, ...CONTENT, 'stop', 'and', 'but', 'remark', 'person') || term.thai;
  const first = terms.findLastIndex((term, at) => at < from && isEdge(term));
  const last = terms.findIndex((term, at) => at >= to && isEdge(term));
  if (remark.thai || is(terms[first], ...CONTENT) || is(terms[last], ...CONTENT)) return remark;
  const lead = terms.slice(first + 1, from).find((term) => is(term, 'keep', 'change', 'with', 'in'));
  const end = terms.slice(to, last < 0 ? undefined : last).findLast((term) => !marked(term, 'polite'));
  return spanning(spanning(remark, lead), end);
}

/** "With 2 cherries" and "a rush order", but not "a piping hot mocha". */
function isCountedBefore(done: readonly Term[], next: Term | undefined): boolean {
  const count = done.at(-1);
  if (!is(count, 'count') || count!.thai) return false;
  return is(done.at(-2), 'with', 'add') || (count!.manner === 'article' && !is(next, 'item', 'option'));
}

/** "Dip 2 bags" counts the dips, once the dish has its count. "No greens 1" counts dishes. */
function isCountedAfter(words: readonly Term[], count: Term | undefined, done: readonly Term[]): boolean {
  // "Apart, two bags".
  if (count?.unit && words.every((word) => is(word, 'apart')) && is(done.at(-1), 'count')) return true;
  if (!is(count, 'count') || !words[0]!.thai || words.some((word) => is(word, 'no', 'apart', ...DEGREES))) return false;
  if (is(done.at(-1), 'option') && !words[0]!.spaced && is(words[0], 'request') && words.length === 1)
    return marked(words[0], 'handedOut');
  const dish = done.slice(-12).findLast((term) => is(term, 'item', 'count'));
  return !is(dish, 'item') || (marked(words.at(-1), 'handedOut') && is(done.at(-1), 'want', 'more', 'add'));
}

/** The option that the wish describes, "egg runny" or "piping hot": before it in Thai, and after it in English. */
function subjectOf(words: readonly Term[], last: Term | undefined, next: Term | undefined): Term | undefined {
  const [first] = words;
  const subject = first!.thai ? (first!.spaced ? undefined : last) : is(words.at(-1), 'aside') ? undefined : next;
  const hasOwnSubject =
    is(first, 'with', 'apart') || namesFood(words) || (is(first, 'no') && !marked(first, 'negatesQuality'));
  return is(subject, 'option') && !isWish(subject!) && !hasOwnSubject ? subject : undefined;
}
