import type { OrderRow } from '../memory/store/rows.js';
import { owedFor, stageOf } from '../shop/order/index.js';
import { sentences, type Voice } from './wording/voice.js';

/** How far an order has got, for its customer, with whatever the shop said when it was ready. */
export function progressOf(voice: Voice, order: OrderRow): string {
  return sentences(headline(voice, order), order.readyNote && voice.words.reason(order.readyNote));
}

function headline({ words, shop }: Voice, order: OrderRow): string {
  const { number } = order;
  switch (stageOf(order)) {
    case 'to_approve':
      return words.status.awaiting_owner(number);
    case 'to_make':
      return shop.payFirst && owedFor(order) > 0 ? words.status.unpaid(number) : words.status.placed(number);
    case 'to_hand_over':
      return order.draft.delivery ? words.onItsWay(number) : words.status.ready(number);
    case 'handed_over':
      return words.orderHandedOver(number);
    case 'called_off':
      return words.calledOff(number);
  }
}
