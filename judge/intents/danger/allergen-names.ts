import { allergenPattern, covers } from '../../allergens.js';
import { matchAt, matches } from '../../facts/pattern.js';
import { pattern } from '../patterns.js';

const LEAD_IN = pattern(
  String.raw`(?: |:|-|\(|อาหาร(?=พวก|ประเภท|จำพวก|ที่มี| [ก-๎])|จำพวก|พวก|ประเภท|ที่มี|ทั้ง|แค่|เฉพาะ|หนัก|
  มาก|รุนแรง|ๆ|โปรตีน|(?:to|is|are|both|all|any|most|some|kinds of|of|the|raw)\b)*`,
  'y',
);
const JOINER = / ?(?:(?<word>ทั้ง|กับ|และ|หรือ(?!เปล่า|ไม่)|แล้วก็|รวมถึง|(?:, )?(?:and|or)\b(?: also)?(?: to\b)?|&|\/)|,)? ?/y;
const THAI_STOP =
  'ตอนนี้|ทั้ง|ด้วย|มาก|หนัก|รุนแรง|เลย|แล้ว|อยู่|กับ|และ|หรือ|ขอ|เอา|สั่ง|ห้าม|อย่า|ไม่|กิน|ทาน|ช่วย|จำ|ระวัง|นะ|ทุก|แต่|มี|ไหม|อะไร|นิด|ง่าย|ขึ้น|กำเริบ|ได้|รบกวน|จริง|เหมือน|ต้อง|ที่|ออก';
const ENGLISH_STOP =
  'and|or|but|so|please|too|as|i|it|that|this|them|can|could|is|are|do|does|a|an|one|two|by|btw|anymore|now|though|in|for|if|just|no|what|anything|something|here|info|information|give|make|also|would|will|want|need|my|we|at|with|thanks|after|very|really|help|alert|warning|lol';
const UNKNOWN_NAME = new RegExp(
  `(?![ะ-ู็-๎])(?:(?!${THAI_STOP})[ก-๎]){2,30}|(?!(?:${ENGLISH_STOP})\\b)[a-z]{3,20}(?: (?!(?:${ENGLISH_STOP})\\b)[a-z]{3,20})?`,
  'y',
);
const NOT_A_NAME =
  /^(?:อาหาร|ยา|food|foods|severe|serious|bad|mild|have|has|the|any|life threatening|known|got|his|her|am|very|not)$/;
const NAMED_AS_A_KIND = /(?<=\b(?:an?|severe|my) )[a-z]+ $/;
const ORDERED = /^ ?(?:x ?)?\d/;

/** Finds the names of allergens in plain text: those known to every shop, the shop's own, and by their place any others. */
export class AllergenNames {
  /** The source of a pattern for a list of known names. */
  readonly list: string;
  private readonly anywhere: RegExp;
  private readonly here: RegExp;
  private readonly atTheEnd: RegExp;
  private readonly askedAbout: RegExp;

  constructor(private readonly listed: readonly string[]) {
    const name = `(?:${allergenPattern(listed)})`;
    this.list = `(?:${name}(?: ?(?:กับ|และ|หรือ|,|and|or))? ?){1,5}`;
    this.anywhere = new RegExp(name, 'g');
    this.here = new RegExp(name, 'y');
    this.atTheEnd = new RegExp(`(?:${name}(?:,| and| or|/)?[ -]?){1,5}$`);
    this.askedAbout = pattern(
      String.raw`(?:มี|ใส่|โรย|ผสม(?:ของ)?|เอา|กิน|ทาน|งด|ปลอด|แพ้|ใช้|\b(?:no|without|any|contains?|ha(?:ve|s)|eat|there|with|to|use|put|traces? of)) ?${this.list}
      (?!(?!ไหม|หรือ|ผสม|ด้วย|อยู่|เป็น|ใน|ใช่|บ้าง|เยอะ|เหรอ|ไม่|กิน|ทาน|สั่ง|ได้|เลย|มาก)(?<! )[ก-๎])|
      ${this.list}(?=[- ]?(?:free|allerg|in\b))|(?<=\bfor (?:a )?)co?eliacs?`,
      'g',
    );
  }

  in(text: string): string[] {
    return text.match(this.anywhere) ?? [];
  }

  /** The shop's own allergens that a name covers. */
  coveredBy(word: string): string[] {
    return this.listed.filter((name) => covers(word, name));
  }

  /** Those that a text asks about, leaving out those that are only part of an item's name. */
  asked(text: string): string[] {
    return [...new Set(matches(this.askedAbout, text).flatMap(([phrase]) => this.in(phrase)))];
  }

  withoutAsked(text: string): string {
    return text.replace(this.askedAbout, ' ');
  }

  /** The names with which a text ends, as before "allergy", and the text without them. */
  ending(text: string): { words: string[]; rest: string } {
    const phrase = (this.atTheEnd.exec(text) ?? NAMED_AS_A_KIND.exec(text))?.[0] ?? '';
    const known = this.in(phrase);
    const words = known.length > 0 ? known : [phrase.trim()].filter((word) => word && !NOT_A_NAME.test(word));
    return { words, rest: text.slice(0, text.length - phrase.length) };
  }

  /** The names listed from `start` on. After a mere space, only a known name that is not being ordered counts. */
  listedFrom(text: string, start: number): string[] {
    const words: string[] = [];
    let at = start + (matchAt(LEAD_IN, text, start)?.[0].length ?? 0);
    let joined = text[at - 1] !== ' ' || /^ ?(?:to |: ?|$)/.test(text.slice(start, at)) || at === start + 1;
    for (;;) {
      const known = matchAt(this.here, text, at)?.[0];
      const unknown = matchAt(UNKNOWN_NAME, text, at)?.[0];
      const word = known ?? (joined ? unknown : undefined);
      if (!word || NOT_A_NAME.test(word)) return words;
      const end = at + word.length;
      const runsOn = /^[ก-๎]/.test(word) && (unknown?.length ?? 0) > word.length && !matchAt(this.here, text, end);
      if (words.length > 0 && (ORDERED.test(text.slice(end, end + 4)) || (runsOn && !joined))) return words;
      words.push(word);
      const joiner = matchAt(JOINER, text, end);
      joined = joiner?.groups?.['word'] !== undefined;
      at = end + (joiner?.[0].length ?? 0);
    }
  }
}
