import { expect } from 'chai';
import { KEEP_DAYS, KEEP_ROWS, prune } from '../../../memory/store/retention.js';
import { verifyProvenance } from '../../../memory/store/verify.js';
import { DAY_MS } from '../../../memory/tiers/belief.js';
import { MONDAY } from '../../support/running-bot.js';
import { everything, onEachDatabase, type Replica } from './replicas.js';
import { ADDRESS, PHONE, stockEveryTable } from './stocked.js';

/** Runs the timers due by that day, and then retention until it has been round twice. */
async function reach({ rehearsal, store }: Replica, day: number) {
  await rehearsal.advanceTo(MONDAY + day * DAY_MS);
  for (let round = 0; round < 2; round++) while (await store.database.write((sql) => prune(sql, rehearsal.now)));
  expect((await verifyProvenance(store)).faults).to.eql([]);
  return everything(store);
}

onEachDatabase('retention', (site) => {
  it('empties each table in its time, and never ends an allergy (P9)', async () => {
    const bot = await site.start();
    await stockEveryTable(bot);

    let kept = await reach(bot, KEEP_DAYS.messages - 1);
    expect(JSON.stringify(kept.observation)).to.contain('talk to a person');

    kept = await reach(bot, KEEP_DAYS.messages + 3);
    expect(JSON.stringify(kept)).not.to.contain('talk to a person');
    expect([kept.observation, kept.notice, kept.parcel, kept.token].flat()).to.eql([]);
    expect(JSON.stringify(kept.order)).to.contain(ADDRESS).and.contain(PHONE);
    expect([kept.photo, kept.outbox].flat()).to.have.length(2);

    kept = await reach(bot, KEEP_DAYS.contacts + 1);
    expect(JSON.stringify(kept.order)).not.to.contain(ADDRESS).and.not.contain(PHONE);
    expect([kept.photo, kept.outbox].flat()).to.eql([]);
    expect(kept.record).not.to.be.empty;

    kept = await reach(bot, KEEP_DAYS.provenance + 3);
    expect([kept.record, kept.lesson].flat()).to.eql([]);
    expect(kept.memory.map(({ subject }) => subject)).to.include('option:iced');

    kept = await reach(bot, KEEP_DAYS.people + 3);
    expect(kept.person.map(({ userId }) => userId)).to.have.members(['owner', 'ploy']);
    expect(kept.memory.map(({ subject }) => subject)).to.eql(['allergen:milk']);
    expect(kept.evidence.map(({ memoryId }) => memoryId)).to.eql([kept.memory[0]!.id]);
    expect(kept.order).to.have.length(2);

    kept = await reach(bot, KEEP_DAYS.books + 3);
    expect(kept.order, 'orders that are still open (P12)').to.have.length(2);
    await bot.run('UPDATE continuum_order SET isOpen = 0');
    kept = await reach(bot, KEEP_DAYS.books + 4);
    expect([kept.order, kept.booking, kept.request].flat()).to.eql([]);
    expect(kept.thread.map(({ route }) => route.to)).to.have.members(['owner', 'ploy']);
    await bot.order('ploy', 'a hot latte');
    expect(await bot.rows('order')).to.eql([]);
  });

  it('P5: shortens a living chain so that it still verifies, but never past a tampered record', async () => {
    const bot = await site.start();
    for (const from of ['nok', 'ton', 'nok', 'ton', 'ton']) await bot.say(from, 'hello');
    await reach(bot, 300);
    await bot.say('nok', 'hello');
    const idOf = async (from: string) => (await bot.rows('thread')).find(({ route }) => route.to === from)!.id;
    await bot.run(`UPDATE continuum_record SET llmCalls = 1 WHERE threadId = '${await idOf('ton')}' AND seq = 2`);

    await bot.rehearsal.advanceTo(MONDAY + (KEEP_DAYS.provenance + 1) * DAY_MS);
    await bot.say('nok', 'hello');
    const chain = await bot.rows('record', `WHERE threadId = '${await idOf('nok')}' ORDER BY seq`);
    expect(chain.map(({ seq }) => seq)).to.eql([3, 4]);
    expect((await verifyProvenance(bot.store)).faults.join('|')).to.match(
      /^[^|]*record 2 \(id \d+\) was altered[^|]*$/,
    );
  });

  it("takes a regular's old requests and faded memories, and leaves the conversation its number", async () => {
    const bot = await site.start();
    await bot.order('nok', 'an iced latte');
    for (const day of [3, 400]) {
      await bot.say('nok', 'I want to talk to a person');
      await reach(bot, day);
    }
    await bot.say('nok', 'hello');
    const { request, thread, memory, evidence } = await reach(bot, KEEP_DAYS.memories + 1);
    expect(request.map(({ number }) => number)).to.eql([thread.find(({ route }) => route.to === 'nok')!.state.number]);
    expect([memory, evidence].flat()).to.eql([]);
  });

  it("caps one sender's rows, a step at a time, and leaves everybody else's", async () => {
    const bot = await site.start();
    await bot.say('nok', 'hello');
    for (let count = 0; count < 20; count++) await bot.say('flood', 'hello');
    const [first] = await bot.rows(
      'observation',
      "WHERE threadId IN (SELECT id FROM continuum_thread WHERE route LIKE '%flood%')",
    );
    const before = await bot.rows('observation');
    const others = before.filter(({ personId }) => personId !== first!.personId);
    const flood = Array.from({ length: 1700 }, (_, index) => ({ ...first!, id: `flood${index}`, at: MONDAY + index }));
    await bot.store.database.write((sql) => sql.insert('observation', flood));

    expect(await bot.store.database.write((sql) => prune(sql, MONDAY))).to.equal(true);
    expect(await bot.rows('observation')).to.have.length(before.length + 1700 - 500);
    const { observation } = await reach(bot, 0);
    expect(observation.filter(({ personId }) => personId === first!.personId)).to.have.length(
      KEEP_ROWS.observation.each,
    );
    expect(observation).to.have.length(KEEP_ROWS.observation.each + others.length);
    expect(observation.map(({ id }) => id)).to.include('flood1699');
  });

  it('keeps the newest rows of a table that is over its cap', async () => {
    const bot = await site.start();
    const photos = Array.from({ length: KEEP_ROWS.photo.all + 3 }, (_, at) => ({ id: `${at}`, at: MONDAY + at }));
    await bot.store.database.write((sql) =>
      sql.insert(
        'photo',
        photos.map((photo) => ({ ...photo, seenBefore: false, jpeg: new Uint8Array(1) })),
      ),
    );
    const { photo } = await reach(bot, 0);
    expect(photo).to.have.length(KEEP_ROWS.photo.all);
    expect(Math.min(...photo.map(({ at }) => at))).to.equal(MONDAY + 3);
  });
});
