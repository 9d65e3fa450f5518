import {
  NO_UNIT,
  NO_UNIT_OF_HOUR,
  NUMBER_END,
  NUMBER_START,
  PARTICLE,
  STREET_WORD,
  SYLLABLE_END,
  THAI_LETTER,
} from './lexicon.js';
import { SMALL_NUMBER, THAI_DIGIT_WORD, valueOf } from './numbers.js';
import { form, words, type Form, type Groups } from './pattern.js';

/** A time of day as it was said. */
export interface Clock {
  readonly kind: 'clock';
  /** Since midnight, likeliest first. */
  readonly minutes: readonly number[];
  /** It could be a price or a count, so it needs support from its surroundings. */
  readonly weak?: boolean;
}

function clock(hours: readonly number[], minute: number, weak = false): Clock | undefined {
  if (hours.length === 0 || minute > 59 || hours.some((hour) => hour > 24)) return undefined;
  return { kind: 'clock', minutes: hours.map((hour) => hour * 60 + minute), weak };
}

/** The readings of an hour that came without am or pm. */
function eitherHalf(hour: number): number[] {
  if (hour === 0 || hour >= 12) return [hour];
  return hour <= 7 ? [hour + 12, hour] : [hour, hour + 12];
}

/** Thai also counts the morning from six, so สองโมงเช้า is eight and สี่โมง is four in the afternoon or ten. */
function mongHours(hour: number, part: string | undefined): number[] {
  if (part === 'เช้า') return [hour <= 5 ? hour + 6 : hour];
  if (part && hour <= 8) return [hour + 12];
  if (hour === 6) return [18, 6];
  return hour <= 5 ? [hour + 12, hour + 6] : [hour];
}

function digitalHours({ hour = '', suffix, part, thai }: Groups): number[] {
  const value = Number(hour);
  if (part) return [part !== 'เช้า' && value < 12 ? value + 12 : value];
  // With น. or a leading zero it is the 24-hour clock, and in Thai it likely is anyway.
  if (hour.startsWith('0') || (suffix && value > 5)) return [value];
  return thai && value > 5 ? eitherHalf(value).sort((a, b) => a - b) : eitherHalf(value);
}

function thaiMinute({ half, minute, named }: Groups): number {
  return half ? 30 : valueOf(minute ?? named);
}

function englishMinute({ minute, spoken }: Groups): number {
  return valueOf(minute ?? spoken);
}

const THAI_HOUR = words`${NUMBER_START}\d{1,2}|สิบ(?:เอ็ด|${THAI_DIGIT_WORD})?|${THAI_DIGIT_WORD}`;
const EARLY_HOUR = words`[1-6](?!\d)|${THAI_DIGIT_WORD}`;
const ROUND_MINUTE = words`(?:[1-5][05]|05)${NUMBER_END}|(?:ยี่|สาม|สี่|ห้า)?สิบ(?:ห้า)?`;
// Without นาที only a round number is minutes, so that "บ่ายสอง 4" keeps its four.
const THAI_MINUTE = words`
  (?: (?:(?<half>ค[รล]?ึ่?ง)${NO_UNIT_OF_HOUR}|(?<named>${SMALL_NUMBER}) นาที
    |[.:]?(?<minute>${ROUND_MINUTE}|00)${NO_UNIT}(?!${THAI_DIGIT_WORD}|เอ็ด| โมง)(?: น\.)?))?
  (?:ตรง(?!(?!${PARTICLE})${THAI_LETTER})|เป๊ะ|กว่า ๆ|กว่า)?`;

const ENGLISH_HOUR = words`${NUMBER_START}(?:\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)`;
const ENGLISH_MINUTE = words`
  (?:[:.](?<minute>\d\d)|[\s-](?<spoken>fifteen|(?:twenty|thirty|fou?rty|fifty)(?:[\s-]?five)?|ten|15|30|45)\b)?`;
const MERIDIEM = words`
  (?<am>a\.?m\b\.?|in the morning\b)|(?<pm>p\.?m\b\.?|in the (?:afternoon|evening)\b)|(?<night>at night\b)`;
/** What may follow a bare hour. Anything else may be what the number counts, or the street that it is on. */
const AFTER_BARE_HOUR = words`
  (?= (?:$|[\n,;!?)]|\.(?!\d)|-\s|${PARTICLE}|วัน|พรุ่ง|\d{1,2} (?:people|pax|persons|คน)
    |(?:to(?:day|night|morrow)|tmrw?|on|for|and|or|this|next|if|with|in|at|to|then|instead|not|no|sorry|actually|but|so|is
      |after|before|when|latest|would|works|sharp|ok(?:ay)?|i|we|under|table|party|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b))`;

