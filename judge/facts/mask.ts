import { normalise } from '../text/normalise.js';
import { addressSpans } from './facts.js';
import { phoneSpans } from './phone.js';
import { spanOf, type Span } from './span.js';

export interface Masked {
  readonly masked: string;
  /** Puts the details back into a text that came from `masked`. */
  restore(text: string): string;
}

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,4}/gi;
/** Bank accounts, national ids and cards, in groups or not, and passports. */
const LONG_NUMBER = /(?<!\d)(?:\d{3,}|\d(?=[- ]\d{4}))(?:[- ]?\d){7,}|\b[a-z]{1,2}\d{7,9}\b/gi;
const PLACEHOLDER = /\[(?:EMAIL|PHONE|NUMBER|ADDRESS)_\d+\]/g;

/** In this order, so that a phone number is not taken for an id, nor an e-mail address for part of a street. */
const FINDERS: Readonly<Record<string, (text: string) => Span[]>> = {
  EMAIL: (text) => (text.includes('@') ? Array.from(text.matchAll(EMAIL), spanOf) : []),
  PHONE: phoneSpans,
  NUMBER: (raw) => {
    const { text, original } = normalise(raw);
    return Array.from(text.matchAll(LONG_NUMBER), (match) => original(match.index, spanOf(match).end));
  },
  ADDRESS: addressSpans,
};

/** Replaces personal details with placeholders such as [PHONE_1], for a model outside the shop. Names stay. */
export function maskPersonal(text: string): Masked {
  const details = new Map<string, string>();
  let masked = text;
  for (const [kind, find] of Object.entries(FINDERS)) {
    const placeholders = new Map<string, string>();
    let [count, done, result] = [0, 0, ''];
    for (const { start, end } of find(masked)) {
      const detail = masked.slice(start, end);
      let placeholder = placeholders.get(detail);
      // One that the customer typed must not be restored to anything.
      while (!placeholder || text.includes(placeholder)) placeholder = `[${kind}_${++count}]`;
      placeholders.set(detail, placeholder);
      details.set(placeholder, restore(detail));
      result += masked.slice(done, start) + placeholder;
      done = end;
    }
    masked = result + masked.slice(done);
  }
  return { masked, restore };

  function restore(answer: string): string {
    return answer.replace(PLACEHOLDER, (placeholder) => details.get(placeholder) ?? placeholder);
  }
}
