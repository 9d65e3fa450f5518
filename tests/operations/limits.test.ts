import { expect } from 'chai';
import { MAX_IN_HAND } from '../../bot/turns/intake.js';
import { triage } from '../../bot/turns/triage.js';
import { decodeForm } from '../../memory/form.js';
import { Fleet } from '../faults/fleet.js';
import { BAKERY, inbound, startReplica, type Replica } from '../memory/store/replicas.js';
import { MONDAY, scratchFolder, shopFolder } from '../support/running-bot.js';
import { post } from './activities.js';

describe('limits', () => {
  let bot: Replica;
  beforeEach(async () => (bot = await startReplica('sqlite::memory:', { messagesPerMinute: 5 })));
  afterEach(() => bot.rehearsal.close());

  const accept = (from: string, text: string) =>
    bot.engine.inbox.accept(inbound(from, text)).then(
      () => 'stored',
      ({ code }) => code,
    );

  it("refuse one customer's flood before it is stored, and nobody else's message", async () => {
    const flood = Array.from({ length: 2 * MAX_IN_HAND }, () => accept('flood', 'hello'));
    expect(await accept('nok', 'a bagel')).to.equal('stored');
    const outcomes = await Promise.all(flood);
    expect(outcomes.slice(0, 50)).to.eql(Array(50).fill('stored'));
    expect(new Set(outcomes.slice(50))).to.eql(new Set(['flooding']));

    const { replies } = await bot.rehearsal.outcome();
    expect(replies.find(({ to }) => to === 'nok')?.text).to.contain('Bagel');
    expect(await bot.rows('parcel', "WHERE id NOT LIKE 'timer%'")).to.have.length(52);
    await bot.rehearsal.advanceTo(MONDAY + 60_000);
    expect((await bot.say('flood', 'a bagel')).replies).not.to.be.empty;
  });

  it('shed an overload before acknowledging it, and handle all that was acknowledged', async () => {
    const crowd = Array.from({ length: MAX_IN_HAND + 100 }, (_, index) =>
      bot.engine.inbox.accept(inbound(`${index}`, '', { addressed: false })).then(
        () => 'stored',
        ({ code }) => code,
      ),
    );
    expect(await bot.engine.isReady()).to.equal(false);
    const outcomes = await Promise.all(crowd);
    expect(outcomes.at(-1)).to.equal('overloaded');
    await bot.engine.store.database.probe();
    await bot.engine.idle();
    const handled = await bot.rows('record', `WHERE detail LIKE '%unaddressed%'`);
    expect(handled).to.have.length(outcomes.filter((outcome) => outcome !== 'overloaded').length);
    expect(await accept('nok', 'hello')).to.equal('stored');
  });

  it('store only a little of a huge text, and still hear the allergy in it (P9)', async () => {
    const blah = 'blah '.repeat(8000);
    const { message } = triage(inbound('nok', `${blah}. I am allergic to milk. ${blah}`));
    await bot.store.accept({ message, parcelId: 'huge', now: MONDAY }, { claim: false });
    const [waiting] = await bot.rows('parcel', "WHERE id = 'huge'");
    expect(decodeForm(waiting!.form!)).to.have.nested.property('content.text.length').below(4100);
    await bot.engine.sweep();
    await bot.engine.idle();
    expect((await bot.rehearsal.standing('nok')).memories.map(({ subject }) => subject)).to.eql(['allergen:milk']);
  });
});

describe('a server with a heap of 192 MB', () => {
  it('refuses bodies and texts past their limits, many at once, and goes on serving', async function () {
    this.timeout(90_000);
    const fleet = new Fleet(shopFolder(BAKERY), { DATABASE_URL: `sqlite:${scratchFolder()}/bot.db` });
    try {
      const { url } = await fleet.add(['--max-old-space-size=192']);
      const many = (text: string) => Promise.all(Array.from({ length: 40 }, (_, from) => post(url, `U${from}`, text)));
      for (const { status } of await many('a'.repeat(1_100_000))) expect(status).to.equal(413);
      for (const { body } of await many('bagel '.repeat(170_000))) expect(body).to.match(/too long/i);
      expect((await post(url, 'nok', 'a bagel')).body).to.contain('Bagel');
      expect(fleet.crashes).to.eql([]);
    } finally {
      fleet.close();
    }
  });
});
