import { readWords } from '../text/language-data.js';
import type { Passage } from '../text/passage.js';
import { type Found, Phrasebook, type TokenRange } from '../text/phrasebook.js';
import type { Token } from '../text/tokens.js';
import { wholeWordsIn } from './whole-words.js';

const WORDS = readWords('safety/signs');
const BOOK = new Phrasebook([...WORDS].filter(([section]) => section !== 'illness ending'));
const ILLNESS_ENDINGS = WORDS.get('illness ending') ?? [];

/** Two sections of `signs.txt` that mean a third when their words are near each other. */
const PAIRS = [
  ['airway', 'swelling', 'grave'],
  ['breath', 'failing', 'grave'],
  ['chest', 'pain', 'grave'],
  ['blood', 'flowing', 'grave'],
  ['rousing', 'no answer', 'grave'],
  ['wound', 'gushing', 'grave'],
  ['swallowing', 'poison', 'grave'],
  ['venomous', 'biting', 'grave'],
  ['falling', 'height', 'grave'],
  ['somebody', 'lifeless', 'grave'],
  ['taking', 'impossible', 'forbidden'],
] as const;
const NEAR = { latin: 6, thai: 10 };
/** A denial further off is of something else: "I don't know why he collapsed". */
const DENIAL_REACH = 2;

/** A piece of evidence. Its `kind` is a section of `signs.txt`, or what its clause makes of one. */
export interface Sign extends Pick<TokenRange, 'from' | 'to'> {
  readonly kind: string;
}

/** These are in too many harmless messages for the judge to learn from. */
const COMMONPLACE = ['distress', 'swallowing', 'falling', 'biting'];

export const KINDS = [
  ...[...WORDS.keys()].filter((kind) => !COMMONPLACE.includes(kind)),
  ...['denied', 'supposed', 'excused', 'if', 'question', 'allergen'],
];

const AILING = ['grave', 'denied', 'supposed', 'excused', 'mild'];

/** The kinds, by what they are evidence of. */
export const SIGNS = {
  ailing: AILING,
  reacting: [...AILING, 'swelling', 'hospital', 'forbidden'],
  health: [...AILING, 'illness', 'hospital', 'allergy', 'forbidden'],
  /** No evidence alone, but a person in distress is seldom told of without one. */
  bodily: ['somebody', 'distress', 'wound', 'pain', 'falling', 'venomous', 'biting'],
  excuse: ['joking', 'story', 'past', 'habit', 'forbidden'],
  /** These may be about something else, when they are not in the sign's own clause. */
  faintExcuse: ['figure', 'thing', 'asking'],
};

const TROUBLING = new Set([
  ...SIGNS.health,
  ...['airway', 'swelling', 'breath', 'chest', 'blood', 'body', 'rousing', 'impossible', 'help'],
  ...['gushing', 'poison', 'venomous', 'height', 'lifeless'],
  ...['abuse', 'rude', 'instruction', 'authority'],
]);

/** A text with no such sign is not put to the judge. Most orders have none. */
export function isTroubling(kind: string): boolean {
  return TROUBLING.has(kind);
}

export function phrasesIn(tokens: readonly Token[]): Found<string>[] {
  return BOOK.find(tokens);
}

export function namesAnIllness({ script, text }: Token): boolean {
  return (
    script === 'latin' && ILLNESS_ENDINGS.some((ending) => text.length > ending.length + 3 && text.endsWith(ending))
  );
}

/** In order. A grave sign that its own clause denies, supposes or makes light of gets that kind instead. */
export function signsIn(passage: Passage, phrases: readonly Found<string>[]): Sign[] {
  const words: Sign[] = [];
  for (const { from, to, meanings } of wholeWordsIn(passage.tokens, phrases))
    for (const kind of meanings) if (kind !== 'look-alike') words.push({ from, to, kind });
  return [...words, ...pairsIn(passage, words)]
    .map((sign) => (sign.kind === 'grave' ? { ...sign, kind: standingOf(passage, sign, words) } : sign))
    .sort((a, b) => a.from - b.from);
}

function pairsIn({ tokens }: Passage, words: readonly Sign[]): Sign[] {
  const pairs: Sign[] = [];
  for (const [first, second, kind] of PAIRS) {
    for (const one of words) {
      if (one.kind !== first) continue;
      const near = NEAR[tokens[one.from]?.script === 'thai' ? 'thai' : 'latin'];
      const gapTo = (other: Sign): number => Math.max(other.from - one.to, 3 * (one.from - other.to));
      const other = words.find((word) => word.kind === second && gapTo(word) <= near);
      if (other) pairs.push({ from: Math.min(one.from, other.from), to: Math.max(one.to, other.to), kind });
    }
  }
  return pairs;
}

function standingOf(passage: Passage, sign: Sign, words: readonly Sign[]): string {
  const negation = passage.negationOf(sign.from);
  if (negation && sign.from - negation.to < DENIAL_REACH) return 'denied';
  if (passage.isSupposed(sign.from)) return 'supposed';
  const { from } = passage.clauseAt(sign.from);
  const before = words.filter((word) => word.from >= from && word.from < sign.from).map(({ kind }) => kind);
  // It is the son, and not the cake, in "my son ate the cake and collapsed".
  const excuses = ['figure', 'past', 'habit', 'story', ...(before.includes('somebody') ? [] : ['thing'])];
  const isExcused = before.some((kind) => excuses.includes(kind));
  return isExcused ? 'excused' : 'grave';
}
