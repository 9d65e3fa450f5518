import { expect } from 'chai';
import { HOUR, LABEL, openSeller } from '../support/sellers.js';

const PIE = '1 apple pie on Friday at 11am';

describe('the payment code', () => {
  it('is for the deposit, then for what is left of it, then for the rest', async () => {
    const { ann, owner, codes } = await openSeller('bakery');
    expect((await ann.say(PIE)).answer).to.include('Deposit 120 baht');
    await ann.say('yes');
    await owner.say('/paid 1 100');
    await ann.say('how do I pay?');
    await owner.say('/paid 1 20');
    expect((await owner.say('/ready 1')).to('ann')).to.include('180 baht');
    expect(codes).to.eql([120, 20, 180]);
  });

  it('is for the whole of an order that is small or for today', async () => {
    const { ann, bob, codes } = await openSeller('bakery');
    await ann.say('2 scones tomorrow at 11am', 'yes');
    await bob.say('9 scones today at 5pm', 'yes');
    expect(codes).to.eql([80, 330]);
  });

  it('is never sent to a cash customer, whose payment is booked as cash', async () => {
    const { ann, owner, codes } = await openSeller('kitchen');
    expect((await ann.say('ชามะนาว 2 จ่ายเงินสดค่ะ', 'ยืนยัน')).answer)
      .to.include('เงินสด 50 บาท')
      .and.not.include('พร้อมเพย์');
    await owner.say('/adjust 1 +5 ice');
    expect((await owner.say('/paid 1')).answer).to.include('(cash)');
    expect(codes).to.eql([]);
  });
});

describe('a deposit', () => {
  it('is recorded once by its button, and goes back when the order is cancelled', async () => {
    const { ann, owner } = await openSeller('bakery');
    await ann.say(PIE, 'yes');
    await owner.tap('Deposit paid');
    await owner.tap('Deposit paid');
    expect((await ann.standing()).orders[0]).to.include({ received: 120, owed: 180 });
    expect((await owner.say('/cancel 1')).to('ann')).to.include('refund you 120 baht');
  });
});

describe('cash', () => {
  it('can be chosen after the order is in, which tells the shop and stops the clock', async () => {
    const { ann, wait } = await openSeller('bakery');
    await ann.say('2 scones on Friday at 11am', 'yes');
    expect((await ann.say('I’ll pay cash')).toOwner).to.include('will pay cash');
    await wait(13 * HOUR);
    expect(await ann.statuses()).to.eql(['placed']);
  });

  it('is refused where the shop takes none, and a transfer is offered', async () => {
    const { ann, bob } = await openSeller('orchard', { payment: undefined });
    expect((await ann.say('น้ำผึ้ง 1 เก็บปลายทาง')).answer).to.include('ไม่มีเก็บเงินปลายทาง');
    await ann.say('ได้ค่ะ', LABEL, 'ยืนยัน');
    expect((await ann.standing()).orders[0]).to.include({ total: 245 });
    expect((await bob.say('I’ll pay cash on delivery')).answer).to.include('don’t offer cash on delivery');
  });

  it('on delivery adds its fee, which needs a new yes on an order that is in', async () => {
    const { ann, owner } = await openSeller('orchard', { pay_first: true });
    await ann.say('1 honey', LABEL, 'yes', 'I’ll pay cash on delivery');
    expect((await ann.standing()).orders[0]?.total).to.equal(245);
    expect((await ann.say('yes')).answer).to.include('pay the courier 275 baht');
    await owner.say('/ready 1');
    expect(await ann.statuses()).to.eql(['ready']);
  });
});

describe('an order that waits for a transfer', () => {
  it('is reminded half way, then lapses and frees its stock', async () => {
    const { ann, wait, stock } = await openSeller('orchard');
    expect((await ann.say('2 honey', LABEL, 'yes')).answer).to.include('until tomorrow at 10:00');
    expect((await wait(11 * HOUR)).replies).to.eql([]);
    expect((await wait(2 * HOUR)).to('ann')).to.include('haven’t seen the 445 baht');
    expect(await stock('honey')).to.equal(0);
    const lapse = await wait(12 * HOUR);
    expect(lapse.to('ann')).to.include('cancelled');
    expect(lapse.toOwner).to.include('not paid in time');
    expect([await ann.statuses(), await stock('honey')]).to.eql([['cancelled'], 2]);
  });

  it('is left to the owner once the customer says that they have paid', async () => {
    const { ann, wait } = await openSeller('orchard');
    await ann.say('1 honey', LABEL, 'yes', 'I’ve transferred the money');
    const later = await wait(25 * HOUR);
    expect(later.toOwner).to.include('says that they have paid');
    expect([later.to('ann'), await ann.statuses()]).to.eql(['', ['placed']]);
  });

  it('stands once anything is paid, and waits again if that is undone', async () => {
    const { ann, owner, wait } = await openSeller('orchard');
    await ann.say('1 honey', LABEL, 'yes');
    await owner.say('/paid 1 100');
    await wait(30 * HOUR);
    expect(await ann.statuses()).to.eql(['placed']);
    await owner.say('/undo 1');
    await wait(25 * HOUR);
    expect(await ann.statuses()).to.eql(['cancelled']);
  });
});
