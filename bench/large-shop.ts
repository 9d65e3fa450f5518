// tsx bench/large-shop.ts   serves 5,000 items and 5,000 FAQs from the built product, without the encoder. It reports
// resident memory, and the event loop's worst delay as the menu is saved.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DATABASES } from '../tests/support/databases.js';
import { shopFolder } from '../tests/support/running-bot.js';
import { largeMenu } from './reader/large-menu.js';
import { NO_ENCODER, startContinuum } from './turns/processes.js';

const SIZE = 5000;
/** A bot that uses less CPU than this in a second has finished reading. */
const IDLE_MS = 60;

const { items, groups } = largeMenu(SIZE);
const table = (header: string, rows: readonly string[]): string => [header, ...rows].join('\n');
const menuAt = (price: number): string =>
  table(
    'name_en,name,category,price,options,allergens',
    items.map(({ names, category, groups }) => [...names, category, price, groups.join('|'), 'none'].join()),
  );
const shop = shopFolder({
  'shop.yaml': 'name: Bench\n',
  'menu.csv': menuAt(60),
  'options.csv': table(
    'group,name_en,name,choose',
    groups.flatMap(({ id, choose, options }) => options.map(({ names }) => [id, ...names, choose].join())),
  ),
  'faq.csv': table(
    'id,questions,answer',
    items.map(
      (_, at) =>
        `row-${at},สินค้ารุ่น ${at} รับประกันกี่ปี|how long is the warranty on model ${at},รุ่น ${at} รับประกัน ${1 + (at % 5)} ปี ส่งซ่อมได้ที่ร้านทุกวันค่ะ`,
    ),
  ),
});

const [sqlite] = DATABASES;
const bot = await startContinuum((await sqlite!.create()).url, NO_ENCODER, shop);
await bot.usage();

async function report(name: string, waitMs: number): Promise<void> {
  let [peak, worstDelayMs, cpuMs] = [0, 0, 0];
  for (let waited = 0, isBusy = true; isBusy || waited < waitMs; waited += 1000) {
    await setTimeout(1000);
    const usage = await bot.usage();
    [peak, worstDelayMs] = [Math.max(peak, bot.residentMegabytes()), Math.max(worstDelayMs, usage.worstDelayMs)];
    cpuMs += usage.cpuMs;
    isBusy = usage.cpuMs > IDLE_MS;
  }
  const megabytes = `${peak.toFixed(0)} MB at most, then ${bot.residentMegabytes().toFixed(0)}`;
  console.log(`${name}: ${cpuMs.toFixed(0)} ms of CPU, worst delay ${worstDelayMs.toFixed(0)} ms, ${megabytes}`);
}

await report('warming up', 2000);
writeFileSync(join(shop, 'menu.csv'), menuAt(65));
await report('new prices saved', 6000);
writeFileSync(join(shop, 'menu.csv'), menuAt(65).replaceAll('lucky', 'happy'));
await report('new names saved', 6000);
await bot.stop();
