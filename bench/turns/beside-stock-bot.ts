import { percentile } from './load.js';
import { startContinuum, startPluginHost, startStockBot, type Started } from './processes.js';
import { compare, CONVERSATIONS, type Row, type Setup } from './rounds.js';
import { VISITS, type Visit } from './visits.js';

/** The same database, durability and words for both. Continuum has an owner paired, and its encoder on. */
export async function besideStockBot({ load, rounds, seconds, newDatabase }: Setup): Promise<Row[]> {
  const turnsPerSecond = (bot: Started, visit: Visit) => async () =>
    (await load.run(bot.urls, { conversations: CONVERSATIONS, seconds, visit })).turnsPerSecond;
  const medianMs = (bot: Started) => async () =>
    percentile((await load.run(bot.urls, { conversations: 1, seconds: seconds / 2 })).times, 0.5);
  const warmUp = (bot: Started) => load.run(bot.urls, { conversations: CONVERSATIONS, seconds: 2 * seconds });
  async function ready(start: (database: string) => Promise<Started>) {
    const database = await newDatabase();
    const bot = await start(database);
    await load.pairOwner(bot.urls[0]!, database);
    await warmUp(bot);
    return bot;
  }

  const stock = await startStockBot(await newDatabase());
  await warmUp(stock);
  const ours = await ready(startContinuum);
  await ours.usage();
  const rows: Row[] = [];
  for (const [name, visit] of Object.entries(VISITS))
    rows.push(await compare(`turns/s, ${name}`, rounds, turnsPerSecond(stock, visit), turnsPerSecond(ours, visit)));
  rows.push(
    { measure: 'worst delay of the event loop meanwhile, ms', continuum: (await ours.usage()).worstDelayMs.toFixed(0) },
    { measure: 'resident MB with the encoder', continuum: ours.residentMegabytes().toFixed(0) },
    await compare('median ms, one conversation', rounds, medianMs(stock), medianMs(ours)),
  );
  await ours.stop();

  const plugin = await ready(startPluginHost);
  const measure = 'turns/s, regulars, as a plugin on the stock adapter';
  rows.push(
    await compare(measure, rounds, turnsPerSecond(stock, VISITS.regulars), turnsPerSecond(plugin, VISITS.regulars)),
  );
  await Promise.all([stock.stop(), plugin.stop()]);
  return rows;
}
