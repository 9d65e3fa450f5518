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
