/** A stretch of the raw text, `end` excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** The same stretches in order, those that touch or overlap made one. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) joined[joined.length - 1] = { start: last.start, end: Math.max(end, last.end) };
    else joined.push({ start, end });
  }
  return joined;
}

/** No lead-in is longer, and looking no further back keeps every reader linear. */
const REACH = 48;

export function textBefore(text: string, index: number): string {
  return text.slice(Math.max(0, index - REACH), index);
}

/** Widens a span over the words that lead into it. `leadIn` ends in `$`. */
export function withLeadIn(text: string, span: Span, leadIn: RegExp): Span {
  const length = leadIn.exec(textBefore(text, span.start))?.[0].length ?? 0;
  return { start: span.start - length, end: span.end };
}

/** Spaces in place of the spans, so that every offset stays. */
export function blank(text: string, spans: readonly Span[] = []): string {
  return spans.reduce((rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end), text);
}
