import { MINUTES_PER_DAY } from '../calendar.js';
import type { Shop, Span } from '../shop.js';
import { arabicDigits } from './numbers.js';
import { say } from './phrase.js';
import { type Parser, quote, Refusal } from './problems.js';
import type { Setting } from './setting.js';
import { lookup, split } from './values.js';

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const THROUGH = /[-–—~]|\bto\b|ถึง/i;
const NOT_A_SPAN = say`is not a span of time`;
const AND = /[,;|/&]|\band\b|และ/i;

/** A day that is not named is closed. An entry for fewer days, such as `wed`, overrides one such as `mon-fri`. */
export function readWeek(setting: Setting): Shop['hours'] {
  if (setting.isEmpty) {
    if (setting.isNamed) setting.warn(say`hours is empty, so the shop is always open`, say`Indent the days below it.`);
    return undefined;
  }
  if (!setting.isSection) {
    const spans = readSpans(setting);
    return WEEK.map(() => spans);
  }
  const rules = setting.entries('mon-fri').flatMap(([name, entry]) => {
    const days = daysOf(name);
    if (!days)
      entry.error(say`${quote(name)} is not a day of the week`, say`Write days such as mon, mon-fri or เสาร์-อาทิตย์.`);
    return days ? { name, entry, days, spans: readSpans(entry) } : [];
  });
  rules.sort((a, b) => a.days.length - b.days.length);
  rules.forEach(({ name, entry, days }, index) => {
    const rival = rules.slice(0, index).find((other) => {
      const shared = other.days.filter((day) => days.includes(day)).length;
      return shared > 0 && (shared < other.days.length || shared === days.length);
    });
    if (rival)
      entry.error(say`${quote(name)} and ${quote(rival.name)} give hours for the same day`, say`Name each day once.`);
  });
  const week = WEEK.map((day) => rules.find(({ days }) => days.includes(day))?.spans ?? []);
  if (week.flat().length === 0) setting.warn(say`the shop is never open`, say`Give hours for at least one day.`);
  return week;
}

const dayOf = lookup([
  [0, 'mon|monday|จันทร์|จ'],
  [1, 'tue|tues|tuesday|อังคาร|อ'],
  [2, 'wed|weds|wednesday|พุธ|พ'],
  [3, 'thu|thur|thurs|thursday|พฤหัสบดี|พฤหัส|พฤ'],
  [4, 'fri|friday|ศุกร์|ศ'],
  [5, 'sat|saturday|เสาร์|ส'],
  [6, 'sun|sunday|อาทิตย์|อา'],
]);

const namedDays = lookup([
  [WEEK, 'daily|every day|all|ทุกวัน'],
  [[0, 1, 2, 3, 4], 'weekday|weekdays|วันธรรมดา'],
  [[5, 6], 'weekend|weekends|เสาร์อาทิตย์|สุดสัปดาห์'],
]);

export function daysOf(text: string): number[] | undefined {
  const parts = split(text, AND).map((part) => namedDays(part) ?? dayRange(part));
  return parts.length > 0 && parts.every((days) => days !== undefined) ? [...new Set(parts.flat())] : undefined;
}

function dayRange(text: string): number[] | undefined {
  const ends = text.split(THROUGH).map((day) => dayOf(day.replace(/^ ?วัน|ฯ/g, '')));
  const [first, last] = [ends[0], ends.at(-1)];
  if (first === undefined || last === undefined || ends.length > 2) return undefined;
  return WEEK.slice(0, ((last - first + 7) % 7) + 1).map((step) => (first + step) % 7);
}

function readSpans(setting: Setting): Span[] {
  if (setting.isEmpty) setting.error(say`${setting.path} is empty`, say`Write hours such as 07:00-17:00, or closed.`);
  const lists = setting.list().map((entry) => entry.read(spanList));
  const spans = lists.flatMap((list) => list ?? []);
  // Sorting them would turn the afternoon of "8-12, 1-5" into the small hours.
  if (spans.some(({ from }, index) => from < (spans[index - 1]?.to ?? 0))) {
    const fix = say`List them earliest first on the 24-hour clock, as in [08:00-12:00, 13:00-17:00].`;
    setting.error(say`${setting.path} has hours that overlap or are out of order`, fix);
  } else if (spans.some(({ from, to }) => to > MINUTES_PER_DAY && to - from > 18 * 60)) {
    setting.warn(
      say`${setting.path} runs until the next morning`,
      say`If it ends in the afternoon, write 17:00 for 5 pm.`,
    );
  } else if (spans.length > 0 && lists.some((list) => list?.length === 0)) {
    setting.error(say`${setting.path} is both closed and open`, say`Keep the hours or the word closed.`);
  }
  return spans;
}

