import { expect } from 'chai';
import { openCounter } from '../support/counter.js';
import { rotiShop } from '../support/roti-shop.js';

describe('the menu', () => {
  const menuOf = async (rows: string) => {
    const shop = await rotiShop({}, { 'menu.csv': `name,category,category_en,price\n${rows}` });
    const { ann } = await openCounter({}, { shop });
    await ann.say('hello');
    return (await ann.say('menu')).answer.split('\n').filter((line) => /^—|baht$/.test(line));
  };

  it('gathers each category under its heading', async () => {
    expect(await menuOf('Roti,อาหาร,Food,30\nTea,น้ำ,Drinks,20\nBag,,,2\nSatay,อาหาร,Food,60\n')).to.eql([
      '— Food —',
      'Roti 30 baht',
      'Satay 60 baht',
      '— Drinks —',
      'Tea 20 baht',
      '— Other —',
      'Bag 2 baht',
    ]);
  });

  it('needs no heading for one category', async () => {
    expect(await menuOf('Roti,อาหาร,Food,30\n')).to.eql(['Roti 30 baht']);
  });

  it('says what an item comes as', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('do you have pulled tea?')).answer).to.include('Hot or Iced (+5 baht)');
  });
});
