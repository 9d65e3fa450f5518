import { expect } from 'chai';
import { clearsBar } from '../../../judge/intent/bars.js';
import { Interpreter } from '../../../judge/interpreter.js';
import { confirming, idle, vocabulary } from './shop.js';

describe('the sentence encoder', () => {
  const asked: string[] = [];
  const encoder = {
    isStandard: true,
    encode: async (text: string) => void asked.push(text),
    encodeWhenIdle: async () => undefined,
  };
  const judge = new Interpreter({ ...vocabulary, faqs: [] }, [], encoder);

  it('is not waited for by a plain order, a reply or a sure question', async () => {
    for (const text of ['อู่หลงเย็น 2', 'two waffles and a hot cocoa', 'how much is the waffle?'])
      await judge.understand(text, idle);
    await judge.understand('ใช่ค่ะ', confirming);
    expect(asked).to.eql([]);
  });

  it('is asked about what is in doubt, and may give nothing', async () => {
    const { findings } = await judge.understand('the zorblat is sideways', idle);
    expect([asked, findings.some(clearsBar)]).to.eql([['the zorblat is sideways'], false]);
  });
});
