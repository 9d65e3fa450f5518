import { expect } from 'chai';
import { MINUTE, openCounter } from '../support/counter.js';

describe('P2: nothing is done outside the Mandate', () => {
  for (const [permission, status] of [
    ['auto', ['placed']],
    ['ask', ['awaiting_owner']],
    [undefined, ['awaiting_owner']],
    ['never', []],
  ] as const) {
    it(`follows order: ${permission ?? 'absent'}`, async () => {
      const { ann } = await openCounter({ mandate: { order: permission } });
      await ann.say('one roti', 'yes');
      expect(await ann.statuses()).to.eql(status);
    });
  }

  it('places an order at the limit, and asks above it', async () => {
    const { ann, bob, owner } = await openCounter();
    await ann.say('25 longan juice', 'yes');
    expect(await ann.statuses()).to.eql(['placed']);
    expect((await bob.say('26 longan juice', 'yes')).toOwner).to.include('[อนุมัติ]');
    expect(await bob.statuses()).to.eql(['awaiting_owner']);
    expect((await owner.tap('อนุมัติ')).to('bob')).to.include('Order #2 is placed');
  });

  it('counts a split order together', async () => {
    const { ann, wait } = await openCounter();
    await ann.say('15 longan juice', 'yes', '15 longan juice', 'yes');
    expect(await ann.statuses()).to.eql(['placed', 'awaiting_owner']);
    await wait(61 * MINUTE);
    await ann.say('15 longan juice', 'yes');
    expect((await ann.statuses()).at(-1)).to.equal('placed');
  });

  it('does not let a change carry an order over the limit', async () => {
    const { ann, owner } = await openCounter();
    await ann.say('2 satay', 'yes', 'change my order to 20 satay', 'yes');
    expect((await ann.standing()).orders[0]?.total).to.equal(120);
    await owner.say('/approve');
    expect((await ann.standing()).orders[0]?.total).to.equal(1200);
  });

  it('checks stock and hours again at approval', async () => {
    const { ann, bob, owner, wait } = await openCounter();
    await ann.say('4 mataba and 10 satay', 'yes');
    await bob.say('1 mataba', 'yes');
    expect((await owner.say('/approve 1')).answer).to.include('เหลือแค่ 3');
    await owner.say('/restock mataba 9');
    await wait(12 * 60 * MINUTE);
    expect((await owner.say('/approve 1')).answer).to.include('ร้านปิด');
    expect(await ann.statuses()).to.eql(['awaiting_owner']);
  });

  it('reminds the owner after 5 minutes, tells the customer after 15, and lapses when the day ends', async () => {
    const { ann, wait } = await openCounter();
    await ann.say('10 satay', 'yes');
    expect((await wait(4 * MINUTE)).replies).to.eql([]);
    expect((await wait(2 * MINUTE)).replies.map(({ to }) => to)).to.eql(['owner']);
    expect((await wait(10 * MINUTE)).replies.map(({ to }) => to)).to.eql(['ann']);
    expect((await wait(14 * 60 * MINUTE)).to('ann')).to.include('didn’t answer #1');
    expect(await ann.statuses()).to.eql(['rejected']);
  });

  it('asks which request is meant, and never reuses a number', async () => {
    const { ann, bob, owner } = await openCounter();
    await ann.say('10 satay', 'yes');
    await bob.say('10 satay', 'yes');
    expect((await owner.say('/reject no skewers left')).answer)
      .to.include('[#1 ann]')
      .and.include('[#2 bob]');
    expect((await owner.tap('#1 ann')).to('ann')).to.include('no skewers left');
    await ann.say('11 satay', 'yes');
    expect((await owner.say('/approve 1')).answer).to.include('#1 ดำเนินการไปแล้ว');
    expect((await ann.standing()).orders.map(({ number, status }) => [number, status])).to.eql([
      [1, 'rejected'],
      [3, 'awaiting_owner'],
    ]);
  });

  it('keeps one request open at a time, and lets the customer take it back', async () => {
    const { ann, owner } = await openCounter();
    expect((await ann.say('10 satay', 'yes', '12 satay', 'yes')).answer).to.include('hasn’t answered #1');
    await ann.say('cancel', 'cancel my order', 'yes');
    await owner.say('/approve 1');
    expect(await ann.statuses()).to.eql(['cancelled']);
  });

  it('asks the owner about a late cancellation', async () => {
    const { ann, owner, wait } = await openCounter();
    await ann.say('one roti', 'yes');
    await wait(11 * MINUTE);
    await ann.say('cancel my order', 'yes');
    expect((await owner.say('/reject 1 already made')).to('ann')).to.include('stays as it is');
    expect(await ann.statuses()).to.eql(['placed']);
  });

  describe('discounts', () => {
    it('are named by the owner, and need a new yes', async () => {
      const { ann, owner } = await openCounter();
      await ann.say('5 satay', 'can you give me 100 baht off?');
      await owner.tap('อนุมัติ');
      expect((await owner.say('30')).to('ann')).to.include('Total 270 baht');
      await ann.say('yes');
      expect((await ann.standing()).orders[0]?.total).to.equal(270);
    });

    it('are automatic only up to a written limit', async () => {
      const { ann, bob } = await openCounter({ mandate: { discount: { up_to: 20 } } });
      await ann.say('5 satay', 'can you give me 20 baht off?');
      await bob.say('5 satay', 'can you give me 21 baht off?');
      expect([(await ann.standing()).draft?.total, (await bob.standing()).draft?.total]).to.eql([280, 300]);
    });

    it('are not given on less than the owner was shown', async () => {
      const { ann, owner } = await openCounter();
      await ann.say('5 satay', 'any discount?', 'make it 1');
      await owner.say('/approve 1 50');
      expect((await ann.standing()).draft?.total).to.equal(60);
    });

    it('do not outlive the things that they were given on', async () => {
      const { ann, owner } = await openCounter();
      await ann.say('5 satay', 'any discount?');
      await owner.say('/approve 50');
      await ann.say('make it 1');
      expect((await ann.standing()).draft?.total).to.equal(60);
    });
  });

  it('promises a refund within the limit once, and only of what was paid', async () => {
    const { ann, owner } = await openCounter({ mandate: { refund: { up_to: 100 } } });
    await ann.say('one satay', 'yes');
    await owner.say('/paid');
    expect((await ann.say('I want a refund')).answer).to.include('will refund you 60 baht');
    expect((await ann.say('I want a refund')).answer).to.not.include('will refund');
  });
});
