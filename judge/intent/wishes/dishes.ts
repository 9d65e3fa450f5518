import type { Line } from '../../line.js';
import { lineOf, optionsAndWishesOf } from '../../order/editing/rows.js';
import { wishId, wordsOfWish } from '../../order/menu.js';
import { tokenise } from '../../text/tokens.js';
import { placesOf } from '../cues.js';
import type { Request } from '../request.js';
import { DETAILS, respelt } from '../words.js';

type Question = Pick<Request, 'said' | 'situation' | 'readers'>;

/** The dishes of a question, read as if they were ordered. */
export function dishesAskedAbout({ said, situation, readers }: Question): Line[] {
  const lines = readers.orders.read(said.text, { lines: [], now: situation.now })?.lines ?? [];
  return lines
    .filter(({ item }) => said.mentions.items.includes(item))
    .map((line) => lineOf({ ...line, options: optionsAndWishesOf(line).flatMap(withoutQuestion) }));
}

/** "Not including tax" is no wish. Thai asks "how much" last, where it would pass for the end of one. */
function withoutQuestion(option: string): string[] {
  const words = wordsOfWish(option);
  if (words === undefined) return [option];
  const spelt = respelt(tokenise(words));
  const tokens = tokenise(spelt);
  if (DETAILS.sectionsIn(tokens).has('bill-or-stock')) return [];
  const asking = placesOf('price', tokens).at(-1);
  const kept = asking?.end === spelt.length ? spelt.slice(0, asking.start).trim() : words;
  return kept ? [wishId(kept)] : [];
}
