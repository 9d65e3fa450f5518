import { commonYear } from '../../judge/facts/day.js';
import { normalise } from '../../judge/text/normalise.js';
import type { LocalDate } from '../../judge/when.js';
import { oneDay, type Period } from '../../shop/books/period.js';
import { addDays, weekdayOf } from '../../shop/calendar.js';
import { dates } from '../../shop/files/dates.js';
import { lookup } from '../../shop/files/values.js';

/** Which way a weekday, or a date without its year, is looked for. */
export type Looking = 'back' | 'ahead';

const BUDDHIST_ERA = 543;
/** Looking back, a date this near is still the coming one: the owner is asking about pre-orders. And the reverse. */
const NEAR_DAYS = 60;

const weekOf = (date: LocalDate): Period => {
  const monday = addDays(date, -weekdayOf(date));
  return { from: monday, to: addDays(monday, 6) };
};
const monthOf = (date: LocalDate): Period => {
  const first = `${date.slice(0, 7)}-01`;
  return { from: first, to: addDays(`${addDays(first, 31).slice(0, 7)}-01`, -1) };
};
const yearOf = (year: number): Period => ({ from: `${year}-01-01`, to: `${year}-12-31` });

const namedPeriod = lookup<(today: LocalDate) => Period>([
  [(today) => oneDay(today), 'today|วันนี้'],
  [(today) => oneDay(addDays(today, -1)), 'yesterday|เมื่อวาน|เมื่อวานนี้|วานนี้'],
  [(today) => oneDay(addDays(today, -2)), 'day before yesterday|เมื่อวานซืน|วานซืน'],
  [(today) => oneDay(addDays(today, 1)), 'tomorrow|พรุ่งนี้|วันพรุ่งนี้'],
  [(today) => oneDay(addDays(today, 2)), 'day after tomorrow|มะรืน|มะรืนนี้|วันมะรืน'],
  [weekOf, 'week|this week|สัปดาห์นี้|อาทิตย์นี้'],
  [(today) => weekOf(addDays(today, -7)), 'last week|สัปดาห์ที่แล้ว|สัปดาห์ก่อน|อาทิตย์ที่แล้ว|อาทิตย์ก่อน'],
  [(today) => weekOf(addDays(today, 7)), 'next week|สัปดาห์หน้า|อาทิตย์หน้า'],
  [monthOf, 'month|this month|เดือนนี้'],
  [(today) => monthOf(addDays(monthOf(today).from, -1)), 'last month|เดือนที่แล้ว|เดือนก่อน'],
  [(today) => yearOf(parseInt(today)), 'year|this year|ปีนี้'],
  [(today) => yearOf(parseInt(today) - 1), 'last year|ปีที่แล้ว|ปีก่อน'],
]);

const namedWeekday = lookup(
  [
    'mon|monday|จันทร์',
    'tue|tues|tuesday|อังคาร',
    'wed|wednesday|พุธ',
    'thu|thur|thurs|thursday|พฤหัส|พฤหัสบดี',
    'fri|friday|ศุกร์',
    'sat|saturday|เสาร์',
    'sun|sunday|อาทิตย์',
  ].map((names, index) => [index, names]),
);

/** `yesterday`, `friday`, `4/1`, `4 ม.ค. 70`, `1-7 Jan`, `2027-01-01 to today`, `last month`, `7 days`, `ธันวาคม` */
export function periodIn(typed: string, today: LocalDate, looking: Looking): Period | undefined {
  const text = normalise(typed)
    .text.trim()
    .replace(/^(?:(?:from|for|on|of) |ตั้งแต่|ของ)? ?(?:the )?/, '')
    .replace(/^(?:วันที่ ?)?(\d\d?) ?(?:-|–|to|ถึง) ?(\d\d?)( ?\p{L}.*|\/\d.*)$/u, '$1$3 to $2$3');
  const [start = '', end, ...rest] = text.split(/ - |–|\.\.| to | until |ถึง|(?<=\/\d+)-/);
  if (rest.length > 0) return undefined;
  if (end === undefined) return spanIn(start, today, looking);
  const [first, last] = [spanIn(start, today, looking), spanIn(end, today, looking)];
  return first && last && first.from <= last.to ? { from: first.from, to: last.to } : undefined;
}

function spanIn(words: string, today: LocalDate, looking: Looking): Period | undefined {
  const text = words.trim();
  const named = namedPeriod(text);
  if (named) return named(today);
  const days = Number(/^(?:last )?(\d{1,3}) ?(?:days?|วัน(?:ล่าสุด|ที่ผ่านมา)?)$/.exec(text)?.[1] ?? 0);
  if (days > 0 && looking === 'back') return { from: addDays(today, 1 - days), to: today };
  const day = weekdayIn(text, today, looking) ?? dateIn(text.replace(/^วันที่ ?/, ''), today, looking);
  if (day) return oneDay(day);
  const first = /^\p{L}/u.test(text) ? dateIn(`1 ${text.replace(/^เดือน ?/, '')}`, today, looking) : undefined;
  return first === undefined ? undefined : monthOf(first);
}

function weekdayIn(text: string, today: LocalDate, looking: Looking): LocalDate | undefined {
  const [, last, name = '', lastInThai] = /^(last )?(?:this |วัน)?(.+?)(?:นี้|(ที่แล้ว))?$/.exec(text) ?? [];
  const weekday = namedWeekday(name);
  if (weekday === undefined) return undefined;
  const ahead = (weekday - weekdayOf(today) + 7) % 7;
  if (last ?? lastInThai) return addDays(today, ahead - 7);
  return addDays(today, looking === 'back' && ahead > 0 ? ahead - 7 : ahead);
}

function dateIn(text: string, today: LocalDate, looking: Looking): LocalDate | undefined {
  const parts = text.replace(/(?<=\d)(?:st|nd|rd|th)\b|[พค]\.ศ\./g, '').match(/\d+|[\p{L}\p{M}][\p{L}\p{M}.]*/gu) ?? [];
  const [first = '', second = '', typedYear] = parts;
  const read = (date: string): LocalDate | undefined => {
    const found = dates(date);
    return Array.isArray(found) ? found[0] : undefined;
  };
  if (first.length === 4 && /^\d/.test(first)) return parts.length === 3 ? read(parts.join(' ')) : undefined;
  if (parts.length < 2 || parts.length > 3) return undefined;
  // With a Buddhist year the day is read first, as in Thailand.
  const inYear = (year: number): LocalDate | undefined => read(`${first} ${second} ${year + BUDDHIST_ERA}`);
  if (typedYear !== undefined) return inYear(commonYear(Number(typedYear)));
  const candidates = [-1, 0, 1].flatMap((step) => inYear(parseInt(today) + step) ?? []);
  return looking === 'back'
    ? candidates.findLast((date) => date <= addDays(today, NEAR_DAYS))
    : candidates.find((date) => date >= addDays(today, -NEAR_DAYS));
}
