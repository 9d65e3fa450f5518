import { normalise } from '../text/normalise.js';
import { addressSpans } from './facts.js';
import { phoneSpans } from './phone.js';
import { joinSpans, spanOf, type Span } from './span.js';

export interface Masked {
  readonly masked: string;
  /** Puts the details back into a text that came from `masked`. */
  restore(text: string): string;
}

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,4}/gi;
/** Bank accounts, national ids and cards, in groups or not, and passports. */
const LONG_NUMBER = /(?<!\d)(?:\d{3,}|\d(?=[- ]\d{4}))(?:[- ]?\d){7,}|\b[a-z]{1,2}\d{7,9}\b/gi;
const PLACEHOLDER = /\[(?:EMAIL|PHONE|NUMBER|ADDRESS)_\d+\]/g;

/** What two of them find is named after the first, so a phone number is not called an id. */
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
  const found = Object.entries(FINDERS).flatMap(([kind, find]) => find(text).map((span) => ({ kind, ...span })));
  const placeholders = new Map<string, string>();
  const counts = new Map<string, number>();
  const nextPlaceholder = (kind: string): string => {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const placeholder = `[${kind}_${counts.get(kind)}]`;
    // One that the customer typed must not be restored to anything.
    return text.includes(placeholder) ? nextPlaceholder(kind) : placeholder;
  };
  let [masked, done] = ['', 0];
  for (const { start, end } of joinSpans(found)) {
    const detail = text.slice(start, end);
    const placeholder =
      placeholders.get(detail) ?? nextPlaceholder(found.find((one) => one.start === start)?.kind ?? 'ADDRESS');
    placeholders.set(detail, placeholder);
    masked += text.slice(done, start) + placeholder;
    done = end;
  }
  const details = new Map([...placeholders].map(([detail, placeholder]) => [placeholder, detail]));
  return {
    masked: masked + text.slice(done),
    restore: (answer) => answer.replace(PLACEHOLDER, (placeholder) => details.get(placeholder) ?? placeholder),
  };
}
