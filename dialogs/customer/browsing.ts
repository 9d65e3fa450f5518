import { inStock } from '../../shop/stock.js';
import { Resolver } from '../resolver.js';
import { sentences } from '../wording/voice.js';
import { askOwner } from './hand-over.js';
import { listPromotions } from './promotions.js';
import { payBy } from './ways-to-pay.js';

/** Questions on the way to an order. */
export const browsing = new Resolver('browsing', {
  options: ({ groups }, turn, voice) => {
    const lists = groups
      .map((id) => inStock(turn.stock, turn.shop.groups.get(id)?.options ?? []))
      .filter((options) => options.length > 0)
      .map((options) => voice.words.choicesAre(voice.either(options.map((option) => voice.priced(option)))));
    return lists.length > 0 ? { say: sentences(...lists) } : askOwner(turn, voice, turn.text);
  },

  promotions: ({ items }, turn, voice) => listPromotions(turn, voice, items),
  pay_by: ({ method }, turn, voice) => payBy(turn, voice, method),
});
