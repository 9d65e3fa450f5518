import { expect } from 'chai';
import { runTurn } from '../../../bot/turns/run-turn.js';
import { Conflict, type CommitOperation, type Effect } from '../../../memory/commit.js';
import { LEASE_MS, type Claim } from '../../../memory/claim.js';
import { StoreError } from '../../../memory/store/faults.js';
import { parcelIdOf } from '../../../memory/message-ids.js';
import { verifyProvenance } from '../../../memory/store/verify.js';
import { MONDAY } from '../../support/running-bot.js';
import { brokenTool, inbound, onEachDatabase, POISON, type Replica } from './replicas.js';

/** Stores a message and leases its Thread, as a worker does just before it crashes or stalls. */
async function lease({ store }: Replica, from: string, text: string) {
  const message = inbound(from, text);
  const admitted = await store.accept({ message, parcelId: parcelIdOf(message), now: MONDAY }, { claim: true });
  return admitted!.claim as Claim;
}

/** A turn that has been resolved, and not yet committed. */
async function prepare(replica: Replica, from: string, text: string): Promise<CommitOperation> {
  const claim = await lease(replica, from, text);
  return (await runTurn(replica.engine.context, claim, claim.parcels)).operation;
}

const outcomesOf = async (commits: Promise<void>[]) =>
  (await Promise.allSettled(commits)).map((result) =>
    result.status === 'fulfilled' ? 'committed' : result.reason.name,
  );

