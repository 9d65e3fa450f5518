import { TASTE_LIMITS, type TasteEntry } from './taste.js';

/** What one line of a taste file, or a few wrapped ones, turned out to be. */
export type Statement = { readonly line: number } & (
  | { readonly kind: 'entry'; readonly entry: TasteEntry }
  | { readonly kind: 'reference'; readonly target: string }
  | { readonly kind: 'problem'; readonly message: string }
);

const HEADING = /^#{1,6}(?:\s(.*)|([^#\s].*))?$/s;
const BANNER = /^taste \(continuously learned/i;
const BULLET = /^(?:[-*+•–]|\d{1,4}[.)])(?:\s|$)/;
const REFERENCE = /^(?:[-*]\s)?see\s{1,9}\[[^\]]{0,500}\]\((.{1,500})\)\.?$/i;
/** Link definitions, rules and comments. */
const DECORATION = /^(?:\[[^\]]{1,100}\]:\s|[-*_=]{3,}$|<!--.*-->$)/;
const CONFIDENCE = /[(*_]{0,3}confidence[*_]{0,2}\s{0,3}:[*_]{0,2}\s{0,9}(\S{0,30}(?:\s%)?)$/i;

/** Reads a file leniently. Entries before any heading belong to `category`. */
export function* parseTaste(content: string, category: string): Generator<Statement> {
  for (const { line, text } of unwrap(content)) {
    const heading = HEADING.exec(text);
    const target = REFERENCE.exec(text)?.[1];
    if (heading) {
      const name = (heading[1] ?? heading[2] ?? '').trim().slice(0, TASTE_LIMITS.categoryLength);
      if (name && !BANNER.test(name)) category = name;
    } else if (target) yield { kind: 'reference', line, target };
    else yield parseEntry(text, category, line);
  }
}

/** The lines that say something, those of a wrapped entry joined. */
function* unwrap(content: string): Generator<{ line: number; text: string }> {
  let open: { line: number; parts: string[] } | undefined;
  for (const [index, raw] of [...content.split(/\r\n?|\n/), ''].entries()) {
    const text = raw.replace(/\s+/g, ' ').trim();
    const isBlank = !text || DECORATION.test(text);
    const standsAlone = HEADING.test(text) || REFERENCE.test(text);
    if (open && (isBlank || standsAlone || BULLET.test(text) || isComplete(open.parts))) {
      yield { line: open.line, text: open.parts.join(' ') };
      open = undefined;
    }
    if (isBlank) continue;
    if (open) open.parts.push(text);
    else if (BULLET.test(text) && !standsAlone) open = { line: index + 1, parts: [text] };
    else yield { line: index + 1, text };
  }
}

function isComplete(parts: readonly string[]): boolean {
  return Boolean(CONFIDENCE.exec(parts.slice(-2).join(' '))?.[1]);
}

function parseEntry(source: string, category: string, line: number): Statement {
  const problem = (message: string): Statement => ({ kind: 'problem', line, message });
  const stated = CONFIDENCE.exec(source);
  if (!stated) {
    return problem(
      BULLET.test(source)
        ? 'The entry has no confidence at its end. Its last words must be like "Confidence: 0.80".'
        : 'This is not a heading, an entry or a reference. An entry reads "- Text. Confidence: 0.80".',
    );
  }
  const confidence = parseConfidence(stated[1] ?? '');
  if (confidence === undefined) return problem('The confidence must be a number from 0 to 1, like 0.80.');
  const text = source.slice(0, stated.index).replace(BULLET, '').trim().replace(/\.$/, '');
  if (!text) return problem('The entry has no text before its confidence.');
  if (text.length > TASTE_LIMITS.textLength) {
    return problem(`The entry is longer than ${TASTE_LIMITS.textLength} characters. Shorten it.`);
  }
  return { kind: 'entry', line, entry: { category, text, confidence } };
}

function parseConfidence(written: string): number | undefined {
  const [, number, percent] = /^(\d+(?:[.,]\d+)?|\.\d+)(\s?%)?[.)*_]*$/.exec(written) ?? [];
  const value = Number(number?.replace(',', '.')) / (percent ? 100 : 1);
  return value <= 1 ? value : undefined;
}
