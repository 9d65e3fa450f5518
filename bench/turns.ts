// Continuum beside the stock bot: the same database, durability and load, in interleaved rounds.
// MySQL joins in when TEST_MYSQL_URL names a server.
import { parseArgs } from 'node:util';
import { DATABASES } from '../tests/support/databases.js';
import { LINE_SECRET, median, percentile, startLoad, type Measured } from './turns/load.js';
import { startContinuum, startStockBot } from './turns/processes.js';

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '5' }, seconds: { type: 'string', default: '4' } },
});
const [rounds, seconds] = [Number(values.rounds), Number(values.seconds)];
const CONVERSATIONS = 64;

const load = await startLoad();
const rows = [];

for (const { name, create } of DATABASES) {
  const databases = [await create(), await create(), await create()];
  const [stock, ours] = [await startStockBot(databases[0]!.url), await startContinuum(databases[1]!.url)];
  for (const bot of [stock, ours]) await load.run(bot.urls, CONVERSATIONS, seconds);

  const measures = [
    {
      measure: `turns/s, ${CONVERSATIONS} conversations`,
      conversations: CONVERSATIONS,
      of: (run: Measured) => run.turnsPerSecond,
    },
    { measure: 'median ms, 1 conversation', conversations: 1, of: (run: Measured) => percentile(run.times, 0.5) },
  ];
  for (const { measure, conversations, of } of measures) {
    const pairs = [];
    for (let round = 0; round < rounds; round++) {
      pairs.push([
        of(await load.run(stock.urls, conversations, seconds)),
        of(await load.run(ours.urls, conversations, seconds)),
      ] as const);
    }
    const ratios = pairs.map(([theirs, mine]) => mine / theirs);
    rows.push({
      database: name,
      measure,
      stock: median(pairs.map(([theirs]) => theirs)).toFixed(1),
      continuum: median(pairs.map(([, mine]) => mine)).toFixed(1),
      ratio: `${median(ratios).toFixed(2)} (${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`,
    });
  }
  await Promise.all([stock.stop(), ours.stop()]);

  // LINE's acknowledgement: by itself, and while the same process is kept saturated through its other port.
  const line = {
    LINE_CHANNEL_SECRET: LINE_SECRET,
    LINE_CHANNEL_ACCESS_TOKEN: 'token',
    LINE_API_BASE_URL: load.serviceUrl,
    LOCAL_PORT: '0',
  };
  const both = await startContinuum(databases[2]!.url, line);
  const beside = async (onTeams: number, duration: number) => {
    const [{ times }] = await Promise.all([
      load.run(both.urls.slice(0, 1), CONVERSATIONS, duration, 'line'),
      load.run(both.urls.slice(1), onTeams, duration),
    ]);
    return percentile(times, 0.99).toFixed(1);
  };
  await beside(CONVERSATIONS, seconds);
  for (const onTeams of [0, CONVERSATIONS]) {
    const measure = `LINE acknowledgement p99 ms, ${CONVERSATIONS} on LINE and ${onTeams} on Teams`;
    rows.push({ database: name, measure, continuum: await beside(onTeams, rounds * seconds) });
  }
  await both.stop();
  for (const database of databases) await database.drop();
}

load.close();
console.table(rows);
