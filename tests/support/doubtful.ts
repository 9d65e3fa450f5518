import { wishToActOn } from '../../judge/intent/bars.js';
import { Interpreter } from '../../judge/interpreter.js';
import type { Shop } from '../../shop/shop.js';
import { vocabularyOf } from '../../shop/vocabulary.js';

const OPENINGS = [
  'got a',
  'any',
  'is there a',
  'send the',
  'where is the',
  'need your',
  'can I see a',
  'show me the',
  'what is on the',
  'do you have a',
];
const THINGS = [
  'list',
  'selection',
  'lineup',
  'brochure',
  'board',
  'range',
  'rundown',
  'leaflet',
  'lists',
  'card',
  'sheet',
  'items',
  'choices',
  'stuff',
];

/** Words at which the judge only guesses that the menu is wanted. Which they are changes with each training. */
export async function doubtfulWayToAskForMenu(shop: Shop) {
  const interpreter = new Interpreter(vocabularyOf(shop));
  for (const text of THINGS.flatMap((thing) => OPENINGS.map((opening) => `${opening} ${thing}?`))) {
    const { findings } = await interpreter.understand(text, { lines: [], now: { date: '2027-01-04', minutes: 600 } });
    const [wish] = findings.map(wishToActOn);
    if (wish?.kind === 'unknown' && wish.guesses[0]?.label === 'menu') return text;
  }
  throw new Error('The judge is in doubt about none of these wordings. Add some.');
}
