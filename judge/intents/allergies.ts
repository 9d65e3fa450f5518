import { allergenPattern, covers } from '../allergens.js';
import { matchAt, matches } from '../facts/pattern.js';
import type { Allergy } from '../understanding.js';
import { either, pattern } from './plain.js';

/** Where an allergy is spoken of. What it is to follows, or in English may come just before. */
const MENTION = either(
  'แพ้',
  'al+erg(?:ic|y|ies)(?: reactions?)?|intoleran(?:t|ce)|(?:anaphylactic|react(?:s|ions?)?(?: badly)?)(?= to)',
  'g',
);
const CUE = either(
  'แพ้|(?:กิน|ทาน|ดื่ม).{1,20}(?:ไม่ได้|คัน|ผื่น|บวม|ลมพิษ)',
  "al+erg\\w+|intoleran\\w+|anaphylactic|react\\w*|co?eliac|can't (?:eat|have|drink)|(?:gives?|makes?) me",
);

// แพ้ is also "to lose", "to have a weakness for" and part of "morning sickness" and "hay fever".
const LOSING_BEFORE = /(?:ยอม|พ่าย|บอล|ทีม|เกม|แข่ง|เล่น|พนัน|สารก่อภูมิ|(?:อร่อย|ดี|สวย|เด็ด)ไม่) ?$/;
const LOSING_AFTER = pattern(String.raw`^ ?(?:ทาง|ใจ|ท้อง|อากาศ|ฝุ่น|บอล|เกม|พนัน|เสียง|ความ|คน|ร้าน|เจ้า|กัน|ราบ|ยับ|ตลอด|อีกแล้ว|
  ชนะ|โปร|ของ(?:หวาน|ถูก|น่ารัก|อร่อย|ฟรี)|เพื่อน|ทีม|\d)`);

/** What stands right before a mention. No space may follow the Thai: "ไม่ค่ะ แพ้กุ้ง" denies nothing. */
const leadingUp = (thai: string, english: string): RegExp => pattern(`(?:${thai}|(?:${english}) ?)$`);

const SUPPOSED = leadingUp(
  '(?<!เป็น|มี)คน(?:ที่)?|ถ้า(?:เกิด)?|หาก|ทำให้',
  String.raw`\b(?:someone|somebody|people|those|anyone|kids)(?: who(?:'s| is| are)| with(?: an?)?)?|\bfor(?: an?)?|
  don't think i(?:'m| am)|\bif (?:i'm|i am|you're|you are)|\bany`,
);
const DENIED = leadingUp(
  '(?<!(?:กิน|ทาน|ดื่ม)[ก-๎]{0,12})ไม่(?:ได้|เคย)?(?:เป็น|มีอาการ)?|(?<!ไม่|ไม่ได้)หาย(?:จาก(?:อาการ)?)?|(?<!ยก)เลิก',
  String.raw`(?:\bnot|n't|\bno longer|\bnever(?: been)?)(?: actually| really)?(?: have)?(?: an?y?)?|
  \bhave no|\b(?:outgrew|outgrown|grew out of) my`,
);
const STRUCK_OUT = leadingUp(
  '(?<!อย่า|ห้าม|ไม่ต้อง)(?:ลบ|ยกเลิก)(?:(?:ข้อมูล|เรื่อง|ประวัติ)(?:ที่|การ)?|ที่(?:บอก)?(?:ว่า)?|การ|อาการ)',
  String.raw`(?<!n't |not |never )\b(?:remove|delete|forget|clear)(?: about)? (?:my|the)`,
);
const HEDGED = either(
  'ไม่แน่ใจ|ไม่รู้|น่าจะ|คิดว่า|มั้ง|อาจ|มาก|เท่าไหร่|รุนแรง|ไหม|หรือเปล่า|\\?',
  'not sure|think|maybe|might|probably|guess',
);
const OVER = /^ (?:(?:is|has) gone|went away|was a mistake)/;
/** Lets a bare "not allergic" refer to the allergen before it. */
const TAKES_BACK = either('ที่(?:เคย)?บอก|เคยแพ้|ได้แล้ว', 'i said|used to');
const ONLY_MILDLY = /^ ?(?:มาก|หนัก|รุนแรง|แค่|เฉพาะ)/;
const SOMEBODY_ELSE = either(
  'ลูก(?!ค้า|ชิ้น)|แฟน|เพื่อน|แม่(?!ค้า)|พ่อ|น้อง|หลาน|สามี|ภรรยา|เมีย|ยาย|(?<!อ)ย่า(?!ง)|ปู่|พี่(?:สาว|ชาย)|หัวหน้า|เขา|คนรับ|คนที่บ้าน|มีคน',
  'son|daughter|kids?|child|wife|husband|partner|\\w*friends?|mum|mom|mother|dad|father|sister|brother|colleague|boss|baby|guests?|he|she|they|his|her',
  'g',
);
const ONESELF = either('ผม|หนู|เรา|ฉัน|ตัวเอง|พี่(?=แพ้|$)', 'i', 'g');

