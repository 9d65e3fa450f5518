// Times start-up, the desk and each command of the built product, on a small input and on one ten times its size.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASES } from '../tests/support/databases.js';
import { scratchFolder, shopFolder } from '../tests/support/running-bot.js';
import { fillStore } from './turns/filled-store.js';
import { median, startLoad } from './turns/load.js';
import { NO_ENCODER, startContinuum } from './turns/processes.js';

const SYLLABLES = ['ka', 'mo', 'ri', 'tan', 'lu', 'pe', 'sho', 'vi', 'dor', 'ne'];
const wordOf = (index: number) => [...String(1000 + index)].map((digit) => SYLLABLES[Number(digit)]).join('');
const many = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join('\n');

async function timed(work: () => unknown) {
  const times = [];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(median(times));
}

const table: Record<string, Record<string, number>> = {};
const load = await startLoad();

for (const [size, times] of [
  ['small ms', 1],
  ['ten times ms', 10],
] as const) {
  const folder = scratchFolder();
  const file = (name: string, text: string) => (writeFileSync(join(folder, name), text), join(folder, name));
  const shop = shopFolder({
    'shop.yaml': 'name: Bench\nmandate: { order: auto }',
    'menu.csv': `name,price,options\nLatte,60,temperature\n${many(50 * times, (index) => `${wordOf(index)} bun,40,`)}`,
    'options.csv': 'group,name,choose\ntemperature,Hot,one\ntemperature,Iced,one',
  });
  const script = file(
    'script.jsonl',
    many(100 * times, (index) =>
      JSON.stringify({ from: `c${index >> 1}`, text: index % 2 ? 'yes' : `two ${wordOf(index % 50)} buns` }),
    ),
  );
  const taste = file(
    'taste.md',
    `# Buns\n${many(100 * times, (index) => `- Likes ${wordOf(index)} bun. Confidence: 0.80`)}`,
  );
  const { url } = await DATABASES[0]!.create();
  await fillStore(url, 1000 * times);

  const continuum = (args: string[], database = url) =>
    execFileSync(process.execPath, ['dist/bot/cli.js', ...args], {
      env: { DATABASE_URL: database, ...NO_ENCODER },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  let backups = 0;
  const backup = () => join(folder, `backup-${backups}`);
  const measures = {
    '--help': () => continuum(['--help']),
    'check, 50 items': () => continuum(['check', shop]),
    'replay, 100 steps': () => continuum(['replay', script, '--shop', shop]),
    'orders, 1,000': () => continuum(['orders']),
    'verify, 10,000 records': () => continuum(['verify']),
    'backup, 1,000 customers': () => (backups++, continuum(['backup', backup()])),
    'restore, 1,000 customers': () =>
      continuum(['restore', backup()], `sqlite:${join(scratchFolder(), 'restored.db')}`),
    'memory report, 2,000 memories': () => continuum(['memory', 'report', '--shop', shop]),
    'taste export, 2,000 memories': () => continuum(['taste', 'export', scratchFolder(), '--shop', shop]),
    'taste lint, 100 entries': () => continuum(['taste', 'lint', taste]),
    'serve until listening and stopped, 50 items': async () => (await startContinuum(url, NO_ENCODER, shop)).stop(),
  };
  for (const [name, work] of Object.entries(measures)) (table[name] ??= {})[size] = await timed(work);

  const bot = await startContinuum(url, NO_ENCODER, shop);
  for (let turns = 0; turns < 150 * times;)
    turns += (await load.run(bot.urls, { conversations: 4, seconds: 0.1 })).times.length;
  const atDesk = (path: string, body?: () => object) => async () => {
    const headers = { 'x-continuum-page': '1', 'content-type': 'application/json' };
    const request = { headers, ...(body && { method: 'POST', body: JSON.stringify(body()) }) };
    const response = await fetch(`${bot.urls[0]}/try/desk/${path}`, request);
    const answer = await response.text();
    if (!response.ok || answer.includes('"kind":"refused"')) throw new Error(`The desk refused ${path}: ${answer}`);
  };
  const newItem = () => ({ kind: 'add', table: 'menu', to: { name: `Tea ${randomUUID().slice(0, 8)}`, price: '30' } });
  const week = [-6, 0].map((days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)).join(' to ');
  const onTheDesk = {
    'desk: the counter, about 50 open orders': atDesk('view'),
    'desk: a week’s takings, 1,000 orders': atDesk(`books/takings?days=${week}`),
    'desk: that week as a spreadsheet': atDesk(`books/sheet?days=${week}`),
    'desk: a search of those orders': atDesk('books/history?words=stored-77'),
    'desk: a search of 1,000 customers': atDesk('people/customers?name=stored-77'),
    'desk: the stock of 50 items': atDesk('stock?count=200'),
    'desk: the menu, 50 items': atDesk('editor/tables/menu'),
    'desk: adding an item to it': atDesk('editor/changes', () => ({ id: randomUUID(), edit: newItem() })),
  };
  for (const [name, work] of Object.entries(onTheDesk)) (table[name] ??= {})[size] = await timed(work);
  await bot.stop();
}
load.close();
console.table(table);
