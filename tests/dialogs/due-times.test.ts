import { expect } from 'chai';
import { stringify } from 'yaml';
import { loadShop } from '../../shop/load.js';
import { MINUTE, openCounter } from '../support/counter.js';
import { shopFolder } from '../support/running-bot.js';

async function withRounds(rounds: string[]) {
  const folder = await shopFolder({
    'shop.yaml': stringify({ name: 'Oven', languages: ['en', 'th'], hours: { 'mon-sun': '08:00-19:00' }, rounds }),
    'menu.csv': 'id,name,name_en,price,allergens\nscone,สโคน,Scone,40,none',
  });
  return openCounter({}, { shop: await loadShop(folder) });
}

describe('a part of the day, where the shop has rounds', () => {
  it('picks the only round in it', async () => {
    const { ann, bob, person } = await withRounds(['09:00', '14:00', '18:00']);
    expect((await ann.say('2 scones for Thursday evening')).answer).to.include('Thursday 7 Jan at 18:00');
    expect((await bob.say('2 scones for Thursday afternoon')).answer).to.include('Thursday 7 Jan at 14:00');
    expect((await person('cat').say('สโคน 2 ชิ้น พรุ่งนี้รอบเย็น')).answer)
      .to.include('18:00')
      .and.not.include('14:00');
  });

  it('asks when it holds two rounds, or none', async () => {
    const { ann, bob } = await withRounds(['09:00', '13:00', '15:00']);
    expect((await ann.say('2 scones for Thursday afternoon')).answer).to.include('What time');
    expect((await bob.say('2 scones for Thursday evening')).answer).to.include('What time');
  });
});

describe('a time that is sooner than the wait', () => {
  it('is not shown as agreed, and the end of the wait is offered', async () => {
    const { owner, ann, wait } = await openCounter();
    await owner.say('/busy 45');
    expect((await ann.say('one roti at 10:15')).answer)
      .to.include('45 minutes')
      .and.include('10:50')
      .and.not.include('10:15');
    await wait(6 * MINUTE);
    expect((await ann.say('yes')).answer)
      .to.include('10:50')
      .and.not.include('minutes');
    await ann.say('yes');
    expect(await ann.statuses()).to.eql(['placed']);
  });

  it('leaves a later time alone, and an order that was agreed before the rush', async () => {
    const { owner, ann, bob } = await openCounter();
    await bob.say('2 roti at 10:20', 'yes');
    await owner.say('/busy 45');
    expect((await ann.say('one roti at 11:30')).answer).to.include('Shall I place it?');
    expect((await bob.say('change my order to 3 roti')).answer).to.include('change order #1');
  });
});

describe('guests who stay away', () => {
  const TABLE = 'a table for 3 tomorrow at 6pm';

  it('shrink the party', async () => {
    const { ann, bob } = await openCounter();
    expect((await ann.say(TABLE, 'yes', 'one of us cannot come')).answer).to.include('to a table for 2');
    expect((await bob.say(TABLE, 'yes', "one of my colleagues won't make it")).answer).to.include('to a table for 2');
  });

  it('call it off if nobody is left, or if they say so', async () => {
    const { ann, bob } = await openCounter();
    expect((await ann.say(TABLE, 'yes', "three of us can't come")).answer).to.include('Cancel booking');
    expect((await bob.say(TABLE, 'yes', "one of us can't come, so cancel the table")).answer).to.include(
      'Cancel booking',
    );
  });
});
