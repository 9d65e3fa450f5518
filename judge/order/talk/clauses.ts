import { overlap } from '../ids.js';
import { isWish } from '../menu.js';
import { after, CONTENT, is, marked, opensClause, type Setting, spanning, type Term, UNREAD } from '../terms.js';
import { ask, type Stretch } from './model.js';

/** Beside a clause that orders, a toss-up is talk. A message with nothing else was sent to the reader for a reason. */
const SURE_ENOUGH = { beside: 0.55, alone: 0.8 };
const MOST_JUDGED = 30;

/** The passage's clauses, cut further where a story turns into an order or an order into its purpose. */
export function clausesOf(terms: readonly Term[], { passage }: Pick<Setting, 'passage'>): Stretch[] {
  const clauses: Stretch[] = [];
  let [from, hasUnread, hasContent] = [0, false, false];
  terms.forEach((term, at) => {
    const [last, next] = [terms[at - 1], terms[at + 1]];
    const isBound = last?.thai && is(last, 'no', 'apart', 'with', 'each', 'becomes', 'another');
    const limits = is(term, 'only') && is(last, 'count') && !is(next, 'count', 'item', 'option');
    const pauses =
      (last && passage.clauseAt(term.token) !== passage.clauseAt(last.token)) ||
      (term.spaced && (term.thai || last?.thai) && !is(term, 'count') && !term.measures && !limits);
    const turns =
      (hasUnread &&
        hasContent &&
        (is(term, 'becomes') || marked(term, 'turns') || (is(term, 'want') && !is(last, 'no')))) ||
      (hasUnread && hasContent && (term.manner === 'share' || last?.text === ':')) ||
      ((is(term, 'and') || marked(term, 'concludes')) && is(next, 'count', 'item', 'want')) ||
      (hasContent &&
        marked(term, 'purpose') &&
        is(next, 'filler', 'chatter') &&
        !is(after(terms, at, 'filler', 'chatter', 'the', 'want'), ...CONTENT));
    if (at > from && ((pauses && !isBound) || turns)) {
      clauses.push({ terms, from, to: at });
      [from, hasUnread, hasContent] = [at, false, false];
    }
    hasUnread ||= is(term, ...UNREAD);
    hasContent ||= is(term, ...CONTENT);
  });
  return terms.length > 0 ? [...clauses, { terms, from, to: terms.length }] : [];
}

/** Only a clause with words that the grammar does not explain can be talk, or a longing that ends in "but". */
export function needsJudging({ terms, from, to }: Stretch): boolean {
  const words = terms.slice(from, to);
  const isTakenBack = is(terms[to], 'but') && words.some((term) => marked(term, 'wishes'));
  return (
    isTakenBack ||
    words.some((term) => is(term, 'unknown', 'ordinary', 'chatter', 'question') || term.measures === 'people')
  );
}

