import { TUNING_THREAD } from '../../bot/memory/tuner.js';
import type { Shop } from '../../shop/shop.js';
import { Tally } from './baselines.js';
import { Counter } from './counter.js';
import type { Visit } from './customers.js';

/** The same visits as messages to the whole bot, in one shop that tunes itself. */
export async function serveThroughEngine(
  shop: Shop,
  visits: readonly Visit[],
): Promise<{ tally: Tally; tunings: number }> {
  const counter = await Counter.open(shop);
  const tally = new Tally();
  for (const visit of visits) {
    const { customer, item, wants, names, corrects } = visit;
    await counter.goTo(visit.day);
    await counter.say(customer, `1 ${names ? `${wants} ` : ''}${item}`);
    const options = await counter.drafted(customer);
    const filled = options.find((option) => shop.options.get(option)?.group === 'temperature');
    tally.count(visit, filled);
    if (filled === undefined) await counter.say(customer, wants);
    else if (filled !== wants && corrects) await counter.say(customer, `make it ${wants}`);
    await counter.confirm(customer);
  }
  const records = await counter.rehearsal.engine.store.read((db) => db.provenance.latest(TUNING_THREAD, {}));
  await counter.rehearsal.close();
  return { tally, tunings: records.length };
}
