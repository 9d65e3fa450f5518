import type { Reply } from '../memory/messages.js';
import type { OrderRow } from '../memory/store/rows.js';
import { sellsByPost } from '../shop/handover.js';
import {
  awaitsPayment,
  awaitsTransfer,
  depositOwed,
  dueByTransfer,
  owedFor,
  takesPayment,
} from '../shop/order/index.js';
import { promptPayOn } from '../shop/promptpay.js';
import { HOUR_MS } from '../shop/schedule.js';
import type { Money } from '../shop/shop.js';
import type { Turn } from '../turn/turn.js';
import { transferShortcuts } from './shortcuts.js';
import { sentences, type Voice } from './wording/voice.js';

/** What the customer is to pay now, and how. The payment code is for that amount, and cash needs none. */
export function howToPay(turn: Turn, voice: Voice, order: OrderRow, { isReminder = false } = {}): Reply | undefined {
  if (!takesPayment(order)) return undefined;
  const { selling } = voice;
  const [owed, deposit, amount] = [owedFor(order), depositOwed(order), dueByTransfer(order)];
  if (amount === 0) return { text: (order.draft.post ? selling.payCourier : selling.payCash)(voice.money(owed)) };
  const isRemote = deposit > 0 || order.draft.post;
  const transfer = howToTransfer(turn, voice, amount, { isFirst: awaitsPayment(turn.shop, order), isRemote });
  const deadline = turn.transfers.of(order.number)?.lapsesAt;
  return {
    ...transfer,
    text: sentences(
      deposit > 0 &&
        !isReminder &&
        selling.depositFirst(voice.money(deposit), owed > deposit ? voice.money(owed - deposit) : undefined),
      transfer.text,
      deadline !== undefined && selling.payBefore(voice.moment(deadline)),
    ),
  };
}

/** `isFirst`: the shop waits for the money. `isRemote`: the customer will not be at the counter to pay it. */
export function howToTransfer(
  { shop, context, address }: Turn,
  voice: Voice,
  amount: Money,
  { isFirst = shop.payFirst, isRemote = sellsByPost(shop) && !shop.pickup } = {},
): Reply {
  const { words } = voice;
  const promptpay = promptPayOn(shop, address.channel);
  if (!promptpay && isRemote) return { text: voice.selling.shopWillSayHow };
  if (!promptpay) return { text: isFirst ? words.payFirstAtCounter : words.payAtCounter };
  const imageUrl = amount > 0 ? context.links.paymentQr(amount, address.channel) : undefined;
  const text = (isFirst ? words.payFirst : words.payByPromptPay)(promptpay);
  return { text, imageUrl, shortcuts: transferShortcuts(voice, promptpay) };
}

/** Starts the clock on an order that waits for a transfer, and stops it on one that no longer does. */
export function watchPayment({ shop, address, transfers, hasChat }: Turn, order: OrderRow): void {
  const { unpaidHours } = shop.payment;
  if (order.threadId !== address.threadId || !hasChat) return;
  const isAwaited = unpaidHours !== undefined && awaitsTransfer(order, promptPayOn(shop, address.channel));
  if (isAwaited) transfers.expect(order.number, unpaidHours * HOUR_MS);
  else transfers.forget(order.number);
}
