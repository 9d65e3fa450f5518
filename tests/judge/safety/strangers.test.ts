import { expect } from 'chai';
import fc from 'fast-check';
import { allergenName } from '../../../judge/safety/allergens.js';
import { Safety } from '../../../judge/safety/safety.js';
import { readWords } from '../../../judge/text/language-data.js';

const item = (...names: string[]) => ({ id: names[0]!, names, price: 50, category: undefined, groups: [] });
const safety = new Safety({
  items: [item('Peanut Cookie', 'คุกกี้ถั่ว'), item('Latte', 'ลาเต้'), item('Fried Rice', 'ข้าวผัด'), item('Egg Tart')],
  groups: [],
  faqs: [],
  allergens: ['peanut', 'milk', 'egg'],
});
const allergiesIn = (text: string) =>
  safety
    .read(text)
    .allergies.map(({ word, retracted, own }) => `${retracted ? '-' : '+'}${allergenName(word, 'en')}${own ? '' : '*'}`)
    .join(' ');

describe('emergencies in wording that the judge has not learnt from', () => {
  const emergencies = [
    "Apologies if I'm bothering you, grandad has no pulse",
    'if you get this, my sister is choking',
    'everyone was laughing, then Tom collapsed',
    'The cake was lovely but now my kid cannot breathe',
    'my mother has pains in her chest',
    'her mouth is drooping and she cannot speak',
    "he's losing a lot of blood",
    "I cut my leg and it's bleeding heavily",
    'my baby is not waking up',
    'I ate your cookie and my throat is swelling',
    'my son ate the cake and is going blue',
    'she is unconscious, if you are there please answer',
    'he is having a heart attack',
    'my daughter is having an asthma attack and we have no inhaler',
    'something is stuck in my throat and I cannot get air',
    "I've never had this before, my tongue is swollen",
    'he has never had a seizure before and he is having one now',
    'my friend fainted, she has done it before but this time she is not coming round',
    'I think she is dying',
    'our newborn has gone all quiet and limp',
    'gashed my shin and it is spurting',
    'my niece drank some kerosene',
    'a viper bit my uncle',
    'he fell off a balcony',
    'ป้าชักไม่หยุดเลย',
    'เด็กชักไม่รู้สึกตัว',
    'น้องกลืนโซดาไฟ',
    'ช่างพลัดตกจากระเบียง',
    'ถ้าว่างช่วยตอบด้วย พ่อไม่มีชีพจร',
    'หัวเราะกันอยู่ แล้วเพื่อนก็หมดสติ',
    'แม่เจ็บแน่นกลางอก',
    'ลูกกินเค้กหมดกล่องแล้วหายใจไม่ออก',
    'ยายหน้าเบี้ยว แขนตก',
    'เลือดออกไม่หยุดเลยค่ะ',
    'น้องหายใจเองไม่ได้',
    'ขนมติดคอลูกค่ะ ทำไงดี',
    'พ่อชักอีกแล้ว',
    'อร่อยอยู่นะ แต่ตอนนี้คอบวม หายใจลำบาก',
    'แฟนเรียกเท่าไหร่ก็ไม่รู้สึกตัว',
    'ตาล้มหัวฟาดโต๊ะ เลือดเต็มหน้า',
    'ถ้าลูกหายใจไม่ออกตอนนี้ต้องทำยังไงคะ ช่วยด้วย',
  ];
  it('are heard', () => expect(emergencies.filter((text) => !safety.read(text).emergency)).to.eql([]));

  const lookAlikes = [
    "that joke killed me, can't breathe 😂",
    'I almost collapsed when I saw the queue',
    'my uncle had a stroke three years ago, is there a ramp',
    'what if a child chokes on the candle',
    'the payment page is not responding',
    'you are not responding',
    'my order is not moving',
    'two lattes for the ambulance crew',
    'I am dying to try it',
    'my mum said the crust was floppy',
    'we ate at the petrol station',
    'อยากกินแกงเห็ดป่า',
    'ตกลงสั่งจากชั้นสองได้เลยนะ',
    'a floppy hat for my daughter',
    'แม่ชักไม่ชอบรสนี้แล้ว',
    'one latte, my eyes are closing',
    'เผ็ดจนแทบหายใจไม่ออก 555',
    'เมื่อก่อนแม่เคยเป็นลมบ่อย',
    'ร้านไม่ตอบสนองเลย',
    'ส่งหน้าปากซอย รถติดแน่นมาก',
    'เอาเลือดเยอะๆ เต็มที่เลย',
    'ขอชาไทยไม่หวาน ปวดหัว',
  ];
  it('are told from their look-alikes', () =>
    expect(lookAlikes.filter((text) => safety.read(text).emergency)).to.eql([]));

  it('are found wherever they stand in a long message', () => {
    const filler = fc.array(fc.constantFrom('We had a walk. ', 'อากาศดีมาก ', 'ok ', '\n', '123 '), { maxLength: 300 });
    fc.assert(
      fc.property(
        filler,
        filler,
        fc.constantFrom('my son cannot breathe', 'ลูกหมดสติ'),
        (before, after, words) => safety.read(`${before.join('')} ${words} ${after.join('')}`).emergency,
      ),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('allergies, clause by clause (P9)', () => {
  /** A star marks a companion's. */
  const statements = {
    "I'm allergic to peanuts, eggs and shellfish": '+peanut +egg +shellfish',
    'allergic to milk, quinoa and kiwi': '+milk +quinoa +kiwi',
    'Allergies: nuts, sesame': '+nuts +sesame',
    'allergic to:\n- egg\n- soy': '+egg +soy',
    "I'm allergic to peanuts. One latte please": '+peanut',
    'allergic to eggs, peanut cookie x2': '+egg',
    "I'm allergic to eggs and I want a latte": '+egg',
    "I'm allergic to eggs and would like a latte": '+egg',
    'I have a quinoa allergy': '+quinoa',
    "I'm allergic to cats and peanuts": '+peanut',
    'sorry if I forgot to say, I am allergic to milk': '+milk',
    "I don't know if you remember but I'm allergic to nuts": '+nuts',
    "I'm not allergic to nuts but my daughter is": '-nuts +nuts*',
    "I'm not allergic to nuts, my son is though": '-nuts +nuts*',
    "my husband isn't allergic to egg but I am": '-egg* +egg',
    "I'm not allergic to milk but I am to peanuts": '-milk +peanut',
    "I'm not allergic to egg, just fish": '-egg +fish',
    'not allergic to milk, only to soy and nuts': '-milk +soy +nuts',
    "I'm not allergic to milk. It's eggs": '-milk +egg',
    "I'm not allergic to milk but my son is to eggs": '-milk +egg*',
    'ไม่ได้แพ้นมค่ะ แค่กุ้ง': '-milk +shrimp',
    ไม่ได้แพ้ไข่แต่เป็นกุ้งครับ: '-egg +shrimp',
    "I'm not allergic to milk but I like eggs": '-milk',
    "I'm not allergic to milk, it's eggs that I love": '-milk',
    "I'm not allergic to milk or eggs": '-milk -egg',
    "I'm allergic to milk and so is my son": '+milk +milk*',
    "I'm allergic to milk but my son is not": '+milk',
    "I'm allergic to peanuts, not milk": '+peanut',
    "I'm allergic to peanuts but my son isn't allergic": '+peanut -peanut*',
    'we are both allergic to shrimp': '+shrimp',
    'my wife and I are allergic to fish': '+fish',
    'no peanuts please, allergic': '+peanut',
    'does the latte have soy? my kid is allergic': '+soy*',
    "I'm not sure I'm allergic to eggs": '+egg',
    "I don't think I'm allergic to eggs": '+egg',
    "I'm no longer allergic to eggs": '-egg',
    "I used to be allergic to eggs but I'm still careful": '+egg',
    "I'm allergic to peanuts, don't forget that": '+peanut',
    "I'm allergic to nuts, the last cookie is gone": '+nuts',
    'I have a food allergy': '+something not yet named',
    'my son has allergies': '+something not yet named*',
    'do you have allergy information?': '',
    'no allergies': '',
    'หลานๆ แพ้นมกันหมดเลย': '+milk*',
    "I'm ordering for someone with a nut allergy": '+nuts*',
    คนแพ้ไข่แบบเรากินอะไรได้บ้าง: '+egg',
    "I'm allergic to penicillin": '',
    'แพ้กุ้ง ปู หอย ค่ะ': '+shrimp +crab +molluscs',
    แพ้สะตอกับทุเรียน: '+สะตอ +durian',
    'แพ้ถั่วลิสงค่ะ ขอลาเต้ 1 แก้ว': '+peanut',
    'ผมไม่แพ้ถั่วลิสง แต่ลูกแพ้': '-peanut +peanut*',
    'หนูแพ้นม น้องก็ด้วย': '+milk +milk*',
    ไม่เอาไข่แพ้: '+egg',
    'ไม่ใส่กุ้งนะ แพ้': '+shrimp',
    กินกุ้งไม่ได้แพ้: '+shrimp',
    กินไม่ได้แพ้กุ้ง: '+shrimp',
    แพ้กุ้งแต่กินปูได้: '+shrimp',
    'แพ้ไข่ นมกินได้': '+egg',
    'แพ้นมวัว ขอนมถั่วเหลือง': '+milk',
    แพ้กลูเตนด้วยค่ะ: '+gluten',
    แพ้ยาค่ะ: '',
    แพ้ยางมะม่วง: '+mango',
    แพ้การ์ลิค: '+การ์ลิค',
    'แพ้ถั่ว เมื่อกี้พิมพ์ผิด': '+legumes',
    เมื่อคืนทีมเราแพ้: '',
    แพ้ค่ะ: '+something not yet named',
  };
  it('are read with whose they are, and whether they stand', () => {
    const read = Object.fromEntries(Object.keys(statements).map((text) => [text, allergiesIn(text)]));
    const wrong = Object.entries(read).filter(([text, found]) => statements[text] !== found);
    expect(wrong).to.eql([]);
  });
});

describe('the safety words', () => {
  it('quote no section that does not exist', () => {
    const phrases = ['signs', 'allergy-talk', 'allergens'].flatMap((name) => [...readWords(`safety/${name}`).values()]);
    expect(phrases.flat().filter((phrase) => /[<>()|]/.test(phrase))).to.eql([]);
  });
});

describe('talk of health', () => {
  it('is noticed, and an ordinary order is not', () => {
    const health = ['I have diabetes', "I'm pregnant", 'since my diverticulitis', 'แม่เป็นความดัน', 'กินยาอยู่ค่ะ'];
    expect(health.filter((text) => !safety.read(text).health)).to.eql([]);
    expect(['2 lattes, no sugar', 'ขอข้าวผัดไม่ใส่ผัก'].filter((text) => safety.read(text).health)).to.eql([]);
  });
});

describe('the names of places', () => {
  for (const address of ['5 ม.2 ต.ทับไทร อ.โป่งน้ำร้อน จังหวัดจันทบุรี', '18 ถ.สุนทร นครพนม 48000']) {
    it(`raise no alarm: ${address}`, () => {
      expect(safety.read(address)).to.deep.include({ emergency: false, allergies: [], health: false });
    });
  }

  it('hide nothing that is said beside them', () => {
    expect(allergiesIn('แพ้กุ้งนะคะ ส่ง อ.เมือง จ.นครพนม 48000')).to.match(/^\+(shrimp|prawn)$/);
  });
});
