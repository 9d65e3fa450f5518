import { expect } from 'chai';
import { confirming, idle, justPlaced, kinds, reads, wishes } from './shop.js';

describe('words about a dish that order nothing', () => {
  it('get neither a draft nor "we have it"', async () => {
    const texts = [
      'อู่หลงหวานเยอะไหม',
      'วาฟเฟิลทำสดทุกเช้าหรือเปล่า',
      'how many calories has a waffle got',
      'which is tastier, the oolong or the cocoa',
      'I might order 30 waffles on Friday, do you need a warning?',
    ];
    for (const text of texts) expect(await kinds(text), text).to.equal('unknown');
  });

  it('are no note for the kitchen when they only check something', async () => {
    expect(await kinds('ฝาปิดแน่นใช่ป่ะ', confirming)).to.equal('unknown');
  });
});

describe('second thoughts about a placed order', () => {
  reads({ cancel: ['ถ้ายังไม่ชงยกเลิกได้ไหม', "I can't come so cancel it", "if it isn't made cancel it"] }, justPlaced);

  it('are never only acknowledged', async () => {
    for (const text of ['อย่าเพิ่งชงนะ', 'เดี๋ยวก่อน', 'hold on', 'oops wrong button'])
      expect(await kinds(text, justPlaced), text).to.be.oneOf(['unknown', 'cancel', 'change']);
  });
});

describe('an allergy beside an order', () => {
  it('keeps the option that was asked for, so that the customer is warned about it', async () => {
    const order = (await wishes('โกโก้นมถั่วเหลืองให้หลาน หลานแพ้ถั่วเหลือง', idle)).find(({ kind }) => kind === 'order');
    expect(order).to.containSubset({ reading: { lines: [{ item: 'cocoa', options: ['soy-milk'] }] } });
  });
});

describe('a yes that repeats what was shown', () => {
  reads({ yes: ["no, that's right", 'สั่งค่ะ'] }, confirming);

  it('books the table, unless it gives another size', async () => {
    const table = { date: '2027-01-08', minutes: 19 * 60, people: 4 };
    const asked = { ...idle, table, asked: { about: 'booking' }, yesWould: 'agree' } as const;
    expect(await kinds('yes, 4 people', asked)).to.equal('yes');
    expect(await kinds('yes, 5 people', asked)).to.equal('booking');
  });
});
