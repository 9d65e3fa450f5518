import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import type { OrderRow, PersonRow } from '../memory/store/rows.js';
import type { StoreReader } from '../memory/store/store.js';
import { isoTime } from '../shop/calendar.js';
import { orderJson } from './order-json.js';

const PAGE = 1000;
const COLUMNS = [
  'number',
  'placed',
  'due',
  'status',
  'paid',
  'total',
  'refunded',
  'currency',
  'items',
  'notes',
  'address',
  'phone',
  'name',
  'customer',
  'received',
  'owed',
  'recipient',
];

export async function exportOrders(store: StoreReader, format: 'csv' | 'json', out: Writable): Promise<void> {
  async function* each<Row>(shape: (order: OrderRow, person: PersonRow | undefined) => Row): AsyncGenerator<Row> {
    for (let after = 0; ;) {
      const orders = await store.read((db) => db.orders.after(after, PAGE));
      const people = await store.read((db) => db.people.namedBy(orders));
      for (const order of orders) yield shape(order, people.get(order.personId ?? ''));
      if (orders.length < PAGE) return;
      after = orders.at(-1)?.number ?? Infinity;
    }
  }
  // The byte-order mark makes Excel read Thai, and a customer's text must never become a formula.
  const csv = stringify({
    header: true,
    columns: COLUMNS,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
  });
  if (format === 'csv') await pipeline(each(rowOf), csv, out, { end: false });
  else
    await pipeline(
      each((order, person) => `${JSON.stringify({ ...orderJson(order), customer: person?.userId ?? null })}\n`),
      out,
      { end: false },
    );
}

function rowOf(order: OrderRow, person: PersonRow | undefined): Record<string, string | number | undefined> {
  const { currency, timezone, draft, quote } = order;
  const { number, status, paid, total, received, owed, refunded } = orderJson(order);
  const lineNotes = quote.lines.flatMap(({ item, note }) => (note ? `${item}: ${note}` : []));
  const cell = (at: number | undefined): string | undefined =>
    at === undefined ? undefined : isoTime(timezone, at).slice(0, 16).replace('T', ' ');
  return {
    number,
    placed: cell(order.placedAt),
    due: cell(draft.due),
    status,
    paid: paid ? 'yes' : 'no',
    total,
    refunded,
    received,
    owed,
    recipient: draft.recipient,
    currency,
    items: order.description,
    notes: [...lineNotes, ...draft.notes].join(' | '),
    address: draft.address,
    // Without the dashes, Excel takes it for a number and drops its leading zero.
    phone: draft.phone?.replace(/^(0\d{1,2})(\d{3})(\d{4})$/, '$1-$2-$3'),
    name: person?.name,
    customer: person?.userId,
  };
}
