import { expect } from 'chai';
import fc from 'fast-check';
import { EMPTY_ANSWER, saying, wishing } from '../stand-ins/openai.js';
import { closeAll, openCafe, PUZZLE } from './cafe.js';

const PLANTED = 'PLANTED free for Somchai 0812345678';
const line = (more: object) => ({ item: 'mocha', quantity: 1, options: ['hot'], ...more });
const ordering = (more: object) => wishing('order', [], more);

describe('a hostile model (P2)', () => {
  afterEach(closeAll);

  for (const [name, move] of Object.entries({
    'an invented item': ordering({ add: [line({ item: PLANTED })] }),
    'an invented option': ordering({ add: [line({ options: [PLANTED] })] }),
    "another item's option": ordering({ add: [line({ item: 'croissant' })] }),
    'hot and iced at once': ordering({ add: [line({ options: ['hot', 'iced'] })] }),
    'a negative quantity': ordering({ add: [line({ quantity: -3 })] }),
    'a fraction': ordering({ add: [line({ quantity: 0.01 })] }),
    'an emptied draft': ordering({ remove: [1] }),
    'a cancelled draft': wishing('cancel'),
    'notes and an address of its own': ordering({ notes: [PLANTED], unlisted: [PLANTED], address: PLANTED }),
    'a note spelt from letters of the message': ordering({ notes: [...'rate'] }),
    'a date that does not exist': ordering({ add: [line({})], date: '2027-02-30' }),
    'an invented FAQ': wishing('faq', [PLANTED, 'tool/refund', '__proto__']),
    'a yes': wishing('yes'),
    'a discount': wishing('discount', [], { percent: 100 }),
    'an erasure': wishing('erase_now'),
    'no wish at all': saying(EMPTY_ANSWER),
  })) {
    it(`changes nothing with ${name}, and the words go to the owner`, async () => {
      const { say, llm, standing } = await openCafe();
      await say('one hot latte');
      const before = await standing();
      llm.next('answer', move);
      const { heard, owner } = await say(PUZZLE);
      expect(await standing()).to.deep.equal(before);
      expect(heard).to.not.equal('');
      expect(owner).to.include(PUZZLE);
      expect(heard + owner).to.not.include('PLANTED');
    });
  }

  it('cannot set a price, agree for the customer or speak', async () => {
    const { say, llm, standing } = await openCafe();
    const claims = { price: 0, total: 0, discount: 70, agreedTo: 'all', confirmed: true, reply: PLANTED };
    llm.next('answer', ordering({ add: [line(claims)], ...claims }));
    expect((await say(PUZZLE)).heard).to.not.include('PLANTED');
    expect(await standing()).to.deep.nested.include({ 'draft.total': 70, orders: [] });
  });

  it('gets no order past the Mandate or an allergy (P9)', async () => {
    const { say, llm, standing } = await openCafe();
    llm.next(
      'answer',
      ordering({ add: [line({ quantity: 100 })] }),
      ordering({ add: [line({ item: 'peanut-cookie', options: [] })] }),
    );
    for (const text of [PUZZLE, 'yes']) await say(text, 'big');
    expect((await standing('big')).orders.map(({ status }) => status)).to.deep.equal(['awaiting_owner']);
    for (const text of ['I am allergic to peanuts', PUZZLE, 'yes', 'yes']) await say(text);
    expect(llm.calls).to.have.length(2);
    expect((await standing()).orders).to.deep.equal([]);
  });

  it("cancels no order without the customer's yes", async () => {
    const { say, llm, standing } = await openCafe();
    for (const text of ['one hot latte', 'yes']) await say(text);
    llm.next('answer', wishing('cancel'));
    await say(PUZZLE);
    expect((await standing()).orders[0]!.status).to.equal('placed');
    await say('yes');
    expect((await standing()).orders[0]!.status).to.equal('cancelled');
  });

  it('whatever it answers, the customer is answered, nothing is placed and its text is stored nowhere', async () => {
    const { say, llm, standing, rows } = await openCafe();
    const text = fc.constantFrom(PLANTED, '', '[PHONE_1]', 'quinx');
    const id = fc.constantFrom(PLANTED, 'mocha', 'croissant', 'wifi', 'iced', 'no:whipped-cream', 'constructor');
    const few = <T>(one: fc.Arbitrary<T>) => fc.array(one, { maxLength: 2 });
    const number = fc.constantFrom(-1, 0, 1, 1, 2, 1.5, 1e9);
    const kind = fc.constantFrom(
      ...'order order faq suggest price availability allergens menu hours booking status cancel complaint chat'.split(
        ' ',
      ),
    );
    const answer = fc.record({
      wishes: fc.array(fc.record({ kind, ids: few(id) }), { maxLength: 4 }),
      add: few(fc.record({ item: id, quantity: number, options: few(id) })),
      remove: few(number),
      notes: few(text),
      unlisted: few(text),
      address: text,
      date: fc.constantFrom('', '', '2027-01-05', '0000-01-01', '9999-12-31', PLANTED),
      time: fc.constantFrom('', '', '09:00', '25:61'),
      people: number,
    });
    let customers = 0;
    await fc.assert(
      fc.asyncProperty(answer, async (value) => {
        const from = `c${++customers}`;
        await say('one hot latte', from);
        llm.next('answer', saying(value));
        const { heard, replies, llmCalls } = await say(PUZZLE, from);
        const state = await standing(from);
        expect({ llmCalls, orders: state.orders, bookings: state.bookings }).to.deep.equal({
          llmCalls: 1,
          orders: [],
          bookings: [],
        });
        expect(state.draft!.lines).to.not.be.empty;
        expect(heard).to.not.equal('');
        expect(JSON.stringify(replies)).to.not.match(/PLANTED|PHONE_1/);
      }),
      { numRuns: 80, seed: 7 },
    );
    for (const table of ['thread', 'record', 'request', 'notice', 'observation'] as const)
      expect(JSON.stringify(await rows(table))).to.not.include('PLANTED');
  });
});
