import { expect } from 'chai';
import { Interpreter } from '../../../judge/interpreter.js';
import { idle, kinds, reads, vocabulary } from './shop.js';

describe('choosing between the FAQ and everything else, by words alone', () => {
  reads({
    'faq:net': ['ขอรหัสไวไฟหน่อยค่ะ', 'what is the wifi code'],
    'faq:cars': ['มีที่จอดรถไหมครับ'],
    'faq:plastic': ['can I pay by credit card'],
    delivery_info: ['ค่าส่งกี่บาท'],
    unknown: ['มีห้องน้ำไหม', 'can I bring my dog'],
    complaint: ['my credit card was charged twice'],
  });

  it('answers no mere mention of a topic', async () => {
    for (const text of ['I parked at the temple', 'my car got towed', 'จอดรถเสร็จแล้วนะ', 'เพิ่งได้บัตรเครดิตมา']) {
      expect(await kinds(text), text).to.be.oneOf(['chat', 'unknown']);
    }
  });

  it('answers a statement or a command that is the row’s own wording', async () => {
    const faqs = [
      { id: 'locker', questions: ['my locker is stuck'], answers: ['Ring the bell.'] },
      { id: 'credit', questions: ['gym pass'], answers: ['At the till.'] },
    ];
    const gym = new Interpreter({ ...vocabulary, faqs });
    expect(await kinds('My locker is stuck!', idle, gym)).to.equal('faq:locker');
    expect(await kinds('show my gym pass', idle, gym)).to.equal('faq:credit');
  });

  it("hears no topic in an item's name", async () => {
    const item = { id: 'hotdog', names: ['Corn Dog'], price: 30, category: undefined, groups: [] };
    const faqs = [{ id: 'pets', questions: ['can I bring my dog'], answers: ['In the garden.'] }];
    const stall = new Interpreter({ ...vocabulary, items: [item], faqs });
    expect(await kinds('can I have a corn dog', idle, stall)).to.equal('order');
    expect(await kinds('is the corn dog crunchy', idle, stall)).not.to.contain('faq');
  });
});

describe('a lesson', () => {
  const text = 'is the kettle on';

  it('settles a wording that was in doubt, for that shop alone', async () => {
    const taught = new Interpreter(vocabulary, [{ text, label: 'hours' }]);
    expect(await kinds('is the kettle on?', idle, taught)).to.equal('hours');
    expect(await kinds(text)).to.equal('unknown');
  });

  it('gives way to a newer one on the same words', async () => {
    const older = new Interpreter(vocabulary, [{ text, label: 'menu' }]);
    const lessons = ['hours', 'menu'].map((label) => ({ text, label }));
    expect(await kinds(text, idle, new Interpreter(vocabulary, lessons, undefined, undefined, older))).to.equal(
      'hours',
    );
  });

  it('spoils nothing that the shipped judge is sure of', async () => {
    const taught = new Interpreter(vocabulary, [{ text: 'what time do you close', label: 'menu' }]);
    expect(await kinds('what time do you close', idle, taught)).to.equal('hours');
  });

  it('is forgotten with the customer who gave it (P11)', async () => {
    const taught = new Interpreter(vocabulary, [{ text, label: 'hours' }]);
    expect(await kinds(text, idle, new Interpreter(vocabulary, [], undefined, undefined, taught))).to.equal('unknown');
  });
});

describe('a question about paying', () => {
  const faqs = [{ id: 'notes', questions: ['can I pay in cash', 'จ่ายเงินสดได้ไหม'], answers: ['Small notes only.'] }];
  const stall = new Interpreter({ ...vocabulary, faqs });

  it('gets the owner’s row if it is about cash, and the shop’s terms otherwise', async () => {
    expect(await kinds('จ่ายเงินสดได้ไหมคะ', idle, stall)).to.equal('faq:notes');
    expect(await kinds('how do I pay', idle, stall)).to.equal('payment_info');
  });
});

describe('a question about another country', () => {
  const days = { id: 'days', questions: ['how long does the post take', 'ส่งกี่วันถึง'], answers: ['Two days.'] };
  const far = { id: 'far', questions: ['do you post to Norway'], answers: ['Not yet.'] };
  const seller = new Interpreter({ ...vocabulary, faqs: [days, far] });

  it('gets neither the terms at home nor a row about them', async () => {
    for (const text of ['how long does the post take to Canada', 'ส่งไปเวียดนามกี่วันถึง', 'ค่าส่งไปต่างประเทศเท่าไหร่'])
      expect(await kinds(text, idle, seller), text).to.equal('unknown');
  });

  it('gets a row that speaks of one', async () => {
    expect(await kinds('do you post to Norway?', idle, seller)).to.equal('faq:far');
  });
});
