import { distance } from 'fastest-levenshtein';

const SAME_SOUND = new Map(
  ['สศษซ', 'ทธฑฒถฐ', 'พภผ', 'นณ', 'คขฆ', 'ไใ', 'ชฉฌ', 'ดฎ', 'ตฏ', 'ลรฬ', 'ฟฝ', 'ยญ', 'ิี', 'ุู', 'ึื'].flatMap((letters) =>
    [...letters].map((letter) => [letter, letters.charAt(0)] as const),
  ),
);

export function withoutTones(thai: string): string {
  return thai.replace(/[\u0e47-\u0e4b]/g, '');
}

/** One spelling for Thai that sounds alike in everyday speech: กระเพรา, กะเพา and กะเพรา all give กะเพา. */
export function thaiSound(thai: string): string {
  let sound = '';
  for (const written of withoutTones(thai).replace(/.[\u0e34\u0e38]?\u0e4c/g, '')) {
    const letter = SAME_SOUND.get(written) ?? written;
    if (letter !== 'ล' || !/[กคปพบต]$/.test(sound)) sound += letter;
  }
  return sound;
}

/** A silent letter is often typed as if it were spoken, or silenced in the wrong place: สไปร์ท for สไปรท์. And ลัย is ไล. */
export function thaiSounds(name: string): string[] {
  return [thaiSound(name.replaceAll('\u0e4c', '')), thaiSound(name.replace(/(.)ัย/g, 'ไ$1')), thaiSound(name)];
}

/** The same for Latin letters, where doubling, "h" and the choice of c, k or g are what people get wrong. */
function latinSound(word: string): string {
  return word
    .replace(/(?<=[ptk])h/g, '')
    .replace(/ck|c(?![eih]|ae)|q|^g/g, 'k')
    .replace(/(ow|aw|au)$/, 'ao')
    .replace(/z/g, 's')
    .replace(/y/g, 'i')
    .replace(/(.)\1+/g, '$1');
}

function swapsNeighbours(typed: string, word: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== word[index]);
  return typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === word;
}

/** Finds the word that a typo was meant to be. A typo keeps its first sound, and the longer it is the more may slip. */
export class Speller {
  private readonly byInitial = new Map<string, Map<string, string>>();

  constructor(words: Iterable<string>) {
    for (const word of words) {
      const sound = soundOf(word);
      const bucket = this.byInitial.get(sound.charAt(0)) ?? new Map<string, string>();
      this.byInitial.set(sound.charAt(0), bucket);
      if (!bucket.has(sound)) bucket.set(sound, word);
    }
  }

  /** Undefined when nothing is near, or two words are equally near. */
  nearest(typed: string): string | undefined {
    const sound = soundOf(typed);
    const bucket = this.byInitial.get(sound.charAt(0));
    if (!bucket || typed.length < 4) return undefined;
    if (bucket.has(sound)) return bucket.get(sound);
    let best: string | undefined;
    let fewest = Infinity;
    for (const [other, word] of bucket) {
      if (Math.abs(other.length - sound.length) > 2) continue;
      const slips = Math.min(countSlips(sound, other), isLatin(word) ? countSlips(typed, word) : Infinity);
      // "Batterd" is as near to "batter" as to "battered", and either will do.
      if (slips < fewest) best = word;
      else if (slips === fewest && !(best && isLatin(word) && areForms(best, word))) best = undefined;
      fewest = Math.min(fewest, slips);
    }
    return fewest === Infinity ? undefined : best;
  }
}

function areForms(one: string, other: string): boolean {
  return one === `${other}ed` || other === `${one}ed`;
}

function isLatin(word: string): boolean {
  return /^[a-z]/.test(word);
}

function soundOf(word: string): string {
  return isLatin(word) ? latinSound(word) : thaiSound(word).replace(/(.)\1/g, '$1');
}

/** Infinity when there are too many for words of this length. */
function countSlips(typed: string, word: string): number {
  const length = Math.max(typed.length, word.length);
  const slips = distance(typed, word);
  if (slips === 2 && length >= 4 && swapsNeighbours(typed, word)) return 1;
  if (slips > (length >= (isLatin(word) ? 8 : 9) ? 2 : length >= 5 ? 1 : 0)) return Infinity;
  // In a short word, another consonant makes another word.
  const consonants = (text: string): string => text.replace(/[aeiou\u0e30-\u0e39]/g, '');
  return length < 7 && typed.length === word.length && consonants(typed) !== consonants(word) ? Infinity : slips;
}
