import type { Cell, Sheet } from '../../adapters/web/books-contract.js';
import { nameOf } from '../../dialogs/alerts.js';
import { adjustmentRow } from '../../dialogs/cards.js';
import { BOOK_WORDS, type BookWords } from '../../dialogs/wording/books.js';
import type { Voice } from '../../dialogs/wording/voice.js';
import { ordersServed } from '../../memory/books.js';
import type { OrderRow } from '../../memory/store/rows.js';
import type { StoreReader } from '../../memory/store/store.js';
import { boundsOf, isWithin, type Period } from '../../shop/books/period.js';
import { flowsOf } from '../../shop/books/takings.js';
import { clockText, localTime } from '../../shop/calendar.js';
import { toMajor } from '../../shop/money.js';
import { balanceOf, isAccepted, stageOf } from '../../shop/order/index.js';
import { tradingDay } from '../../shop/trading-day.js';

type Column = keyof BookWords['sheet']['columns'];
type Row = Partial<Record<Column, Cell>>;

export function sheetOf(store: StoreReader, voice: Voice, period: Period): Sheet {
  const { shop, language } = voice;
  const { name, columns } = BOOK_WORDS[language].sheet;
  const names = Object.keys(columns) as Column[];
  const bounds = boundsOf(shop, period);

  async function* rows(): AsyncGenerator<Cell[][]> {
    let day = tradingDay(shop, bounds.startsAt);
    for await (const orders of ordersServed(store, bounds)) {
      const people = await store.read((db) => db.people.namedBy(orders));
      yield orders.flatMap((order) => {
        if (!isWithin(day, order.dueAt)) day = tradingDay(shop, order.dueAt);
        const who = { day: { date: day.date }, customer: nameOf(voice, people.get(order.personId ?? '')) };
        return rowsOf(voice, order, who).map((row) => names.map((column) => row[column]));
      });
    }
  }
  const days = [...new Set([period.from, period.to])].join('_');
  return { name, fileName: `orders-${days}.xlsx`, headings: Object.values(columns), rows: rows() };
}

/** The order's own money is on its first row alone, so that adding up a column gives what the takings say. */
function rowsOf(voice: Voice, order: OrderRow, onEachRow: Row): Row[] {
  const { number, draft, quote, currency, timezone } = order;
  const major = (amount: number): number => toMajor(amount, currency);
  const { sale, received, owed, refunded } = balanceOf(order);
  const { cash, transfer } = flowsOf(order.ledger);
  const sums: Row = {
    ...(isAccepted(order) && { sale: major(sale), owed: major(owed) }),
    received: major(received),
    refunded: major(refunded),
    cash: major(cash),
    transfer: major(transfer),
  };
  const shared: Row = {
    ...onEachRow,
    number,
    time: clockText(localTime(timezone, order.dueAt).minutes),
    status: voice.owner.stages[stageOf(order)],
    currency,
    recipient: draft.recipient,
    phone: draft.phone,
    address: draft.address,
    notes: draft.notes.join(' | '),
    placed: { date: localTime(timezone, order.placedAt).date },
  };
  const lines = quote.lines.map((line) => ({
    item: voice.nameOf(`item:${line.item}`),
    options: voice.options(line),
    note: line.note,
    quantity: line.quantity,
    amount: major(line.amount),
  }));
  const adjustments = quote.adjustments.map((one) => ({
    item: adjustmentRow(voice, one).label,
    amount: major(one.amount),
  }));
  return [...lines, ...adjustments].map((row, at) => ({ ...shared, ...row, ...(at === 0 && sums) }));
}
