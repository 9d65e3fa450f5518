import { expect } from 'chai';
import { openCounter } from '../support/counter.js';

describe('an order that awaits its yes', () => {
  const statusesAfter = async (text: string) => {
    const { ann } = await openCounter();
    await ann.say('2 roti', text);
    return ann.statuses();
  };

  for (const text of [
    'fine, let me think it over',
    'lovely, cancel it',
    'yes but spell my name with a K',
    'eh',
    'alright, I will let you know',
    'ได้ค่ะ เดี๋ยวค่อยบอกนะ',
    'ตกลง ไว้วันหลังละกัน',
    'หือ',
  ])
    it(`is not placed by "${text}"`, async () => expect(await statusesAfter(text)).to.be.empty);

  for (const text of ['let me look... yes, all correct', 'ok see you soon', 'ใช่ค่ะ เดี๋ยวไปรับนะคะ'])
    it(`is placed by "${text}"`, async () => expect(await statusesAfter(text)).to.eql(['placed']));
});

describe('an order whose cancellation awaits its yes', () => {
  for (const [text, status] of Object.entries({
    'alright, keep it': 'placed',
    'sure, bring it over': 'placed',
    eh: 'placed',
    ส่งมาได้เลยค่ะ: 'placed',
    'yes please': 'cancelled',
    'ok, cancel it': 'cancelled',
    ค่ะ: 'cancelled',
    'ใช่ ยกเลิกเลยค่ะ': 'cancelled',
  }))
    it(`is ${status} after "${text}"`, async () => {
      const { ann } = await openCounter();
      await ann.say('2 roti', 'yes', 'cancel', text);
      expect(await ann.statuses()).to.eql([status]);
    });
});

describe('a customer with another language', () => {
  for (const text of ['我想要两份煎饼', '로티 두 개 주세요', 'ຂໍໂຣຕີສອງອັນ'])
    it(`reaches a person with "${text}", and is told so in English`, async () => {
      const { answer, toOwner } = await (await openCounter()).ann.say(text);
      expect(toOwner).to.include(text);
      expect(answer).to.include('passed it to the shop');
    });

  it('gets the open order again in the language that they ask for', async () => {
    const { ann } = await openCounter();
    expect((await ann.say('โรตี 2', 'English please')).answer).to.include('2 × Roti');
    expect((await ann.say('พิมพ์ไทยได้ไหมคะ')).answer).to.include('2 × โรตี');
  });
});
