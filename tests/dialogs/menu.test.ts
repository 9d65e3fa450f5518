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

  describe('keeps a recommendation to its condition', () => {
    const suggested = async (text: string) => {
      const { answer, toOwner } = await (await openCounter()).ann.say(text);
      return { items: [...answer.matchAll(/^(.+) \d+ (?:baht|บาท)$/gm)].map(([, name]) => name), toOwner };
    };

    it('of a category, or of any other', async () => {
      expect((await suggested('เครื่องดื่มแนะนำอะไรดีคะ')).items).to.eql(['ชาชัก', 'น้ำลำไย']);
      const { items } = await suggested('ไม่เอาเครื่องดื่ม แนะนำอะไรดีคะ');
      expect(items).to.eql(['โรตี', 'มะตะบะ', 'สะเต๊ะ', 'ซาโมซ่า']);
    });

    it('of an item that is not wanted', async () => {
      const { items } = await suggested('what do you recommend apart from satay?');
      expect(items).to.include('Samosa').and.not.include('Satay');
    });

    it('of price', async () => {
      expect((await suggested('what do you recommend under 30 baht?')).items).to.eql([
        'Roti',
        'Samosa',
        'Longan Juice',
      ]);
      expect((await suggested('recommend me something cheap')).items[0]).to.equal('Longan Juice');
    });

    it('and leaves to the shop what the menu does not say', async () => {
      for (const text of ['what do you recommend that is not spicy?', 'กินเจอยู่ แนะนำอะไรดีคะ']) {
        const { items, toOwner } = await suggested(text);
        expect(items).to.be.empty;
        expect(toOwner).to.include(text);
      }
    });
  });

  it('says what an item comes as', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('do you have pulled tea?')).answer).to.include('Hot or Iced (+5 baht)');
  });
});
