import { after, before, is, marked, seek, type Setting, spanning, type Term } from '../terms.js';

/** How many words may stand between "if" and "sold out". */
const LONGEST_CONDITION = 7;

/** "…, if not, a mocha" and "if the latte is out, a mocha" are for the kitchen, to the end of their sentence. */
export function noteFallback(terms: readonly Term[], { drafted, topic }: Setting): Term[] {
  const from = terms.findIndex((_, at) => opensFallback(terms, at));
  const first = terms[from];
  if (!first) return [...terms];
  const end = terms.findIndex((term, at) => at > from && endsFallback(term));
  const words = terms.slice(from, end < 0 ? undefined : end);
  const replacedBy = (...others: Term[]): Term[] => terms.toSpliced(from, words.length, ...others);
  const note: Term = { ...spanning(first, words.at(-1)), kind: 'request' };
  const earlier = terms.slice(0, from).filter(isItem);

  const wanted = firstChoice(words);
  if (!wanted) return earlier.length > 0 ? replacedBy(note) : [...terms];
  const isAmong = (items: readonly string[]): boolean => wanted.ids.some((id) => items.includes(id));
  if (isAmong([...drafted, ...earlier.flatMap(({ ids }) => ids)])) return replacedBy(note);
  // Said of an item that the bot has just spoken of, the condition is something that the customer was told.
  if (isAmong(topic)) {
    const second = words.findLastIndex(isItem);
    return replacedBy(...words.slice(seek(words, second, -1, 'option', 'count', 'want') + 1));
  }
  // The first choice is named nowhere else, so the condition orders it.
  const at = words.indexOf(wanted);
  const choice = words.slice(seek(words, at, -1, 'option') + 1, seek(words, at, 1, 'option'));
  const count = words.find((term) => is(term, 'count') && term.form !== 'article');
  const counted = !count ? choice : wanted.thai ? [...choice, count] : [count, ...choice];
  return replacedBy({ ...first, kind: 'and' }, ...counted, { ...note, spaced: true });
}

function isItem(term: Term): boolean {
  return is(term, 'item');
}

/** The item that the condition is about, if a second choice follows it. */
function firstChoice(words: readonly Term[]): Term | undefined {
  const at = seek(words, 0, 1, 'filler', 'the', 'no', 'option');
  const hasSecond = words.slice(at + 1).some(isItem) && !is(after(words, at, 'option', 'count'), 'or');
  return is(words[at], 'item') && hasSecond ? words[at] : undefined;
}

function endsFallback(term: Term): boolean {
  return (is(term, 'and') && !marked(term, 'concludes')) || /^[\n.!]$/.test(term.text);
}

function opensFallback(terms: readonly Term[], at: number): boolean {
  if (is(terms[at], 'request') && marked(terms[at], 'fallback')) return true;
  if (!marked(terms[at], 'supposes')) return false;
  const condition = terms.slice(at, at + LONGEST_CONDITION);
  // "If there's no latte".
  const next = seek(condition, 0, 1, 'filler');
  if (is(condition[next], 'no') && !condition[next]?.thai) return is(after(condition, next, 'option'), 'item');
  return condition.some((term, place) => {
    const isLacking = marked(term, 'lacking') || (marked(term, 'stocked') && is(condition[place - 1], 'no'));
    return isLacking && is(before(condition, place, 'filler', 'option', 'no'), 'item', 'it');
  });
}
