import { type Details, factsIn } from '../facts/facts.js';
import { blank } from '../facts/span.js';
import { findWhen, saysOnlyToday } from '../facts/time.js';
import type { Situation } from '../understanding.js';
import { isWholeName } from './lexicon/entry.js';
import type { Token } from './tokens.js';

/** Takes out the time, address and phone number, so that a house number is no quantity and a time no option. */
export function takeDetails(
  text: string,
  tokens: readonly Token[],
  situation: Situation,
): { details: Details; rest: string } {
  const stops = orderStarts(tokens);
  const namesDish = tokens.some(({ kind, entry }) => kind === 'menu' && entry?.inItems.length);
  let { details, spans } = factsIn(text, situation, stops);
  // A dish's name opens no address, and "morning glory" is no time of day.
  const names = tokens.filter(
    ({ kind, entry, text }) => kind === 'menu' && entry && (isWholeName(entry) || entry.words > 1) && text.length > 4,
  );
  const broken = names.filter(({ start, end }) =>
    spans.some((span) => [span.start, span.end].some((edge) => start < edge && edge < end)),
  );
  if (broken.length > 0) ({ details, spans } = factsIn(blank(text, broken), situation, stops));
  // An order is for today anyway, so beside a dish the bare word is only talk.
  const { when, ...others } = details;
  if (when && namesDish && situation.asked?.about !== 'time' && saysOnlyToday(text, situation.now)) {
    const today = findWhen(text, situation.now, false)?.spans ?? [];
    return {
      details: others,
      rest: blank(
        text,
        spans.filter(({ start }) => !today.some((one) => one.start === start)),
      ),
    };
  }
  return { details, rest: blank(text, spans) };
}

/** Where an ordered item begins, its count and "and" included: an address cannot run past that. */
function orderStarts(tokens: readonly Token[]): number[] {
  return tokens.flatMap((token, at) => {
    if (token.kind !== 'menu' || !token.entry?.items.length) return [];
    let first = at;
    while (at - first < 4 && tokens[first - 1]?.entry?.options.length) first--;
    const hasCount = ['number', 'article'].includes(tokens[first - 1]?.kind ?? '') && !token.thai;
    if (hasCount) first--;
    const item = first;
    while (item - first < 3 && ['want', 'and', 'add', 'more'].includes(tokens[first - 1]?.kind ?? '')) first--;
    const isCounted = hasCount || tokens.slice(at + 1, at + 5).some(({ kind }) => kind === 'number');
    const opens = tokens[first]?.spaced || tokens[first - 1]?.kind === 'stop' || first === 0;
    return first < item || (opens && (token.thai || isCounted)) ? [tokens[first]?.start ?? 0] : [];
  });
}
