import type { PaymentMethod } from '../../judge/understanding.js';
import { asReply } from '../../memory/messages.js';
import { sellsByPost } from '../../shop/handover.js';
import { depositOwed, dueByTransfer, owedFor, payIn, sumOf, takesCash } from '../../shop/order/index.js';
import { promptPayOn } from '../../shop/promptpay.js';
import { standing } from '../../turn/buttons.js';
import { orderToPay } from '../../turn/hearing/paying.js';
import { unpaidOrders } from '../../turn/open-work.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner } from '../alerts.js';
import { howToPay, howToTransfer, watchPayment } from '../paying.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';

/** What the customer has to pay now or, with nothing owed, the shop's terms. */
export async function paymentInfo(turn: Turn, voice: Voice): Promise<Resolution> {
  const { words, selling } = voice;
  const orders = (await unpaidOrders(turn)).reverse();
  const byTransfer = orders.filter((order) => dueByTransfer(order) > 0);
  const due = byTransfer.map((order) => ({ amount: dueByTransfer(order) }));
  const [only] = orders.length === 1 || byTransfer.length === 0 ? orders : [];
  const reply = (only && howToPay(turn, voice, only)) ?? howToTransfer(turn, voice, sumOf(due));
  const bills = orders.map((order) => {
    const deposit = depositOwed(order) > 0 && selling.depositNote(voice.money(depositOwed(order)));
    const note = only ? false : deposit || (order.draft.inCash && selling.cashNote);
    return `${words.orderTitle(order.number)}: ${voice.money(owedFor(order))}${note ? ` (${note})` : ''}`;
  });
  const text = sentences(
    ...bills,
    !only && due.length > 0 && words.owedInAll(voice.money(sumOf(due))),
    reply.text,
    orders.every((order) => !order.draft.inCash && depositOwed(order) === 0) && cashTerms(turn, voice),
    orders.length === 0 && depositTerms(voice),
  );
  const mayTransfer = only?.draft.inCash && promptPayOn(turn.shop, turn.address.channel);
  const instead = mayTransfer ? [standing(selling.buttons.transfer, 'pay_by', 'transfer')] : [];
  return { say: { ...reply, text, choices: [...instead, standing(words.buttons.person, 'person')] } };
}

/** Said of an order that is in already, or of none. */
export async function payBy(turn: Turn, voice: Voice, method: PaymentMethod): Promise<Resolution> {
  const { shop, manifest, now } = turn;
  const { selling } = voice;
  const inCash = method !== 'transfer';
  const before = manifest.draft ? undefined : await orderToPay(turn);
  const way = before?.draft ??
    manifest.draft ?? { post: sellsByPost(shop) && (method === 'on_delivery' || !shop.pickup) };
  if (inCash && !takesCash(shop, way)) {
    const { say = '' } = await paymentInfo(turn, voice);
    const refusal = way.post
      ? selling.noCashOnDelivery
      : shop.payment.cash === false
        ? selling.noCash
        : selling.transferIsUsual;
    return { say: { ...asReply(say), text: sentences(refusal, asReply(say).text) } };
  }
  if (inCash && manifest.draft?.inCash) {
    const fee = manifest.draft.post ? shop.payment.cashOnDeliveryFee : undefined;
    return { say: fee ? voice.selling.cashOnDeliveryIsFine(voice.money(fee)) : voice.selling.cashIsFine };
  }
  const isNews = before && !before.draft.post && !!before.draft.inCash !== inCash;
  if (!isNews) return paymentInfo(turn, voice);
  const order = payIn(before, inCash, now);
  await turn.customerOrders.saveOrder(order);
  watchPayment(turn, order);
  turn.did('changed', order.number, 'customer');
  await alertOwner(
    turn,
    ({ selling: { owner } }, who) => ({ text: (inCash ? owner.paysCash : owner.paysByTransfer)(who, order.number) }),
    { urgency: 'relay' },
  );
  const payment = howToPay(turn, voice, order);
  return { say: { ...payment, text: sentences(voice.words.noted, payment?.text) } };
}

function cashTerms({ shop, address }: Turn, voice: Voice): string {
  const { cash, cashOnDeliveryFee: fee } = shop.payment;
  return sentences(
    cash && promptPayOn(shop, address.channel) && voice.selling.cashTerms,
    fee !== undefined && voice.selling.cashOnDeliveryTerms(fee > 0 ? voice.money(fee) : undefined),
  );
}

function depositTerms(voice: Voice): string | undefined {
  const { deposit } = voice.shop.payment;
  return (
    deposit && voice.selling.depositTerms(deposit.percent, deposit.from > 0 ? voice.money(deposit.from) : undefined)
  );
}
