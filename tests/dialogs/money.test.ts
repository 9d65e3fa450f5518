import { expect } from 'chai';
import { openCounter } from '../support/counter.js';

describe('money on an order that changes', () => {
  const open = () => openCounter({ languages: ['en', 'th'] });

  /** 60 baht has been paid of an order that now comes to 90. */
  async function partlyPaid() {
    const counter = await open();
    await counter.ann.say('2 roti', 'yes');
    await counter.owner.say('/paid');
    await counter.ann.say('make it 3 roti', 'yes');
    await counter.owner.say('/approve');
    return counter;
  }

  it('is not marked paid by a button that was made for less', async () => {
    const { ann, owner } = await open();
    await ann.say('2 roti', 'yes');
    const forSixty = owner.button('Paid');
    await ann.say('make it 10 roti', 'yes');
    expect((await owner.send({ kind: 'tap', value: forSixty })).answer).to.include('300 baht to pay, not 60 baht');
    expect((await ann.standing()).orders[0]!.paid).to.equal(false);
    expect((await owner.tap('Paid')).answer).to.include('marked paid: 300 baht');
  });

  it('is refunded up to what was paid', async () => {
    const { ann, owner } = await partlyPaid();
    await ann.say('I want a refund');
    expect((await owner.say('/approve 3 70')).answer).to.include('at most 60 baht');
    expect((await owner.say('/approve')).to('ann')).to.include('refund you 60 baht');
  });

  it('is refunded with no amount named when none is marked paid', async () => {
    const { ann, owner } = await open();
    await ann.say('4 roti', 'yes', 'I want a refund');
    expect((await owner.say('/approve')).to('ann')).to.equal('The shop will refund you.');
    expect((await owner.say('/paid', '/cancel 1')).answer).to.include('pay back 120 baht');
  });

  it('is not asked for again where a part was refunded, nor paid back twice', async () => {
    const { ann, owner } = await open();
    await ann.say('4 roti', 'yes');
    await owner.say('/paid');
    await ann.say('I want a refund');
    await owner.say('/approve 2 100');
    await ann.say('make it 5 roti', 'yes');
    expect((await owner.say('/approve')).to('ann')).to.include('Still to pay: 30 baht');
    await ann.say('make it 1 roti', 'yes');
    expect((await owner.say('/approve')).to('ann')).to.include('refund you 20 baht');
    expect((await owner.say('/cancel')).answer).not.to.include('pay back');
  });

  it('keeps a discount that was given while a change was being drafted', async () => {
    const { ann, owner } = await open();
    await ann.say('4 roti', 'yes', 'can I have a discount?', 'make it 5 roti');
    await owner.say('/approve 2 20');
    expect((await ann.say('yes', 'yes')).answer).to.include('New total: 130 baht');
  });

  it('is paid back where a discount takes the bill below what was paid', async () => {
    const { ann, owner } = await partlyPaid();
    await ann.say('can I have a discount?');
    const given = await owner.say('/approve 3 40');
    expect(given.to('ann')).to.include('refund you 10 baht').and.not.include('PromptPay');
    expect(given.answer).to.include('pay back 10 baht');
    expect((await ann.standing()).orders[0]).to.include({ paid: true, total: 50 });
  });
});
