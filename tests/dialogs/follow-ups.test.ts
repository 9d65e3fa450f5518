import { expect } from 'chai';
import { converse, orchard, summary } from '../judge/order/shops.js';
import { LABEL, openSeller } from '../support/sellers.js';

describe('an order that follows a question', () => {
  const answerTo = async (...texts: [string, ...string[]]) =>
    (await (await openSeller('kitchen')).ann.say(...texts)).answer;

  it('keeps the options that were asked about', async () => {
    expect(await answerTo('what does a beef khao soi with a boiled egg cost?', "I'll have two")).to.include(
      'Total 180',
    );
    expect(await answerTo('ข้าวซอยเนื้อมีไหมคะ', 'ขอ 3 ชามค่ะ')).to.include('รวม 240');
  });

  it('keeps them for a bare "I’ll take it", and within one message', async () => {
    expect(await answerTo('how much is a beef khao soi?', "I'll take it")).to.include('Total 80');
    expect(await answerTo("how much is a beef khao soi? I'll have two")).to.include('Total 160');
  });

  for (const [refusal, question, order] of [
    ['no onion', 'how much is a beef khao soi with no onion?', "I'll have two"],
    ['no onion', 'how much is a beef khao soi with no onion?', "I'll take it"],
    ['without pickles', 'do you have beef khao soi without pickles?', 'two please'],
    ['“ไม่ใส่หอม”', 'ข้าวซอยเนื้อไม่ใส่หอมเท่าไหร่คะ', 'เอา 2 ค่ะ'],
  ] as const)
    it(`keeps what was to be left out, for "${order}"`, async () => {
      expect(await answerTo(question, order)).to.include(refusal);
    });

  for (const [question, order] of [
    ['is the beef khao soi not sold out yet', 'two please'],
    ['how much is the beef khao soi without the discount', 'two please'],
    ['ข้าวซอยเนื้อเท่าไหร่ ไม่รวมค่าส่ง', 'เอา 2 ค่ะ'],
  ] as const)
    it(`takes no wish from "${question}"`, async () => {
      expect(await answerTo(question, order))
        .to.include('160')
        .and.not.include('“');
    });

  it('lets the order put it back', async () => {
    const answer = await answerTo('how much is a beef khao soi with no onion?', "I'll have two, with extra onion");
    expect(answer).to.include('extra onion').and.not.include('no onion');
  });

  it('lets the order overrule them', async () => {
    expect(await answerTo('how much is a beef khao soi?', "I'll have two, with chicken")).to.include('Total 120');
  });

  it('keeps them for the button under the answer', async () => {
    const { ann } = await openSeller('kitchen');
    await ann.say('how much is a beef khao soi?');
    expect((await ann.tap('Khao Soi')).answer).to.include('Total 80');
  });

  it('drops a meat that the shop lacks when another is tapped', async () => {
    const { ann } = await openSeller('kitchen');
    expect((await ann.say('one lamb khao soi')).answer).to.include('lamb');
    expect((await ann.tap('Chicken')).answer).not.to.include('lamb');
  });
});

describe('a bare count of what is sold by weight', () => {
  for (const [order, weight, expected] of [
    ['5 lychees', '1.5 kg', '1.5 kg Lychee'],
    ['ลิ้นจี่ 4', '4', 'ลิ้นจี่ 4 กก.'],
    ['one honey and 30 lychees', 'half a kilo', '0.5 kg Lychee'],
  ] as const)
    it(`asks about "${order}"`, async () => {
      const { ann } = await openSeller('orchard');
      expect((await ann.say(order)).answer).to.match(/How many kilos|กี่กิโล/);
      expect((await ann.say(weight)).answer).to.include(expected);
    });

  it('gives each weight to the item that was asked about', () => {
    const reading = converse(orchard, '7 longans and 3 pumpkins', '750 g', '4.5 kg');
    expect(summary(reading)).to.equal('0.75 longan; 4.5 pumpkin');
  });

  it('takes no count of pieces for the answer', async () => {
    const { ann } = await openSeller('orchard');
    expect((await ann.say('5 lychees', '5 pieces')).answer).not.to.include('postage');
  });

  it('does not ask again once the line is in kilos', async () => {
    const { ann } = await openSeller('orchard');
    expect((await ann.say('a kilo of lychees', 'make it 4')).answer).to.include('4 kg Lychee');
  });
});

describe('a change of recipient', () => {
  for (const [change, name] of Object.entries({
    'ship it to my cousin Ben instead': 'Ben',
    'same address, but for Mia Wong': 'Mia Wong',
    'make it 2 kg and change the recipient to Mia': 'Mia',
    'ที่อยู่เดิมนะคะ แต่ส่งให้พี่สาว ชื่อวิภา': 'วิภา',
    'ขอแก้ชื่อผู้รับเป็น วิภา แสงทอง': 'วิภา แสงทอง',
  }))
    it(`leaves the address alone in "${change}"`, async () => {
      const { ann } = await openSeller('orchard');
      await ann.say('1 kg lychee', LABEL);
      const before = (await ann.standing()).draft?.address;
      const { answer } = await ann.say(change);
      expect(answer).to.include(name).and.not.include('Ann Lee').and.not.include('“');
      expect((await ann.standing()).draft?.address).to.equal(before);
    });

  it('asks for the name of somebody who is not named', async () => {
    const { ann } = await openSeller('orchard');
    expect((await ann.say('1 kg lychee', LABEL, 'post it to my dad instead')).answer).to.include('recipient’s name');
  });
});

describe('a day that is counted from the one agreed', () => {
  for (const [order, change, day] of [
    ['one beef khao soi on Friday at noon', 'actually make it the day before', 'Thursday'],
    ['ข้าวซอยเนื้อ 1 วันศุกร์ เที่ยง', 'ขอรับก่อน 1 วันค่ะ', 'พฤหัส'],
  ]) {
    it(`moves the order for "${change}"`, async () => {
      const { ann } = await openSeller('kitchen');
      await ann.say(order);
      expect((await ann.say(change)).answer).to.include(day);
    });
  }
});
