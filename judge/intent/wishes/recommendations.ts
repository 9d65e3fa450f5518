import type { Wish } from '../../understanding.js';
import type { Request } from '../request.js';
import type { Utterance } from '../utterance.js';
import { MASKS, WordLists } from '../words.js';
import { menuIn } from './enquiries.js';

const CONDITIONS = new WordLists('intent/conditions');

/** Undefined when it depends on what a menu does not say, such as how spicy a dish is. */
export function recommendationIn({ said }: Request): Wish | undefined {
  // Nor does it say what goes with a dish, or which of two is better.
  const weighsItems = said.namesItem && !said.isVague && !refuses(said, MASKS.item);
  if (setsDiet(said) || weighsItems) return undefined;
  const { categories, items } = said.mentions;
  const budget = budgetIn(said);
  return {
    kind: 'recommend',
    ...(categories.length > 0 && (refuses(said, MASKS.category) ? { notCategories: categories } : { categories })),
    ...(refuses(said, MASKS.item) && { notItems: items }),
    ...(CONDITIONS.sectionsIn(said.plain.tokens).has('cheapest') && { isCheapestFirst: true }),
    ...(budget !== undefined && { budget }),
  };
}

/** "What is there, apart from coffee?" is not answered by the menu, nor by its coffees. */
export function menuOrRecommendationIn(request: Request): Wish | undefined {
  const { said } = request;
  const wish = menuIn(request);
  const isNarrowed = refuses(said, MASKS.category) || setsDiet(said) || budgetIn(said) !== undefined;
  return wish.kind === 'menu' && isNarrowed ? recommendationIn(request) : wish;
}

/** A diet for which the shop has a category is no more than that category. */
function setsDiet({ plain, masked, mentions }: Utterance): boolean {
  return CONDITIONS.sectionsIn((mentions.categories.length > 0 ? masked : plain).tokens).has('diet');
}

function refuses({ masked: { tokens } }: Utterance, mask: string): boolean {
  return CONDITIONS.findAll(tokens).some(
    ({ meanings, from, to }) =>
      (meanings.includes('refusal-before') && tokens[to]?.text === mask) ||
      (meanings.includes('refusal-after') && tokens[from - 1]?.text === mask),
  );
}

function budgetIn({ plain: { tokens } }: Utterance): number | undefined {
  const leads = CONDITIONS.findAll(tokens).filter(({ meanings }) => meanings.includes('budget'));
  return leads.map(({ to }) => Number(tokens[to]?.text)).find((amount) => amount > 0);
}
