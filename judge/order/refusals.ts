import type { Line } from '../line.js';
import { Passage } from '../text/passage.js';
import { lineOf, optionsAndWishesOf } from './editing/rows.js';
import { wordsOfWish } from './menu.js';
import { isInscription } from './talk/quotes.js';

/** What a wish asks to be left out: "onion" for "with no onion". Undefined for any other wish, and for an option. */
export function refusedBy(option: string): string | undefined {
  const words = wordsOfWish(option);
  if (words === undefined || isInscription(words)) return undefined;
  const passage = new Passage(words);
  const first = passage.tokens.find((_, at) => passage.isNegated(at));
  return first && words.slice(first.start).toLowerCase();
}

/** One of a dish, to keep between messages. Other wishes than what to leave out may hold a name, and are dropped. */
export function dishToKeep(line: Line): Line {
  const options = optionsAndWishesOf(line).filter((one) => wordsOfWish(one) === undefined || refusedBy(one));
  return lineOf({ item: line.item, quantity: 1, options });
}
