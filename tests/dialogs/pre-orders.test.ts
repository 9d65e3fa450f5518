import { expect } from 'chai';
import { HOUR, openSeller, sellerShop } from '../support/sellers.js';

describe('pre-orders', () => {
  it('are asked for their day, and offered only times that would be accepted', async () => {
    const { ann } = await openSeller('bakery');
    const { answer } = await ann.say('1 apple pie');
    expect(answer).to.include('2 days ahead').and.include('[Wed 6 Jan 11:00]').and.not.include('tomorrow');
    await ann.say('yes');
    expect(await ann.statuses()).to.eql([]);
    await ann.tap('Thu 7 Jan 17:00');
    await ann.say('yes');
    expect((await ann.standing()).orders).to.have.nested.property('0.due', '2027-01-07T17:00:00+07:00');
  });

  it('that are too soon get the earliest time, which a yes takes without placing the order', async () => {
    const { ann } = await openSeller('bakery');
    expect((await ann.say('พายแอปเปิ้ล 1 รับพรุ่งนี้ 11 โมง')).answer)
      .to.include('ล่วงหน้า 2 วัน')
      .and.include('6 ม.ค. 11:00');
    await ann.say('ได้ค่ะ');
    expect(await ann.standing()).to.deep.nested.include({ orders: [], 'draft.due': '2027-01-06T11:00:00+07:00' });
  });

  it('are handed over only in a round, which may be named by its part of the day', async () => {
    const { ann, bob } = await openSeller('bakery');
    expect((await ann.say('2 scones tomorrow at 2pm')).answer)
      .to.include('[tomorrow 11:00]')
      .and.include('[tomorrow 17:00]');
    await ann.say('yes', 'yes');
    expect(await ann.statuses()).to.eql([]);
    await bob.say('สโคน 2 พรุ่งนี้', 'รอบเช้าค่ะ');
    expect((await bob.standing()).draft?.due).to.equal('2027-01-05T11:00:00+07:00');
  });

  it('can be asked for at the earliest', async () => {
    const { ann } = await openSeller('bakery');
    await ann.say('พายพีแคน 1', 'เอาเร็วที่สุดเลยค่ะ');
    expect((await ann.standing()).draft?.due).to.equal('2027-01-05T11:00:00+07:00');
  });

  it('are not asked for a time on a day on which the shop is closed', async () => {
    const { ann } = await openSeller('bakery');
    expect((await ann.say('1 pecan pie on Sunday')).answer)
      .to.include('closed Sunday')
      .and.include('Monday 11 Jan');
  });

  it('fill a day by category, and a cancellation makes room again', async () => {
    const { ann, bob, owner } = await openSeller('bakery');
    await ann.say('2 apple pies and 1 pecan pie on Friday at 11am', 'yes');
    expect((await bob.say('1 pecan pie on Friday at 11am')).answer)
      .to.include('fully booked')
      .and.include('[Thu 7 Jan 11:00]')
      .and.include('[Sat 9 Jan 11:00]');
    await owner.say('/cancel 1');
    await bob.say('yes', 'yes');
    expect((await bob.standing()).orders).to.have.nested.property('0.due', '2027-01-08T11:00:00+07:00');
  });

  it('count the orders that were in before the capacity was set', async () => {
    const { ann, bob, engine } = await openSeller('bakery', { capacity: undefined });
    await ann.say('3 apple pies on Friday at 11am', 'yes');
    await engine.useShop(await sellerShop('bakery'));
    expect((await bob.say('1 pecan pie on Friday at 11am')).answer).to.include('fully booked');
  });

  it('are checked against capacity again when the owner approves', async () => {
    const { ann, bob, owner } = await openSeller('bakery', { mandate: { order: 'ask' } });
    for (const customer of [ann, bob]) await customer.say('2 apple pies on Friday at 11am', 'yes');
    expect((await owner.say('/approve 1', '/approve 2')).answer).to.include('only 1 more');
    expect([await ann.statuses(), await bob.statuses()]).to.eql([['placed'], ['awaiting_owner']]);
  });

  it('need notice only for what a change adds or brings forward', async () => {
    const { ann, owner, wait } = await openSeller('bakery', { payment: undefined });
    await ann.say('1 apple pie on Thursday at 11am', 'yes');
    await wait(50 * HOUR);
    await ann.say('add 2 scones to my order', 'yes');
    expect((await ann.standing()).orders[0]?.total).to.equal(380);
    expect((await ann.say('add 1 apple pie to my order')).answer).to.include('2 days ahead');
    expect((await owner.say('/prep')).answer).to.include('Scone');
  });

  it('take "reserve" for an order, not a table', async () => {
    const { ann } = await openSeller('bakery');
    expect((await ann.say('จองพายพีแคนค่ะ')).answer)
      .to.include('ล่วงหน้า 1 วัน')
      .and.not.include('โต๊ะ');
  });
});

describe('a dish with selling hours', () => {
  it('is refused outside them, and can be ordered for then or left out', async () => {
    const { ann, bob } = await openSeller('kitchen');
    expect((await ann.say('1 khanom jeen')).answer)
      .to.include('11:00–13:00')
      .and.include('[today 11:00]');
    await ann.say('yes', 'yes');
    expect((await ann.standing()).orders).to.have.nested.property('0.due', '2027-01-04T11:00:00+07:00');
    await bob.say('1 khanom jeen and 1 lemon tea');
    await bob.tap('Just the rest');
    expect((await bob.standing()).draft).to.include({ total: 25, due: null });
  });

  it('is not placed by a yes that comes after they have ended', async () => {
    const { ann, wait } = await openSeller('kitchen');
    await wait(2.9 * HOUR);
    await ann.say('1 khanom jeen');
    await wait(0.12 * HOUR);
    expect((await ann.say('yes')).answer).to.include('only sold');
    expect(await ann.statuses()).to.eql([]);
  });

  it('is not said to be there when it is not', async () => {
    const { ann, owner } = await openSeller('kitchen');
    expect((await ann.say('do you have khanom jeen?')).answer)
      .to.include('only sold')
      .and.not.include('Yes');
    await owner.say('/soldout khao soi');
    expect((await ann.say('ข้าวซอยเนื้อมีไหมคะ')).answer)
      .to.include('หมดแล้ว')
      .and.not.include('มีค่ะ');
  });
});