/** Not all that is named is ordered. Sets aside the clauses that only tell or ask of something. */
export function setAsideTalk(terms: readonly Term[], setting: Setting): readonly Term[] {
  if (!needsJudging({ terms, from: 0, to: terms.length })) return terms;
  let judged = 0;
  const clauses = clausesOf(terms, setting).map((clause) => ({
    words: terms.slice(clause.from, clause.to),
    talk: needsJudging(clause) && judged++ < MOST_JUDGED ? ask('talk', clause) : 0,
  }));
  const ordering = clauses.filter(({ talk }) => talk < SURE_ENOUGH.beside).flatMap(({ words }) => words);
  const [namesItem, says] = [['item'] as const, CONTENT].map((kinds) => ordering.some((term) => is(term, ...kinds)));
  const isDrafted = (term: Term): boolean => overlap(term.ids, setting.drafted);
  const isBareCount = (term: Term): boolean => is(term, 'count') && term.manner === 'bare';
  const firstNaming = clauses.findIndex(({ words }) => words.some((term) => is(term, 'item')));

  return clauses.flatMap(({ words, talk }, at) => {
    const item = words.find((term) => is(term, 'item'));
    // With no name in it, a clause may be a wish or something that is not on the menu.
    const hasName = words.some((term) => is(term, 'item', 'option'));
    const isCounted = item && words.some((term) => is(term, 'count') && term.manner !== 'article');
    // "I loved the mocha, two please" needs the name, and so does "the cake is too much, drop it".
    const isPointedAt = clauses[at + 1]?.words.findLast((term) => is(term, 'item', 'count'))?.manner === 'share';
    const isSubject = item && (isPointedAt || (!namesItem && (setting.drafted.length === 0 || isDrafted(item))));
    // Before any dish is named, a number among strange words is as likely to be part of a story.
    const isPreamble = at < firstNaming && setting.drafted.length === 0 && !words.some(({ unit }) => unit);
    const isBeside = (hasName && !isCounted && (says || isSubject)) || (isPreamble && words.some(isBareCount));
    const isTalk = talk >= (isBeside ? SURE_ENOUGH.beside : SURE_ENOUGH.alone);
    const isAllThereIs =
      !says && item && !(isDrafted(item) && ordering.some((term) => is(term, 'remove', 'away', 'no')));
    if (!isTalk || isAllThereIs)
      return talk > 0 ? words.map((term) => (is(term, ...CONTENT) ? { ...term, talk } : term)) : words;
    const stays = (term: Term): boolean =>
      is(term, 'stop', 'remark', 'person') ||
      isWish(term) ||
      Boolean(isSubject && (term === item || (is(term, 'option') && !isDrafted(item))));
    return words.map((term): Term => (stays(term) ? term : { ...term, kind: 'chatter', talk, measures: undefined }));
  });
}

/** "…, if not, a mocha" and "if the latte is out, a mocha" are for the kitchen, to the end of their sentence. */
export function noteFallback(terms: readonly Term[], { drafted, topic, passage }: Setting): readonly Term[] {
  const isLacking = (term: Term, at: number): boolean =>
    (marked(term, 'lacking') ||
      (is(term, 'no') && (marked(terms[at + 1], 'stocked') || (!term.thai && is(terms[at + 1], 'item'))))) &&
    passage.isSupposed(term.token);
  const cue = terms.findIndex((term, at) => marked(term, 'fallback') || isLacking(term, at));
  if (cue < 0) return withoutSoldOut(terms, drafted);
  const from = Math.max(
    0,
    terms.findLastIndex((term, at) => at <= cue && (marked(term, 'fallback') || marked(term, 'supposes'))),
  );
  const end = terms.findIndex(
    (term, at) => at > cue && ((is(term, 'and') && !marked(term, 'concludes')) || /^[\n.!]$/.test(term.text)),
  );
  const words = terms.slice(from, end < 0 ? undefined : end);
  const note: Term = { ...spanning(words[0]!, words.at(-1)), kind: 'remark' };
  const earlier = [
    ...drafted,
    ...terms.slice(0, from).flatMap((term) => (is(term, 'item') ? term.ids.slice(0, 1) : [])),
  ];
  const pause = words.findIndex((term, at) => from + at > cue && opensClause(term));
  const first = words.slice(0, pause < 0 ? cue - from + 2 : pause).find((term) => is(term, 'item'));
  if (!first || overlap(first.ids, earlier))
    return earlier.length > 0 ? terms.toSpliced(from, words.length, note) : terms;
  // Said of an item that the bot has just spoken of, the condition is something that the customer was told.
  if (overlap(first.ids, topic)) return terms.toSpliced(from, Math.max(cue - from, words.indexOf(first)) + 1);
  return terms.toSpliced(from, words.length, first, note);
}

/** In the Thai "there's no soup, then rice", the customer has been told so, and gives the soup up. */
function withoutSoldOut(terms: readonly Term[], drafted: readonly string[]): readonly Term[] {
  const at = terms.findIndex((term, index) => is(term, 'no') && marked(terms[index + 1], 'stocked'));
  const [no, , item, ...rest] = at < 0 ? [] : terms.slice(at);
  const isGivenUp = no && item && overlap(item.ids, drafted) && rest.some((term) => marked(term, 'concludes'));
  return isGivenUp
    ? terms.toSpliced(at, 3, { ...no, kind: 'remove' }, item, { ...item, kind: 'stop', ids: [] })
    : terms;
}
