import type { Vocabulary } from '../judge/vocabulary.js';
import { toMajor } from './money.js';
import type { Offering, Shop } from './shop.js';

export function vocabularyOf(shop: Shop): Vocabulary {
  const items = [...shop.items.values()];
  return {
    items: items.map((item) => ({
      id: item.id,
      names: namesOf(item),
      price: toMajor(item.price, shop.currency),
      category: item.category,
      groups: item.groups.map(({ id }) => id),
      ...(item.unit && { unit: item.unit }),
      ...(item.byThePair && { byThePair: true }),
    })),
    groups: [...shop.groups.values()].map(({ id, choose, options }) => ({
      id,
      choose,
      options: options.map((option) => ({
        id: option.id,
        names: namesOf(option),
        price: toMajor(option.price, shop.currency),
        isDefault: option.isDefault,
      })),
    })),
    faqs: [...shop.faqs.values()].map(({ id, questions, answer, answerEn }) => ({
      id,
      questions,
      answers: distinct([answer, answerEn]),
    })),
    allergens: distinct([...items, ...shop.options.values()].flatMap(({ allergens }) => allergens)),
  };
}

/** All that a customer may call it. */
export function namesOf({ name, nameEn, aliases }: Offering): string[] {
  return distinct([name, nameEn, ...aliases]);
}

function distinct(texts: readonly (string | undefined)[]): string[] {
  return [...new Set(texts)].filter((text) => text !== undefined);
}
