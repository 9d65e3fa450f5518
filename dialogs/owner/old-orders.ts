import { replacingOrders } from '../../memory/order-effects.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { addDays } from '../../shop/calendar.js';
import {
  closeAsServed,
  isAccepted,
  isInHand,
  owedFor,
  sumOf,
  takesPayment,
  usualMethod,
} from '../../shop/order/index.js';
import { tradingDay } from '../../shop/trading-day.js';
import { leadingNumber } from '../../turn/commands.js';
import type { Turn } from '../../turn/turn.js';
import { sentences } from '../wording/voice.js';
import { offer, type Handler } from './handler.js';

const NUMBERS_SHOWN = 20;
const MAX_DAYS = 3650;

/** `/clear [DAYS]`, for a shop that never says `/done` or `/paid`. Its button carries the day that was asked about. */
export const clear: Handler = async (argument, turn, voice) => {
  const { shop, now } = turn;
  const { owner } = voice;
  const today = tradingDay(shop, now).date;
  const agreed = /^=(\d{4}-\d\d-\d\d)$/.exec(argument)?.[1];
  const { number: days = 0, rest } = leadingNumber(argument.replace(/\s*(days?|วัน)$/i, ''));
  if (agreed ? agreed > today : rest !== '' || days > MAX_DAYS) return { say: owner.howToClear };
  const before = agreed ?? addDays(today, -days);
  const old = await dueBefore(turn, before);
  if (old.length === 0) return { say: agreed ? owner.nothingFits : owner.nothingToClear(voice.day(before)) };

  if (agreed) {
    const closed = old.map((order) => ({ before: order, after: closeAsServed(order, usualMethod(shop, order)) }));
    for (const effect of replacingOrders(shop, closed)) turn.change(effect);
    turn.did('cleared', undefined, turn.manifest.role);
    return { say: owner.cleared(old.length) };
  }
  const numbers = old.slice(0, NUMBERS_SHOWN).map(({ number }) => `#${number}`);
  const unpaid = old.filter(takesPayment).map((order) => ({ amount: owedFor(order) }));
  const unmade = old.filter((order) => isInHand(order) && !takesPayment(order));
  const say = sentences(
    owner.confirmClear(old.length, voice.day(before), numbers.join(', ') + (old.length > NUMBERS_SHOWN ? '…' : '')),
    unpaid.length > 0 && owner.clearUnpaid(unpaid.length, voice.money(sumOf(unpaid))),
    unmade.length > 0 && owner.clearUnmade(unmade.length),
  );
  return { say, ask: { id: turn.parcel.id, offers: [offer(owner.yesClear, 'clear', `=${before}`)] } };
};

async function dueBefore({ context, shop }: Turn, day: string): Promise<OrderRow[]> {
  const open = await context.store.read((db) => db.orders.open());
  return open.filter((order) => isAccepted(order) && tradingDay(shop, order.dueAt).date < day);
}
