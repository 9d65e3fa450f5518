import { LRUCache } from 'lru-cache';
import type { Language } from '../judge/vocabulary.js';
import { parseDecimal } from './files/numbers.js';
import type { Money } from './shop.js';

interface Currency {
  /** Decimal places of its smallest unit. */
  readonly digits: number;
  /** What may stand before or after an amount, in lower case. */
  readonly marks: ReadonlySet<string>;
  readonly format: Readonly<Record<Language, (amount: number) => string>>;
}

const currencies = new LRUCache<string, Currency>({ max: 16, memoMethod: describe });

export function toMinor(amount: number, currency: string): Money {
  // 1.005 * 100 is 100.49999999999999 until it is cut to the digits that a double holds exactly.
  return Math.round(Number((amount * 10 ** currencies.memo(currency).digits).toPrecision(15)));
}

export function toMajor(money: Money, currency: string): number {
  return money / 10 ** currencies.memo(currency).digits;
}

/** `65 บาท`, `1,250.50 baht`, `$4.50` */
export function formatMoney(money: Money, currency: string, language: Language): string {
  return currencies.memo(currency).format[language](toMajor(money, currency));
}

/** Reads `65`, `฿65`, `65.-`, `๖๕ บาท` and `1,200.50`. Undefined for all else: a sign, another currency, `1.200`. */
export function parseMoney(text: string, currency: string): Money | undefined {
  const { digits, marks } = currencies.memo(currency);
  const [, before = '', figure = '', after = ''] =
    /^([^\p{Nd}.]*)(\p{Nd}(?:.*\p{Nd})?)(\P{Nd}*)$/u.exec(text.toLowerCase()) ?? [];
  if (![before, after.replace(/^\s*[.,]?[-–]+/, '')].every((mark) => marks.has(mark.trim()))) return undefined;
  const amount = parseDecimal(figure, digits);
  return amount === undefined ? undefined : toMinor(amount, currency);
}

function describe(currency: string): Currency {
  const style = { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' } as const;
  const [th, en] = [new Intl.NumberFormat('th', style), new Intl.NumberFormat('en', style)];
  const digits = en.resolvedOptions().maximumFractionDigits ?? 2;
  const symbols = [en, new Intl.NumberFormat('en', { ...style, currencyDisplay: 'narrowSymbol' })]
    .flatMap((format) => format.formatToParts(1))
    .filter(({ type }) => type === 'currency')
    .map(({ value }) => value.toLowerCase());
  const marks = ['', currency.toLowerCase(), ...symbols];
  if (currency !== 'THB') return { digits, marks: new Set(marks), format: { th: th.format, en: en.format } };

  const plain = new Intl.NumberFormat('en', { minimumFractionDigits: 2, trailingZeroDisplay: 'stripIfInteger' });
  return {
    digits,
    marks: new Set([...marks, 'บาท', 'บ', 'บ.', 'baht', 'b']),
    format: { th: (amount) => `${plain.format(amount)} บาท`, en: (amount) => `${plain.format(amount)} baht` },
  };
}
