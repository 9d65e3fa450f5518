import { normalise, type Span } from './normalise.js';

/**
 * The smallest piece that a word can start or end on: a Latin word, a number, a Thai letter with its vowels and marks,
 * or a sign. Thai has no spaces, so its words are runs of tokens. The span is in the customer's own text.
 */
export interface Token extends Span {
  readonly script: 'latin' | 'digit' | 'thai' | 'sign';
  /** Normalised, without apostrophes and thousands separators. */
  readonly text: string;
  /** What is looked up: `text`, with one form for a word and its plural. */
  readonly key: string;
  /** White space comes before it. */
  readonly spaced: boolean;
}

const LATIN = String.raw`\p{sc=Latin}(?:'?\p{sc=Latin})*`;
const DIGITS = String.raw`\d+(?:,\d{3}(?!\d))*(?:[./]\d+)?`;
const THAI = String.raw`[\u0e40-\u0e44]*[\u0e01-\u0e2e][\u0e30-\u0e3a\u0e45\u0e47-\u0e4e]*|[\u0e2f\u0e30\u0e32\u0e33\u0e40-\u0e46]`;
// A hyphen inside a word and a stray mark are no more than spaces.
const SIGN = String.raw`(?!(?<=[\p{L}\d])-\p{L})[^ \p{Mn}]`;
// eslint-disable-next-line no-misleading-character-class -- each mark is meant by itself
const TOKEN = new RegExp(`(${LATIN})|(${DIGITS})|(${THAI})|${SIGN}`, 'gu');

export function tokenise(raw: string): Token[] {
  const normalised = normalise(raw);
  const tokens: Token[] = [];
  let previousEnd = 0;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(normalised.text); match; match = TOKEN.exec(normalised.text)) {
    const { 0: found, 1: latin, 2: digits, 3: thai, index } = match;
    const script = latin ? 'latin' : digits ? 'digit' : thai ? 'thai' : 'sign';
    const text = latin || digits ? found.replace(/[',]/g, '') : found;
    const { start, end } = normalised.original(index, index + found.length);
    tokens.push({ script, start, end, text, key: latin ? singular(text) : text, spaced: index > previousEnd });
    previousEnd = index + found.length;
  }
  return tokens;
}

/** One form for a word and its plural. It need not be a word itself: "berry" and "berries" both give "berrie". */
export function singular(word: string): string {
  if (word.length < 3) return word;
  if (word.endsWith('y')) return word.replace(/(?<=[^aeou])y$/, 'ie');
  if (word.length < 4 || !word.endsWith('s')) return word;
  return word.replace(/(?<=o|ch|sh|x|ss)es$|(?<!s)s$/, '');
}

/** What a name is looked up by. Spaces are left out, so that "pepper jack" finds "pepperjack". */
export function keyOf(text: string): string {
  return tokenise(text).reduce((key, token) => key + token.key, '');
}

const dictionary = new Intl.Segmenter('th', { granularity: 'word' });
/** The segmenter is quadratic on Node 20, so it gets short runs. */
const LONGEST_RUN = 100;

/**
 * The tokens, with Thai letters joined into the dictionary's words. It splits loanwords wrongly, and costs far more
 * than `tokenise`: to find words that are known beforehand, use a `Phrasebook`.
 */
export function wordsOf(tokens: readonly Token[]): Token[] {
  const words: Token[] = [];
  for (let from = 0, to = 1; from < tokens.length; from = to++) {
    const continues = (token?: Token): boolean => token?.script === 'thai' && !token.spaced;
    while (tokens[from]!.script === 'thai' && continues(tokens[to]) && to - from < LONGEST_RUN) to++;
    words.push(...(to - from > 1 ? joinedIntoWords(tokens.slice(from, to)) : [tokens[from]!]));
  }
  return words;
}

function joinedIntoWords(letters: readonly Token[]): Token[] {
  const starts = new Set(
    Array.from(dictionary.segment(letters.map(({ text }) => text).join('')), ({ index }) => index),
  );
  const words: Token[] = [];
  let offset = 0;
  for (const letter of letters) {
    const word = starts.has(offset) ? undefined : words.pop();
    words.push(word ? { ...word, end: letter.end, text: word.text + letter.text, key: word.key + letter.key } : letter);
    offset += letter.text.length;
  }
  return words;
}
