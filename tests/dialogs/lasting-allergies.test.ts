import { expect } from 'chai';
import { MINUTE, openCounter } from '../support/counter.js';
import { MENU, rotiShop } from '../support/roti-shop.js';

const ENGLISH = { languages: ['en', 'th'] };
const IN_GROUP = { conversation: 'office', group: true };

describe('P9: an allergy', () => {
  it('that is not to be kept still holds for the order in hand, and for no later one', async () => {
    const { ann } = await openCounter(ENGLISH);
    await ann.say('1 satay and 1 roti, I am allergic to peanuts');
    expect((await ann.tap('Don’t keep it')).answer).to.include('Satay contains peanut');
    await ann.tap('Just the rest');
    expect((await ann.say('yes')).toOwner)
      .to.include('ALLERGY: peanut')
      .and.not.include('Satay');
    expect((await ann.standing()).memories.map(({ subject }) => subject).join()).not.to.include('allergen');
    expect((await ann.say('I want a new order of one satay')).answer).to.include('Total 60');
  });

  it('reaches an order that was placed in another chat, of which a group hears nothing', async () => {
    const { ann, bob, person } = await openCounter(ENGLISH);
    await person('ann', IN_GROUP).say('1 satay', 'yes');
    const told = await ann.say('I am allergic to peanuts');
    expect([told.toOwner, told.answer]).to.satisfy(
      ([owner, own]: string[]) => owner!.includes('STOP #1') && own!.includes('#1'),
    );
    expect((await ann.say('is my order ready?')).answer).to.include('Order #1');

    await bob.say('1 satay', 'yes');
    const aloud = await person('bob', IN_GROUP).say('I am allergic to peanuts');
    expect(aloud.toOwner).to.include('STOP #2');
    expect(aloud.answer)
      .to.include('don’t eat it')
      .and.not.match(/#2|Satay/);
  });

  it('stays with its order through a change, hours later', async () => {
    const { ann, wait } = await openCounter({ ...ENGLISH, mandate: { change: 'auto' } });
    await ann.say('my son is allergic to peanuts', '2 roti for 6pm', 'yes');
    await wait(150 * MINUTE);
    expect((await ann.say('add 1 satay to my order')).answer).to.include('Satay contains peanut');
    await ann.tap('Just the rest');
    expect((await ann.say('make it 3 roti', 'yes')).toOwner)
      .to.include('3 × Roti')
      .and.include('ALLERGY: peanut');
  });

  it('of the friend for whom an item was ordered stops that order', async () => {
    const { ann } = await openCounter(ENGLISH);
    await ann.say('I am allergic to peanuts', '1 satay for my friend', 'yes');
    const told = await ann.say('my friend is allergic to peanuts too');
    expect(told.toOwner).to.include('STOP #1');
    expect(told.answer).to.include('Satay contains peanut');
  });

  it('that is not to be kept is still told with the booking in hand', async () => {
    const { ann } = await openCounter(ENGLISH);
    await ann.say('table for 2 tomorrow 7pm', 'I am allergic to peanuts');
    await ann.tap('Don’t keep it');
    expect((await ann.say('yes')).toOwner).to.include('ALLERGY: peanut');
  });

  it('is marked on an open order once the menu is found to contain it', async () => {
    const { ann, owner, engine } = await openCounter(ENGLISH);
    await ann.say('I am allergic to peanuts', '1 longan juice tomorrow 10am', 'yes');
    await engine.useShop(await rotiShop(ENGLISH, { 'menu.csv': MENU.replace(',none,', ',ถั่วลิสง,') }));
    expect((await owner.say('/orders')).answer).to.include('⚠ Longan Juice contains peanut');
  });

  it('is told with a booking, whether it was stated before or after', async () => {
    const { ann, bob, owner } = await openCounter(ENGLISH);
    const booking = ['book a table for 2 tomorrow at 7pm', 'yes'] as const;
    expect((await ann.say('I am allergic to peanuts', ...booking)).toOwner).to.include('ALLERGY: peanut');
    expect((await bob.say(...booking, 'I am allergic to egg')).toOwner)
      .to.include('ALLERGY: egg')
      .and.include('#2');
    expect((await owner.say('/orders')).answer)
      .to.include('ALLERGY: peanut')
      .and.include('ALLERGY: egg');
  });
});
