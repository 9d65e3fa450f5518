import { expect } from 'chai';
import { HOUR, openSeller } from '../support/sellers.js';

describe('the owner puts an order right', () => {
  it('asks for nothing more once the deposit on a ready order has gone back', async () => {
    const { ann, owner } = await openSeller('bakery');
    await ann.say('1 apple pie on friday at 11am', 'yes');
    await owner.say('/paid 1 120', '/ready 1');
    await ann.say('I want a refund');
    expect((await owner.say('/approve 2')).to('ann'))
      .to.include('120 baht')
      .and.include('cancelled');
    expect((await ann.standing()).orders[0]).to.include({ status: 'cancelled', owed: 0 });
  });

  it('asks for nothing once a bill that nobody marked paid has been refunded whole', async () => {
    const { ann, owner } = await openSeller('kitchen');
    await ann.say('2 lemon teas', 'yes');
    await owner.say('/ready 1');
    await ann.say('I want a refund');
    expect((await owner.say('/approve 2 50', '/orders')).answer).to.include('No open orders');
    expect((await ann.say('how do I pay?')).answer).not.to.include('50 baht');
  });

  it('lets an order that awaits approval lapse by the time that an edit gave it', async () => {
    const { ann, owner, wait } = await openSeller('kitchen', { mandate: { order: 'ask' } });
    await ann.say('2 lemon teas', 'yes');
    await owner.say('/edit 1 tomorrow at 11am');
    await wait(20 * HOUR);
    expect(await ann.statuses()).to.eql(['awaiting_owner']);
    await wait(10 * HOUR);
    expect(await ann.statuses()).to.eql(['rejected']);
  });

  it('P9: keeps an allergy that an edit states, and warns of what is already ordered', async () => {
    const { owner } = await openSeller('bakery');
    await owner.say('/order 1 pecan pie on friday at 11am');
    expect((await owner.say('/edit 1 add a scone, she is allergic to pecans')).answer).to.include('contains pecan');
    expect((await owner.say('/find #1')).answer).to.include('ALLERGY: pecan');
  });

  it('asks for the fee before the customer hears of a delivery that has no pin', async () => {
    const { ann, owner } = await openSeller('kitchen');
    await ann.say('2 lemon teas', 'yes');
    const asked = await owner.say('/edit 1 deliver to 77 Silom Road');
    expect([asked.answer.split('\n').slice(1), asked.to('ann')]).to.eql([['[15 baht]', '[45 baht]', '[free]'], '']);
    expect((await owner.tap('45 baht')).to('ann'))
      .to.include('95 baht')
      .and.not.include('free');
    expect((await owner.say('/edit 1 add a lemon tea')).to('ann')).to.include('120 baht');
  });

  it('asks for the fee of a telephone order too, until it is given an amount', async () => {
    const { owner } = await openSeller('kitchen');
    const asked = await owner.say('/order 2 lemon teas, deliver to 77 Silom Road', 'the usual');
    expect(asked.answer).to.include('yours to set');
    expect((await owner.say('฿30')).answer)
      .to.include('#1 is entered')
      .and.include('80 baht');
  });

  it('does not take money off the bill for a delivery fee', async () => {
    const { ann, owner } = await openSeller('kitchen');
    await ann.say('2 lemon teas, deliver to 77 Silom Road', 'no pin', 'yes');
    await owner.say('/adjust 1 -10 regular', '/approve 1');
    expect(await ann.statuses()).to.eql(['awaiting_owner']);
    expect((await owner.say('/approve 1 30')).to('ann')).to.include('70 baht');
  });
});
