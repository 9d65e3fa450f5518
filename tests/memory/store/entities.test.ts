import { expect } from 'chai';
import { DataSource } from 'typeorm';
import { entities } from '../../../bot/index.js';
import { TABLE_NAMES } from '../../../memory/store/entities.js';
import { sqlitePath } from '../../../memory/store/location.js';
import { everything, onEachDatabase } from './replicas.js';
import { stockEveryTable } from './stocked.js';

onEachDatabase("the entities, in a host's own DataSource", (site) => {
  let host: DataSource;
  afterEach(() => host.destroy());

  async function connectHost() {
    const database = sqlitePath(site.url);
    const place = database
      ? { type: 'better-sqlite3' as const, database }
      : { type: 'mysql' as const, url: site.url, charset: 'utf8mb4' };
    host = await new DataSource({ ...place, entities: Object.values(entities), synchronize: true }).initialize();
  }

  it('give every row as the bot reads it, and let the host synchronise without harm', async () => {
    const bot = await site.start();
    await stockEveryTable(bot);
    const stored = await everything(bot.store);
    await connectHost();
    for (const table of TABLE_NAMES)
      expect(await host.manager.find(entities[table]), table).to.have.deep.members(stored[table]);
  });

  it('lead from an order to its customer, their memories, the evidence and the words behind it, and its provenance', async () => {
    const bot = await site.start();
    await bot.say('nok', 'I always take my latte iced');
    await bot.order('nok', 'a bagel');
    await connectHost();
    const order = await host.manager.findOneOrFail(entities.order, {
      where: { person: { userId: 'nok' } },
      relations: { person: { memories: { evidence: { observation: true } } }, thread: { provenance: true } },
    });
    const iced = order.person!.memories!.find(({ subject }) => subject === 'option:iced')!;
    expect(iced.evidence!.map(({ kind, observation }) => [kind, observation?.text])).to.eql([
      ['stated', 'I always take my latte iced'],
    ]);
    expect(order.thread!.provenance!.flatMap(({ detail }) => detail.actions ?? [])).to.deep.include({
      did: 'placed',
      number: order.number,
      by: 'mandate',
    });
  });
});
