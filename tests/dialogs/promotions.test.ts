import { expect } from 'chai';
import { HOUR, openSeller, sellerShop } from '../support/sellers.js';

const THEN = 'tomorrow at 11am';

describe('promotions', () => {
  it('are applied unasked, each as a row of its own', async () => {
    const { ann } = await openSeller('bakery');
    const { answer } = await ann.say(`2 scones and 2 muffins ${THEN}`);
    expect(answer).to.include('Promotion (Three for 110) −20 baht').and.include('(Morning muffins) −10 baht');
    expect((await ann.standing()).draft?.total).to.equal(150);
  });

  it('are listed when asked for, and quoted in a price', async () => {
    const { ann, bob } = await openSeller('bakery');
    expect((await ann.say('มีโปรอะไรบ้างคะ')).answer)
      .to.include('ซื้อ 3 ราคา 110 บาท')
      .and.include('ลด 20%, 09:00–11:00');
    expect((await bob.say('how much are 3 scones?')).answer).to.include('Scone is 40 baht each, 110 baht for 3');
  });

  it('that overlap in too many ways to try are owned up to, and checked by the owner', async () => {
    const pairs = ['scone|muffin', 'scone|apple', 'muffin|apple'];
    const rows = Array.from({ length: 9 }, (_, at) => `Box ${at},${pairs[at % 3]},${at + 7},${(at + 7) * 30}`);
    const files = { 'promotions.csv': ['name,items,quantity,price', ...rows].join('\n') };
    const { ann, owner } = await openSeller('bakery', { capacity: undefined }, files);
    const { answer } = await ann.say('30 scones, 30 muffins and 2 apple pies on friday at 11am');
    expect(answer).to.include('a lower price may be possible');
    expect((await ann.say('yes')).toOwner).to.include('Please check the price');
    expect((await owner.say('/adjust 1 -10 promotion', '/approve 1')).to('ann')).to.include('#1');
    expect((await ann.standing()).orders.map(({ total }) => total)).to.eql([62 * 30 - 10]);
  });

  it('that end before the yes need a new one at the new total', async () => {
    const { ann, wait } = await openSeller('bakery');
    await wait(0.9 * HOUR);
    await ann.say(`1 muffin ${THEN}`);
    await wait(0.12 * HOUR);
    expect((await ann.say('yes')).answer)
      .to.include('total has changed')
      .and.include('Total 50 baht');
  });

  it('that have ended still hold for what was agreed, and not for what is added', async () => {
    const { ann, wait, engine } = await openSeller('bakery');
    await ann.say(`1 muffin ${THEN}`, 'yes');
    await wait(2 * HOUR);
    await engine.useShop(await sellerShop('bakery', {}, { 'promotions.csv': 'name,items' }));
    await ann.say('add 1 muffin to my order', 'yes');
    expect((await ann.standing()).orders.map(({ total }) => total)).to.eql([90]);
  });

  it('go when a change breaks up their bundle', async () => {
    const { ann } = await openSeller('bakery');
    await ann.say(`3 scones ${THEN}`, 'yes', 'make it 2 scones', 'yes');
    expect((await ann.standing()).orders.map(({ total }) => total)).to.eql([80]);
  });
});
