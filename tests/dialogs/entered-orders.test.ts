import { expect } from 'chai';
import { verifyProvenance } from '../../memory/store/verify.js';
import { everything } from '../memory/store/replicas.js';
import { HOUR, openSeller } from '../support/sellers.js';

describe('/order', () => {
  it('asks what the kitchen must know, takes stock and is in provenance', async () => {
    const { owner, stock, engine } = await openSeller('kitchen');
    expect((await owner.say('/order 2 khao soi and 1 lemon tea')).answer).to.include('Chicken or Beef');
    expect((await owner.tap('Beef')).answer)
      .to.include('2 × Khao Soi (Beef)')
      .and.include('185 baht');
    expect(await stock('soi')).to.equal(3);
    expect((await owner.say('/order 4 chicken khao soi')).answer)
      .to.include('Nothing was done')
      .and.include('only 3');
    expect((await owner.say('/today')).answer).to.include('185');
    expect((await verifyProvenance(engine.store)).faults).to.eql([]);
  });

  it('may waive notice and rounds but not capacity, and never lapses', async () => {
    const { owner, wait } = await openSeller('bakery');
    await owner.say('/order 3 apple pies', 'tomorrow at 9am');
    expect((await owner.say('/order 1 pecan pie tomorrow at 9am')).answer).to.include('fully booked');
    await wait(20 * HOUR);
    expect((await owner.say('/orders')).answer).to.include('Apple Pie');
  });

  it('P13: does not claim to tell a customer who has no chat', async () => {
    const { owner, engine } = await openSeller('kitchen');
    const { answer, replies } = await owner.say('/order 1 lemon tea', '/ready 1');
    expect(answer).to.include('tell them yourself').and.not.include('telling the customer');
    expect(replies.map(({ to }) => to)).to.eql(['owner']);
    expect((await everything(engine.store)).outbox.filter(({ channel }) => channel === 'telephone')).to.eql([]);
  });

  it('P9, P11: carries an allergy to the ticket, and its caller can be erased', async () => {
    const { owner, engine } = await openSeller('kitchen');
    const { answer } = await owner.say('/order 1 chicken khao soi, allergic to egg, Mr Somchai 0812345678');
    expect(answer)
      .to.match(/allerg.*egg/i)
      .and.include('0812345678');
    await owner.say('/forget #1');
    await owner.tap('Yes');
    expect(JSON.stringify(await everything(engine.store))).to.not.match(/Somchai|0812345678/);
  });
});

describe('/edit', () => {
  it('changes the lines, moves stock, and tells the customer what goes back', async () => {
    const { ann, owner, stock } = await openSeller('kitchen');
    await ann.say('3 beef khao soi and 1 lemon tea', 'yes');
    const edit = await owner.say('/paid 1', '/edit 1 make it 1 khao soi');
    expect(edit.to('ann')).to.include('1 × Khao Soi (Beef)').and.include('refund you 160 baht');
    expect(edit.answer).to.include('pay back 160 baht');
    expect(await stock('soi')).to.equal(4);
  });

  it('refuses what is not there, what would empty the order, and an allergen', async () => {
    const { ann, owner } = await openSeller('kitchen');
    await ann.say('I’m allergic to egg', '1 chicken khao soi', 'yes');
    expect((await owner.say('/edit 1 make it 9 khao soi')).answer).to.include('only 5');
    expect((await owner.say('/edit 1 remove the khao soi')).answer).to.include('/cancel 1');
    expect((await owner.say('/edit 1 add a boiled egg')).answer).to.include('Nothing was done');
    expect((await owner.say('/ready 1', '/edit 1 add 1 lemon tea')).answer).to.include('past changing');
    expect((await ann.standing()).orders[0]?.total).to.equal(60);
  });
});
