// What one slow thing costs everybody else, in the built product with 5,000 items and 5,000 FAQs: npx tsx bench/stalls.ts [SIZE]
import { randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { loadShop } from '../shop/load.js';
import { doubtfulWayToAskForMenu } from '../tests/support/doubtful.js';
import { scratchFolder, shopFolder } from '../tests/support/running-bot.js';
import { NO_ENCODER, startContinuum } from './turns/processes.js';

const size = Number(process.argv[2] ?? 5000);
const SYLLABLES = ['ka', 'mo', 'ri', 'tan', 'lu', 'pe', 'sho', 'vi', 'dor', 'ne'];
const wordOf = (index: number) => [...String(1000 + index)].map((digit) => SYLLABLES[Number(digit)]).join('');
const rows = (make: (word: string) => string) => Array.from({ length: size }, (_, at) => make(wordOf(at))).join('\n');

const shop = shopFolder({
  'shop.yaml': 'name: Bench\nlanguages: [en]\nmandate: { order: auto }',
  'menu.csv': `name,price\nLatte,60\n${rows((word) => `${word} bun,40`)}`,
  'faq.csv': `questions,answer\n${rows((word) => `how long is the warranty on a ${word} oven,A ${word} oven has two years.`)}`,
});
const doubtful = await doubtfulWayToAskForMenu(await loadShop(shop));
const bot = await startContinuum(`sqlite:${join(scratchFolder(), 'bot.db')}`, NO_ENCODER, shop);

async function ask(path: string, body?: object | Buffer) {
  const isPhoto = Buffer.isBuffer(body);
  const headers = { 'x-continuum-page': '1', 'content-type': isPhoto ? 'image/jpeg' : 'application/json' };
  const sent = body && { method: 'POST', body: isPhoto ? new Uint8Array(body) : JSON.stringify(body) };
  const response = await fetch(`${bot.urls[0]}/try/${path}`, { headers, ...sent });
  const answer = await response.text();
  if (!response.ok || answer.includes('"kind":"refused"')) throw new Error(`${path} was refused: ${answer}`);
  return JSON.parse(answer);
}
const send = (customer: string, said: object) => ask(`chats/${customer}`, { id: randomUUID(), said });
const say = (customer: string, text: string) => send(customer, { kind: 'text', text });

const table: Record<string, object> = {};

/** Meanwhile a new customer orders every 50 ms. `work` lasts until its effects have reached them. */
async function measure(name: string, work: () => Promise<unknown>) {
  await bot.usage();
  const start = performance.now();
  let tookMs = 0;
  const done = work().finally(() => (tookMs = performance.now() - start));
  let slowest = 0;
  while (tookMs === 0 || performance.now() - start < tookMs + 1000) {
    const sentAt = performance.now();
    await say(randomUUID(), 'two lattes');
    slowest = Math.max(slowest, performance.now() - sentAt);
    await sleep(50);
  }
  await done;
  const { cpuMs, worstDelayMs } = await bot.usage();
  const figures = {
    'took ms': tookMs,
    'CPU ms': cpuMs,
    'longest pause ms': worstDelayMs,
    'others’ slowest ms': slowest,
  };
  table[name] = Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, Math.round(value)]));
}

const grainy = () =>
  sharp(randomBytes(4000 * 3000), { raw: { width: 4000, height: 3000, channels: 1 } })
    .jpeg({ quality: 60 })
    .toBuffer();
const photos = [];
for (let count = 0; count < 4; count++) photos.push(await ask('photos', await grainy()));
const guesser = randomUUID();
const [guess] = (await say(guesser, doubtful)).at(-1).replies.find((reply: object) => 'choices' in reply).choices;
for (let count = 0; count < 20; count++) await say(randomUUID(), 'two lattes');

await measure('nothing', () => sleep(1));
await measure('a tapped guess', () => send(guesser, { kind: 'tap', ...guess }));
await measure('a look at the desk', () => ask('desk/view'));
await measure('saving the menu', async () => {
  await ask('desk/editor/changes', {
    id: randomUUID(),
    edit: { kind: 'add', table: 'menu', to: { name: 'Tea', price: '30' } },
  });
});
const [photographer, album] = [randomUUID(), photos];
await measure('four grainy photos', async () => {
  await Promise.all(album.map(({ source }) => send(photographer, { kind: 'image', source })));
  const seen = async () => JSON.stringify((await ask('desk/view')).notices).split('[photo]').length - 1;
  while ((await seen()) < album.length) await sleep(1000);
});
await bot.stop();
console.table(table);
