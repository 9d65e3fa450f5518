import { matches } from '../../facts/pattern.js';
import type { Allergy } from '../../understanding.js';
import { either, pattern } from '../patterns.js';
import type { AllergenNames } from './allergen-names.js';
import { isSupposed, stanceOf } from './stance.js';
import { isOwnAllergy } from './sufferer.js';

/** Where an allergy is called one. What it is to follows, or in English may come just before. */
const MENTION = either(
  'แพ้',
  'al+erg(?:ic|y|ies)(?: reactions?)?|intoleran(?:t|ce)|(?:anaphylactic|sensitiv(?:e|ity)|react(?:s|ions?)?(?: badly)?)(?= to)',
  'g',
);
const NAMES_FOLLOW = /^ ?(?:to\b|:|is\b|are\b)(?! gone)/;
/** Lets a bare "not allergic" refer to the allergen before it. */
const TAKES_BACK = either('ที่(?:เคย)?บอก|เคยแพ้|ได้แล้ว|^(?:ตอนนี้)?(?:(?!แพ้)\\S)+ไม่$', 'i said|used to');
/** Words that hold the names back: "allergic to a few things: …", แพ้อย่างเดียวคือ…. */
const LEADS_TO_NAMES =
  /^(?:(?!ขอ|เอา|สั่ง)[^\d.?]){0,24}?(?:คือ|ได้แก่|:|\b(?:like|such as|namely)\b)|^(?:หนัก|มาก|รุนแรง|เลย|ๆ)+ |^ (?:with|2) /;

// แพ้ is also "to lose", "to have a weakness for" and part of "morning sickness" and "hay fever".
const LOSING_BEFORE = /(?:ยอม|พ่าย|บอล|ทีม|เกม|แข่ง|เล่น|พนัน|(?:อร่อย|ดี|สวย|เด็ด)ไม่) ?$/;
const LOSING_AFTER = pattern(String.raw`^ ?(?:ทาง|ใจ|ท้อง|อากาศ|ฝุ่น|บอล|เกม|พนัน|เสียง|ความ|คน|ร้าน|เจ้า|กัน|ราบ|ยับ|ตลอด|อีกแล้ว|
  ชนะ|โปร|ของ(?:หวาน|ถูก|น่ารัก|อร่อย|ฟรี)|เพื่อน|ทีม|\d)`);
const THE_WORD_ALLERGEN = /สารก่อ(?:ภูมิ|การ)$/;

const TAKING = '(?:กิน|ทาน|ดื่ม|โดน|แตะ|ย่อย)(?:พวก|อาหารที่มี|ของที่มี)?';
const THAI_REACTION = 'คัน|ผื่น|บวม|ลมพิษ|หายใจ';
const THAI_UPSET = `${THAI_REACTION}|ท้อง(?:เสีย|อืด)|ปวดท้อง|อาเจียน|อ้วก`;
const REACTION = 'hives|rash|itch\\w*|swell\\w*|anaphyla\\w+|epi[- ]?pen|break out';

/** Ways to tell of an allergy without calling it one. `list` is a pattern for the allergens. */
const unbearable = (list: string): string => String.raw`
  ${TAKING}${list}(?:ไม่ได้(?!เหรอ|หรือ)|(?:แล้ว|ทีไร).{0,8}(?:${THAI_REACTION})|(?:แล้วจะ|ทีไร).{0,6}(?:${THAI_UPSET})|แล้ว(?:${THAI_UPSET})(?:ทุก|ตลอด))|
  (?<![ก-๎])${list}(?:นี่|ก็|ผม|เรา|หนู){0,2}(?:กิน|ทาน|ดื่ม)ไม่ได้(?!เหรอ|หรือ)|หมอ(?:สั่ง)?ห้าม${TAKING}${list}|
  (?:(?:can't|mustn't|must not|unable to|not (?:allowed|able|supposed) to) (?:eat|have|drink|do|go near|touch|tolerate|digest)|not allowed) (?:any )?${list}
  (?! ?(?:tea|cake|pie|tart|rice|soup|roll|sandwich|cookie|noodle)s?\b)|
  ${list}(?:(?:gives?|makes?) (?:me|him|her|my \w+) (?:\w+ ){0,2}(?:${REACTION}|sick|ill|close)|upsets? my|(?:can|could|will|would) kill me|(?:sends?|puts?) me (?:to|in)(?: the)? hospital|(?:is|are) (?:dangerous|deadly) (?:for|to) me)|
  (?:${REACTION}|get (?:\w+ )?(?:ill|sick))(?: \w+){0,2} (?:from|for|(?:when(?:ever)?|if) i (?:eat|have|drink|touch)) (?:any )?${list}|
  (?<!not )(?<=(?:'m|am|is|have|has) (?:a )?)co?eliac|^co?eliac here`;

