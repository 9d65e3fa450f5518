import { DateTime } from 'luxon';
import type { LocalDate } from '../../judge/when.js';
import { addDays } from '../calendar.js';
import { arabicDigits } from './numbers.js';
import { say } from './phrase.js';
import { type Parser, Refusal } from './problems.js';
import { lookup } from './values.js';

const BUDDHIST_ERA = 543;
const MOST_DAYS = 366;
const NOT_A_DATE = new Refusal(say`is not a date`, say`Write year-month-day, such as 2027-04-13 or 2570-04-13.`);

const monthOf = lookup(
  [
    'jan|january|มค|มกราคม',
    'feb|february|กพ|กุมภาพันธ์',
    'mar|march|มีค|มีนาคม',
    'apr|april|เมย|เมษายน',
    'may|พค|พฤษภาคม',
    'jun|june|มิย|มิถุนายน',
    'jul|july|กค|กรกฎาคม',
    'aug|august|สค|สิงหาคม',
    'sep|sept|september|กย|กันยายน',
    'oct|october|ตค|ตุลาคม',
    'nov|november|พย|พฤศจิกายน',
    'dec|december|ธค|ธันวาคม',
  ].map((names, index) => [index + 1, names]),
);

/** One date, or every date of `2027-04-13 to 2027-04-15` or `13-15 เม.ย. 2570`. */
export const dates: Parser<LocalDate[]> = (typed) => {
  const text = withoutEra(typed).replace(/^(\d\d?) ?[-–] ?(\d\d?)( ?\p{L}.*)$/u, '$1$3 to $2$3');
  const [from = '', to = from, ...rest] = text.split(/ - |–|\.\.| to |ถึง/);
  const [first, last] = [date(from.trim()), date(to.trim())];
  if (first instanceof Refusal) return first;
  if (last instanceof Refusal) return last;
  if (rest.length > 0) return NOT_A_DATE;
  if (last < first || last >= addDays(first, MOST_DAYS)) {
    return new Refusal(say`runs backwards or for more than a year`, say`Check both dates.`);
  }
  const all = [first];
  while (all.at(-1) !== last) all.push(addDays(first, all.length));
  return all;
};

function withoutEra(text: string): string {
  return arabicDigits(text).replace(/[พค]\.ศ\./g, '');
}

export function date(text: string): LocalDate | Refusal {
  const parts = withoutEra(text).match(/\d+|[\p{L}\p{M}][\p{L}\p{M}.]*/gu) ?? [];
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3) return NOT_A_DATE;
  if (first.length === 4 && !monthOf(first)) return calendarDate(first, second, third);
  if (monthOf(first)) return calendarDate(third, first, second);
  // With a Buddhist year the day always comes first. Otherwise 01/02/2027 is January to some and February to others.
  if (monthOf(second) || Number(third) > 2500) return calendarDate(third, second, first);
  const [dayFirst, monthFirst] = [calendarDate(third, second, first), calendarDate(third, first, second)];
  if (dayFirst instanceof Refusal) return monthFirst;
  if (monthFirst instanceof Refusal || monthFirst === dayFirst) return dayFirst;
  return new Refusal(say`can be read in two ways`, say`Write ${dayFirst} or ${monthFirst} (year-month-day).`);
}

function calendarDate(typedYear: string, month: string, day: string): LocalDate | Refusal {
  const year = Number(typedYear) - (Number(typedYear) > 2500 ? BUDDHIST_ERA : 0);
  if (!(year >= 2000 && year < 2200)) return NOT_A_DATE;
  return DateTime.utc(year, monthOf(month) ?? (Number(month) || 0), Number(day) || 0).toISODate() ?? NOT_A_DATE;
}
