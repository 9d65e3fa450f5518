import { expect } from 'chai';
import fc from 'fast-check';
import { MAX_TEXT_LENGTH } from '../../../judge/classifier/features.js';
import { report } from '../../../judge/classifier/report.js';
import { train } from '../../../judge/classifier/train.js';
import { OUT_OF_SCOPE, SHOP_QUESTIONS, sum } from './examples.js';

/** Texts whose one telling word gives the label seven times in ten. */
function noisyExamples(count, seed) {
  const labels = ['red', 'green', 'blue'];
  const row = fc.tuple(fc.nat(2), fc.nat(9), fc.integer({ min: 1, max: 2 }), fc.nat(400), fc.nat(400));
  return fc.sample(fc.noBias(row), { numRuns: count, seed }).map(([colour, luck, other, a, b]) => ({
    text: `w${a} ${labels[colour]} w${b}`,
    label: labels[luck < 7 ? colour : (colour + other) % 3],
  }));
}

describe('training a judge', () => {
  const judge = train([...SHOP_QUESTIONS, ...OUT_OF_SCOPE]);

  for (const [kind, text, label] of [
    ['new wording', 'any place to park a van?', 'parking'],
    ['typos and capitals', 'WIFFI PASWORD', 'wifi'],
    ['Thai without spaces', 'พรุ่งนี้เปิดกี่โมงครับ', 'hours'],
    ['digits that it never saw', 'จอดรถ 2 คันได้ไหม 1234', 'parking'],
  ]) {
    it(`reads ${kind}`, () => expect(judge.classify(text).label).to.equal(label));
  }

  it('is sure of what it was taught, and unsure of what is strange', () => {
    for (const { text } of SHOP_QUESTIONS) expect(judge.classify(text).confidence).to.be.above(0.8);
    for (const text of ['', 'zzzz qqqq', '🦆']) expect(judge.classify(text).confidence).to.be.below(0.5);
  });

  it('gives a real label with little confidence to a text that is out of scope', () => {
    expect(judge.labels).to.deep.equal(['hours', 'parking', 'wifi']);
    expect(judge.classify('football match tonight').label).to.be.oneOf(judge.labels);
    expect(sum(judge.probabilities('football match tonight'))).to.be.below(0.2);
  });

  it('takes a placeholder for a word, with or without spaces around it', () => {
    const masked = train([
      { text: 'ขอ \ue000 หน่อย', label: 'item' },
      { text: 'ขอ \ue001 หน่อย', label: 'option' },
    ]);
    expect(masked.classify('เอา\ue000ค่ะ').label).to.equal('item');
    expect(masked.classify('add\ue001please').label).to.equal('option');
  });

  it('learns one label, alone or against what is out of scope', () => {
    const wifi = SHOP_QUESTIONS.filter(({ label }) => label === 'wifi');
    expect(train(wifi.slice(0, 1)).classify('anything')).to.deep.equal({ label: 'wifi', confidence: 1 });
    const wary = train([...wifi, ...OUT_OF_SCOPE]);
    expect(wary.classify('wifi password?').confidence).to.be.above(0.7);
    expect(wary.classify('football tonight?').confidence).to.be.below(0.3);
  });

  it('refuses examples that have no label', () => {
    expect(() => train([])).to.throw('nothing to learn from');
    expect(() => train(OUT_OF_SCOPE)).to.throw('nothing to learn from');
  });

  it('gives the same bytes each time', () => {
    expect(train([...SHOP_QUESTIONS, ...OUT_OF_SCOPE]).serialise()).to.deep.equal(judge.serialise());
    expect(train(SHOP_QUESTIONS).fingerprint).not.to.equal(judge.fingerprint);
  });

  it('learns from the dev examples too, and reports progress to the end', () => {
    const progress = [];
    const dev = [{ text: 'may I bring my dog', label: 'pets' }];
    const learnt = train(SHOP_QUESTIONS, { dev, onProgress: (done) => progress.push(done) });
    expect(learnt.classify('can my dog come').label).to.equal('pets');
    expect(progress).to.deep.equal(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).to.equal(1);
  });

  for (const [source, dev] of [
    ['folds', []],
    ['dev examples', noisyExamples(1500, 3)],
  ]) {
    it(`is about as sure as it is right, calibrated on ${source}`, () => {
      const noisy = train(noisyExamples(2000, 1), { dev });
      const outcomes = noisyExamples(3000, 2).map(({ text, label }) => ({ ...noisy.classify(text), expected: label }));
      const { accuracy } = report(outcomes);
      expect(accuracy).to.be.above(0.65);
      expect(sum(outcomes.map(({ confidence }) => confidence)) / outcomes.length).to.be.closeTo(accuracy, 0.04);
    });
  }

  it('tells many labels apart that share their words, and reports progress to the end', () => {
    const [verbs, things] = ['book cancel move pay find'.split(' '), 'table room car ticket bike'.split(' ')];
    const asking = (frame) =>
      verbs.flatMap((verb) => things.map((thing) => ({ text: frame(verb, thing), label: `${verb} ${thing}` })));
    const frames = [(v, t) => `${v} my ${t}`, (v, t) => `please ${v} a ${t}`, (v, t) => `can you ${v} the ${t} today`];
    const progress = [];
    const many = train(frames.flatMap(asking), { onProgress: (done) => progress.push(done) });
    for (const { text, label } of asking((v, t) => `that ${t}, I need to ${v} it`))
      expect(many.classify(text).label).to.equal(label);
    expect(progress).to.deep.equal(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).to.equal(1);
  });

  it('reads only the start of a long text, however dense', () => {
    const start = '!?'.repeat(MAX_TEXT_LENGTH / 2);
    expect(judge.classify(start + ' wifi'.repeat(100_000))).to.deep.equal(judge.classify(start));
  });

  it('gives probabilities for any text after any examples', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom(...'เก้าอี่ a\n\u200b\ud83e') }),
    );
    const examples = fc.array(fc.record({ text, label: fc.constantFrom('a', 'b', '__proto__', null) }));
    fc.assert(
      fc.property(examples, text, (some, asked) => {
        const learnt = train([{ text: '', label: 'a' }, ...some]);
        const probabilities = learnt.probabilities(asked);
        for (const probability of probabilities) expect(probability).to.be.within(0, 1);
        expect(sum(probabilities)).to.be.at.most(1 + 1e-9);
        expect(learnt.classify(asked).confidence).to.equal(Math.max(...probabilities));
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});
