import { expect } from 'chai';
import { memoryResultsOf } from '../../../bot/desk/memory-results.js';
import { verifyProvenance } from '../../../memory/store/verify.js';
import { outlookOf } from '../../../memory/tiers/outlook.js';
import { SHIPPED_PRIOR } from '../../../memory/tiers/prior.js';
import { outcomesOf, propose } from '../../../memory/tiers/tuning.js';
import { DATABASES } from '../../support/databases.js';
import { regulars } from './regulars.js';
import { FILES, teaHouse, teaHouses } from './tea-house.js';

const FICKLE = { kinds: { random: 8, wavering: 2 }, absences: 0.1 };

describe('memory’s tuning', () => {
  const drops: (() => Promise<void>)[] = [];
  const open = teaHouses();
  after(() => Promise.all(drops.map((drop) => drop())));

  async function amongTheFickle(options: Parameters<typeof open>[0]) {
    const shop = await open(options);
    const { engine } = shop.rehearsal;
    const memories = await regulars(engine.context.shop(), FICKLE);
    await engine.store.database.write((sql) => sql.insert('memory', memories));
    await shop.wait(1);
    return shop;
  }

  for (const database of DATABASES) {
    it(`grows wary among fickle customers by itself, and records why, in ${database.name}`, async () => {
      const { url, drop } = await database.create();
      drops.push(drop);
      const shop = await amongTheFickle({ database: url });
      const { engine } = shop.rehearsal;
      const { tuning } = (await shop.rows('record')).find(({ kind }) => kind === 'tuning')!.detail;
      expect(tuning!.prior.steady).to.be.below(0.4);
      expect(tuning!.cost.after).to.be.below(tuning!.cost.before);
      expect((await engine.outlook()).prior).to.deep.equal(tuning!.prior);
      expect((await verifyProvenance(engine.store)).faults).to.deep.equal([]);
      expect((await memoryResultsOf(engine)).tunedOn).to.equal('2027-01-05');

      await shop.order('mali', '1 hot latte');
      expect(await shop.filled('mali')).not.to.include('hot');
      await shop.say('noi', 'I always have my drinks hot');
      expect(await shop.filled('noi')).to.include('hot');
    });
  }

  it('leaves alone what shop.yaml says, even if that is written later', async () => {
    const shop = await amongTheFickle({});
    const { engine } = shop.rehearsal;
    await engine.useShop(
      await teaHouse({ 'shop.yaml': `${FILES['shop.yaml']}\nmemory: { half_life_days: 77, fill_at: 0.9 }` }),
    );
    const { settings, prior } = await engine.outlook();
    expect(settings).to.include({ halfLifeDays: 77, fillAt: 0.9 });
    expect(prior.steady).to.be.below(SHIPPED_PRIOR.steady);
  });

  it('adopts nothing that the held-back customers do not bear out', async () => {
    const shop = await teaHouse();
    const outlook = outlookOf(shop, { judges: {}, tools: new Map() }, 0);
    const fickle = outcomesOf(await regulars(shop, FICKLE), shop, outlook);
    const { heldBack } = outcomesOf(await regulars(shop, { kinds: { steady: 1 } }), shop, outlook);
    expect(await propose({ ...fickle, heldBack }, shop, outlook)).to.include({ isBetter: false });
  });

  it('P8: does not take the silence of lazy customers for steadiness', async () => {
    const shop = await teaHouse();
    const outlook = outlookOf(shop, { judges: {}, tools: new Map() }, 0);
    const outcomes = outcomesOf(await regulars(shop, { kinds: { wavering: 1 }, lazy: 1 }), shop, outlook);
    const { prior } = (await propose(outcomes, shop, outlook))!.values;
    expect(prior.lazy).to.be.above(SHIPPED_PRIOR.lazy);
    expect(prior.steady).to.be.below(SHIPPED_PRIOR.steady);
  });

  it('tells the desk how often it was right, and how many questions that saved', async () => {
    const shop = await open();
    await shop.say('mali', 'I always have my drinks hot');
    await shop.say('mali', 'I always take it less sweet');
    await shop.orderTimes(2, 'mali', '1 latte');
    await shop.order('mali', '1 latte', 'make it iced');
    expect(await memoryResultsOf(shop.rehearsal.engine)).to.include({ supplied: 6, undone: 1, questionsSaved: 2 });
    await shop.wait(31);
    expect(await memoryResultsOf(shop.rehearsal.engine)).to.include({ supplied: 0 });
  });
});
