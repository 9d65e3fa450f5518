import { type Line, mergeLines, toTheGram } from './line.js';
import type { Ambiguity, OrderReading } from './understanding.js';

/** The lines without those that a message once put there. Undefined if none of those is left in them. */
export function withoutLines(lines: readonly Line[], gone: readonly Line[]): Line[] | undefined {
  const left = [...lines];
  let found = false;
  for (const { item, quantity, options } of gone) {
    // Later messages may have added options, so the line with the fewest others is the likeliest.
    const [line] = left
      .filter((one) => one.item === item)
      .sort((a, b) => distance(a.options, options) - distance(b.options, options));
    if (!line) continue;
    found = true;
    const rest = line.quantity > quantity ? [{ ...line, quantity: toTheGram(line.quantity - quantity) }] : [];
    left.splice(left.indexOf(line), 1, ...rest);
  }
  return found ? left : undefined;
}

/** A reading that was made against an empty draft, as it stands beside the lines of other messages. */
export function besideLines(reading: OrderReading, kept: readonly Line[]): OrderReading {
  const widened = ({ phrase, readings }: Ambiguity): Ambiguity => ({
    phrase,
    readings: readings.map(({ line, lines, next }) => ({
      line,
      lines: mergeLines([...kept, ...lines]),
      next: next && widened(next),
    })),
  });
  return {
    ...reading,
    lines: mergeLines([...kept, ...reading.lines]),
    ambiguity: reading.ambiguity && widened(reading.ambiguity),
  };
}

function distance(some: readonly string[], others: readonly string[]): number {
  return 2 * new Set([...some, ...others]).size - some.length - others.length;
}
