import { matches, regex, withArabicDigits, words } from './pattern.js';
import { joinSpans, spanOf, textBefore, withLeadIn, type Span } from './span.js';

const CUE = /[0๐+][\d๐-๙]|66|\d{3}/;
const GAP = '[-. ]?';
const THAI_PREFIX = words`\(?(?:0|(?:\+|00)?66\)?${GAP}(?:\(0\)|0)?${GAP})`;
const NEXT_DIGIT = `(?:\\)?${GAP}\\d)`;

// A mobile number has ten digits and a landline nine, so a quantity after either is left alone.
const PHONE = regex(
  words`(?<![\d+]|\d[.:/-])(?!0\d[.:]\d\d[\s-])
    (?:${THAI_PREFIX}(?:[01689]${NEXT_DIGIT}{8}|[2-57]${NEXT_DIGIT}{7})|\+(?!66)[1-9](?:[-.\s]?\(?\d\)?){7,13})(?!\d|-\d)`,
  'g',
);
/** Another country's local form. With brackets or dashes in the usual places it needs no word to say what it is. */
const FOREIGN = /(?<![\d+]|\d[.:/-])\(?\d(?:\)?[-. ]?\d){6,14}(?!\d)/g;
const PLAINLY_A_PHONE = /^(?:\(\d{2,4}\) ?\d{3,4}[- ]?\d{4}|(?:1-)?\d{3}([-.])\d{3}\1\d{4})$/;
const NAMES_PHONE =
  /(?:เบอร์|โทร(?:ศัพท์)?|มือถือ|\b(?:tel|phone(?: n(?:o|umber))?|mobile|cell|my number|call me))(?: (?:is|at|on|คือ))?[.:]? ?$/i;
const LEAD_IN = regex(
  words`(?:(?:เบอร์|โทร(?:ศัพท์|มา|หา|กลับ)?|ติดต่อ|มือถือ|ได้ที่|ที่(?= $)|คือ
    |\b(?:tel|(?:my )?(?:phone|mobile|number|contact)|call(?: me)?(?: back)?(?: (?:at|on))?|(?<=(?:phone|number) )(?:is|no))\b)[.:]? ){1,4}$`,
);

/** Where the phone numbers themselves stand. `expected`: we just asked for one, so any long number is it. */
export function phoneSpans(text: string, expected = false): Span[] {
  if (!CUE.test(text)) return [];
  const plain = withArabicDigits(text);
  const known = matches(PHONE, plain).map(spanOf);
  const foreign = matches(FOREIGN, plain)
    .filter(
      ({ 0: number, index }) => expected || PLAINLY_A_PHONE.test(number) || NAMES_PHONE.test(textBefore(plain, index)),
    )
    .map(spanOf)
    .filter(({ start, end }) => !known.some((span) => span.start < end && start < span.end));
  return joinSpans([...known, ...foreign]);
}

/** The last phone number in a message, as digits: 0812345678 for a Thai one, else as it was given. */
export function findPhone(text: string, expected = false): { phone: string; spans: Span[] } | undefined {
  const spans = phoneSpans(text, expected);
  const last = spans.at(-1);
  if (!last) return undefined;
  const phone = withArabicDigits(text.slice(last.start, last.end))
    .replace(/[^\d+]/g, '')
    .replace(/^(?:\+|00(?=\d{11})|(?=\d{10}))660?/, '0');
  return { phone, spans: joinSpans(spans.map((span) => withLeadIn(text, span, LEAD_IN))) };
}
