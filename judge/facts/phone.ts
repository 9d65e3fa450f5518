import { matches, regex, withArabicDigits, words } from './pattern.js';
import { joinSpans, spanOf, withLeadIn, type Span } from './span.js';

const CUE = /[0๐+][\d๐-๙]|66/;
const GAP = '[-. ]?';
const THAI_PREFIX = words`\(?(?:0|(?:\+|00)?66\)?${GAP}(?:\(0\)|0)?${GAP})`;
const NEXT_DIGIT = `(?:\\)?${GAP}\\d)`;

// A mobile number has ten digits and a landline nine, so a quantity after either is left alone.
const PHONE = regex(
  words`(?<![\d+]|\d[.:/-])(?!0\d[.:]\d\d[\s-])
    (?:${THAI_PREFIX}(?:[01689]${NEXT_DIGIT}{8}|[2-57]${NEXT_DIGIT}{7})|\+(?!66)[1-9](?:[-.\s]?\(?\d\)?){7,13})(?!\d|-\d)`,
  'g',
);
const LEAD_IN = regex(
  words`(?:(?:เบอร์|โทร(?:ศัพท์|มา|หา|กลับ)?|ติดต่อ|มือถือ|ได้ที่|ที่(?= $)|คือ
    |\b(?:tel|(?:my )?(?:phone|mobile|number|contact)|call(?: me)?(?: back)?(?: (?:at|on))?|(?<=(?:phone|number) )(?:is|no))\b)[.:]? ){1,4}$`,
);

/** Where the phone numbers themselves stand. */
export function phoneSpans(text: string): Span[] {
  return CUE.test(text) ? matches(PHONE, withArabicDigits(text)).map(spanOf) : [];
}

/** The last phone number in a message, as digits: 0812345678 for a Thai one, else with its + and country code. */
export function findPhone(text: string): { phone: string; spans: Span[] } | undefined {
  const spans = phoneSpans(text);
  const last = spans.at(-1);
  if (!last) return undefined;
  const phone = withArabicDigits(text.slice(last.start, last.end))
    .replace(/[^\d+]/g, '')
    .replace(/^(?:\+|00(?=\d{11}))?660?/, '0');
  return { phone, spans: joinSpans(spans.map((span) => withLeadIn(text, span, LEAD_IN))) };
}
