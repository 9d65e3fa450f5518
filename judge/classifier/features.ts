/** Only this many UTF-16 units of a text are read, which bounds the time that a decision takes. */
export const MAX_TEXT_LENGTH = 500;

/** The kinds of feature. A feature's hash carries its kind in the low bits. */
export const Kind = { words: 0, pairs: 1, letters: 2, length: 3 } as const;
export const kindOf = (hash: number): number => hash & 3;

/** How many earlier words each word is paired with. */
const PAIR_REACH = 8;
/** Pairs join only the first letters of their words, so that "charged" and "charges" count alike. */
const STEM_LENGTH = 5;

// Thai has no spaces, and `Intl.Segmenter` would cost more than all the rest of a decision. Rough syllables serve as
// its words: they need only be cut the same way each time.
const THAI_MARK = '\\u0e30-\\u0e3a\\u0e47-\\u0e4e';
const THAI_SYLLABLE = [
  '[เ-ไ]?', // a vowel written before its consonant
  '(?:[กขคตปพ](?=[รลว])|ห(?=[งญนมยรลว]))?', // the first consonant of a cluster
  `[ก-ฮ][${THAI_MARK}]*`,
  `(?:[อว](?![${THAI_MARK}]))?`, // a consonant that serves as a vowel
  '(?:(?<![ะำ])[กงดนบมยวรจตล](?![\\u0e30-\\u0e3a\\u0e47-\\u0e4bอ])\\u0e4c?)?', // a final that starts no syllable itself
].join('');
/** Any other character, such as an emoji or a placeholder from the private-use area, is a word by itself. */
const WORD = new RegExp(`${THAI_SYLLABLE}|[a-z0-9\\u00df-\\u024f]+|.`, 'suy');

const SPACE = 0x20;
const EDGE = 1;

/** A character adds at most a word, a run of two words, its pairs and two runs of letters. */
export const MAX_FEATURES = (MAX_TEXT_LENGTH + 2) * (PAIR_REACH + 4);

const hashes = new Int32Array(MAX_FEATURES);
const stems = new Int32Array(MAX_TEXT_LENGTH);
let count = 0;

/** Hashes a text's features straight from its character codes, repeats included. The next call overwrites the result. */
export function hashFeatures(text: string): Int32Array {
  const line = tidy(text);
  count = 0;
  addWords(line);
  addLetters(line);
  add(Kind.length, mix(EDGE, Math.floor(2 * Math.log2(line.length + 1))));
  // Every text has this one, so its weight is the label's bias.
  add(Kind.length, EDGE);
  return hashes.subarray(0, count);
}

function tidy(text: string): string {
  return text
    .slice(0, MAX_TEXT_LENGTH)
    .toLowerCase()
    .replace(/[\s\u200b]{2,}|[^\S ]|\u200b/g, ' ')
    .trim()
    .slice(0, MAX_TEXT_LENGTH);
}

/** Each word, each two in a row, and each two near each other in either order. */
function addWords(line: string): void {
  let previous = EDGE;
  let words = 0;
  for (let at = 0; at < line.length;) {
    if (line.charCodeAt(at) === SPACE) at++;
    WORD.lastIndex = at;
    WORD.test(line);
    const stemEnd = Math.min(at + STEM_LENGTH, WORD.lastIndex);
    const stem = mixRange(EDGE, line, at, stemEnd);
    const word = mixRange(stem, line, stemEnd, WORD.lastIndex);
    at = WORD.lastIndex;

    add(Kind.words, word);
    add(Kind.words, mix(mix(EDGE, previous), word));
    for (let other = Math.max(0, words - PAIR_REACH); other < words; other++) {
      add(Kind.pairs, mix(EDGE, stem + stems[other]!));
    }
    stems[words++] = stem;
    previous = word;
  }
  add(Kind.words, mix(mix(EDGE, previous), EDGE));
}

/** Runs of three and four characters that may start or end at a space but never cross one. They survive typos. */
function addLetters(line: string): void {
  let one = mix(EDGE, SPACE);
  let two = 0;
  let three = 0;
  for (let at = 0; at <= line.length; at++) {
    const code = at < line.length ? line.charCodeAt(at) : SPACE;
    if (three !== 0) add(Kind.letters, mix(three, code));
    if (two !== 0) add(Kind.letters, (three = mix(two, code)));
    two = mix(one, code);
    one = mix(EDGE, code);
    if (code === SPACE) two = three = 0;
  }
}

function add(kind: number, hash: number): void {
  hashes[count++] = (hash << 2) | kind;
}

function mix(hash: number, value: number): number {
  const product = Math.imul((Math.imul(hash, 0x2c1b3c6d) + value) | 0, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function mixRange(seed: number, line: string, start: number, end: number): number {
  let hash = seed;
  for (let at = start; at < end; at++) hash = mix(hash, line.charCodeAt(at));
  return hash;
}