const LEAD_IN = pattern(
  String.raw`(?: |:|อาหาร(?=พวก|ประเภท|จำพวก|ที่มี| [ก-๎])|จำพวก|พวก|ประเภท|ที่มี|ทั้ง|แค่|เฉพาะ|หนัก|
  มาก|รุนแรง|ๆ|โปรตีน|(?:to|is|are|both|all|any|kinds of|of|the|raw)\b)*`,
  'y',
);
const JOINER = / ?(?:(?<word>ทั้ง|กับ|และ|หรือ(?!เปล่า|ไม่)|แล้วก็|รวมถึง|(?:, )?(?:and|or)\b(?: also)?(?: to\b)?|&|\/)|,)? ?/y;
const THAI_STOP =
  'ตอนนี้|ทั้ง|ด้วย|มาก|หนัก|รุนแรง|เลย|แล้ว|อยู่|กับ|และ|หรือ|ขอ|เอา|สั่ง|ห้าม|อย่า|ไม่|กิน|ทาน|ช่วย|จำ|ระวัง|นะ|ทุก|แต่|มี|ไหม|อะไร|นิด|ง่าย|ขึ้น|กำเริบ|ได้|รบกวน|จริง|เหมือน|ต้อง|ที่|ออก';
const ENGLISH_STOP =
  'and|or|but|so|please|too|as|i|it|that|this|them|can|could|is|are|do|does|a|an|one|two|by|btw|anymore|now|though|in|for|if|just|no|what|anything|something|here|info|information|give|make|also|would|will|want|need|my|we|at|with|thanks|after|very|really';
const UNKNOWN_NAME = new RegExp(
  `(?:(?!${THAI_STOP})[ก-๎]){2,30}|(?!(?:${ENGLISH_STOP})\\b)[a-z]{3,20}(?: (?!(?:${ENGLISH_STOP})\\b)[a-z]{3,20})?`,
  'y',
);
const NOT_A_NAME =
  /^(?:อาหาร|ยา|food|foods|severe|serious|bad|mild|have|has|the|any|life threatening|known|got|his|her|am|very|not)$/;
const ORDERED = /^ ?(?:x ?)?\d/;

/** Each mention may read the whole text again, so their number is bounded. */
const MOST_MENTIONS = 30;

/** Finds stated allergies. It errs towards noticing one (P9), and towards not retracting. */
export class AllergyFinder {
  private readonly anywhere: RegExp;
  private readonly here: RegExp;
  private readonly justBefore: RegExp;
  private readonly askedAbout: RegExp;
  private readonly unbearable: RegExp;

  constructor(private readonly listed: readonly string[]) {
    const name = `(?:${allergenPattern(listed)})`;
    this.anywhere = new RegExp(name, 'g');
    this.here = new RegExp(name, 'y');
    this.justBefore = new RegExp(`(?:${name}(?:,| and| or|/)?[ -]?){1,5}$`);
    const list = `((?:${name}(?: ?(?:กับ|และ|หรือ|,|and|or))? ?){1,5})`;
    this.askedAbout = new RegExp(
      `(?:มี|ใส่|ผสม(?:ของ)?|เอา|กิน|ทาน|งด|ปลอด|แพ้|ใช้|\\b(?:no|without|any|contains?|ha(?:ve|s)|eat|there|with|to|use)) ?${list}(?!(?!ไหม|หรือ|ผสม|ด้วย|อยู่|เป็น|ใน|บ้าง|เยอะ|เหรอ|ไม่|กิน|ทาน|สั่ง|ได้|เลย|มาก)(?<! )[ก-๎])|${list}(?=[- ]?(?:free|allerg|in\\b))`,
      'g',
    );
    this.unbearable = pattern(
      `(?:กิน|ทาน|ดื่ม)${list}(?:ไม่ได้(?!เหรอ|หรือ)|(?:แล้ว|ทีไร).{0,6}(?:คัน|ผื่น|บวม|ลมพิษ))|
      can't (?:eat|have|drink) (?:any )?${list}|${list}(?:gives?|makes?) me (?:hives|a rash|itch|swell)|
      (?<!not )(?<=(?:'m|am|is|have|has) (?:a )?)(co?eliac)`,
      'g',
    );
  }

