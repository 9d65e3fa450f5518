import { expect } from 'chai';
import { MINUTE, openCounter } from '../support/counter.js';
import { MENU, rotiShop } from '../support/roti-shop.js';

const DAY = 24 * 60 * MINUTE;
const ENGLISH = { languages: ['en', 'th'] };

/** Ann has placed order #1: four roti, for 120 baht. */
async function withOrder(settings = {}, words = '4 roti') {
  const counter = await openCounter({ ...ENGLISH, ...settings });
  await counter.ann.say(words, 'yes');
  return { ...counter, order: async () => (await counter.ann.standing()).orders[0]! };
}

describe('the money on an order', () => {
  it('is recorded in parts, and by how it came', async () => {
    const { owner, order, engine } = await withOrder();
    expect((await owner.say('/paid 1 50 cash')).to('ann'))
      .to.include('received 50 baht')
      .and.include('Still to pay: 70 baht');
    expect(await order()).to.include({ paid: false, received: 50, owed: 70 });
    expect((await owner.say('/orders')).answer)
      .to.include('Part paid')
      .and.include('To pay 70 baht');
    for (const slip of ['/paid 1 700', '/paid 1 fifty', '/paid 1 0', '/paid 1 -5']) await owner.say(slip);
    expect(await order()).to.include({ received: 50 });
    await owner.say('/จ่ายแล้ว 1 โอน');
    expect(await order()).to.include({ paid: true, received: 120, owed: 0 });
    const { ledger } = (await engine.store.read((db) => db.orders.byNumber(1)))!;
    expect(ledger.map((entry) => 'method' in entry && entry.method)).to.eql(['cash', 'transfer']);
  });

  it('adds discounts up', async () => {
    const { ann, owner, order } = await withOrder({}, '5 roti');
    await ann.say('can I have a discount?');
    await owner.say('/approve 2 20');
    await ann.say('can I have a discount?');
    await owner.say('/approve 3 10');
    expect(await order()).to.include({ total: 120 });
  });

  it('P2: does not let small discounts add up past the Mandate', async () => {
    const { ann } = await openCounter({ ...ENGLISH, mandate: { discount: { up_to: 15 } } });
    await ann.say('5 roti', 'can you give me 10 baht off?');
    expect((await ann.say('can you give me 10 baht off?')).toOwner).to.include('asks for a discount');
    expect((await ann.standing()).draft).to.include({ total: 140 });
  });

  it('is adjusted either way, with the reason on the bill, even through a change', async () => {
    const { ann, owner, order } = await withOrder();
    expect((await owner.say('/adjust 1 +15 gift box')).to('ann'))
      .to.include('added 15 baht (gift box)')
      .and.include('135 baht');
    expect((await ann.say('make it 5 roti')).answer)
      .to.include('gift box 15 baht')
      .and.include('Total 165 baht');
    await ann.say('yes');
    await owner.say('/paid 1');
    expect((await owner.say('/ปรับยอด 1 -20บาท ช้า')).answer).to.include('pay back 20 baht');
    for (const slip of ['/adjust 1 15', '/adjust 1 -10% off', '/adjust 1 -999', '/adjust 1'])
      expect((await owner.say(slip)).to('ann')).to.equal('');
    expect(await order()).to.include({ total: 145, received: 145, owed: 0 });
  });

  it('ends the order when all of it is refunded', async () => {
    const { ann, owner, order, stock } = await withOrder({}, '2 mataba');
    await owner.say('/paid');
    await ann.say('I want a refund');
    await owner.say('/approve');
    expect(await order()).to.include({ status: 'cancelled', paid: false, received: 0, refunded: 100 });
    expect([(await owner.say('/orders')).answer, await stock('mataba')]).to.eql([
      'No open orders, bookings or requests.',
      4,
    ]);
  });

  it('keeps the agreed price of whatever a change leaves alone', async () => {
    const { ann, engine, order } = await withOrder({}, '2 roti deliver to 10 Silom Road');
    const dearer = { 'menu.csv': MENU.replace('โรตี,30', 'โรตี,45') };
    await engine.useShop(await rotiShop({ ...ENGLISH, delivery: { fee: 35 } }, dearer));
    await ann.say('add a satay', 'yes');
    expect(await order()).to.include({ total: 60 + 60 + 20, address: '10 Silom Road' });
    await ann.say('one more roti', 'yes');
    expect(await order()).to.include({ total: 140 + 45 });
  });

  it('is asked for on every unpaid order', async () => {
    const { ann } = await withOrder();
    const { answer } = await ann.say('1 satay', 'yes', 'how do I pay?');
    expect(answer).to.include('#1: 120 baht').and.include('#2: 60 baht').and.include('In all: 180 baht');
  });

  for (const words of ['I want 50 baht back', 'ขอเงินคืน 50 บาท']) {
    it(`goes back in the amount that was asked for: ${words}`, async () => {
      const { ann, owner, order } = await withOrder();
      await owner.say('/paid');
      expect((await ann.say(words)).toOwner).to.include('asks for 50 baht back');
      await owner.say('/approve');
      expect(await order()).to.include({ status: 'placed', received: 70, owed: 0, refunded: 50 });
    });
  }
});

