import { parseMoney } from '../money.js';
import type { Money } from '../shop.js';
import { parseDecimal } from './numbers.js';
import { say } from './phrase.js';
import { type Parser, Refusal } from './problems.js';

export const MOST_ID_LENGTH = 64;

/** A dash stands for an empty cell. */
export const DASH = /^[-–—]+$/;

/** Text without what cannot be seen in a cell: zero-width marks, odd spaces, space at either end. Lines stay. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .trim()
    .normalize();
}

/** Letters and digits alone, in lower case: `Name (EN)` and `name_en` are one word. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Finds the meaning of a word among its spellings, which `|` separates. */
export function lookup<T>(meanings: readonly (readonly [T, string])[]): (text: string) => T | undefined {
  const words = new Map(meanings.flatMap(([meaning, all]) => all.split('|').map((word) => [fold(word), meaning])));
  return (text) => words.get(fold(text));
}

const truthOf = lookup([
  [true, 'yes|y|true|on|1|๑|ใช่'],
  [false, 'no|n|false|off|0|๐|ไม่|ไม่ใช่'],
]);

export const yesOrNo: Parser<boolean> = (text) =>
  /^[✓✔✅☑]/.test(text) || (truthOf(text) ?? new Refusal(say`is neither yes nor no`, say`Write yes or no.`));

export function wholeNumber(least: number, most = 1_000_000_000): Parser<number> {
  return (text) => {
    const number = parseDecimal(text, 0);
    if (number === undefined) return new Refusal(say`is not a whole number`, say`Write digits alone, such as 12.`);
    if (number >= least && number <= most) return number;
    return new Refusal(say`is out of range`, say`Write a number from ${least} to ${most.toLocaleString('en')}.`);
  };
}

export const decimal: Parser<number> = (text) =>
  parseDecimal(text, 6) ?? new Refusal(say`is not a number`, say`Write digits alone, such as 12 or 0.5.`);

export const percentage: Parser<number> = (text) => {
  const number = parseDecimal(text.replace(/ ?(%|％|percent|เปอร์เซ็นต์)$/i, ''), 2);
  // A spreadsheet may have saved 10% as 0.1.
  if (number !== undefined && number >= 1 && number <= 100) return number;
  return new Refusal(say`is not a percentage`, say`Write a number from 1 to 100, such as 10 for 10%.`);
};

const DURATION = /^(.*?) ?(?:(days?|d|วัน)|h|hrs?|hours?|ชม\.?|ชั่วโมง)?$/i;

/** A length of time in hours. `2 days` is understood too. */
export function hoursUpTo(most: number): Parser<number> {
  return (text) => {
    const [, figure = '', days] = DURATION.exec(text) ?? [];
    const hours = (parseDecimal(figure, 2) ?? NaN) * (days ? 24 : 1);
    const fix = say`Write hours, such as 48 for two days, up to ${most.toLocaleString('en')}.`;
    return hours <= most ? hours : new Refusal(say`is not a number of hours`, fix);
  };
}

const MOST_MONEY: Money = 2_000_000_000;
const isFree = lookup([[true, 'free|ฟรี']]);

export function amount(currency: string): Parser<Money> {
  return (text) => {
    const money = isFree(text) ? 0 : parseMoney(text, currency);
    if (money === undefined) {
      return new Refusal(
        say`is not one clear amount in ${currency}`,
        say`Write one number, such as 65, 65.50 or 1200.`,
      );
    }
    return money <= MOST_MONEY ? money : new Refusal(say`is too large`, say`Check the number for extra digits.`);
  };
}

export function shortText(most: number): Parser<string> {
  return (text) =>
    text.length <= most ? text : new Refusal(say`has ${text.length} characters`, say`Shorten it to ${most} or fewer.`);
}

export const label: Parser<string> = (text) => shortText(200)(text.replace(/\n+/g, ' '));

/** The distinct values in a cell. */
export function split(text: string, separator: RegExp): string[] {
  return [...new Set(text.split(separator).map((value) => value.trim()))].filter((value) => value !== '');
}
