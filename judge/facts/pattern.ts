import { spanOf, type Span } from './span.js';

// V8 unrolls a repeat of up to three, which makes these patterns far slower to compile.
const GAP = '[ \\t\\u00a0]{0,4}';

/**
 * The source of a regular expression, as one group. A space stands for a few blanks or none, as people type either,
 * and line breaks only lay the pattern out. Every repeat in these patterns is bounded, so matching is linear.
 */
export function words(strings: TemplateStringsArray, ...parts: string[]): string {
  const raw = strings.raw.map((piece) => piece.replace(/\n\s*/g, '').replaceAll(' ', GAP));
  return `(?:${String.raw({ raw }, ...parts)})`;
}

export function regex(source: string, flags = ''): RegExp {
  return new RegExp(source, `i${flags}`);
}

export function matchAt(sticky: RegExp, text: string, index: number): RegExpExecArray | null {
  sticky.lastIndex = index;
  return sticky.exec(text);
}

/** Unlike `matchAll`, this does not copy the expression, which costs more than the search. */
export function matches(global: RegExp, text: string): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  global.lastIndex = 0;
  for (let match = global.exec(text); match; match = global.exec(text)) found.push(match);
  return found;
}

/** Thai digits become Arabic ones, and every offset stays. */
export function withArabicDigits(text: string): string {
  return text.replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - 0x0e50));
}

export type Groups = Readonly<Partial<Record<string, string>>>;

/** One way to say a thing, and what it means. `read` may refuse what only looks the part. */
export interface Form<Value, Context> {
  readonly pattern: RegExp;
  readonly read: (groups: Groups, context: Context) => Value | undefined;
}

export function form<Value, Context = unknown>(
  source: string,
  read: Form<Value, Context>['read'],
): Form<Value, Context> {
  return { pattern: regex(source, 'g'), read };
}

export interface Mention<Value> extends Span {
  readonly value: Value;
}

/** All that the forms find, in order. Of two that overlap the earlier wins, then the longer, then the first listed. */
export function findMentions<Value, Context>(
  text: string,
  forms: readonly Form<Value, Context>[],
  context: Context,
): Mention<Value>[] {
  const found: Mention<Value>[] = [];
  for (const { pattern, read } of forms) {
    for (const match of matches(pattern, text)) {
      const value = read(match.groups ?? {}, context);
      if (value !== undefined) found.push({ ...spanOf(match), value });
    }
  }
  const kept: Mention<Value>[] = [];
  for (const mention of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (mention.start >= (kept.at(-1)?.end ?? 0)) kept.push(mention);
  }
  return kept;
}
