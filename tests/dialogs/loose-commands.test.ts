import { expect } from 'chai';
import { openCounter } from '../support/counter.js';

describe('an owner’s command, typed loosely', () => {
  async function withOrders(...names: string[]) {
    const counter = await openCounter({ languages: ['en', 'th'] });
    for (const name of names) await counter.person(name, { senderName: `${name} Lee` }).say('2 longan juice', 'yes');
    const statuses = async () => (await Promise.all(names.map((name) => counter.person(name).statuses()))).flat();
    return { ...counter, statuses };
  }

  it('takes a customer’s name for their order', async () => {
    const { owner, statuses } = await withOrders('ann', 'bob');
    expect((await owner.say('/ready Bob')).to('bob')).to.equal('Order #2 is ready!');
    await owner.say('/ยกเลิก คุณ ann ค่ะ');
    expect(await statuses()).to.eql(['cancelled', 'ready']);
  });

  it('never falls on the only order when it names somebody else', async () => {
    const { owner, person, statuses } = await withOrders('ann');
    await person('bob', { senderName: 'Bob' }).say('hello');
    for (const command of ['/cancel Bob', '/cancel Bob sold out', '/ready bob', '/undo Bobby'])
      expect((await owner.say(command)).to('ann'), command).to.equal('');
    expect(await statuses()).to.eql(['placed']);
  });

  it('asks before words that start with one customer’s name go to another', async () => {
    const { owner, bob } = await withOrders('ann');
    await bob.say('I want to talk to a person');
    expect((await owner.say('/reply Ann your order is late')).to('bob')).to.equal('');
    expect((await owner.tap('ann Lee')).to('ann')).to.equal('Ann your order is late');
  });

  it('blocks nobody by a name that it does not know', async () => {
    const { owner, ann } = await withOrders('ann');
    expect((await owner.say('/block Zed')).answer).to.include('Which one?');
    expect((await ann.say('hello')).answer).to.include('Hello');
  });

  it('takes a second order’s number for neither an amount nor words to pass on', async () => {
    const { owner, statuses, ann } = await withOrders('ann', 'bob', 'cat');
    for (const command of ['/ready 1 2 3', '/ready #1, #2', '/cancel 1 and 2', '/ready 1-3', '/paid 1 2']) {
      const { answer, to } = await owner.say(command);
      expect([answer.includes('one number at a time'), to('ann')], command).to.eql([true, '']);
    }
    expect(await statuses()).to.eql(['placed', 'placed', 'placed']);
    await owner.tap('#1: 2 baht');
    await owner.say('/paid 1 10', '/adjust 1 -3');
    expect((await ann.standing()).orders[0]).to.include({ received: 12, total: 37 });
  });

  it('may end politely', async () => {
    const { owner, ann } = await withOrders('ann');
    expect((await owner.say('/เสร็จ 1 แล้วค่ะ')).to('ann')).to.equal('Order #1 is ready!');
    await owner.say('/จ่ายแล้ว 1 40 บาท โอนแล้วนะคะ', '/done 1 please');
    expect((await ann.standing()).orders[0]).to.include({ status: 'done', paid: true });
  });

  it('does not turn a yes with a condition into a plain yes', async () => {
    const { owner, ann } = await openCounter({ languages: ['en', 'th'] });
    await ann.say('30 longan juice', 'yes');
    expect((await owner.say('/approve 1 but only 20')).answer).to.include('not approved yet');
    expect(await ann.statuses()).to.eql(['awaiting_owner']);
    await owner.say('/อนุมัติ 1 ค่ะ');
    expect(await ann.statuses()).to.eql(['placed']);
  });

  it('neither closes today for another day, nor pauses everybody for one customer', async () => {
    const { owner, ann } = await openCounter({ languages: ['en', 'th'] });
    for (const command of ['/close tomorrow', '/ปิดร้าน บ่ายสาม', '/pause Bob'])
      expect((await owner.say(command)).answer).to.include('Nothing has changed');
    expect((await ann.say('1 longan juice')).answer).to.include('Shall I place it?');
    expect((await owner.say('/ปิดร้าน วันนี้ค่ะ')).answer).to.include('Closed until');
  });

  it('keeps a count that has its unit, or comes first', async () => {
    const { owner, stock } = await openCounter({ languages: ['en', 'th'] });
    const counts = { '/เติม มะตะบะ 10 ชิ้นค่ะ': 10, '/restock 7 matabas': 7, '/restock mataba 3 left': 3 };
    for (const [command, count] of Object.entries(counts)) {
      await owner.say(command);
      expect(await stock('mataba'), command).to.equal(count);
    }
  });

  it('asks for the whole count when it is given some other', async () => {
    const { owner, stock } = await openCounter({ languages: ['en', 'th'] });
    for (const command of ['/restock mataba +5', '/restock mataba 2 boxes', '/เติม มะตะบะ อีก 5'])
      expect((await owner.say(command)).answer, command).to.include('in all?');
    expect(await stock('mataba')).to.equal(4);
    await owner.say('9');
    expect(await stock('mataba')).to.equal(9);
  });

  it('shows the new time of an order that it moved', async () => {
    const { owner } = await withOrders('ann');
    expect((await owner.say('/edit 1 tomorrow at 3pm')).answer).to.include('tomorrow at 15:00');
  });
});
