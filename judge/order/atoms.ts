/** The smallest piece that a word can start or end on: a Latin word, a number, a Thai letter with its marks, a sign. */
export interface Atom {
  readonly script: 'latin' | 'digit' | 'thai' | 'sign';
  /** Offsets in the raw text. */
  readonly start: number;
  readonly end: number;
  /** Lower case, without accents, apostrophes and slips of the Thai keyboard. */
  readonly text: string;
  /** What is looked up: `text`, but singular. */
  readonly key: string;
  /** White space comes before it. */
  readonly spaced: boolean;
}

const LATIN = String.raw`\p{sc=Latin}(?:\p{sc=Inherited}|['’]?\p{sc=Latin})*`;
const DIGITS = String.raw`[\d๐-๙]+(?:,\d{3}(?!\d))*(?:[./]\d+)?`;
const THAI = String.raw`[เ-ไ]*[ก-ฮ](?:[ะาำๅ]|\p{Mn})*|[ฯะาำเ-ๆ]`;
// A hyphen inside a word, stray marks and the invisible characters that phones insert are no more than spaces.
const SIGN = String.raw`\n|(?!(?<=[\p{L}\d])-\p{L})[^\s\p{Cf}\p{Mn}]`;
const ATOM = new RegExp(`(${LATIN})|(${DIGITS})|(${THAI})|${SIGN}`, 'gu');

/** Cuts a text into normalised atoms. */
export function atomsOf(text: string): Atom[] {
  const atoms: Atom[] = [];
  let previousEnd = 0;
  for (const { 0: raw, 1: latin, 2: digits, 3: thai, index: start } of text.matchAll(ATOM)) {
    const script = latin ? 'latin' : digits ? 'digit' : thai ? 'thai' : 'sign';
    const plain = NORMALISE[script](raw);
    const key = latin ? singular(plain) : plain === '&' ? 'and' : plain;
    atoms.push({ script, start, end: start + raw.length, text: plain, key, spaced: start > previousEnd });
    previousEnd = start + raw.length;
  }
  return atoms;
}

const NORMALISE: Record<Atom['script'], (raw: string) => string> = {
  latin: (raw) =>
    raw
      .normalize('NFKD')
      .replace(/['’]|\p{M}/gu, '')
      .toLowerCase(),
  digit: (raw) => raw.replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - 0xe50)).replaceAll(',', ''),
  thai: (raw) =>
    raw.length < 3
      ? raw
      : raw
          .replace('เเ', 'แ')
          .replace(/(.)\1+/g, '$1')
          .replace(/\u0e4d([่-๋]?)า/, '$1ำ')
          .replace(/([่-๋])([\u0e31\u0e34-\u0e39])/, '$2$1')
          .replace(/ำ([่-๋])/, '$1ำ'),
  sign: (raw) => raw,
};

/** "Ones" and "times" are words of their own, and "ups" is too short for the rule. */
const IRREGULAR = new Map(Object.entries({ ones: 'ones', times: 'times', ups: 'up' }));

/** One form for a word and its plural. It need not be English: "berry" and "berries" both give "berrie". */
export function singular(word: string): string {
  const irregular = IRREGULAR.get(word);
  if (irregular) return irregular;
  if (word.length < 3) return word;
  if (word.endsWith('y')) return word.replace(/(?<=[^aeou])y$/, 'ie');
  if (word.length < 4 || !word.endsWith('s')) return word;
  return word.replace(/(?<=o|ch|sh|x|ss)es$|(?<!s)s$/, '');
}

/** Spaces are left out, so that "pepper jack" finds "pepperjack". */
export function keyOf(text: string): string {
  return atomsOf(text)
    .map(({ key }) => key)
    .join('');
}

const thaiWords = new Intl.Segmenter('th', { granularity: 'word' });

/** The offsets at which the dictionary starts a Thai word. It splits loanwords wrongly, so these are only hints. */
export function thaiWordStarts(text: string): Set<number> {
  const starts = new Set<number>();
  // The segmenter is quadratic on Node 20, so it gets short runs.
  for (const run of text.matchAll(/[ก-๎]{1,200}/g)) {
    for (const word of thaiWords.segment(run[0])) starts.add(run.index + word.index);
  }
  return starts;
}
