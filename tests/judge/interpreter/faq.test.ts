import { expect } from 'chai';
import { Interpreter } from '../../../judge/interpreter.js';
import { idle, interpreter, kinds, reads, vocabulary } from './shop.js';

describe('matching the FAQ', () => {
  reads({
    'faq:net': ['ต่อเน็ตร้านยังไงอะ', 'is there internet I can use'],
    // These two rows are written in one language only.
    'faq:cars': ['ขับเก๋งไป มีที่ไหมครับ', 'where do I leave the car'],
    'faq:plastic': ['รูดได้ป่าวคะ', 'is a debit card ok'],
    'faq:range': ['do you deliver to the university', 'อยู่ห่างห้ากิโล ส่งถึงไหม'],
    'faq:ceremony': ['อยากดูพิธีชงชา มีวันไหนคะ', 'when is the next ceremony'],
    'faq:damp': ['มีพายุเข้า จะเปียกไหม', 'is there any shelter in a storm'],
    delivery_info: ['ค่าส่งกี่บาท'],
    unknown: ['มีห้องน้ำไหม', 'can I bring my dog', 'can I pay with alipay', 'ขอติดโปสเตอร์ที่ลานจอดรถได้ไหม'],
    status: ['is there a long wait', 'คิวเยอะไหมคะ'],
  });

  it('answers no mere mention of a topic', () => {
    for (const text of [
      'I parked at the temple',
      'my car got towed',
      'our wifi is so fast now',
      'จอดรถเสร็จแล้วนะ',
      'เพิ่งได้บัตรเครดิตมา',
    ]) {
      expect(kinds(text), text).to.be.oneOf(['chat', 'unknown']);
    }
  });

  it('answers a need that is not put as a question', () => {
    const texts = ['parking', 'I am looking for a place to park', 'ไม่แน่ใจว่าจะจอดรถได้'];
    expect(texts.map((text) => kinds(text))).to.deep.equal(texts.map(() => 'faq:cars'));
  });

  it('answers a statement or a command that is the row’s own wording', () => {
    const faqs = [
      { id: 'locker', questions: ['my locker is stuck'], answers: ['Ring the bell.'] },
      { id: 'credit', questions: ['gym pass'], answers: ['At the till.'] },
    ];
    const gym = new Interpreter({ ...vocabulary, faqs });
    const first = (text: string) => gym.understand(text, idle).wishes[0];
    expect(first('My locker is stuck!')).to.include({ kind: 'faq', id: 'locker' });
    expect(first('show my gym pass')).to.include({ kind: 'faq', id: 'credit' });
  });

  it("hears no topic in an item's name, and leaves allergies to the menu's data", () => {
    const item = { id: 'hotdog', names: ['Corn Dog'], category: undefined, groups: [] };
    const faqs = [{ id: 'pets', questions: ['are pets welcome'], answers: ['In the garden.'] }];
    const stall = new Interpreter({ ...vocabulary, items: [item], faqs });
    const first = (text: string) => stall.understand(text, idle).wishes[0]?.kind;
    expect(first('is a dog allowed inside')).to.equal('faq');
    expect(first('is the corn dog crunchy')).not.to.equal('faq');
    expect(first('is the corn dog ok with a pet allergy')).not.to.equal('faq');
  });

  describe('with rows that no topic covers', () => {
    const faqs = [
      { id: 'leaves', questions: ['where are your leaves from'], answers: ['A hill farm. Keep them in the fridge.'] },
      { id: 'honey', questions: ['ใช้น้ำผึ้งอะไร'], answers: ['ดอกลำไยค่ะ'] },
    ];
    const first = (text: string) => new Interpreter({ ...vocabulary, faqs }).understand(text, idle).wishes[0];

    it('matches the same kind of question about the same thing', () => {
      expect(first('น้ำผึ้งแท้หรือเปล่าคะ')).to.deep.equal({ kind: 'faq', id: 'honey' });
    });

    it('does not match the same kind of question about another thing', () => {
      expect(first('where do the teapots come from')?.kind).to.equal('unknown');
    });

    it('at most guesses at a row that has the topic only in its answer', () => {
      expect(first('what is the shelf life')?.kind).to.equal('unknown');
    });
  });

  it('learns a wording from a lesson, for that shop alone', () => {
    const text = 'มีรอบซาโดรึเปล่า';
    const taught = new Interpreter(vocabulary, [{ text, label: 'faq:ceremony' }]);
    expect(taught.understand('มีรอบซาโดไหมคะ', idle).wishes).to.deep.equal([{ kind: 'faq', id: 'ceremony' }]);
    expect(kinds(text)).to.equal('unknown');
    expect(taught.fingerprint).to.equal(interpreter().fingerprint);
  });

  it('learns an intent from a lesson, whatever was taught wrongly before', () => {
    const text = 'is the kettle on';
    expect(kinds(text)).to.equal('unknown');
    const taught = new Interpreter(vocabulary, [
      { text: 'what time do you close', label: 'menu' },
      { text, label: 'hours' },
    ]);
    expect(taught.understand(text, idle).wishes[0]?.kind).to.equal('hours');
  });
});
