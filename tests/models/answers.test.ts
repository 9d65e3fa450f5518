import { expect } from 'chai';
import { EMPTY_ANSWER, saying, wishing } from '../stand-ins/openai.js';
import { closeAll, openCafe, PUZZLE, PUZZLES, starter } from './cafe.js';

const ordering = (add: object[], more = {}) => wishing('order', [], { add, ...more });
const MOCHA = { item: 'mocha', quantity: 2, options: ['iced'] };

describe('the LLM Resolver', () => {
  afterEach(closeAll);

  it('is not called for what code can do (P1)', async () => {
    const { say, llm } = await openCafe();
    for (const text of ['hello', 'one hot latte', 'yes', 'what is the wifi password']) await say(text);
    expect(llm.calls).to.deep.equal([]);
  });

  for (const deployment of ['plain', 'reasoning']) {
    it(`has code word the answer of a ${deployment} deployment, after all ten gates`, async () => {
      const { say, llm } = await openCafe({ env: { AZURE_OPENAI_DEPLOYMENT: deployment } });
      llm.next('answer', wishing('faq', ['parking']));
      const { heard, owner, gates, resolver, llmCalls } = await say(PUZZLE);
      expect(heard).to.include('Four cars fit in front').and.include('outside AI service');
      expect({ owner, resolver, llmCalls, gates: gates.length }).to.deep.equal({
        owner: '',
        resolver: 'llm',
        llmCalls: 1,
        gates: 10,
      });
    });
  }

  it('puts tokens and cost in provenance, and the proposal in a child record that passed gates 4 to 10 (P5)', async () => {
    const { say, llm, rows } = await openCafe();
    llm.next('answer', wishing('price', ['mocha']));
    expect((await say(PUZZLE)).heard)
      .to.include('Mocha')
      .and.include('70');
    const [child, parent] = await rows('record', 'ORDER BY id DESC LIMIT 2');
    expect(parent).to.include({ kind: 'message', llmCalls: 1, microUsd: 800 * 0.4 + 50 * 1.6 });
    expect(parent!.detail.models).to.deep.equal([{ model: 'plain', tokens: [800, 50] }]);
    expect(child!.detail).to.include({ parent: parent!.detail.parcel, parentHash: parent!.hash });
    expect(child!.detail.gates).to.have.length(7);
  });

  it('answers a question that combines facts', async () => {
    const { say, llm } = await openCafe();
    const wishes = [
      { kind: 'faq', ids: ['pets', 'wifi'] },
      { kind: 'delivery_info', ids: [] },
    ];
    llm.next('answer', saying({ ...EMPTY_ANSWER, wishes }));
    expect((await say(PUZZLE)).heard)
      .to.include('Pets are welcome')
      .and.include('riverside24')
      .and.include('25');
  });

  it('shows a proposed order for a yes, and learns nothing from it (P2, P8)', async () => {
    const { say, llm, standing, rows } = await openCafe();
    llm.next('answer', ordering([MOCHA], { time: '15:30' }));
    expect((await say(PUZZLE)).heard)
      .to.include('Mocha')
      .and.include('160');
    expect((await standing()).orders).to.deep.equal([]);
    await say('yes');
    expect((await standing()).orders[0]).to.include({ total: 160, status: 'placed', due: '2027-01-04T15:30:00+07:00' });
    expect(await rows('memory')).to.deep.equal([]);
  });

  it('keeps the lines that a proposal does not name, and shows the summary again when it removes one', async () => {
    const { say, llm, standing, bot } = await openCafe();
    await say('a hot latte and a croissant');
    const staleYes = bot.button('nok', 'Confirm')!;
    llm.next('answer', ordering([MOCHA], { remove: [1] }));
    expect((await say(PUZZLE)).heard)
      .to.include('Mocha')
      .and.include('Croissant')
      .and.not.include('Latte');
    await bot.send('nok', { kind: 'tap', value: staleYes.value });
    expect((await standing()).orders).to.deep.equal([]);
  });

  it('brings the draft back after an aside', async () => {
    const { say, llm } = await openCafe();
    await say('one hot latte');
    llm.next('answer', wishing('faq', ['pets']));
    expect((await say(PUZZLE)).heard).to.match(/Pets are welcome[^]*Latte[^]*Confirm/);
  });

  it('shows a proposed booking for a yes', async () => {
    const { say, llm, standing } = await openCafe();
    llm.next('answer', wishing('booking', [], { date: '2027-01-05', time: '18:00', people: 4 }));
    await say(PUZZLE);
    expect((await standing()).bookings).to.deep.equal([]);
    await say('yes');
    expect((await standing()).bookings).to.deep.equal([
      { at: '2027-01-05T18:00:00+07:00', people: 4, status: 'placed' },
    ]);
  });

  it('shows its recommendations, less what is sold out or holds an allergen (P9)', async () => {
    const { say, llm } = await openCafe();
    await say('I am allergic to peanuts');
    await say('/soldout matcha', 'owner');
    llm.next('answer', wishing('suggest', ['peanut-cookie', 'matcha', 'curry-puff', 'lychee-soda', 'unicorn']));
    const { heard, llmCalls } = await say('what do you recommend?');
    expect(llmCalls).to.equal(1);
    expect(heard)
      .to.include('Lychee Soda')
      .and.not.match(/Peanut|Matcha|Curry|unicorn|Americano/);
  });

  for (const [name, move] of Object.entries({
    'a question for the owner': wishing('ask_owner'),
    'a complaint': wishing('complaint'),
    'an item that is not on the menu': ordering([], { unlisted: ['quinx'] }),
    'unknown allergens': wishing('allergens', ['curry-puff']),
    'a note that it could not quote': ordering([MOCHA], { notes: ['in other words'] }),
  })) {
    it(`gives the owner the customer's words for ${name}, until they are unsent (P3)`, async () => {
      const { say, llm, bot, rows } = await openCafe();
      llm.next('answer', move);
      const { heard, owner } = await say(PUZZLE, 'nok', 'm1');
      expect(owner).to.include(PUZZLE);
      expect(heard.split('\n').length).to.be.above(1);
      await bot.send('nok', { kind: 'unsend' }, { messageId: 'm1' });
      expect(JSON.stringify([await rows('request'), await rows('notice')])).to.not.include('zorblat');
    });
  }

  it('hands over at the second miss in a row, but not when the model answered in between', async () => {
    const { say, llm, rows } = await openCafe();
    const held = async () => (await rows('thread', 'WHERE heldUntil IS NOT NULL')).length;
    llm.next('answer', wishing('ask_owner'), wishing('faq', ['pets']));
    for (const puzzle of PUZZLES.slice(0, 3)) await say(puzzle);
    expect(await held()).to.equal(0);
    await say(PUZZLES[3]);
    expect(await held()).to.equal(1);
  });

  for (const command of ['/pause', '/hold']) {
    it(`says nothing when the owner sends ${command} during the call, and records what it cost`, async () => {
      const { say, llm, meanwhile, rows } = await openCafe();
      await say('a hot latte');
      await say('yes');
      llm.next('answer', async (res, call) => {
        await meanwhile('owner', { kind: 'text', text: command === '/hold' ? '/hold 1' : command });
        wishing('faq', ['pets'])(res, call);
      });
      const { heard, owner } = await say(PUZZLE);
      expect(heard).to.equal('');
      expect(owner).to.include(PUZZLE);
      expect(llm.calls).to.have.length(1);
      const [record, another] = await rows('record', 'WHERE llmCalls > 0');
      expect([record!.llmCalls, another]).to.eql([1, undefined]);
      expect(record!.detail.models![0]!.tokens[0]).to.be.above(0);
    });
  }

  it('keeps to the budget of each customer and of the day', async () => {
    const shop = { ...starter, mandate: { ...starter.mandate, llm: { callsPerDay: 3, callsPerCustomer: 2 } } };
    const { say, llm, bot } = await openCafe({ shop });
    llm.next('answer', ...Array(9).fill(wishing('faq', ['pets'])));
    const calls = [];
    for (const from of ['a', 'a', 'a', 'b', 'c']) calls.push((await say(PUZZLE, from)).llmCalls);
    expect(calls).to.deep.equal([1, 1, 0, 1, 0]);
    await bot.advanceTo(bot.now + 24 * 3_600_000);
    expect((await say(PUZZLE, 'd')).llmCalls).to.equal(1);
  });
});
