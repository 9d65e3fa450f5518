import { normalise } from '../text/normalise.js';
import { Scan } from './scan.js';
import { joinSpans, overlap, spanOf, type Span } from './span.js';

const GAP = '[-. ]?';
/** Not the tail of a longer number, a time or a date. */
const START = String.raw`(?<![\d+]|\d[.:/-])`;
const NOT_A_TIME = String.raw`(?!0\d[.:]\d\d[\s-])`;
const THAI_PREFIX = String.raw`\(?(?:0|(?:\+|00)?66\)?${GAP}(?:\(0\)|0)?${GAP})`;
const NEXT_DIGIT = String.raw`(?:\)?${GAP}\d)`;
// A mobile number has ten digits and a landline nine, so a quantity after either is left alone.
const MOBILE = `[01689]${NEXT_DIGIT}{8}`;
const LANDLINE = `[2-57]${NEXT_DIGIT}{7}`;
const INTERNATIONAL = String.raw`\+(?!66)[1-9](?:${GAP}\(?\d\)?){7,13}`;
const PHONE = new RegExp(
  String.raw`${START}${NOT_A_TIME}(?:${THAI_PREFIX}(?:${MOBILE}|${LANDLINE})|${INTERNATIONAL})(?!\d|-\d)`,
  'g',
);
/** Perhaps another country's local number. */
const LONG_NUMBER = new RegExp(String.raw`${START}\(?\d${NEXT_DIGIT}{6,14}(?!\d)`, 'g');
/** With brackets or dashes in the usual places, it needs no word to say what it is. */
const PLAINLY_A_PHONE = /^(?:\(\d{2,4}\) ?\d{3,4}[- ]?\d{4}|(?:1-)?\d{3}([-.])\d{3}\1\d{4})$/;

/** Where the phone numbers themselves stand. `expected`: we just asked for one, so any long number is it. */
export function phoneSpans(raw: string, expected = false): Span[] {
  const { text, original } = normalise(raw);
  const inRaw = (match: RegExpExecArray): Span => original(match.index, spanOf(match).end);
  const known = Array.from(text.matchAll(PHONE), inRaw);
  const isLabelled = ({ start }: Span): boolean => Scan.of(raw).isLedBy('phone label', Scan.of(raw).tokenAt(start));
  const foreign = [...text.matchAll(LONG_NUMBER)]
    .filter((match) => expected || PLAINLY_A_PHONE.test(match[0]) || isLabelled(inRaw(match)))
    .map(inRaw)
    .filter((span) => !known.some((other) => overlap(span, other)));
  return joinSpans([...known, ...foreign]);
}

/** The last phone number in a message, as digits: 0812345678 for a Thai one, else as it was given. */
export function findPhone(text: string, expected = false): { phone: string; spans: Span[] } | undefined {
  const spans = phoneSpans(text, expected);
  const last = spans.at(-1);
  if (!last) return undefined;
  const digits = normalise(text.slice(last.start, last.end)).text.replace(/[^\d+]/g, '');
  const phone = digits.replace(/^(?:\+|00(?=\d{11})|(?=\d{10}))660?/, '0');
  const scan = Scan.of(text);
  const withLabel = ({ start, end }: Span): Span => {
    const label = scan.startBefore('phone label', scan.tokenAt(start)) ?? -1;
    return { start: scan.tokens[label]?.start ?? start, end };
  };
  return { phone, spans: joinSpans(spans.map(withLabel)) };
}