const wholeDay = lookup<Span[]>([
  [[], 'closed|close|off|ปิด|หยุด|ปิดร้าน|ปิดทำการ|วันหยุด'],
  [[{ from: 0, to: MINUTES_PER_DAY }], '24h|24 hr|24 hrs|24 hours|24/7|all day|24 ชม|24 ชั่วโมง|ทั้งวัน|ตลอดวัน'],
]);

const spanList: Parser<Span[]> = (typed) => {
  const text = arabicDigits(typed);
  const spans = wholeDay(text) ?? text.split(AND).map(span);
  return spans.find((one) => one instanceof Refusal) ?? (spans as Span[]);
};

/** Hours within any day, as for a dish or a promotion. */
export const hoursOfDay: Parser<Span[]> = (text) => {
  const spans = spanList(text.replace(/\n+/g, ','));
  if (spans instanceof Refusal && spans.cause !== NOT_A_SPAN) return spans;
  if (spans instanceof Refusal || spans.length === 0)
    return new Refusal(NOT_A_SPAN, say`Write hours such as 10:00-14:00, or leave it empty for all day.`);
  const isInOrder = spans.every(({ from }, index) => from >= (spans[index - 1]?.to ?? 0));
  return isInOrder
    ? spans
    : new Refusal(say`overlaps or is out of order`, say`List the hours earliest first, on the 24-hour clock.`);
};

/** `10:00`, or `10:00, 15:00`, in minutes since midnight. */
export const timesOfDay: Parser<number[]> = (text) => {
  const times = split(arabicDigits(text), AND).map(clock);
  if (!times.every((time) => time !== undefined))
    return new Refusal(say`is not a time of day`, say`Write one such as 10:00.`);
  return times.some(({ isBare, minutes }) => isBare && minutes < 7 * 60)
    ? new Refusal(say`can be read in two ways`, say`Use the 24-hour clock: 15:00, or 03:00.`)
    : times.map(({ minutes }) => minutes % MINUTES_PER_DAY);
};

function span(text: string): Span | Refusal {
  const [open, close, ...rest] = text.split(THROUGH).map(clock);
  if (!open || !close || rest.length > 0 || open.minutes === MINUTES_PER_DAY) {
    return new Refusal(NOT_A_SPAN, say`Write hours such as 07:00-17:00, or closed.`);
  }
  const wraps = close.minutes <= open.minutes;
  // 9-5 may end in the afternoon or at dawn, 5-10pm and 4-10 may start in either, and 18:00-12:00 may end at midnight.
  const isUnclear =
    (wraps && close.isBare && (open.minutes < 13 * 60 || close.minutes >= 7 * 60)) ||
    (open.isBare && (close.hasMeridiem || (close.isBare && open.minutes < 6 * 60))) ||
    (open.minutes === close.minutes && open.minutes > 0);
  if (isUnclear)
    return new Refusal(say`can be read in two ways`, say`Use the 24-hour clock: 09:00-17:00, or 18:00-02:00.`);
  return { from: open.minutes, to: close.minutes + (wraps ? MINUTES_PER_DAY : 0) };
}

interface Clock {
  readonly minutes: number;
  readonly hasMeridiem: boolean;
  /** Nothing shows which half of the day is meant. */
  readonly isBare: boolean;
}

const CLOCK = /^(\d{1,2})(?:[:.]?([0-5]\d)(?::00)?)? ?(?:([ap])\.?m\.?|น\.?|นาฬิกา)?$/;

function clock(typed: string): Clock | undefined {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/^(midnight|เที่ยงคืน)$/, '12am')
    .replace(/^(noon|เที่ยง)$/, '12pm');
  const [, digits, minute = '0', meridiem] = CLOCK.exec(text) ?? [];
  const hour = Number(digits);
  if (digits === undefined || (meridiem && (hour < 1 || hour > 12))) return undefined;
  const minutes = (meridiem ? (hour % 12) + (meridiem === 'p' ? 12 : 0) : hour) * 60 + Number(minute);
  if (minutes > MINUTES_PER_DAY) return undefined;
  return { minutes, hasMeridiem: Boolean(meridiem), isBare: !meridiem && hour <= 12 && !digits.startsWith('0') };
}
