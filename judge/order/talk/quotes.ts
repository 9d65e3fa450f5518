import { readWords } from '../../text/language-data.js';
import type { Passage } from '../../text/passage.js';
import { Phrasebook } from '../../text/phrasebook.js';
import { tokenise } from '../../text/tokens.js';
import { wishId } from '../menu.js';
import { after, is, marked, quote, seek, spanning, type Term } from '../terms.js';

const CUES = new Phrasebook(readWords('order/quotes'));
const LONGEST_QUOTE = 40;

export function isInscription(words: string): boolean {
  return /["“”]/.test(words) || CUES.find(tokenise(words)).some(({ meanings }) => meanings.includes('inscription'));
}

/** What follows "write" or "note:", and what stands in quotation marks, is to be copied, whatever it says. */
export function quotesIn(terms: readonly Term[], passage: Passage): Term[] {
  const cueAt = (at: number): string | undefined => {
    const cue = CUES.at(passage.tokens, terms[at]!.token);
    const isWholeWord = cue && terms.slice(at, at + 6).some(({ end }) => end === cue.end);
    return isWholeWord || terms[at]!.entry?.options.length ? cue?.meanings[0] : undefined;
  };
  const quotes: Term[] = [];
  for (let at = 0; at < terms.length; at++) {
    const cue = cueAt(at);
    const isOpener = (cue === 'inscription' || cue === 'remark') && !is(terms[at - 1], 'no');
    const last = isOpener ? endOfDictation(terms, at, cueAt) : endOfQuotation(terms, at);
    const words = last > at ? terms.slice(at, last + 1) : [];
    if (words.slice(1).every((word) => is(word, 'filler', 'question', 'stop', 'also'))) continue;
    const span = { ...spanning(terms[at]!, terms[last]), entry: undefined };
    const ids = [wishId(quote(passage.raw, [span]))];
    quotes.push(
      cue === 'remark' ? { ...span, kind: 'remark' } : { ...span, kind: 'option', ids, whole: true, named: [] },
    );
    // "Writing" may be a service on the menu.
    if (terms[at]!.entry?.options.length) quotes.push({ ...terms[at]!, kind: 'menu' });
    at = last;
  }
  return quotes;
}

function closingMark(terms: readonly Term[], at: number): number {
  if (!/^["']$/.test(terms[at]?.text ?? '') || is(terms[at - 1], 'number')) return -1;
  const length = terms.slice(at + 1, at + LONGEST_QUOTE).findIndex(({ text }) => text === terms[at]!.text);
  return length > 0 ? at + 1 + length : -1;
}

/** People put the name of a dish in quotation marks too. */
function endOfQuotation(terms: readonly Term[], at: number): number {
  const last = closingMark(terms, at);
  const words = last < 0 ? [] : terms.slice(at + 1, last);
  const isName = words.some(({ entry }) => entry?.items.length) || words.every((word) => is(word, 'menu', 'number'));
  return isName ? -1 : last;
}

/** It runs to its closing mark, to the end of its line, or to where the order goes on. */
function endOfDictation(terms: readonly Term[], at: number, cueAt: (at: number) => string | undefined): number {
  let last = at;
  // The words may stand on the next line.
  for (let next = terms[at + 1]; next && (next.text !== '\n' || last < at + 3); next = terms[last + 1]) {
    if (closingMark(terms, last + 1) > 0) return closingMark(terms, last + 1);
    const pauses = last > at && (is(next, 'stop', 'and') || (next.spaced && (next.thai || terms[last]!.thai)));
    const resumed = seek(terms, last, 1, 'stop', 'and');
    if (pauses && terms[resumed] && (cueAt(resumed) === 'resumes' || isOrderAt(terms, resumed))) break;
    if (next.text === '\n' && cueAt(last) === undefined && !is(terms[last], 'filler')) break;
    last++;
  }
  const isPolite = (term: Term): boolean => is(term, 'filler') && term.spaced && marked(term, 'polite');
  while (last > at + 1 && (isPolite(terms[last]!) || /^[,\n]$/.test(terms[last]!.text))) last--;
  return last;
}

/** A name alone may be a person's. An order has a verb or a number too. */
function isOrderAt(terms: readonly Term[], at: number): boolean {
  const to = seek(terms, at - 1, 1, 'want', 'with', 'no', 'also', 'add', 'more', 'number', 'article', 'unit', 'filler');
  const { entry, text = '', kind } = terms[to] ?? {};
  const isLed = terms.slice(at, to).some((term) => !is(term, 'filler'));
  if (kind === 'request') return isLed;
  const isName = kind === 'menu' && entry!.items.length + entry!.options.length > 0;
  return isName && (isLed || /\d/.test(text) || is(after(terms, to, 'menu'), 'number', 'unit'));
}