const ENGLISH_DAY = words`
  (?:tomorrow|tmrw?|(?:mon|tues|wednes|thurs|fri|satur|sun)day)(?: (?:morning|afternoon|evening|night))?
  |tonight|this (?:morning|afternoon|evening)`;

function englishHours(groups: Groups): number[] {
  const hour = valueOf(groups.hour);
  if (hour > 12) return [hour];
  if (groups.am) return [hour % 12];
  if (groups.night) return [hour === 12 || hour < 5 ? hour % 12 : hour + 12];
  return groups.pm ? [(hour % 12) + 12] : eitherHalf(hour);
}

const readEnglish = (groups: Groups): Clock | undefined => clock(englishHours(groups), englishMinute(groups));

const readDigital = (groups: Groups): Clock | undefined => clock(digitalHours(groups), Number(groups.minute));

const BEFORE_TIME = words`\b(?:(?:pick(?: it| them)?[\s-]?up|ready|collect|come|there|deliver(?:y|ed)?) (?:at|for|around)|by|before|after)
  |\b${ENGLISH_DAY}(?: at)?|เวลา|ตอน|(?:ไป|มา)(?:รับ|เอา)`;
const RUN_TOGETHER = words`${NUMBER_START}(?<hour>[01]?\d|2[0-3])\s?(?<minute>[0-5][05])(?!\d)`;
/** Nobody orders 730 of a thing, and few haggle down to it. */
const QUARTER_HOUR = words`${NUMBER_START}(?<hour>0?[5-9]|1\d|2[0-3])\s?(?<minute>15|30|45)(?!\d)`;

