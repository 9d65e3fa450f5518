import { clockText } from '../calendar.js';
import { allergensIn } from '../files/allergens.js';
import { date } from '../files/dates.js';
import { unitOf } from '../files/menu.js';
import { LIST, orDash, priceIn } from '../files/offering.js';
import { mark, rule, surcharge } from '../files/options.js';
import { DAYS } from '../files/plain-words.js';
import { type Parser, Refusal } from '../files/problems.js';
import type { Row } from '../files/table.js';
import { split } from '../files/values.js';
import { daysOf, hoursOfDay } from '../files/week.js';
import { toMajor } from '../money.js';
import type { Span } from '../shop.js';
import type { TableName, Values } from './edit.js';

export const DAY_KEYS = DAYS.map((day) => day.toLowerCase());

export function spansCell(spans: readonly Span[]): string {
  return spans.map(({ from, to }) => `${clockText(from)}-${clockText(to)}`).join(', ');
}

function spelt<T>(parser: Parser<T>, spell: (value: T) => string): Parser<string> {
  return (text) => {
    const value = parser(text);
    return value instanceof Refusal ? value : spell(value);
  };
}

function list(separator: RegExp): Parser<string> {
  return (text) => split(text, separator).join('|');
}

const SPELLINGS: Readonly<Partial<Record<string, Parser<string>>>> = {
  aliases: list(LIST),
  options: list(LIST),
  items: list(LIST),
  questions: list(/[|\n]/),
  choose: rule,
  default: spelt(mark, (isSet) => (isSet ? 'yes' : '')),
  unit: spelt(unitOf, (unit) => unit ?? ''),
  hours: spelt(hoursOfDay, spansCell),
  from: date,
  until: date,
  days: (text) =>
    daysOf(text)
      ?.map((day) => DAY_KEYS[day])
      .join(', ') ?? text,
};

/** `฿65` and `65.-` are both `65`, so that a form can show a cell and tell whether it has changed. A bad cell stays as typed. */
export function plainValues(row: Row<string>, table: TableName, columns: readonly string[], currency: string): Values {
  const price = (table === 'options' ? surcharge : priceIn)(row, currency);
  const spellings: typeof SPELLINGS = {
    ...SPELLINGS,
    price: spelt(price, (money) => String(toMajor(money, currency))),
    allergens: spelt(allergensIn(row), (names) => (names ? names.join('|') || 'none' : '')),
  };
  const values: Record<string, string> = {};
  for (const column of columns.filter((one) => row.has(one))) {
    const parser = orDash(spellings[column] ?? String);
    const isDate = column === 'from' || column === 'until';
    const value = (isDate ? row.readDate(column, parser) : row.read(column, parser)) ?? row.typed(column);
    if (value) values[column] = value;
  }
  return values;
}
