import type { OrderRow } from '../memory/store/rows.js';
import { awaitsPayment, depositOwed, stageOf } from '../shop/order/index.js';
import { sentences, type Voice } from './wording/voice.js';

/** How far an order has got, for its customer, with whatever the shop said when it was ready. */
export function progressOf(voice: Voice, order: OrderRow): string {
  return sentences(headline(voice, order), order.readyNote && voice.words.reason(order.readyNote));
}

function headline(voice: Voice, order: OrderRow): string {
  const { words, selling } = voice;
  const { number, draft } = order;
  switch (stageOf(order)) {
    case 'to_approve':
      return words.status.awaiting_owner(number);
    case 'to_make':
      return whileInHand(voice, order);
    case 'to_hand_over':
      return (draft.post ? selling.sent : draft.delivery ? words.onItsWay : words.status.ready)(number);
    case 'handed_over':
      return (draft.post ? selling.sent : words.orderHandedOver)(number);
    case 'called_off':
      return words.calledOff(number);
  }
}

function whileInHand(voice: Voice, order: OrderRow): string {
  const { words, selling, shop } = voice;
  const { number, draft } = order;
  if (depositOwed(order) > 0) return selling.awaitsDeposit(number, voice.money(depositOwed(order)));
  if (awaitsPayment(shop, order)) return words.status.unpaid(number);
  return (draft.post ? selling.notSentYet : words.status.placed)(number);
}
