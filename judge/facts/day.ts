import type { LocalDate, LocalTime } from '../when.js';
import { NO_UNIT, NUMBER_END, NUMBER_START, STREET_WORD, SYLLABLE_END, THAI_LETTER } from './lexicon.js';
import { SMALL_NUMBER, valueOf } from './numbers.js';
import { form, regex, words, type Form, type Groups } from './pattern.js';

export type DayPart = 'morning' | 'afternoon' | 'night';

/** A day, a part of one or both. */
export interface Day {
  readonly kind: 'day';
  readonly date?: LocalDate;
  readonly part?: DayPart;
  /** It was named only by its weekday, which a date beside it overrules. */
  readonly weekday?: boolean;
  /** It could be a house number or another word, so it needs support from its surroundings. */
  readonly weak?: boolean;
}

const DAY_MS = 86_400_000;
const BUDDHIST_ERA = 543;

export function addDays(date: LocalDate, days: number): LocalDate {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Names in their calendar order, each with all its spellings. */
function names(list: readonly string[]): { source: string; indexOf: (name: string) => number } {
  const patterns = list.map((name) => regex(`^(?:${name})$`));
  return { source: `(?:${list.join('|')})`, indexOf: (name) => patterns.findIndex((pattern) => pattern.test(name)) };
}

const WEEKDAYS = names([
  'จันทร์|monday|mon',
  'อังคาร|tuesday|tues?',
  'พุธ|wedne?sday|wensday|weds?',
  'พฤหัส(?:บดี|ฯ)?|thursday|thurs?|thu',
  'ศุกร์|friday|fri',
  'เสาร์|saturday|sat',
  'อาทิตย์|sunday|sun',
]);

const MONTHS = names(
  [
    'มกรา(?:คม)?|ม.ค.|january|jan',
    'กุมภา(?:พันธ์)?|ก.พ.|february|feb',
    'มีนา(?:คม)?|มี.ค.|march|mar',
    'เมษา(?:ยน)?|เม.ย.|april|apr',
    'พฤษภา(?:คม)?|พ.ค.|may',
    'มิถุนา(?:ยน)?|มิ.ย.|june?',
    'กรกฎา(?:คม)?|ก.ค.|july?',
    'สิงหา(?:คม)?|ส.ค.|august|aug',
    'กันยา(?:ยน)?|ก.ย.|september|sept?',
    'ตุลา(?:คม)?|ต.ค.|october|oct',
    'พฤศจิกา(?:ยน)?|พ.ย.|november|nov',
    'ธันวา(?:คม)?|ธ.ค.|december|dec',
  ].map((name) => name.replace(/\.(.)\./, `\\.?$1(?:\\.|(?!${THAI_LETTER}))`)),
);

function partOf(word: string | undefined): DayPart | undefined {
  if (!word) return undefined;
  if (/เช้า|สาย|morning/i.test(word)) return 'morning';
  return /คืน|ค่ำ|ดึก|ni(?:ght|te)/i.test(word) ? 'night' : 'afternoon';
}

function day(date: LocalDate | undefined, groups: Groups, traits?: Partial<Day>): Day | undefined {
  return date ? { kind: 'day', date, part: partOf(groups.part ?? groups.early), ...traits } : undefined;
}

/** The coming one, or with "next" the one in the week that starts next Monday. */
function weekdayDate(today: LocalDate, name: string, next: boolean): LocalDate {
  const ahead = WEEKDAYS.indexOf(name) - ((new Date(today).getUTCDay() + 6) % 7);
  return addDays(today, next || ahead < 0 ? ahead + 7 : ahead);
}

/** `month` counts from 0 and may run into the next year. */
function calendarDate(year: number, month: number, dayOfMonth: number): LocalDate | undefined {
  const date = new Date(Date.UTC(year, month, dayOfMonth));
  return date.getUTCDate() === dayOfMonth ? date.toISOString().slice(0, 10) : undefined;
}

/** 2570, 70, 2027 and 27 are one year. */
function commonYear(written: string): number {
  const year = Number(written);
  if (year < 100) return year >= 60 ? year + 2500 - BUDDHIST_ERA : year + 2000;
  return year > 2400 ? year - BUDDHIST_ERA : year;
}

function dateInMonth(today: LocalDate, dayOfMonth: number, month: number, year?: string): LocalDate | undefined {
  if (month < 0 || month > 11) return undefined;
  if (year) return calendarDate(commonYear(year), month, dayOfMonth);
  const thisYear = Number(today.slice(0, 4));
  return [thisYear, thisYear + 1].map((y) => calendarDate(y, month, dayOfMonth)).find((date) => date && date >= today);
}

function nextDayOfMonth(today: LocalDate, dayOfMonth: number, skipThisMonth: boolean): LocalDate | undefined {
  const [year, month] = [Number(today.slice(0, 4)), Number(today.slice(5, 7)) - 1];
  return (skipThisMonth ? [1] : [0, 1, 2])
    .map((ahead) => calendarDate(year, month + ahead, dayOfMonth))
    .find((date) => date && date >= today);
}

const readNamedMonth = (groups: Groups, now: LocalTime): Day | undefined =>
  day(dateInMonth(now.date, valueOf(groups.day), MONTHS.indexOf(groups.month ?? ''), groups.year), groups);

const THAI_PART = words`เช้า|สาย(?!ไหม)|บ่าย(?! (?:[1-6]|โมง|ครึ่ง|หนึ่ง|สอง|สาม|สี่|ห้า))|เย็น(?!ตาโฟ)|ค่ำ|ดึก|กลางคืน`;
/** After a space, เย็น may well mean iced. */
const THEN_PART = words`(?:(?: (?:ตอน|ช่วง)|(?!\s)|\s(?!เย็น))(?<part>${THAI_PART}|morning\b|afternoon\b|evening\b|night\b)(?: ๆ)?)?`;
const EARLY_PART = words`(?:(?<early>เช้า|บ่าย|ค่ำ|คืน|(?<=^|[^ก-๎]|ตอน|ช่วง|โต๊ะ|จอง|รับ|ส่ง|ของ|เป็น)เย็น))`;
const THIS = words`นี[้๊]?${SYLLABLE_END}|นี้`;
const YEAR = words`(?:,? (?:ปี |พ\.?ศ\.? )?(?<year>20[2-9]\d|2[56]\d\d|(?<=${THAI_LETTER}\.? )[6-9]\d)${NUMBER_END}${NO_UNIT})?`;
const ORDINAL = words`(?:st|nd|rd|th)\b`;
const NEXT_WEEK = words`(?:สัปดาห์|อาทิตย์|วีค)?หน้า(?!ร้าน|ตึก|บ้าน|หอ|ปาก)|next week\b`;
const LATIN_EDGE = '(?![a-z])';

export const DAY_FORMS: readonly Form<Day, LocalTime>[] = [
  form(words`(?<!ทุก)(?:${EARLY_PART}?วัน${THIS}|\b(?:today|2day)(?!['’]?s)y{0,9}\b)${THEN_PART}`, (groups, now) =>
    day(now.date, groups),
  ),
  form(
    words`${EARLY_PART}${THIS}|\b(?<part>this (?:morning|afternoon|evening)|toni(?:ght|te))\b(?!['’]s)`,
    (groups, now) => day(now.date, groups),
  ),
  form(words`(?<=เที่ยง)${THIS}`, (groups, now) => day(now.date, groups)),
  form(
    words`${EARLY_PART}?(?:(?:วัน)?(?:(?<after>มะรืน${THIS}?)|พร?ุ[่้]?ง${THIS}|(?<=^|[^ก-๎]|เย็น|เช้า|โมง|รับ|ส่ง|จอง)พน\.?(?!${THAI_LETTER}))
      |\b(?<later>(?:the )?day after )?(?:tomm?orr?ow{1,9}|tmrw?|tmw|2morr?ow?)\b)${THEN_PART}`,
    (groups, now) => day(addDays(now.date, groups.after || groups.later ? 2 : 1), groups),
  ),
  form(
    words`(?<![a-z]|พระ|เส้น|แสง|ทุก|ทุกวัน|every )${EARLY_PART}?
      (?<lead>วัน|\bon |\b(?:this )?coming |\bthis |(?<next>\bnext week,? (?:on )?|\bnext |(?:สัปดาห์|อาทิตย์)หน้า (?:วัน)?))?
      (?<name>${WEEKDAYS.source})(?![a-z]|['’]s|[\s-]dried)(?<tail>(?:ที่จะถึง)?${THIS}| (?<week>${NEXT_WEEK}))?${THEN_PART}`,
    (groups, now) => {
      const { lead, name = '', next, week, tail } = groups;
      // Alone, อาทิตย์ is also "week", จันทร์ the moon, and sat and sun are other words.
      const weak = !lead && (name === 'อาทิตย์' || (!tail && /^(?:จันทร์|sat|sun|mon|wed)$/i.test(name)));
      return day(weekdayDate(now.date, name, Boolean(next ?? week)), groups, { weak, weekday: true });
    },
  ),
  form(
    words`(?:วันที่? |ที่(?<=[์รธสี]ที่) |\bthe |${NUMBER_START})(?<day>${SMALL_NUMBER})${ORDINAL}? (?:of |เดือน )?
      (?<month>${MONTHS.source})${LATIN_EDGE}(?!\s(?:i|we|be|have|road|rd|street|lane|avenue)\b)${YEAR}${THEN_PART}`,
    readNamedMonth,
  ),
  form(
    words`\b(?=[a-z])(?<month>${MONTHS.source})\.? (?:the )?(?<day>\d{1,2})(?:${ORDINAL}|${NUMBER_END}${LATIN_EDGE}(?! [ap]m\b)${NO_UNIT})${YEAR}${THEN_PART}`,
    readNamedMonth,
  ),
  form(
    words`(?:(?:วัน|(?<=${WEEKDAYS.source} ))ที่ (?<day>${SMALL_NUMBER})${NUMBER_END}${NO_UNIT}(?! (?:โมง|ทุ่ม|${STREET_WORD}))
      |(?:\bon the |\bfor the |\bon |(?<=day,? )(?:the )?|^the )(?<nth>\d{1,2})${ORDINAL}(?! (?:${STREET_WORD}|one|cup|item|birthday)))
      (?: (?:เดือน)?นี้| (?<next>เดือนหน้า|(?:of )?next month))?${THEN_PART}`,
    (groups, now) => day(nextDayOfMonth(now.date, valueOf(groups.day ?? groups.nth), Boolean(groups.next)), groups),
  ),
  form(words`${NUMBER_START}(?<year>20\d\d)-(?<month>\d\d)-(?<day>\d\d)${NUMBER_END}`, (groups, now) =>
    day(dateInMonth(now.date, Number(groups.day), Number(groups.month) - 1, groups.year), groups),
  ),
  form(
    words`(?:(?<lead>วันที่? |(?<=(?:\bon|\bdate:?|จอง|โต๊ะ|รับ) )(?!1/[24]))|(?<!(?:(?<!\d )ที่|ที่อยู่|บ้าน|ห้อง|\bto|\bat|\broom) ))
      ${NUMBER_START}(?<day>\d{1,2})/(?<month>\d{1,2})(?:/(?<year>2[05]\d\d|\d\d))?${NUMBER_END}${NO_UNIT}(?!,? ${STREET_WORD})${THEN_PART}`,
    (groups, now) => {
      const [first, second] = [Number(groups.day), Number(groups.month)];
      // Day first, as in Thailand, unless only the other order makes a date.
      const [dayOfMonth, month] = second > 12 ? [second, first] : [first, second];
      const weak = groups.lead === undefined && !groups.year;
      return day(dateInMonth(now.date, dayOfMonth, month - 1, groups.year), groups, { weak });
    },
  ),
  form(
    words`(?:อีก|\bin) (?:(?<count>${SMALL_NUMBER})|a) (?:วัน|days?\b|(?<weeks>สัปดาห์|อาทิตย์|weeks?\b))`,
    (groups, now) => day(addDays(now.date, (valueOf(groups.count) || 1) * (groups.weeks ? 7 : 1)), groups),
  ),
  form(
    words`(?:ตอน|ช่วง)(?<part>${THAI_PART})(?!นี้)(?: ๆ)?|\bin the (?<early>morning|afternoon|evening)\b`,
    (groups) => ({
      kind: 'day',
      part: partOf(groups.part ?? groups.early),
    }),
  ),
];
