import type { Draft } from '../../shop/draft.js';
import type { Quote } from '../../shop/quote.js';
import type { Signal } from './signal.js';

/** What changing a placed order teaches: the options put in, and the remembered defaults taken out. */
export function amendmentOf(placed: Quote, { lines }: Draft): Signal {
  const before = placed.lines.flatMap((line) => line.options);
  const options = [...new Set(lines.flatMap((line) => line.options))];
  return {
    kind: 'order',
    amends: true,
    items: [...new Set(lines.map(({ item }) => item))],
    chosen: options.filter((option) => !before.includes(option)),
    options,
    lines: lines.map((line) => {
      const had = placed.lines.flatMap(({ item, options: was }) => (item === line.item ? was : []));
      // A line that is added takes nothing back.
      return {
        item: line.item,
        options: line.options,
        chosen: had.length > 0 ? line.options.filter((option) => !had.includes(option)) : [],
      };
    }),
    supplied: placed.recalled.filter((option) => !options.includes(option)),
  };
}
