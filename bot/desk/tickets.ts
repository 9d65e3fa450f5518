import type { DeskOrder, DeskUndo } from '../../adapters/web/desk-contract.js';
import { nameOf } from '../../dialogs/alerts.js';
import { balanceLine, command, orderChoices, ticketCard, undoChoices } from '../../dialogs/cards.js';
import type { Voice } from '../../dialogs/wording/voice.js';
import type { Repositories } from '../../memory/store/repositories/index.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { groupBy } from '../../shop/group-by.js';
import { toMajor } from '../../shop/money.js';
import { balanceOf, isInHand, lastPayment, may, stageOf, undoable } from '../../shop/order/index.js';
import { tradingDay } from '../../shop/trading-day.js';
import { TIMING } from '../../turn/timing.js';
import { shelfOf } from './shelves.js';

/** Orders as the desk shows them, in the same order. */
export async function ticketsOf(
  db: Repositories,
  voice: Voice,
  orders: readonly OrderRow[],
  now: number,
): Promise<DeskOrder[]> {
  const { shop, owner } = voice;
  const today = tradingDay(shop, now);
  const people = await db.people.namedBy(orders);
  const slips = groupBy(await db.photos.slipsFor(orders.map(({ number }) => number)), (slip) => slip.orderNumber);
  return orders.map((order) => {
    const { number, status, isOpen, placedAt, dueAt } = order;
    const { payment, received, owed, refunded } = balanceOf(order);
    const card = ticketCard(voice, order);
    const balance = balanceLine(voice, order);
    // In chat there is no room for this step until the order is ready.
    const skipToDone = isInHand(order) ? [command(owner.buttons.done, 'done', number)] : [];
    return {
      number,
      customer: nameOf(voice, people.get(order.personId ?? '')),
      status,
      stage: stageOf(order),
      shelf: shelfOf(order, today),
      isOpen,
      payment,
      placedAt,
      dueAt,
      day: voice.day(tradingDay(shop, dueAt).date),
      card: { ...card, footnotes: card.footnotes?.filter((note) => note !== balance) },
      money: { received: voice.money(received), owed: voice.money(owed), refunded: voice.money(refunded) },
      owed: toMajor(owed, order.currency),
      allergic: order.allergies.length > 0,
      slips: (slips.get(number) ?? []).map(({ id, seenBefore }) => ({ imageId: id, seenBefore })),
      actions: [...orderChoices(voice, order), ...skipToDone],
      moves: (['change', 'adjust', 'ready', 'renote'] as const).filter((move) => may(order, move)),
      paidBy: lastPayment(order)?.method,
      undo: undoOf(voice, order),
    };
  });
}

function undoOf(voice: Voice, order: OrderRow): DeskUndo | undefined {
  const [mark, [choice]] = [undoable(order), undoChoices(voice, order)];
  return mark && choice && { command: choice.value, move: mark.move, quietUntil: mark.at + TIMING.undo };
}
