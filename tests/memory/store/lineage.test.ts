import { expect } from 'chai';
import { runTurn } from '../../../bot/turns/run-turn.js';
import type { Claim } from '../../../memory/claim.js';
import { inbound, onEachDatabase } from './replicas.js';

onEachDatabase('a child Parcel', (site) => {
  it("carries the owner's command into the customer's Thread, through the inbox, and lets go of it when finished", async () => {
    const { engine, store, order, rows, rehearsal } = await site.start();
    await order('nok', 'a bagel');
    const turnOf = async (claim: Claim) => {
      const resolved = await runTurn(engine.context, claim, claim.parcels);
      await store.commit(resolved.operation);
      return resolved;
    };
    const arrival = { message: inbound('owner', '/ready 1'), parcelId: 'command', now: rehearsal.now };
    const command = await turnOf((await store.accept(arrival, { claim: true }))!.claim as Claim);
    const { threadId } = (await rows('order'))[0]!;
    const [decision] = (await turnOf((await store.claim(threadId, rehearsal.now)) as Claim)).parcels;

    const [inherited, own] = decision!.provenance;
    expect(decision!.provenance.map(({ kind }) => kind)).to.eql(['command', 'decision']);
    expect(inherited).to.eql(JSON.parse(JSON.stringify(command.operation.records[0])));
    expect(own!.detail).to.include({ parent: 'command', parentHash: inherited!.hash });
    expect((await rows('parcel')).filter(({ provenance, dueAt }) => provenance && dueAt === undefined)).to.eql([]);
  });

  it('links a learning step to the message that it learnt from', async () => {
    const { say, rows } = await site.start();
    await say('nok', 'I always take my latte iced');
    const [learning, message] = await rows('record', 'ORDER BY id DESC');
    expect([learning!.kind, learning!.detail.parentHash]).to.eql(['learning', message!.hash]);
  });
});
