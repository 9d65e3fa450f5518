import type { Reply } from '../../memory/messages.js';
import type { OrderRow } from '../../memory/store/rows.js';
import type { AwaitedTransfer } from '../../memory/thread-state.js';
import { dueByTransfer } from '../../shop/order/index.js';
import { TIMING } from '../../turn/timing.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner } from '../alerts.js';
import { orderChoices } from '../cards.js';
import { endPlaced } from '../orders.js';
import { howToPay, watchPayment } from '../paying.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { hasSlip } from './placed-orders.js';

/** An order that waits for a transfer is reminded once, and then lapses and frees its stock. */
export async function chaseTransfers(turn: Turn, voice: Voice): Promise<Resolution> {
  for (const { number } of turn.transfers.due) {
    const order = await turn.customerOrders.order(number);
    if (order) watchPayment(turn, order);
    else turn.transfers.forget(number);
    const transfer = turn.transfers.of(number);
    const reply = order && transfer && (await chase(turn, voice, order, transfer));
    if (reply) turn.say(reply, 'outcome');
  }
  return {};
}

async function chase(turn: Turn, voice: Voice, order: OrderRow, transfer: AwaitedTransfer): Promise<Reply | undefined> {
  const { transfers, now } = turn;
  const { number, remindAt, lapsesAt, isClaimed } = transfer;
  const later = now + TIMING.lastChanceToPay;
  // A person is talking to them, and may have been sent the slip or have agreed to wait.
  if (turn.isHeld || turn.shopState.paused) {
    transfers.put({ ...transfer, remindAt: remindAt && later, lapsesAt: Math.max(lapsesAt, later) });
    return undefined;
  }
  if (remindAt !== undefined) {
    // A reminder that is late, because the bot was off, still leaves time to act on it.
    transfers.put({ number, isClaimed, lapsesAt: lapsesAt > now ? lapsesAt : later });
    const payment = isClaimed ? undefined : howToPay(turn, voice, order, { isReminder: true });
    const reminder = voice.selling.remindToPay(number, voice.money(dueByTransfer(order)));
    return payment && { ...payment, text: sentences(reminder, payment.text) };
  }
  transfers.forget(number);
  if (isClaimed || (await hasSlip(turn, number))) {
    await alertOwner(turn, (owners, who) => ({
      text: owners.selling.owner.paymentUnchecked(who, number),
      choices: orderChoices(owners, order),
    }));
    return undefined;
  }
  await endPlaced(turn, { of: 'order', row: order }, 'lapse');
  turn.did('lapsed', number);
  await alertOwner(turn, (owners, who) => ({ text: owners.selling.owner.lapsedUnpaid(who, number) }));
  return { text: voice.selling.lapsedUnpaid(number) };
}