  /** The allergens that a plain text asks about, leaving out those that are only part of an item's name. */
  asked(text: string): string[] {
    return [...new Set(matches(this.askedAbout, text).flatMap(([phrase]) => this.namesIn(phrase)))];
  }

  withoutAsked(text: string): string {
    return text.replace(this.askedAbout, ' ');
  }

  /** `text` is plain. */
  find(text: string): Allergy[] {
    if (!CUE.test(text)) return [];
    const found = matches(MENTION, text)
      .slice(0, MOST_MENTIONS)
      .flatMap((mention) => this.stated(text, mention));
    for (const { 0: phrase, index } of matches(this.unbearable, text)) {
      const before = text.slice(0, index);
      if (!SUPPOSED.test(before)) found.push(...this.allergies(this.namesIn(phrase), false, before));
    }
    return [...new Map(found.map((allergy) => [`${allergy.word} ${allergy.own}`, allergy])).values()];
  }

  private stated(text: string, { 0: mention, index }: RegExpExecArray): Allergy[] {
    const end = index + mention.length;
    const after = text.slice(end);
    let before = text.slice(Math.max(0, index - 80), index);
    let words = this.listAt(text, end);
    const isKnown = words.some((word) => this.namesIn(word).length > 0);
    if (
      mention === 'แพ้' &&
      (/สารก่อภูมิ$/.test(before) || (!isKnown && (LOSING_BEFORE.test(before) || LOSING_AFTER.test(after))))
    )
      return [];

    if (mention !== 'แพ้' && (OVER.test(after) || !/^ ?(?:to\b|:|is\b|are\b)/.test(after))) {
      const phrase = this.justBefore.exec(before)?.[0] ?? /(?<=\b(?:an?|severe|my) )[a-z]+ $/.exec(before)?.[0] ?? '';
      const known = this.namesIn(phrase);
      words = known.length > 0 ? known : [phrase.trim()].filter((word) => word && !NOT_A_NAME.test(word));
      before = before.slice(0, before.length - phrase.length);
    }
    if (SUPPOSED.test(before)) return [];
    if ((DENIED.test(before) && !ONLY_MILDLY.test(after)) || STRUCK_OUT.test(before) || OVER.test(after)) {
      if (words.length === 0 && TAKES_BACK.test(before)) words = this.namesIn(before).slice(-1);
      return HEDGED.test(text) && !STRUCK_OUT.test(before) ? [] : this.allergies(words, true, before);
    }
    if (words.length === 0) words = this.asked(text);
    if (words.length === 0) words = this.namesIn(before).slice(-1);
    return this.allergies(words, false, before);
  }

  /** The names listed from `start` on. After a mere space, only a known name that is not being ordered counts. */
  private listAt(text: string, start: number): string[] {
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

  private namesIn(text: string): string[] {
    return text.match(this.anywhere) ?? [];
  }

  private allergies(words: readonly string[], retracted: boolean, before: string): Allergy[] {
    const lastAt = (pattern: RegExp): number => matches(pattern, before).at(-1)?.index ?? -1;
    // In "ลูกผม" the pronoun is an owner, not the subject.
    const possessed = new RegExp(`(?:${SOMEBODY_ELSE.source})(?:สาว|ชาย)?(?:ของ)?(?:${ONESELF.source})\\S{0,8} ?$`);
    const together = /(?:กับ|และ)\S{2,10} ?$|\band (?:i|my \w+) (?:are|have)\b/.test(before) && lastAt(ONESELF) >= 0;
    const own = together || (lastAt(ONESELF) >= lastAt(SOMEBODY_ELSE) && !possessed.test(before));
    return words.map((word) => ({ word, names: this.listed.filter((name) => covers(word, name)), retracted, own }));
  }
}
