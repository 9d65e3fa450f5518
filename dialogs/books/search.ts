import { findPhone } from '../../judge/facts/phone.js';
import type { OrderSearch } from '../../memory/books.js';
import type { OrderFilter } from '../../memory/store/repositories/books.js';
import { boundsOf } from '../../shop/books/period.js';
import { arabicDigits } from '../../shop/files/numbers.js';
import type { Shop } from '../../shop/shop.js';
import { tradingDay } from '../../shop/trading-day.js';
import { periodIn } from './periods.js';

const MAX_WORDS = 6;
/** Fewer would be part of too many phone numbers. */
const MIN_PHONE_DIGITS = 4;

/** Every way to read what the owner typed: "May" is a name and a month, and "4512" an order and the end of a phone number. */
export function searchFor(typed: string, shop: Shop, now: number): OrderSearch {
  const text = arabicDigits(typed).trim().toLowerCase();
  if (text === '') return { filters: [{}] };
  const personId = /^@([a-z0-9]{20,})$/.exec(text)?.[1];
  if (personId) return { filters: [{ personId }] };
  const [, mark, digits] = /^(#|order #?|ออเดอร์ ?#?)?([1-9]\d{0,8})$/.exec(text) ?? [];
  const number = digits === undefined ? undefined : Number(digits);
  if (mark) return { number, filters: [] };

  const today = tradingDay(shop, now).date;
  // An owner says "คุณนก" of a customer whose name is นก.
  const words = text
    .replace(/^(?:คุณ ?|khun )(?=\S)/, '')
    .split(/\s+/)
    .slice(0, MAX_WORDS);
  const onDay = (dayWords: readonly string[], others: readonly string[]): OrderFilter[] => {
    const period = periodIn(dayWords.join(' '), today, 'back');
    return period ? [{ ...(others.length > 0 && filterOf(others)), due: boundsOf(shop, period) }] : [];
  };
  const dated = words.flatMap((_, at) => [
    ...onDay(words.slice(at), words.slice(0, at)),
    ...(at > 0 ? onDay(words.slice(0, at), words.slice(at)) : []),
  ]);
  const isOnlyNumber = digits !== undefined && digits.length < MIN_PHONE_DIGITS;
  return { number, filters: isOnlyNumber ? [] : [filterOf(words), ...dated] };
}

function filterOf(words: readonly string[]): OrderFilter {
  const text = words.join(' ');
  const digits = /^\+?[\d ().-]+$/.test(text) ? text.replace(/\D/g, '') : '';
  return digits.length >= MIN_PHONE_DIGITS ? { phone: findPhone(text, true)?.phone ?? digits } : { words };
}