onEachDatabase('commits', (site) => {
  it("one turn's failure in a shared transaction is not the others'", async () => {
    const bot = await site.start();
    const turns = await Promise.all(['a', 'b', 'c', 'd', 'e'].map((from) => prepare(bot, from, 'hello')));
    const holding = (portions: Record<string, number>) => ({ portions, day: '2027-01-04', onShelfUntil: Infinity });
    const spoilers: Record<number, Effect> = {
      1: { kind: 'move_stock', from: holding({}), to: holding({ 'item:brownie': 2 }) },
      3: { kind: 'add', table: 'faq', row: { id: 'no answer' } as never },
    };
    const commits = turns.map((turn, index) =>
      bot.store.commit(spoilers[index] ? { ...turn, effects: [...turn.effects, spoilers[index]] } : turn),
    );
    expect(await outcomesOf(commits)).to.eql(['committed', 'Conflict', 'committed', 'StoreError', 'committed']);
    const written = new Set((await bot.rows('record', "WHERE kind = 'message'")).map(({ threadId }) => threadId));
    expect(turns.map(({ thread }) => written.has(thread.id))).to.eql([true, false, true, false, true]);
    expect((await verifyProvenance(bot.store)).faults).to.be.empty;
  });

  it('P4: a worker that has lost its lease writes nothing, and the order is placed once', async () => {
    const [slow, other] = [await site.start(), await site.start()];
    await slow.say('nok', 'a bagel');
    const late = await prepare(slow, 'nok', 'yes');
    expect(await other.store.claim(late.thread.id, MONDAY + LEASE_MS - 1)).to.equal('busy');
    const taken = (await other.store.claim(late.thread.id, MONDAY + LEASE_MS)) as Claim;

    expect(await slow.store.commit(late).catch((error) => error)).to.be.instanceOf(Conflict);
    expect(await slow.rows('order')).to.be.empty;
    await other.engine.workers.drain(late.thread.id, taken);
    expect(await slow.rows('order')).to.have.length(1);
  });

  it('P4: a message stored just before a crash is answered after it', async () => {
    await lease(await site.start(), 'nok', 'a bagel');
    const next = await site.start();
    await next.rehearsal.advanceTo(MONDAY + LEASE_MS);
    await next.engine.sweep();
    expect((await next.rehearsal.outcome()).replies.map(({ text }) => text).join()).to.contain('Bagel');
  });

  it('P4: a reply committed just before a crash is sent after it, once', async () => {
    const crashed = await site.start();
    await crashed.store.commit(await prepare(crashed, 'nok', 'a bagel'));
    const survivors = [await site.start({ now: MONDAY + 60_000 }), await site.start({ now: MONDAY + 60_000 })];
    await Promise.all(survivors.map(({ engine }) => engine.sweep()));
    const sent = await Promise.all(survivors.map(async ({ rehearsal }) => (await rehearsal.outcome()).replies));
    expect(sent.flat().filter(({ text }) => text.includes('Bagel'))).to.have.length(1);
  });

  it('P4: copies of a message, at once and on two replicas, have one effect', async () => {
    const replicas = [await site.start(), await site.start()];
    const message = inbound('nok', 'add a bagel');
    const deliver = () => Promise.all([...replicas, ...replicas].map(({ engine }) => engine.inbox.accept(message)));
    for (let round = 0; round < 2; round++) {
      await deliver();
      for (const { engine } of replicas) await engine.idle();
    }
    const records = await replicas[0]!.rows('record');
    expect(records.filter(({ detail }) => detail.parcel === parcelIdOf(message))).to.have.length(1);
    expect((await replicas[0]!.rehearsal.standing('nok')).draft?.lines).to.have.nested.property('0.quantity', 1);
  });

  for (const [what, text, table] of [
    ['item', 'a brownie', 'order'],
    ['seats', 'book a table for 4 tomorrow at 6pm', 'booking'],
  ] as const) {
    it(`gives the last ${what} to one of the customers who race for it`, async () => {
      const replicas = [await site.start(), await site.start()];
      const racers = ['a', 'b', 'c', 'd'].map((from, index) => ({ from, bot: replicas[index % 2]! }));
      for (const { from, bot } of racers) await bot.say(from, text);
      const turns = await Promise.all(racers.map(({ from, bot }) => prepare(bot, from, 'yes')));
      const outcomes = await outcomesOf(racers.map(({ bot }, index) => bot.store.commit(turns[index]!)));
      expect(outcomes.sort()).to.eql(['Conflict', 'Conflict', 'Conflict', 'committed']);

      const [bot] = replicas as [Replica];
      await bot.rehearsal.advanceTo(MONDAY + LEASE_MS);
      await bot.engine.sweep();
      const { replies } = await bot.rehearsal.outcome();
      expect(new Set(replies.map(({ to }) => to).filter((to) => to !== 'owner')).size).to.equal(3);
      expect(await bot.rows(table, "WHERE status = 'placed'")).to.have.length(1);
      expect((await bot.rows('stock'))[0]).to.include({ counted: 1, taken: table === 'order' ? 1 : 0 });
    });
  }

  it('P4, P9: what is sent right behind an erasure counts as a new customer’s', async () => {
    const bot = await site.start();
    await bot.order('nok', 'a bagel');
    await bot.say('nok', 'delete my data');
    await Promise.all(['yes', 'I am allergic to milk'].map((text) => bot.engine.inbox.accept(inbound('nok', text))));
    await bot.engine.idle();
    await bot.engine.sweep();
    expect((await bot.rehearsal.outcome()).replies.map(({ text }) => text).join()).to.match(/erased[^]*milk/i);
    const { orders, memories } = await bot.rehearsal.standing('nok');
    expect([orders, memories.map(({ subject }) => subject)]).to.eql([[], ['allergen:milk']]);
    expect((await verifyProvenance(bot.store)).faults).to.be.empty;
  });

  it('P3: a message that always throws gets an apology, alerts the owner and unblocks its Thread', async () => {
    const bot = await site.start({ tools: [brokenTool] });
    await Promise.all([POISON, 'a bagel'].map((text) => bot.engine.inbox.accept(inbound('nok', text))));
    const { replies } = await bot.rehearsal.outcome();
    const to = (whom: string) => replies.flatMap(({ to, text }) => (to === whom ? text : [])).join('\n');
    expect(to('nok')).to.match(/sorry[^]*Bagel/i);
    expect(to('owner')).to.contain(POISON);
    expect(await bot.rows('parcel', 'WHERE dueAt = 0')).to.be.empty;
  });

  it('P3: so does a message that kills its worker three times', async () => {
    const bot = await site.start();
    const { thread } = await lease(bot, 'nok', 'a bagel');
    for (const crash of [1, 2]) await bot.store.claim(thread.id, MONDAY + crash * LEASE_MS);
    await bot.engine.workers.drain(thread.id, await bot.store.claim(thread.id, MONDAY + 3 * LEASE_MS));
    const { replies } = await bot.rehearsal.outcome();
    expect(replies.map(({ to }) => to)).to.have.members(['nok', 'owner']);
    expect(replies.find(({ to }) => to === 'nok')?.text).to.match(/sorry/i);
  });

  for (const [where, method] of [
    ['at the commit', 'commit'],
    ['inside a Resolver', 'drawNumber'],
  ] as const) {
    it(`P4: an outage ${where} is not held against the message`, async () => {
      const bot = await site.start();
      await bot.say('nok', 'a bagel');
      bot.store[method] = () => Promise.reject(new StoreError('SQLITE_FULL'));
      await bot.say('nok', 'yes');
      for (let round = 0; round < 8; round++) await bot.engine.sweep().then(() => bot.engine.idle());
      expect(await bot.rows('order')).to.be.empty;
      Reflect.deleteProperty(bot.store, method);
      await bot.engine.sweep();
      await bot.engine.idle();
      expect(await bot.rows('order')).to.have.length(1);
    });
  }
});