describe('marking an order', () => {
  it('passes on the words given with /ready, and keeps them', async () => {
    const { ann, owner, wait } = await withOrder();
    expect((await owner.say('/ready 1 TH0123456789A')).to('ann')).to.include('TH0123456789A');
    expect((await owner.say('/ready 1 TH0123456789B')).to('ann')).to.include('TH0123456789B');
    await owner.say('/paid 1', '/done 1');
    await wait(2 * DAY);
    expect((await ann.say('where is my order?')).answer).to.include('TH0123456789B');
  });

  it('is taken back a mark at a time, and a button takes back only its own', async () => {
    const { owner, order } = await withOrder();
    await owner.say('/paid 1', '/เสร็จแล้ว 1', '/ส่งมอบแล้ว 1');
    const undo = { kind: 'tap', value: owner.button('Undo') } as const;
    await owner.send(undo);
    await owner.send(undo);
    expect(await order()).to.include({ status: 'ready', paid: true });
    expect((await owner.say('/undo 1')).to('ann')).to.include('isn’t ready after all');
    await owner.say('/ย้อน 1');
    expect(await order()).to.include({ status: 'placed', owed: 120 });
    expect((await owner.say('/undo 1')).answer).to.include('no paid, ready or done');
  });

  it('works on the order of a customer who has been erased', async () => {
    const { ann, owner, stock } = await withOrder({}, '2 mataba');
    await ann.say('erase my data', 'yes');
    await owner.say('/paid 1 40', '/ready 1');
    expect((await owner.say('/cancel 1')).answer)
      .to.include('nobody was told')
      .and.include('pay back 40 baht');
    expect(await stock('mataba')).to.equal(4);
  });

  it('P11: leaves none of the shop’s words about a customer once they are erased', async () => {
    const { ann, owner, engine } = await withOrder();
    await owner.say('/adjust 1 +15 box for Khun Ann', '/ready 1 TH0123456789A');
    await ann.say('erase my data', 'yes');
    expect(JSON.stringify(await engine.store.read((db) => db.orders.byNumber(1)))).to.not.match(/Khun Ann|TH0123/);
  });
});

