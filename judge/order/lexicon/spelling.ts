import { distance } from 'fastest-levenshtein';
import { readLines } from '../../text/language-data.js';
import { isThai } from '../language.js';
import { type Entry, isWholeName, shelve } from './entry.js';

const [THAI, ENGLISH] = [readLines('order/sounds', ['th']), readLines('order/sounds', ['en'])];

function rewriter(lines: readonly string[] = []): (text: string) => string {
  const rules = lines.map((line) => line.split(/ => ?/)).map(([from, to]) => [new RegExp(from!, 'g'), to!] as const);
  return (text) => rules.reduce((result, [from, to]) => result.replace(from, to), text);
}

const ALIKE = new Map(THAI.get('alike')?.flatMap((row) => [...row].map((letter) => [letter, row.charAt(0)])));
const SPELLING = { thai: rewriter(THAI.get('spelling')), latin: rewriter(ENGLISH.get('spelling')) };
const EAR = { thai: rewriter(THAI.get('ear')), latin: rewriter(ENGLISH.get('ear')) };
const RESPELLINGS = THAI.get('respelling')!.map((line) => rewriter([line]));
const [VOWELS, FAINT, KINDRED] = [ENGLISH.get('vowels')![0]!, ENGLISH.get('faint')![0]!, ENGLISH.get('kindred')!];

export const withoutTones = rewriter(THAI.get('tones'));

/** One spelling for Thai that sounds alike in everyday speech. */
export function thaiSound(thai: string): string {
  let sound = '';
  for (const letter of withoutTones(thai)) sound += ALIKE.get(letter) ?? letter;
  return SPELLING.thai(sound);
}

/** Each sound that a name may be typed as. */
export function thaiSounds(name: string): string[] {
  return [...new Set([...RESPELLINGS.map((respell) => respell(name)), name])].map(thaiSound);
}

function undoubled(text: string): string {
  return text.replace(/(.)\1+/g, '$1');
}

/** Roughly how a name sounds, in either script. */
export function soundOf(name: string): string {
  return undoubled(isThai(name) ? EAR.thai(withoutTones(name)) : EAR.latin(name));
}

/** Among more sounds than this, a slip is looked for only after a longer start. */
const MOST_COMPARED = 80;
const STARTS = [3, 6];

/** Values by a sound, shelved by its start and its length, so that a search looks at few of them. */
class Sounds<Value> {
  private readonly bySound = new Map<string, Value[]>();
  private readonly shelves = new Map<string, string[]>();

  add(sound: string, value: Value): void {
    if (this.bySound.get(sound)?.includes(value)) return;
    if (!this.bySound.has(sound)) shelve(this.shelves, sound.charAt(0) + sound.length, sound);
    shelve(this.bySound, sound, value);
  }

  /** Those that sound the same, or else those at the least gap, if that is finite. */
  nearest(sound: string, gapTo: (other: string, first: Value) => number): readonly Value[] {
    const same = this.bySound.get(sound);
    if (same) return same;
    let [best, least] = [[] as Value[], Number.MAX_VALUE];
    for (let length = sound.length - 2; length <= sound.length + 2; length++) {
      let shelf = this.shelves.get(sound.charAt(0) + length) ?? [];
      for (const start of STARTS.map((size) => sound.slice(0, size)))
        if (shelf.length > MOST_COMPARED) shelf = shelf.filter((other) => other.startsWith(start));
      for (const other of shelf.length > MOST_COMPARED ? [] : shelf) {
        const values = (distance(sound, other) <= 3 && this.bySound.get(other)) || [];
        const gap = values[0] ? gapTo(other, values[0]) : Infinity;
        if (gap <= least) [best, least] = [[...(gap < least ? [] : best), ...values], gap];
      }
    }
    return best;
  }
}

/** Finds the word that a typo was meant to be. A typo keeps its first sound, and the longer it is the more may slip. */
export class Speller {
  private readonly words = new Sounds<string>();

  add(word: string): void {
    this.words.add(plainly(word), word);
  }

  /** Undefined when nothing is near, or different words are equally near. */
  nearest(typed: string): string | undefined {
    if (typed.length < 4) return undefined;
    const sound = plainly(typed);
    const [best, ...others] = this.words.nearest(sound, (other, word) =>
      Math.min(countSlips(sound, other), isThai(word) ? Infinity : countSlips(typed, word)),
    );
    const isAlike = (other: string): boolean => plainly(other).startsWith(plainly(best!));
    return others.every(isAlike) ? best : undefined;
  }
}

function plainly(word: string): string {
  return undoubled(isThai(word) ? thaiSound(word) : SPELLING.latin(word));
}

/** Infinity when there are too many for words of this length. */
function countSlips(typed: string, word: string): number {
  const length = Math.max(typed.length, word.length);
  const slips = distance(typed, word);
  if (slips === 2 && length >= 4 && swapsNeighbours(typed, word)) return 1;
  if (slips > (length >= (isThai(word) ? 9 : 8) ? 2 : length >= 5 ? 1 : 0)) return Infinity;
  // In a short word, another consonant makes another word.
  const consonants = (text: string): string => text.replace(new RegExp(`[${VOWELS}\\u0e30-\\u0e39]`, 'g'), '');
  return length < 7 && typed.length === word.length && consonants(typed) !== consonants(word) ? Infinity : slips;
}

function swapsNeighbours(typed: string, word: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== word[index]);
  return typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === word;
}

/** Finds a name by ear: a loanword spelt another way, or Thai in Latin letters. */
export class Ear {
  private readonly names = new Sounds<Entry>();

  add(entry: Entry): void {
    this.names.add(soundOf(entry.key), entry);
  }

  /** The nearest names within `widestGap`, whole ones first. None when different things are equally near. */
  near(heard: string, widestGap: number): Entry[] {
    const found = this.names.nearest(heard, (sound) => {
      const gap = widestGap > 0 ? gapBetween(heard, sound) : Infinity;
      return gap <= widestGap ? gap : Infinity;
    });
    const meanings = new Set(found.map(({ inItems, inOptions }) => [inItems[0], inItems.length, inOptions].join()));
    const isClear = meanings.size === 1 || found.every(({ key }) => soundOf(key) === heard);
    return isClear ? found.toSorted((a, b) => Number(isWholeName(b)) - Number(isWholeName(a))) : [];
  }
}

/** An edit distance in which the slips of the ear are cheap. */
function gapBetween(heard: string, name: string): number {
  const dropping = (letter: string): number => (VOWELS.includes(letter) ? 0.5 : FAINT.includes(letter) ? 0.7 : 1);
  const swapping = (one: string, other: string): number => {
    const share = (letters: string): boolean => letters.includes(one) && letters.includes(other);
    return one === other ? 0 : share(VOWELS) ? 0.5 : KINDRED.some(share) ? 0.7 : 1.4;
  };
  let row = [0];
  for (const letter of name) row.push(row.at(-1)! + dropping(letter));
  for (const said of heard) {
    const next = [row[0]! + dropping(said)];
    for (const [at, letter] of [...name].entries())
      next.push(
        Math.min(row[at]! + swapping(said, letter), row[at + 1]! + dropping(said), next[at]! + dropping(letter)),
      );
    row = next;
  }
  return row.at(-1)!;
}
