// tsx bench/scale.ts store   turn time with 100,000 customers and 1,000,000 Parcels stored, against an empty store
// tsx bench/scale.ts soak    resident memory over ten minutes at full load, on SQLite, without the encoder
import { DATABASES } from '../tests/support/databases.js';
import { fillStore } from './turns/filled-store.js';
import { median, percentile, startLoad } from './turns/load.js';
import { NO_ENCODER, startContinuum } from './turns/processes.js';

const [what, minutes = '10'] = process.argv.slice(2);
const ROUNDS = 5;
const load = await startLoad();

if (what === 'soak') {
  const bot = await startContinuum((await DATABASES[0]!.create()).url, NO_ENCODER);
  for (let minute = 1; minute <= Number(minutes); minute++) {
    const { turnsPerSecond } = await load.run(bot.urls, { conversations: 64, seconds: 60 });
    console.log(`minute ${minute}: ${bot.residentMegabytes().toFixed(0)} MB, ${turnsPerSecond.toFixed(0)} turns/s`);
  }
  await bot.stop();
} else {
  for (const { name, create } of DATABASES) {
    const databases = [await create(), await create()];
    await fillStore(databases[1]!.url, 100_000);
    const [empty, full] = [
      await startContinuum(databases[0]!.url, NO_ENCODER),
      await startContinuum(databases[1]!.url, NO_ENCODER),
    ];
    for (const bot of [empty, full]) await load.run(bot.urls, { conversations: 64, seconds: 3 });
    for (const conversations of [1, 64]) {
      const turnMs = async (urls: string[]) =>
        percentile((await load.run(urls, { conversations, seconds: 2 })).times, 0.5);
      const ratios = [];
      for (let round = 0; round < ROUNDS; round++) ratios.push((await turnMs(full.urls)) / (await turnMs(empty.urls)));
      console.log(
        `${name}, ${conversations} at once: ${median(ratios).toFixed(2)}× the empty store's median turn time`,
      );
    }
    await Promise.all([empty.stop(), full.stop()]);
    for (const database of databases) await database.drop();
  }
}
load.close();