describe('P12: open work', () => {
  it('stays listed, however old, until it is handed over and paid for', async () => {
    const { ann, owner, wait } = await withOrder();
    await owner.say('/ready 1');
    await wait(30 * DAY);
    expect((await ann.say('where is my order?')).answer).to.include('#1 is ready');
    expect((await owner.say('/done 1', '/orders')).answer).to.include('#1 ann · handed over · Unpaid');
    expect((await owner.say('/paid 1', '/orders')).answer).to.not.include('#1');
  });

  it('keeps a request that nobody has answered, without holding up the next order', async () => {
    const { ann, owner, wait } = await withOrder();
    await ann.say('I want a refund');
    await wait(7 * DAY);
    expect((await ann.say('20 roti', 'yes')).answer).to.include('needs the shop’s OK');
    expect((await owner.say('/orders')).answer).to.include('#2 ann asks for a refund');
    expect((await owner.say('/approve 2 10')).to('ann')).to.include('refund you 10 baht');
    await owner.say('/approve');
    expect(await ann.statuses()).to.eql(['placed', 'placed']);
  });

  it('is paged, and old orders are cleared together without a word to anybody', async () => {
    const { person, owner, wait, ann } = await openCounter(ENGLISH);
    for (let index = 0; index < 22; index++) await person(`c${index}`).say('1 roti', 'yes');
    await wait(DAY);
    await ann.say('1 satay', 'yes');
    const pages = [(await owner.say('/orders')).answer, (await owner.tap('Next page')).answer];
    expect(new Set(pages.join('\n').match(/^#\d+/gm)).size).to.equal(23);
    expect((await owner.say('/clear 3')).answer).to.include('No open order');
    expect((await owner.tap('Clear old orders')).answer).to.include('Not marked paid: 22, for 660 baht');
    expect((await owner.tap('Yes, clear them')).replies.map(({ to }) => to)).to.eql(['owner']);
    expect((await owner.say('/orders')).answer.match(/^#\d+/gm)).to.eql(['#23']);
    expect((await person('c0').standing()).orders[0]).to.include({ status: 'done', owed: 0 });
  });
});

describe('second thoughts on a placed order', () => {
  for (const words of ['change the address to 55 Sathorn Road', 'เปลี่ยนที่อยู่เป็น 55 Sathorn Road']) {
    it(`move its address: ${words}`, async () => {
      const { ann } = await withOrder({}, '2 roti deliver to 10 Silom Road');
      await ann.say(words, 'yes');
      expect((await ann.standing()).orders.map(({ address, total }) => [address, total])).to.eql([
        ['55 Sathorn Road', 80],
      ]);
    });
  }

  it('make a second order when that is what is said', async () => {
    const { ann } = await withOrder({}, '2 roti deliver to 10 Silom Road');
    await ann.say('another order: 1 satay', 'yes');
    expect(await ann.statuses()).to.eql(['placed', 'placed']);
  });

  for (const words of ['refund order 99', 'cancel order 99', 'change order 99', 'ยกเลิกออเดอร์ 99', 'cancel order #2']) {
    it(`never take an unknown number, or somebody else’s, for another order: ${words}`, async () => {
      const { ann, bob } = await withOrder({ mandate: { refund: 'auto' } });
      await bob.say('1 satay', 'yes');
      await ann.say('1 mataba');
      const before = await ann.standing();
      const { answer, toOwner } = await ann.say(words);
      expect([/that number|เลขนี้/.test(answer), toOwner]).to.eql([true, '']);
      expect(await ann.standing()).to.deep.include({ draft: before.draft, orders: before.orders });
    });
  }

  it('may reduce it after /close, but not add to it', async () => {
    const { ann, owner, order } = await withOrder();
    await owner.say('/close');
    await ann.say('make it 2 roti', 'yes');
    expect((await ann.say('make it 3 roti')).answer).to.include('closed');
    expect(await order()).to.include({ total: 60 });
  });

  for (const [wanted, total] of [
    [5, 130],
    [2, 60],
  ]) {
    it(`${wanted === 5 ? 'keep' : 'close'} a waiting discount request when the change is to ${wanted} roti`, async () => {
      const { ann, owner, order } = await withOrder({ mandate: { change: 'ask' } });
      await ann.say('can I have a discount?', `make it ${wanted} roti`, 'yes');
      expect((await owner.say('/orders')).answer)
        .to.include('#2')
        .and.include('#3');
      await owner.say('/approve 3', '/approve 2 20');
      expect(await order()).to.include({ total });
    });
  }
});
