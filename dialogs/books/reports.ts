import { isDeepStrictEqual } from 'node:util';
import { ordersServed } from '../../memory/books.js';
import type { Card, CardRow } from '../../memory/messages.js';
import type { OrderRow } from '../../memory/store/rows.js';
import type { StoreReader } from '../../memory/store/store.js';
import { boundsOf, isWithin, type Period } from '../../shop/books/period.js';
import { prepList, type Batch } from '../../shop/books/prep.js';
import type { Flows, Takings } from '../../shop/books/takings.js';
import { clockText, localTime } from '../../shop/calendar.js';
import { isAccepted } from '../../shop/order/index.js';
import { nameOf } from '../alerts.js';
import { adjustmentRow, ticketWarnings } from '../cards.js';
import { BOOK_WORDS } from '../wording/books.js';
import { dotted, type Voice } from '../wording/voice.js';

/** The books as cards, which the chat and the desk both show. */

/** `Mon, 4 Jan 2027`, `1 – 7 ม.ค. 2570` */
export function periodText({ words }: Voice, { from, to }: Period): string {
  const weekday = from === to ? 'short' : undefined;
  const format = { weekday, day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' } as const;
  return new Intl.DateTimeFormat(words.locale, format).formatRange(new Date(from), new Date(to));
}

export function takingsCard(voice: Voice, period: Period, takings: Takings): Card {
  const words = BOOK_WORDS[voice.language];
  const figures = (['sales', 'received', 'owed', 'refunded'] as const).map((name) => ({
    label: words.figures[name],
    detail: name === 'sales' ? words.orders(takings.orders) : undefined,
    amount: voice.money(takings[name]),
  }));
  const items = [...takings.items]
    .sort(([, a], [, b]) => b.quantity - a.quantity)
    .map(([item, { quantity, amount }]) => ({ label: countOf(voice, item, quantity), amount: voice.money(amount) }));
  const adjustments = [...takings.adjustments].map(([kind, amount]) => adjustmentRow(voice, { kind, amount }));
  const { payments, till, leftOut } = takings;
  return {
    title: words.takings(periodText(voice, period)),
    rows: [
      ...figures,
      ...headed(words.payments, flowRows(voice, payments)),
      ...headed(words.till, isDeepStrictEqual(till, payments) ? [] : flowRows(voice, till)),
      ...headed(words.items, [...items, ...adjustments]),
    ],
    footnotes: (Object.keys(leftOut) as (keyof typeof leftOut)[]).flatMap((why) =>
      leftOut[why] > 0 ? words.leftOut[why](leftOut[why]) : [],
    ),
  };
}

function flowRows(voice: Voice, flows: Flows): CardRow[] {
  return (Object.entries(flows) as [keyof Flows, number][])
    .filter(([flow, amount]) => amount > 0 || flow === 'cash' || flow === 'transfer')
    .map(([flow, amount]) => ({
      label: BOOK_WORDS[voice.language].flows[flow],
      amount: (flow === 'paidBack' ? '−' : '') + voice.money(amount),
    }));
}

/** It has no rows when there is nothing to make and nobody to seat. */
export async function readPrepCard(store: StoreReader, voice: Voice, period: Period, now: number): Promise<Card> {
  const { shop, language } = voice;
  const words = BOOK_WORDS[language];
  const bounds = boundsOf(shop, period);
  const served: OrderRow[] = [];
  for await (const some of ordersServed(store, bounds)) served.push(...some.filter(({ isOpen }) => isOpen));
  const { batches, orders, unapproved } = prepList(served);
  const bookings = (await store.read((db) => db.bookings.open(now)))
    .filter((booking) => isAccepted(booking) && isWithin(bounds, booking.at))
    .sort((a, b) => a.at - b.at);
  const people = await store.read((db) => db.people.namedBy([...orders, ...unapproved, ...bookings]));

  const timeOf = (at: number): string =>
    period.from === period.to ? clockText(localTime(shop.timezone, at).minutes) : voice.moment(at);
  const heading = ({ number, personId = '' }: { number: number; personId?: string }, at: number | undefined): string =>
    dotted(at === undefined ? words.soonest : timeOf(at), `#${number} ${nameOf(voice, people.get(personId))}`);
  const orderRow = (order: OrderRow): CardRow => ({
    label: heading(order, order.draft.due),
    detail: dotted(
      ...ticketWarnings(voice, order),
      voice.lines(order.quote.lines),
      ...order.draft.notes,
      order.draft.address,
    ),
  });
  const tables = bookings.map((booking) => ({
    label: heading(booking, booking.at),
    detail: dotted(voice.allergyMark(booking.allergies ?? []), voice.words.buttons.people(booking.people)),
  }));
  return {
    title: words.prep(periodText(voice, period)),
    rows: [
      ...headed(
        words.items,
        batches.map((batch) => batchRow(voice, batch)),
      ),
      ...headed(words.byTime, orders.map(orderRow)),
      ...headed(words.unapproved, unapproved.map(orderRow)),
      ...headed(words.bookings, tables),
    ],
  };
}

function batchRow(voice: Voice, { item, quantity, variants }: Batch): CardRow {
  const withOptions = variants.filter(({ options }) => options.length > 0);
  const detail = dotted(...withOptions.map((line) => `${line.quantity} × ${voice.options(line)}`));
  return { label: countOf(voice, item, quantity), detail: detail || undefined };
}

function countOf(voice: Voice, item: string, quantity: number): string {
  return voice.lines([{ item, quantity, options: [] }]);
}

function headed(label: string, rows: readonly CardRow[]): CardRow[] {
  return rows.length > 0 ? [{ label, heading: true }, ...rows] : [];
}
