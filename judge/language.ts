import type { Language } from './vocabulary.js';

/** Latin words that Thai customers type too, and that so tell nothing. */
const SHARED_WORDS = new Set(
  `ok okay okk oke okie okey kk cf confirm cancel yes no hi thx ty lol haha hahaha hmm menu qr wifi promptpay pm am pcs
  ka kha kaa krub krab khrap krap kub kap na ja jaa`.split(/\s+/),
);

/** What a message is written in. `rest` is the text without the shop's own names, which say little: a menu may be in one language only. */
export function languageOf(text: string, rest: string): Language | undefined {
  const english = (rest.toLowerCase().match(/[a-z']{2,}/g) ?? []).filter((word) => !SHARED_WORDS.has(word)).length;
  const thai = /[ก-ฮ]/;
  if (english === 0) return thai.test(text) ? 'th' : undefined;
  return thai.test(rest) || (thai.test(text) && english < 2) ? 'th' : 'en';
}
