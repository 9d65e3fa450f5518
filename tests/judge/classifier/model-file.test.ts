import { expect } from 'chai';
import fc from 'fast-check';
import { Judge } from '../../../judge/classifier/judge.js';
import { train } from '../../../judge/classifier/train.js';
import { OUT_OF_SCOPE, SHOP_QUESTIONS } from './examples.js';

describe("a judge's model file", () => {
  const judge = train([...SHOP_QUESTIONS, ...OUT_OF_SCOPE, { text: 'สวัสดี', label: 'ทัก\nทาย' }]);
  const bytes = judge.serialise();

  it('loads as the same judge, wherever the bytes lie in memory', () => {
    const loaded = Judge.deserialise(Uint8Array.from([0, ...bytes]).subarray(1));
    expect(loaded.labels).to.deep.equal(judge.labels);
    expect(loaded.fingerprint).to.equal(judge.fingerprint);
    expect(loaded.probabilities('wifi ฟรีไหม')).to.deep.equal(judge.probabilities('wifi ฟรีไหม'));
  });

  it('says whether a file is foreign, of another version or cut short', () => {
    expect(() => Judge.deserialise(Buffer.from('{"text":"hello"}'))).to.throw("not a judge's model");
    expect(() => Judge.deserialise(Buffer.from('continuum-judge 999\n'))).to.throw('another version');
    expect(() => Judge.deserialise(bytes.subarray(0, -1))).to.throw('damaged or cut short');
  });

  it('notices any altered byte, and names the remedy', () => {
    fc.assert(
      fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (place, bits) => {
        const altered = Uint8Array.from(bytes);
        altered[place] ^= bits;
        expect(() => Judge.deserialise(altered)).to.throw('continuum judge train');
      }),
      { seed: 1 },
    );
  });
});
