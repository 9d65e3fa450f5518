import { expect } from 'chai';
import { MINUTE, openCounter } from '../support/counter.js';

const ODD = 'Could my nephew do his school project about your griddle?';

describe('P9 beyond the draft', () => {
  for (const words of ['I am allergic to peanuts', 'ลืมบอกค่ะ แพ้ถั่วลิสง', 'my son is allergic to peanuts']) {
    it(`stops the kitchen when "${words}" follows the order`, async () => {
      const { ann } = await openCounter();
      const { answer, toOwner } = await ann.say('two satay', 'yes', words);
      expect(toOwner).to.include('หยุดทำ #1').and.include('ลูกค้าแพ้: ถั่วลิสง');
      expect(answer).to.include('#1');
    });
  }

  it('keeps an order from being approved', async () => {
    const { ann, owner } = await openCounter();
    await ann.say('ten satay', 'yes', 'my son is allergic to peanuts');
    expect((await owner.say('/approve')).answer).to.include('ถั่วลิสง');
    expect(await ann.statuses()).to.eql(['awaiting_owner']);
  });

  it('takes the owner’s word only for the allergy that they were asked about', async () => {
    const { ann, owner } = await openCounter();
    await ann.say('I am allergic to peanuts', 'one samosa');
    expect((await owner.say('/approve')).to('ann'))
      .to.include('Samosa: fine')
      .and.include('[Confirm]');
    await ann.say('I am also allergic to shrimp', 'yes');
    expect(await ann.statuses()).to.eql([]);
  });

  it('drops an item that the owner would not vouch for', async () => {
    const { ann, owner } = await openCounter();
    await ann.say('I am allergic to peanuts', 'one samosa and one longan juice');
    await owner.say('/reject it is fried in peanut oil');
    await ann.say('yes');
    expect((await ann.standing()).orders[0]?.lines.map(({ item }) => item)).to.eql(['longan']);
  });

  it('is waived only for what was said to be for somebody else', async () => {
    const { ann } = await openCounter();
    await ann.say('I am allergic to peanuts', 'one roti for my friend', 'and one satay');
    expect((await ann.standing()).draft?.lines).to.have.lengthOf(2);
    expect((await ann.tap('For someone else')).answer).to.include('⚠');
    expect((await ann.say('yes')).toOwner).to.include('ลูกค้าแพ้');
  });
});

describe('second thoughts', () => {
  it('change an order for tomorrow, hours later, without doubling it', async () => {
    const { ann, wait } = await openCounter({ mandate: { change: 'auto' } });
    await ann.say('โรตี 2 รับพรุ่งนี้เที่ยง', 'ยืนยัน');
    await wait(180 * MINUTE);
    await ann.say('เปลี่ยนเป็นโรตี 5 ค่ะ', 'ยืนยัน');
    expect((await ann.standing()).orders.map(({ total, due }) => [total, due])).to.eql([
      [150, '2027-01-05T12:00:00+07:00'],
    ]);
  });

  it('replace an order that still awaits the owner', async () => {
    const { ann, owner } = await openCounter();
    await ann.say('ten satay', 'yes', 'change my order to 5 satay', 'yes');
    await owner.say('/approve 1');
    expect((await ann.standing()).orders.map(({ total, status }) => [total, status])).to.eql([
      [600, 'cancelled'],
      [300, 'placed'],
    ]);
  });

  it('cancel the one that was named', async () => {
    const { ann } = await openCounter();
    await ann.say('one roti', 'yes', 'one satay', 'yes', 'book a table for 2 tomorrow at 7pm', 'yes');
    expect((await ann.say('cancel order #1')).answer).to.include('Cancel order #1?');
    expect((await ann.say('no', 'cancel my order')).answer).to.include('Cancel order #2?');
  });

  it('ask for the difference when a paid order grows', async () => {
    const { ann, owner } = await openCounter();
    await ann.say('one roti', 'yes');
    await owner.say('/paid');
    await ann.say('change my order to 5 roti', 'yes');
    expect((await owner.say('/approve')).to('ann')).to.include('Still to pay: 120 baht');
    expect((await ann.standing()).orders[0]?.paid).to.equal(false);
  });

  it('are paid back once when a paid order is cancelled', async () => {
    const { ann, owner } = await openCounter({ mandate: { refund: 'auto' } });
    await ann.say('one roti', 'yes');
    await owner.say('/paid');
    expect((await ann.say('cancel my order', 'yes')).toOwner).to.include('คืนเงิน 30');
    expect((await ann.say('I want a refund')).toOwner).to.not.include('รบกวนคืนเงิน');
  });

  it('are told that a draft expired, not that an earlier order is in', async () => {
    const { ann, wait } = await openCounter();
    await ann.say('one roti', 'yes', 'two satay');
    await wait(61 * MINUTE);
    expect((await ann.say('yes')).answer).to.include('was not placed');
  });

  it('do not split an order for one time across the hours before it (P2)', async () => {
    const { ann, wait } = await openCounter();
    await ann.say('8 satay for tomorrow at noon', 'yes');
    await wait(61 * MINUTE);
    await ann.say('8 satay for tomorrow at noon', 'yes');
    expect(await ann.statuses()).to.eql(['placed', 'awaiting_owner']);
  });
});

describe('the owner’s one request per Thread', () => {
  for (const order of [
    [ODD, 'ten satay', 'yes'],
    ['ten satay', 'yes', ODD],
  ] as const) {
    it(`does not lose a question asked ${order[0] === ODD ? 'before' : 'after'} an order that needs approval (P3)`, async () => {
      const { ann, owner } = await openCounter();
      await ann.say(order[0], ...order.slice(1));
      expect((await owner.say('/approve', '/orders')).answer).to.include(ODD);
    });
  }

  it('does not say that nobody has answered once somebody has', async () => {
    const { ann, owner, wait } = await openCounter();
    await ann.say('ten satay', 'yes');
    expect((await owner.say('/reply can you wait half an hour?')).answer).to.include('[อนุมัติ]');
    expect((await wait(20 * MINUTE)).replies).to.eql([]);
  });

  it('asks before a reply that starts with a number goes to a customer who is not waiting', async () => {
    const { ann, bob, owner } = await openCounter();
    await bob.say('one roti', 'yes');
    await ann.say(ODD);
    expect((await owner.say('/reply 1 moment please')).to('bob')).to.equal('');
    expect((await owner.tap('ส่งให้ #2')).to('ann')).to.equal('1 moment please');
  });

  it('offers to keep no answer about allergens, nor one that names the customer (P11)', async () => {
    const { ann, bob, owner } = await openCounter();
    await ann.say('does the samosa contain peanuts?');
    expect((await owner.say('/reply not today’s batch', '/keep')).answer).to.include('ไม่มีรายการ');
    await bob.say(ODD);
    expect((await owner.say('/reply 2 Yes Bob, it is here')).answer).to.not.include('เก็บคำตอบ');
  });
});
