import { expect } from 'chai';
import { MINUTE, openCounter } from '../support/counter.js';
import { MENU, rotiShop } from '../support/roti-shop.js';

const ENGLISH = { languages: ['en', 'th'] };
const IN_GROUP = { conversation: 'office', group: true };
const ANOTHER = 'I want a new order of 1 satay';

describe('a request that events have overtaken', () => {
  it('cannot undo a later change to the order', async () => {
    const { ann, owner } = await openCounter(ENGLISH);
    await ann.say('2 roti', 'yes', 'make it 20 roti', 'yes', 'make it 3 roti', 'yes');
    expect((await owner.say('/approve 2')).answer).to.include('has been dealt with');
    expect((await ann.standing()).orders[0]!.total).to.equal(90);
  });

  it('cannot cancel an order that the customer changed instead', async () => {
    const { ann, owner } = await openCounter({ ...ENGLISH, mandate: { cancel: 'ask' } });
    await ann.say('2 roti', 'yes', 'cancel my order', 'yes', 'make it 3 roti', 'yes');
    await owner.say('/approve 2');
    expect(await ann.statuses()).to.eql(['placed']);
  });

  it('cannot undo a later change to the booking', async () => {
    const { ann, owner } = await openCounter(ENGLISH);
    await ann.say('table for 2 tomorrow 7pm', 'yes', 'change my booking to 8 people', 'yes');
    await ann.say('change my booking to 3 people', 'yes');
    await owner.say('/approve 2');
    expect((await ann.standing()).bookings[0]!.people).to.equal(3);
  });

  it('gives no discount on less than the owner was shown', async () => {
    const { ann, owner } = await openCounter(ENGLISH);
    expect((await ann.say('10 roti', 'yes', 'can I have a discount?')).toOwner).to.include('Total 300');
    await ann.say('make it 2 roti', 'yes');
    await owner.say('/approve 2 50');
    expect((await ann.standing()).orders[0]!.total).to.equal(60);
  });

  it('gives a discount to the order that its draft became, and not to the next draft', async () => {
    const { ann, owner } = await openCounter(ENGLISH);
    await ann.say('8 roti', 'can I have a discount?', 'yes', 'yes', ANOTHER);
    await owner.say('/approve 1 50');
    const { orders, draft } = await ann.standing();
    expect([orders[0]!.total, draft!.total]).to.eql([190, 60]);
  });

  it('places nothing that has left the menu', async () => {
    const { ann, owner, engine } = await openCounter(ENGLISH);
    await ann.say('20 satay', 'yes');
    await engine.useShop(await rotiShop(ENGLISH, { 'menu.csv': MENU.replace(/satay.*\n/, '') }));
    expect((await owner.say('/approve')).answer).to.include('can’t go ahead');
    expect((await owner.say('/paid 1')).answer).to.include('still needs your OK');
    expect(await ann.statuses()).to.eql(['awaiting_owner']);
  });

  it('tells the owner of a refund that was promised already', async () => {
    const { ann, owner } = await openCounter(ENGLISH);
    await ann.say('4 roti', 'yes');
    await owner.say('/paid', '/cancel');
    expect((await ann.say('I want a refund')).toOwner).to.include('already been promised 120 baht');
    expect((await owner.say('/approve')).answer).to.include('already been promised 120 baht');
  });

  it('P9: drops a waiting change that holds an allergen mentioned since', async () => {
    const { ann, owner, wait } = await openCounter(ENGLISH);
    await ann.say('2 roti', 'yes');
    await wait(12 * MINUTE);
    const told = await ann.say('add 1 satay to my order', 'yes', 'I am allergic to peanuts');
    expect(told.answer).to.include('Satay contains peanut');
    expect(told.toOwner).to.include('I dropped the change');
    expect((await owner.say('/approve 2')).answer).to.include('has been dealt with');
  });
});

describe('stock that runs out after an order', () => {
  for (const command of ['/soldout roti', '/restock roti 1', '/soldout iced']) {
    it(`stays in that order through a change, after ${command}`, async () => {
      const { ann, owner, stock } = await openCounter(ENGLISH);
      await ann.say('2 roti and 1 iced pulled tea', 'yes');
      await owner.say(command);
      const left = await stock('roti');
      expect((await ann.say('add 1 longan juice to my order', 'yes')).answer).to.include('New total: 120 baht');
      expect(await stock('roti')).to.equal(left);
    });
  }

  it('cannot be added to', async () => {
    const { ann, owner } = await openCounter(ENGLISH);
    await ann.say('2 roti', 'yes');
    await owner.say('/soldout roti');
    expect((await ann.say('make it 3 roti')).answer).to.include('only 2 Roti');
  });

  it('stays out tomorrow too, when it is an option, which has no daily count', async () => {
    const { ann, owner } = await openCounter({ ...ENGLISH, daily_stock: true });
    await owner.say('/soldout normal');
    expect((await ann.say('1 hot pulled tea tomorrow 10am')).answer)
      .to.include('Less sweet')
      .and.not.include('Normal sweet');
  });
});

describe('a customer with several orders or bookings', () => {
  it('changes the order whose number they give, and then goes on with that one', async () => {
    const { ann } = await openCounter(ENGLISH);
    await ann.say('2 roti', 'yes', ANOTHER, 'yes', 'change order #1', 'make it 3 roti', 'yes', 'make it 4 roti', 'yes');
    expect((await ann.standing()).orders.map(({ total }) => total)).to.eql([120, 60]);
  });

  it('changes the booking whose number they give', async () => {
    const { ann } = await openCounter(ENGLISH);
    await ann.say('table for 2 tomorrow 7pm', 'yes', 'table for 3 on friday 6pm', 'yes');
    await ann.say('change booking #1 to 4 people', 'yes');
    expect((await ann.standing()).bookings.map(({ people }) => people)).to.eql([4, 3]);
  });

  it('counts more people from the booking whose number they give', async () => {
    const { ann } = await openCounter(ENGLISH);
    await ann.say('table for 2 tomorrow 7pm', 'yes', 'table for 3 on friday 6pm', 'yes');
    await ann.say('change booking #1, 2 more people', 'yes');
    expect((await ann.standing()).bookings.map(({ people }) => people)).to.eql([4, 3]);
  });

  it('is refunded for the order whose number they give, and never in a group for a private one', async () => {
    const { ann, owner, person } = await openCounter({ ...ENGLISH, mandate: { refund: 'auto' } });
    await ann.say('3 roti', 'yes', ANOTHER, 'yes');
    await owner.say('/paid 1', '/paid 2');
    expect((await ann.say('refund order #1 please')).answer).to.include('refund you 90 baht');
    expect((await person('ann', IN_GROUP).say('I want a refund')).answer).not.to.include('baht');
  });

  it('pays in private for what they placed in a group, and is told where to change it', async () => {
    const { ann, person } = await openCounter(ENGLISH);
    await person('ann', IN_GROUP).say('2 roti', 'yes', 'table for 2 tomorrow 7pm', 'yes');
    expect((await ann.say('how do I pay?')).answer).to.include('Order #1: 60 baht');
    expect((await ann.say('I have paid')).toOwner).to.include('order #1');
    for (const wish of ['cancel my order', 'change my order to 3 roti', 'change my booking to 8pm'])
      expect((await ann.say(wish)).answer, wish).to.include('in a group chat');
  });
});
