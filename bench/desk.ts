/** The desk in a shop with years of orders: `npx tsx bench/desk.ts [PAST] [OPEN]`. DATABASE_URL may name an empty MySQL database. */
import { randomUUID } from 'node:crypto';
import { newId } from '../memory/ids.js';
import { newPerson } from '../memory/person.js';
import { newThread } from '../memory/thread.js';
import { markDone, pay } from '../shop/order/index.js';
import { startBot } from '../tests/support/running-bot.js';

const [past = 100_000, open = 2000] = process.argv.slice(2).map(Number);
const CUSTOMERS = 20_000;
const DAY = 86_400_000;
const headers = { 'x-continuum-page': '1', 'content-type': 'application/json' };

const { DATABASE_URL } = process.env;
const bot = await startBot({ env: DATABASE_URL ? { DATABASE_URL } : {} });
const { store } = bot.engine;
for (const text of ['2 iced lattes and 1 hot americano', 'yes']) {
  const body = JSON.stringify({ id: randomUUID(), said: { kind: 'text', text } });
  await fetch(`${bot.url}/try/chats/the-first-customer`, { method: 'POST', headers, body });
}
const model = (await bot.orders())[0]!;
const now = bot.clock();

const people = Array.from({ length: CUSTOMERS }, (_, at) =>
  newPerson({ id: newId(), lookup: newId(), channel: 'web', userId: `u${at}`, name: `ลูกค้า Name${at}x` }),
);
const threads = people.map(({ id }, at) =>
  newThread({
    id: newId(),
    lookup: newId(),
    personId: id,
    channel: 'web',
    route: {},
    isGroup: false,
    activeAt: now - at,
  }),
);
const orderAt = (at: number) => {
  const placedAt = at < past ? now - Math.round(DAY + ((past - at) / past) * 700 * DAY) : now - (past + open - at);
  const { id: threadId, personId } = threads[at % CUSTOMERS]!;
  const draft = { ...model.draft, phone: at % 3 === 0 ? `08${String(at).padStart(8, '0')}` : undefined };
  const times = { placedAt, dueAt: placedAt, updatedAt: placedAt };
  const order = { ...model, ...times, number: model.number + 1 + at, draftId: newId(), threadId, personId, draft };
  return at < past ? markDone(pay(order, order.quote.total, 'cash', placedAt), placedAt) : order;
};
await store.database.write(async (sql) => {
  await sql.insert('person', people);
  await sql.insert('thread', threads);
});
for (let from = 0; from < past + open; from += 1000) {
  const orders = Array.from({ length: Math.min(1000, past + open - from) }, (_, at) => orderAt(from + at));
  await store.database.write((sql) => sql.insert('order', orders));
}

const paths = {
  [`the board, ${open} open`]: 'view',
  'history, first page': 'books/history',
  'search by number': 'books/history?words=%2342',
  'search by name': 'books/history?words=name17x',
  'search by phone': 'books/history?words=0800000003',
  'search by day': 'books/history?words=2025-06-01',
  'search that finds nothing': 'books/history?words=nobody',
  'customers, first page': 'people/customers',
  'takings of today': 'books/takings?days=today',
  'takings of a day long ago': 'books/takings?days=2025-06-01',
  'takings of a month': 'books/takings?days=last month',
  'takings of a year': 'books/takings?days=last year',
  'spreadsheet of a year': 'books/sheet?days=last year',
};
const table: Record<string, object> = {};
for (const [name, path] of Object.entries(paths)) {
  const runs = [];
  for (let run = 0; run < (name.includes('year') ? 1 : 5); run++) {
    const [cpuBefore, startedAt] = [process.cpuUsage(), performance.now()];
    const response = await fetch(`${bot.url}/try/desk/${path}`, { headers });
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    const { byteLength } = await response.arrayBuffer();
    const { user, system } = process.cpuUsage(cpuBefore);
    runs.push({
      cpuMs: Math.round((user + system) / 1000),
      wallMs: Math.round(performance.now() - startedAt),
      kB: Math.round(byteLength / 1000),
    });
  }
  table[name] = runs.sort((a, b) => a.cpuMs - b.cpuMs)[runs.length >> 1]!;
}
console.table(table);
await bot.close();
