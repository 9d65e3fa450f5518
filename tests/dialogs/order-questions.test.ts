import { expect } from 'chai';
import { openCounter } from '../support/counter.js';
import { MENU, rotiShop } from '../support/roti-shop.js';

const FILLINGS = [
  'Beef',
  'Lamb',
  'Duck',
  'Tofu',
  'Crab',
  'Leek',
  'Corn',
  'Taro',
  'Plum',
  'Fig',
  'Date',
  'Kale',
  'Yam',
  'Eel',
];

async function counterWith(rows: readonly string[]) {
  return openCounter({}, { shop: await rotiShop({}, { 'menu.csv': `${MENU}${rows.join('\n')}\n` }) });
}

describe('questions about an order', () => {
  it('name a few of many kinds, and keep the count for any other', async () => {
    const { ann } = await counterWith(FILLINGS.map((name) => `${name.toLowerCase()},${name} Bun,,Buns,20,,none,`));
    const { answer } = await ann.say('three buns please');
    expect(answer).to.include('such as').and.include('[Beef Bun]').and.not.include('Corn');
    expect((await ann.say('eel bun')).answer).to.include('3 × Eel Bun');
  });

  it('never offer two choices that read the same', async () => {
    const { ann } = await counterWith(['a,Pandan Cake,,Slices,40,,none,', 'b,Pandan Cake,,Whole,400,,none,']);
    const { answer } = await ann.say('one pandan cake');
    expect(answer).to.include('[Pandan Cake · Slices · 40 baht]').and.include('[Pandan Cake · Whole · 400 baht]');
  });

  it('offer a person the second time, and tell the owner the third (P3)', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('one pulled tea')).answer).not.to.include('[Talk to a person]');
    expect((await ann.say('one pulled tea')).answer).to.include('[Talk to a person]');
    const third = await ann.say('one pulled tea');
    expect(third.toOwner).to.include('one pulled tea');
    expect((await ann.tap('Hot')).answer).to.include('1 × Pulled Tea (Hot');
  });

  it('point at the words that may have been misread (P14)', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('2 roti')).answer).not.to.include('not sure I read');
    await ann.tap('Cancel');
    const { answer } = await ann.say('I want roti zzyzx and 2 satay 3');
    expect(answer).to.include('not sure I read “').and.include('[Talk to a person]');
    await ann.tap('Confirm');
    expect(await ann.statuses()).to.eql(['placed']);
  });
});
