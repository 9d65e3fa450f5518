import { expect } from 'chai';
import { adapt } from '../../../judge/classifier/adapt.js';
import { train } from '../../../judge/classifier/train.js';
import { OUT_OF_SCOPE, SHOP_QUESTIONS, sum } from './examples.js';

describe('adapting a judge to daily use', () => {
  const reference = train([...SHOP_QUESTIONS, ...OUT_OF_SCOPE]);
  const lesson = { text: 'what is the spot for my scooter', label: 'parking' };

  it('learns a lesson and texts like it, and leaves the others as they were', () => {
    const adapted = adapt(reference, [lesson], SHOP_QUESTIONS);
    expect(reference.classify(lesson.text).label).not.to.equal('parking');
    expect(adapted.classify(lesson.text).confidence).to.be.above(0.9);
    expect(adapted.classify('what is the spot for scooters').label).to.equal('parking');
    expect(adapted.classify('เปิดกี่โมง').confidence).to.be.closeTo(reference.classify('เปิดกี่โมง').confidence, 1e-9);
    expect(adapted.fingerprint).not.to.equal(reference.fingerprint);
  });

  for (const beta of [0.5, 5]) {
    it(`multiplies the odds of a lesson's own text by e^(1/β), at β = ${beta}`, () => {
      const odds = ({ 1: parking }) => parking / (1 - parking);
      const adapted = adapt(reference, [lesson], [], beta);
      const gain = odds(adapted.probabilities(lesson.text)) / odds(reference.probabilities(lesson.text));
      expect(gain).to.be.closeTo(Math.exp(1 / beta), 1e-3);
    });
  }

  it('keeps the reference when a lesson would spoil an example that must pass', () => {
    const wrong = { text: 'do you have wifi', label: 'hours' };
    expect(adapt(reference, [wrong], [], 0.01).classify(wrong.text).label).to.equal('hours');
    expect(adapt(reference, [wrong], SHOP_QUESTIONS, 0.01)).to.equal(reference);
  });

  it('adopts the harmless lessons beside one that is not', () => {
    const wrong = { text: 'do you have wifi', label: 'hours' };
    const adapted = adapt(reference, [wrong, lesson], SHOP_QUESTIONS);
    expect(adapted.classify(lesson.text).label).to.equal('parking');
    for (const { text } of SHOP_QUESTIONS)
      expect(adapted.classify(text).label).to.equal(reference.classify(text).label);
  });

  it('does not hold against a lesson what the reference gets wrong too', () => {
    expect(adapt(reference, [lesson], [{ text: 'do you have wifi', label: 'hours' }])).not.to.equal(reference);
  });

  it('follows the latest lesson on a text, however often the earlier one came', () => {
    const lessons = [lesson, lesson, lesson, { ...lesson, label: 'hours' }];
    expect(adapt(reference, lessons, []).classify(lesson.text).label).to.equal('hours');
  });

  it('learns that a text is out of scope', () => {
    const text = 'is the national park open';
    expect(sum(adapt(reference, [{ text, label: null }], []).probabilities(text))).to.be.below(0.1);
  });

  it('ignores a label that the reference lacks, and refuses a β of 0', () => {
    expect(adapt(reference, [{ text: 'hello', label: 'greeting' }], [])).to.equal(reference);
    expect(() => adapt(reference, [lesson], [], 0)).to.throw('above 0');
  });
});
