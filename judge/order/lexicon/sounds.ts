import { distance } from 'fastest-levenshtein';
import { type Entry, isWholeName } from './entry.js';
import { withoutTones } from './spelling.js';

type Rewrites = readonly (readonly [RegExp, string])[];

const THAI_VOWELS: Rewrites = [
  [/.[\u0e34\u0e38]?\u0e4c|[ๆฯ]|ห(?=[งญนมยรลว])/g, ''],
  // A vowel written first is spoken after its consonants.
  [/([เแโใไ])([กขคปพบฟ][รล](?=.)|.)/g, '$2$1'],
  [/เีย/g, 'ia'],
  [/เือ|ัว|(?<=[ก-ฮ])ว(?=[งนยดกมบ](?![ะ-ูเ-ไ]))/g, 'ua'],
  [/เาะ|โะ?|(?<=[ก-ฮ])อ(?![ะ-ูเ-ไ])/g, 'o'],
  [/เา/g, 'au'],
  [/เ[\u0e34อะ]?|แะ?/g, 'e'],
  [/[ใไ]ย?/g, 'ai'],
  [/ำ/g, 'am'],
  [/อ/g, ''],
];

const THAI_LETTERS = new Map(
  Object.entries({
    a: 'ะัา',
    i: 'ิียญ',
    u: 'ึืุูว',
    k: 'กขคฆ',
    c: 'จฉชฌ',
    s: 'ซศษส',
    t: 'ดตถทธฎฏฐฑฒ',
    n: 'นณง',
    p: 'บปผพภ',
    f: 'ฝฟ',
    m: 'ม',
    l: 'รลฬฤ',
    h: 'หฮ',
  }).flatMap(([sound, letters]) => [...letters].map((letter) => [letter, sound] as const)),
);

/** Between the two consonants of a syllable that is written with no vowel: ต้ม. */
const UNWRITTEN_VOWEL = /(?<=[^aeiou])(?=[nmtkp](?:$|[^aeioul][aeiou]))/g;

const LATIN_LETTERS: Rewrites = [
  [/(?<=[ptkg])h|(?<=[aeiou])[rh](?![aeiour])/g, ''],
  [/ng/g, 'n'],
  [/c(?=[ei]|ae)|z/g, 's'],
  [/c(?!h)|[gq]/g, 'k'],
  [/[cs]h|j/g, 'c'],
  [/eow|iew/g, 'iau'],
  [/ee|ie$|y/g, 'i'],
  [/oo|eu|ue|[wv]|(?<=a)o/g, 'u'],
  [/ae/g, 'e'],
  [/b/g, 'p'],
  [/d/g, 't'],
  [/r/g, 'l'],
];

function rewritten(text: string, rewrites: Rewrites): string {
  return rewrites.reduce((result, [pattern, sound]) => result.replace(pattern, sound), text);
}

/** Roughly how a name sounds, in either script: ข้าวซอย, "khao soi" and "kao soy" all give "kausoi". */
export function soundOf(name: string): string {
  const sound = /^[ก-๎]/.test(name)
    ? rewritten(withoutTones(name), THAI_VOWELS)
        .replace(/[ก-๎]/g, (letter) => THAI_LETTERS.get(letter) ?? '')
        .replace(UNWRITTEN_VOWEL, 'o')
    : rewritten(name, LATIN_LETTERS);
  // Everyday speech drops the second consonant of a cluster.
  return sound.replace(/(?<=[kp])l/g, '').replace(/(.)\1+/g, '$1');
}

const VOWELS = 'aeiou';
const KINDRED = /^(?:[tsc]{2}|[lnu]{2}|[pf]{2}|[kt]{2})$/;

function costOfDropping(letter: string): number {
  return VOWELS.includes(letter) ? 0.5 : 'lsh'.includes(letter) ? 0.7 : 1;
}

function costOfSwapping(one: string, other: string): number {
  if (one === other) return 0;
  return VOWELS.includes(one) && VOWELS.includes(other) ? 0.5 : KINDRED.test(one + other) ? 0.7 : 1.4;
}

/** An edit distance in which the slips of the ear are cheap. */
function gapBetween(heard: string, name: string): number {
  let row = [0];
  for (const letter of name) row.push((row.at(-1) ?? 0) + costOfDropping(letter));
  for (const said of heard) {
    const next = [(row[0] ?? 0) + costOfDropping(said)];
    [...name].forEach((letter, at) =>
      next.push(
        Math.min(
          (row[at] ?? 0) + costOfSwapping(said, letter),
          (row[at + 1] ?? 0) + costOfDropping(said),
          (next[at] ?? 0) + costOfDropping(letter),
        ),
      ),
    );
    row = next;
  }
  return row.at(-1) ?? 0;
}

/** Finds a name by ear: a loanword spelt another way, or Thai in Latin letters. */
export class Ear {
  private readonly bySound = new Map<string, Entry[]>();

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      const sound = soundOf(entry.key);
      this.bySound.set(sound, [...(this.bySound.get(sound) ?? []), entry]);
    }
  }

  /** The names that sound the same or else nearest, within `widestGap`. Whole names come first. */
  near(heard: string, widestGap: number): Entry[] {
    const found = this.bySound.get(heard) ?? (widestGap > 0 ? this.nearest(heard, widestGap) : []);
    return found.toSorted((a, b) => Number(isWholeName(b)) - Number(isWholeName(a)));
  }

  /** None when names of different things are equally near. */
  private nearest(heard: string, widestGap: number): Entry[] {
    let best: Entry[] = [];
    let least = widestGap;
    for (const [sound, entries] of this.bySound) {
      if (Math.abs(sound.length - heard.length) > 2 || distance(sound, heard) > 3) continue;
      const gap = gapBetween(heard, sound);
      if (gap <= least) [best, least] = [gap < least ? entries : [...best, ...entries], gap];
    }
    return new Set(best.map(({ inItems, inOptions }) => [inItems, inOptions].join())).size === 1 ? best : [];
  }
}
