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
    delivery_info: ['ค่าส่งกี่บาท'],
    unknown: ['มีห้องน้ำไหม', 'can I bring my dog'],
  });

  it('learns a wording from a lesson, for that shop alone', () => {
    const text = 'มีสาธิตให้ชมรึเปล่า';
    const taught = new Interpreter(vocabulary, [{ text, label: 'faq:ceremony' }]);
    expect(taught.understand('มีสาธิตให้ชมไหมคะ', idle).wishes).to.deep.equal([{ kind: 'faq', id: 'ceremony' }]);
    expect(kinds(text)).to.equal('unknown');
    expect(taught.fingerprint).to.equal(interpreter().fingerprint);
  });

  it('learns an intent from a lesson', () => {
    const text = 'is the kettle on';
    expect(kinds(text)).to.equal('unknown');
    const taught = new Interpreter(vocabulary, [{ text, label: 'hours' }]);
    expect(taught.understand(text, idle).wishes[0]?.kind).to.equal('hours');
  });
});