/** Spares most messages the long patterns. */
const MAY_TELL_OF_ONE = either(
  `แพ้|หมอ|(?:กิน|ทาน|ดื่ม|โดน|แตะ|ย่อย).{0,30}(?:ไม่ได้|${THAI_UPSET})`,
  `al+erg\\w+|intoleran\\w+|sensitiv\\w+|react\\w*|co?eliac|can't|mustn't|must not|unable|not (?:allowed|able|supposed)|
  ill|sick|dangerous|deadly|(?:gives?|makes?|kill|upsets?|sends?|puts?) (?:me|my|him|her)|${REACTION}`,
);

/** Each mention may read the whole text again, so their number is bounded. */
const MOST_MENTIONS = 30;
const LONGEST_LEAD_UP = 80;

/** Finds stated allergies. It errs towards noticing one (P9), and towards not retracting. */
export class AllergyFinder {
  private readonly unbearable: RegExp;

  constructor(private readonly names: AllergenNames) {
    this.unbearable = pattern(unbearable(names.list), 'g');
  }

  /** `text` is plain. */
  find(text: string): Allergy[] {
    if (!MAY_TELL_OF_ONE.test(text)) return [];
    const found = matches(MENTION, text)
      .slice(0, MOST_MENTIONS)
      .flatMap((mention) => this.mentioned(text, mention));
    for (const { 0: phrase, index } of matches(this.unbearable, text)) {
      const before = text.slice(0, index);
      if (!isSupposed(before)) found.push(...this.allergies(this.names.in(phrase), false, before));
    }
    return [...new Map(found.map((allergy) => [`${allergy.word} ${allergy.own}`, allergy])).values()];
  }

  private mentioned(text: string, { 0: mention, index }: RegExpExecArray): Allergy[] {
    const { names } = this;
    const end = index + mention.length;
    const after = text.slice(end);
    let before = text.slice(Math.max(0, index - LONGEST_LEAD_UP), index);
    let words = names.listedFrom(text, end);
    const known = words.filter((word) => names.in(word).length > 0);
    if (mention === 'แพ้') {
      const isLosing = known.length === 0 && (LOSING_BEFORE.test(before) || LOSING_AFTER.test(after));
      if (isLosing || THE_WORD_ALLERGEN.test(before)) return [];
    } else if (mention.startsWith('sensitiv') && known.length === 0) {
      return [];
    } else if (!NAMES_FOLLOW.test(after)) {
      ({ words, rest: before } = names.ending(before));
      if (words.length === 0) words = known;
    }

    const stance = stanceOf(before, after, text);
    if (stance === 'supposed') return [];
    if (words.length === 0 && stance === 'stated') words = this.impliedBy(before, after, text);
    else if (words.length === 0 && TAKES_BACK.test(before)) words = names.in(before).slice(-1);
    return this.allergies(words, stance === 'retracted', before);
  }

  /** The allergens of a mention that has none beside it. */
  private impliedBy(before: string, after: string, text: string): string[] {
    const { names } = this;
    const delay = LEADS_TO_NAMES.exec(after)?.[0].length;
    const later = delay === undefined ? [] : names.listedFrom(after, delay).flatMap((word) => names.in(word));
    return [later, names.asked(text), names.in(before).slice(-1)].find(({ length }) => length > 0) ?? [];
  }

  private allergies(words: readonly string[], retracted: boolean, before: string): Allergy[] {
    const own = isOwnAllergy(before);
    return words.map((word) => ({ word, names: this.names.coveredBy(word), retracted, own }));
  }
}