export const CLOCK_FORMS: readonly Form<Clock, unknown>[] = [
  form(words`บ่าย (?:(?<hour>${EARLY_HOUR})(?: โมง|${NO_UNIT_OF_HOUR})|โมง)(?:เย็น)?${THAI_MINUTE}`, (groups) =>
    clock([12 + (valueOf(groups.hour) || 1)], thaiMinute(groups)),
  ),
  form(words`บ่าย(?<half>ครึ่ง)`, (groups) => clock([13], thaiMinute(groups))),
  form(
    words`(?<hour>${THAI_HOUR}) โมง{1,9}(?: (?<part>เช้า|(?<=โมง)เย็น|เย็น(?!ตาโฟ| \d(?!\d| (?:คน|ท่าน|ที่)))))?${THAI_MINUTE}(?<late>เช้า|เย็น)?`,
    (groups) => clock(mongHours(valueOf(groups.hour), groups.part ?? groups.late), thaiMinute(groups)),
  ),
  form(words`(?:${NUMBER_START}(?<hour>${EARLY_HOUR}) |(?<!กระ|กี่ ))ทุ่ม{1,9}(?!เท)(?:นึง|หนึ่ง)?${THAI_MINUTE}`, (groups) =>
    clock([18 + (valueOf(groups.hour) || 1)], thaiMinute(groups)),
  ),
  // โรตี and สปาเกตตี end in ตี, so it must start a word.
  form(
    words`(?<=^|[^ก-๎]|ตอน|รับ|ส่ง|นี้|มาณ|เวลา|โต๊ะ|จอง|เอา|[สซ]ัก|ถึง|ก่อน|เป็น|คืน|คน|แก้ว|จาน|กล่อง|ห่อ|เอ[้๊]ย|ไป|มา|เลิก|งาน|เวร|เสร็จ|ราว|ช่วง|[รย]์(?<!าร์))
      ตี (?<hour>${EARLY_HOUR})${NO_UNIT_OF_HOUR}${THAI_MINUTE}`,
    (groups) => clock([valueOf(groups.hour)], thaiMinute(groups)),
  ),
  form(
    words`(?<!ข้าว|มื้อ|อาหาร|ชุด|เซ็?ต|พัก(?!เที่ยง(?:ตรง|ครึ่ง)))เที่?ยง{1,9}${SYLLABLE_END}(?!ธรรม)(?:(?<night>คืน)|วัน(?!นี้|ที่|[จอพศ]|เสาร์))?${THAI_MINUTE}`,
    (groups) => clock([groups.night ? 24 : 12], thaiMinute(groups)),
  ),
  form(words`(?<hour>${THAI_HOUR}) (?:นาฬิกา|น\.)${THAI_MINUTE}`, (groups) =>
    clock([valueOf(groups.hour)], thaiMinute(groups)),
  ),
  form(
    words`(?<hour>${ENGLISH_HOUR})${ENGLISH_MINUTE}(?: (?:-|–|to|or|and) \d{1,2}(?:[:.]\d\d)?)?(?: o['’]?clock)? ${MERIDIEM}`,
    readEnglish,
  ),
  form(words`${NUMBER_START}(?<hour>\d{1,2})(?<minute>[0-5]\d) ${MERIDIEM}`, readEnglish),
  form(words`(?<hour>${ENGLISH_HOUR})${ENGLISH_MINUTE} (?:o['’]? clock|-?ish)\b`, readEnglish),
  form(
    words`(?=\d)(?<=(?<thai>${THAI_LETTER}) |)${NUMBER_START}(?<hour>\d{1,2})(?<mark>[:.])(?<minute>\d\d)(?!\d|[.,/]\d)(?::00)?
      (?: (?<suffix>น\.|น(?!${THAI_LETTER})|นาฬิกา|โมง|h(?:rs?)?\b)|(?:(?<=:\d\d)|${NO_UNIT}))
      (?:(?: ตอน)?(?<part>เช้า|เย็น))?`,
    (groups) => clock(digitalHours(groups), Number(groups.minute), groups.mark === '.' && !groups.suffix),
  ),
  form(
    words`\b(?:(?<half>half)(?: past)?|(?:(?:a )?(?<quarter>quarter)|(?<count>five|ten|twenty(?:[\s-]?five)?|[12][05](?= (?:min|past))|5(?= (?:min|past))))
      (?: min(?:ute)?s?)? (?:past|after|(?<before>to|till?)))\s
      (?:(?<midnight>midnight)\b|(?<noon>noon|mid-?day)\b|(?<hour>${ENGLISH_HOUR})\b(?: ${MERIDIEM}|${AFTER_BARE_HOUR}))`,
    (groups) => {
      const minute = groups.half ? 30 : groups.quarter ? 15 : valueOf(groups.count);
      const hours = groups.midnight ? [24] : groups.noon ? [12] : englishHours(groups);
      if (!groups.before) return clock(hours, minute);
      return clock(
        hours.map((hour) => (hour || 24) - 1),
        60 - minute,
      );
    },
  ),
  form(words`\b(?:12 )?(?:noon|mid-?day|(?<night>midnight))\b`, ({ night }) => clock([night ? 24 : 12], 0)),
  form(
    words`(?<=(?:\b(?:at|(?<!\b(?:(?:in|de)crease|reduce|raise|lower|bump)\b[^,.]{0,30})by|around|before|after|tonight)|@|ตอน|เวลา) )(?<hour>${ENGLISH_HOUR})${ENGLISH_MINUTE}
      (?: (?:-|or) \d(?!\d))?${AFTER_BARE_HOUR}(?!, ${STREET_WORD})`,
    readEnglish,
  ),
  // With no mark between hour and minutes, only the words around tell 730 from a count or a price.
  form(words`(?<=${BEFORE_TIME} )${RUN_TOGETHER}${AFTER_BARE_HOUR}(?!, ${STREET_WORD})`, readDigital),
  form(words`${RUN_TOGETHER} (?:(?<suffix>น\.|น(?!${THAI_LETTER})|hrs?\b)|-?ish\b|(?=${ENGLISH_DAY}\b))`, readDigital),
  form(
    words`(?<=(?:^|\b(?:do|for|about|at|around|say|is|does|would|make (?:it|that))|(?<!ค)รับ|เป็น|[สซ]ัก|ประมาณ) )${QUARTER_HOUR}
      (?=${AFTER_BARE_HOUR}| (?:ได้|ทัน|work|suit|possible|fine|alright))`,
    readDigital,
  ),
  // Beside a day a bare number is an hour, unless it counts something: "cakes x2 tomorrow", "tomorrow 8 people".
  form(
    words`(?<=\b${ENGLISH_DAY},? )(?<hour>${ENGLISH_HOUR})${ENGLISH_MINUTE}${AFTER_BARE_HOUR}(?! (?:with|in)\b)`,
    readEnglish,
  ),
  form(
    words`(?<=(?:^|[,.;](?= (?:[5-9]|1[01]) tonight)|\b(?:up|collect|ready|deliver(?:y|ed)?|about|say|people|pax)(?: for)?) )
      (?<hour>${ENGLISH_HOUR})${ENGLISH_MINUTE}(?= ${ENGLISH_DAY}\b)`,
    readEnglish,
  ),
];

/** Forms that count only in answer to a question about the time. */
export const ANSWER_CLOCK_FORMS: readonly Form<Clock, unknown>[] = [
  form(
    words`(?<!(?:\bfor|\bof|\bare|\bx|ผู้ใหญ่|เด็ก) )(?<hour>${ENGLISH_HOUR}|${THAI_HOUR})${ENGLISH_MINUTE}(?<half> ครึ่ง)?${AFTER_BARE_HOUR}`,
    (groups) => clock(eitherHalf(valueOf(groups.hour)), groups.half ? 30 : englishMinute(groups)),
  ),
  form(words`${NUMBER_START}(?<hour>\d{1,2})(?<minute>[0-5][05])${AFTER_BARE_HOUR}`, readDigital),
];
