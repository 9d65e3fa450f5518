/** A stretch of a text, `end` excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Normalised {
  readonly text: string;
  /** Where a stretch of `text` stands in the customer's own words. */
  original(start: number, end: number): Span;
}

const THAI_MARK = String.raw`\u0e31\u0e34-\u0e3a\u0e47-\u0e4e`;
const THAI = String.raw`\u0e01-\u0e4e`;

/** Only what may need mending is matched, so that a tidy message is scanned once and never cut up. */
const UNTIDY = new RegExp(
  // eslint-disable-next-line no-misleading-character-class -- each mark is meant by itself
  [
    String.raw`(?<marks>[${THAI_MARK}\u0e33]{2,}\u0e32?|\u0e4d\u0e32)`,
    String.raw`(?<twinVowel>\u0e40\u0e40)`,
    // A third consonant may start the next word, so a run of three counts as drawn out only where the Thai ends.
    String.raw`(?<drawnOut>([\u0e01-\u0e2e])\4{2,}(?![${THAI}])|([\u0e30\u0e32\u0e46])\5+|(?<=[a-z])([a-z])\6{2,}(?![a-z]))`,
    String.raw`(?<unseen>(?<=[${THAI}])[\u200b-\u200d\u2060\ufeff]+|[\u00ad\u0300-\u036f\ufe0e\ufe0f]+)`,
    String.raw`(?<blank>[\s\p{Cf}]{2,}|[^\S \n]|\p{Cf})`,
    String.raw`[^\n -~${THAI}]`,
  ].join('|'),
  'giu',
);

/**
 * One spelling for what looks the same: lower case, no accents or invisible characters, plain quotes and digits, single
 * spaces, no drawn-out endings, and Thai marks in their standard order. Line breaks stay.
 */
export function normalise(raw: string): Normalised {
  const changes: { readonly from: Span; readonly to: Span }[] = [];
  let text = '';
  let copied = 0;
  UNTIDY.lastIndex = 0;
  for (let match = UNTIDY.exec(raw); match; match = UNTIDY.exec(raw)) {
    const tidy = tidied(match[0], match.groups ?? {});
    text += raw.slice(copied, match.index) + tidy;
    copied = UNTIDY.lastIndex;
    if (tidy.length !== match[0].length)
      changes.push({
        from: { start: match.index, end: copied },
        to: { start: text.length - tidy.length, end: text.length },
      });
  }

  /** An offset inside a changed stretch moves out to that stretch's `edge`. */
  const originalOffset = (offset: number, edge: keyof Span): number => {
    let [low, high] = [0, changes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (changes[middle]!.to.end <= offset) low = middle + 1;
      else high = middle;
    }
    const [passed, next] = [changes[low - 1], changes[low]];
    if (next && next.to.start < offset) return next.from[edge];
    return passed ? offset + passed.from.end - passed.to.end : offset;
  };

  return {
    text: (text + raw.slice(copied)).toLowerCase(),
    original: (start, end) =>
      changes.length === 0
        ? { start, end }
        : { start: originalOffset(start, 'start'), end: originalOffset(end, 'end') },
  };
}

function tidied(found: string, kind: Readonly<Partial<Record<string, string>>>): string {
  if (kind.marks) return inStandardOrder(found);
  if (kind.twinVowel) return '\u0e41';
  if (kind.drawnOut) return found.charAt(0);
  if (kind.unseen) return '';
  if (kind.blank) return /[\n\r\u2028\u2029]/.test(found) ? '\n' : ' ';
  if (/[\u0e50-\u0e59]/.test(found)) return String(found.charCodeAt(0) - 0xe50);
  if (/[‘’ʼ´]/.test(found)) return "'";
  if (/[“”]/.test(found)) return '"';
  // A vulgar fraction would run into the digit before it.
  if (/\p{No}/u.test(found)) return found;
  return found
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .toLowerCase();
}

/** Vowel, tone, other signs, then SARA AM: keyboards accept any order, and a mark struck twice shows once. */
function inStandardOrder(marks: string): string {
  const whole = marks.replace(/\u0e4d(.*)\u0e32/, '$1\u0e33');
  const rank = (mark: string): number =>
    /[\u0e32\u0e33]/.test(mark) ? 3 : mark >= '\u0e4c' ? 2 : mark >= '\u0e48' ? 1 : 0;
  return [...new Set(whole)].sort((a, b) => rank(a) - rank(b)).join('');
}
