import { inStock } from '../../shop/stock.js';
import { Resolver } from '../resolver.js';
import { sentences } from '../wording/voice.js';
import { facts } from './facts.js';
import { askOwner } from './hand-over.js';

/** Questions on the way to an order. */
export const browsing = new Resolver('browsing', {
  options: ({ groups }, turn, voice) => {
    const lists = groups
      .map((id) => inStock(turn.stock, turn.shop.groups.get(id)?.options ?? []))
      .filter((options) => options.length > 0)
      .map((options) => voice.words.choicesAre(voice.either(options.map((option) => voice.priced(option)))));
    return lists.length > 0 ? { say: sentences(...lists) } : askOwner(turn, voice, turn.text);
  },

  // The shop's files hold neither, so only the owner can say.
  promotions: (_, turn, voice) => askOwner(turn, voice, turn.text),
  picture: (_, turn, voice) => askOwner(turn, voice, turn.text),

  /** Whatever the customer means to do, the shop's own terms are the answer. */
  pay_by: (_, turn, voice) => facts.resolves.payment_info({ kind: 'payment_info' }, turn, voice),
});
