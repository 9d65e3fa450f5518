import { expect } from 'chai';
import { MINUTE, openCounter } from '../support/counter.js';
import { MENU, rotiShop } from '../support/roti-shop.js';

describe('ordering', () => {
  it('takes a Thai order, and tells the owner', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('ขอโรตีกล้วย 2 น้ำลำไย 1 ค่ะ')).answer).to.include('รวม 100 บาท');
    const placed = await ann.say('ยืนยัน');
    expect(placed.answer).to.include('#1').and.include('100 บาท');
    expect(placed.toOwner).to.include('2 × โรตี (กล้วย)');
    expect((await ann.standing()).orders).to.have.lengthOf(1);
  });

  it('answers in English to English, and asks only for what is missing', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('two pulled teas please')).answer).to.include('Hot or Iced (+5 baht)?');
    expect((await ann.tap('Iced')).answer).to.include('2 × Pulled Tea (Iced, Normal sweet) 80 baht');
    await ann.tap('Confirm');
    expect(await ann.statuses()).to.eql(['placed']);
  });

  it('lets no yes fill a gap, or order twice', async () => {
    const { ann } = await openCounter();
    await ann.say('one pulled tea', 'yes');
    expect(await ann.statuses()).to.eql([]);
    const again = await ann.say('hot', 'yes', 'yes');
    expect(await ann.statuses()).to.eql(['placed']);
    expect(again.toOwner).to.equal('');
  });

  it('takes "yes, but" as an edit alone', async () => {
    const { ann } = await openCounter();
    await ann.say('one hot pulled tea', 'yes but make it iced');
    const { draft, orders } = await ann.standing();
    expect(draft?.lines[0]?.options).to.include('iced');
    expect(orders).to.eql([]);
  });

  it('does not take an old button for a changed draft', async () => {
    const { ann } = await openCounter();
    await ann.say('one roti');
    const old = ann.button('Confirm');
    await ann.say('and two satay');
    expect((await ann.send({ kind: 'tap', value: old })).answer)
      .to.include('out of date')
      .and.include('150 baht');
    expect(await ann.statuses()).to.eql([]);
  });

  it('shows a draft again when its price has changed', async () => {
    const { ann, engine } = await openCounter();
    await ann.say('one roti');
    await engine.useShop(await rotiShop({}, { 'menu.csv': MENU.replace(',30,', ',45,') }));
    expect((await ann.say('yes')).answer).to.include('Total 45 baht');
    expect(await ann.statuses()).to.eql([]);
    await ann.say('yes');
    expect((await ann.standing()).orders[0]?.total).to.equal(45);
  });

  it('answers a question in the middle of an order, and keeps the order', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('one roti', 'is there parking?')).answer)
      .to.include('beside the bridge')
      .and.include('[Confirm]');
    await ann.say('yes');
    expect(await ann.statuses()).to.eql(['placed']);
  });

  it('passes a wish that is no option to the kitchen (P3)', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('โรตี 2 หั่นชิ้นเล็กๆ', 'ยืนยัน')).toOwner).to.include('หั่นชิ้นเล็ก');
  });

  it('does not take an "ok" to something else for a yes', async () => {
    const { ann } = await openCounter();
    await ann.say('one roti', 'Did anybody find a purple scarf on the bench?');
    expect((await ann.say('ok')).answer).to.include('Shall I place it?');
    expect(await ann.statuses()).to.eql([]);
    await ann.say('ok');
    expect(await ann.statuses()).to.eql(['placed']);
  });

  it('keeps the draft when a quantity is past the limit', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('one roti', 'and 5000 satay')).answer).to.include('at most 999');
    expect((await ann.standing()).draft?.total).to.equal(30);
  });

  it('takes no sticker for a yes', async () => {
    const { ann } = await openCounter();
    await ann.say('one roti');
    await ann.send({ kind: 'sticker', keywords: ['OK', 'Yes'] });
    expect(await ann.statuses()).to.eql([]);
  });

  it('reminds once of a forgotten yes, and then lets the draft expire', async () => {
    const { ann, wait } = await openCounter();
    await ann.say('one roti');
    expect((await wait(11 * MINUTE)).to('ann')).to.include('isn’t placed yet');
    expect((await wait(120 * MINUTE)).replies).to.eql([]);
    await ann.say('yes');
    expect(await ann.standing()).to.include({ draft: null });
    expect(await ann.statuses()).to.eql([]);
  });

  describe('stock', () => {
    it('offers what is left', async () => {
      const { ann, stock } = await openCounter();
      expect((await ann.say('6 mataba')).answer).to.include('only 4');
      await ann.say('yes');
      expect(await ann.statuses()).to.eql([]);
      await ann.tap('Take 4');
      await ann.say('yes');
      expect(await stock('mataba')).to.equal(0);
    });

    it('checks again at the yes', async () => {
      const { ann, bob } = await openCounter();
      await ann.say('4 mataba');
      await bob.say('4 mataba', 'yes');
      expect((await ann.say('yes')).answer).to.include('out of Mataba');
      expect(await ann.statuses()).to.eql([]);
    });

    it('goes on with the rest only after showing it', async () => {
      const { ann, owner } = await openCounter();
      await owner.say('/soldout satay');
      await ann.say('one roti and one satay', 'yes');
      expect(await ann.statuses()).to.eql([]);
      await ann.say('yes');
      expect((await ann.standing()).orders[0]?.lines.map(({ item }) => item)).to.eql(['roti']);
    });

    it('lets an option sell out, and come back', async () => {
      const { ann, owner } = await openCounter();
      await owner.say('/หมด กล้วย');
      expect((await ann.say('one roti with banana')).answer).to.include('out of Banana');
      await owner.say('/restock banana');
      expect((await ann.say('cancel', 'one roti with banana')).answer).to.include('Total 40 baht');
    });

    it('is not reset by reloading an unchanged cell, and follows a changed one', async () => {
      const { ann, engine, stock } = await openCounter();
      await ann.say('3 mataba', 'yes');
      await engine.useShop(await rotiShop());
      expect(await stock('mataba')).to.equal(1);
      await engine.useShop(await rotiShop({}, { 'menu.csv': MENU.replace('ไข่,4', 'ไข่,9') }));
      expect(await stock('mataba')).to.equal(9 - 3);
    });

    for (const [daily, left] of [
      [true, 4],
      [false, 1],
    ] as const) {
      it(`${daily ? 'starts' : 'does not start'} afresh each day with daily_stock ${daily}`, async () => {
        const { ann, wait, stock } = await openCounter({ daily_stock: daily });
        await ann.say('3 mataba', 'yes');
        await wait(24 * 60 * MINUTE);
        expect(await stock('mataba')).to.equal(left);
      });
    }
  });

  it('with daily_stock, takes an order for tomorrow from tomorrow’s stock', async () => {
    const { ann, bob, wait, stock } = await openCounter({ daily_stock: true, mandate: { cancel: 'auto' } });
    await ann.say('3 mataba for tomorrow at noon', 'yes');
    expect(await stock('mataba')).to.equal(4);
    expect((await bob.say('2 mataba for tomorrow at noon')).answer).to.include('only 1');
    await wait(24 * 60 * MINUTE);
    expect(await stock('mataba')).to.equal(1);
    await ann.say('cancel my order', 'yes');
    expect(await stock('mataba')).to.equal(4);
  });

  describe('hours', () => {
    it('takes an order at night only for a time when the shop is open', async () => {
      const { ann, wait } = await openCounter();
      await wait(12 * 60 * MINUTE);
      expect((await ann.say('one roti')).answer).to.include('open again tomorrow at 09:00');
      await ann.say('yes', 'tomorrow at 10am', 'yes');
      expect((await ann.standing()).orders.map(({ due }) => due)).to.eql(['2027-01-05T10:00:00+07:00']);
    });

    it('stops at the last-order time', async () => {
      const { ann, wait } = await openCounter({ last_order_minutes: 30 });
      await wait(10 * 60 * MINUTE + 40 * MINUTE);
      await ann.say('one roti', 'yes');
      expect(await ann.statuses()).to.eql([]);
    });

    it('asks the time when only a day is given', async () => {
      const { ann } = await openCounter();
      expect((await ann.say('two roti for tomorrow')).answer).to.include('What time tomorrow?');
    });
  });

  describe('delivery', () => {
    it('needs an address, takes a pin, and offers it again next time', async () => {
      const { ann } = await openCounter();
      expect((await ann.say('two roti, delivery please')).answer).to.include('Where shall we deliver');
      const pinned = await ann.send({ kind: 'location', latitude: 13.7, longitude: 100.5, address: '9 Canal Lane' });
      expect(pinned.answer).to.include('Total 80 baht').and.include('9 Canal Lane');
      await ann.say('yes', 'three roti, delivery please');
      expect((await ann.tap('Same address')).answer).to.include('9 Canal Lane');
    });

    it('keeps to the minimum, and asks for a phone number when the shop wants one', async () => {
      const { ann } = await openCounter({ delivery: { fee: 20, minimum: 100 }, ask_phone: true });
      expect((await ann.say('one roti, deliver to 9 Canal Road')).answer).to.include(
        'minimum order for delivery is 100',
      );
      expect((await ann.say('make it 4')).answer).to.include('phone number');
      expect((await ann.say('0800000000', 'yes')).toOwner).to.include('0800000000');
    });

    it('says so when the shop does not deliver', async () => {
      const { ann } = await openCounter({ delivery: undefined });
      expect((await ann.say('one roti, deliver to 9 Canal Road')).answer).to.include('don’t deliver');
      await ann.say('yes');
      expect(await ann.statuses()).to.eql([]);
    });
  });

  describe('once it is placed', () => {
    it('says how it stands, and when it is ready', async () => {
      const { ann, owner } = await openCounter();
      await owner.say('/busy 25');
      expect((await ann.say('one roti', 'yes')).answer).to.include('25 minutes');
      expect((await ann.say('is it ready yet?')).answer).to.include('Order #1 is with the shop');
      expect((await owner.tap('เสร็จแล้ว')).to('ann')).to.include('Order #1 is ready');
    });

    it('can be changed in time, keeping its number and moving the stock', async () => {
      const { ann, stock } = await openCounter();
      await ann.say('3 mataba', 'yes');
      expect((await ann.say('change my order to 2 mataba')).answer).to.include('change order #1');
      await ann.say('yes');
      expect((await ann.standing()).orders.map(({ number, total }) => [number, total])).to.eql([[1, 100]]);
      expect(await stock('mataba')).to.equal(2);
    });

    it('can be cancelled in time, giving the stock back', async () => {
      const { ann, stock } = await openCounter();
      await ann.say('3 mataba', 'yes', 'cancel my order');
      expect(await ann.statuses()).to.eql(['placed']);
      expect((await ann.say('yes')).toOwner).to.include('#1');
      expect(await ann.statuses()).to.eql(['cancelled']);
      expect(await stock('mataba')).to.equal(4);
    });
  });
});
