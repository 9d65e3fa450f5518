import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { digestOfIntentExamples, digestOfSafetyExamples } from '../../corpus/tools/digests.js';
import { shippedModel } from '../../judge/intent/shipped.js';
import { MEANING_WEIGHTS, type MeaningWeights } from '../../judge/safety/second-look.js';

describe('The committed models', () => {
  it('know the intents of today’s examples', () => {
    const { learntFrom } = shippedModel().decision;
    expect(learntFrom, 'The examples have changed. Run `npm run train`').to.equal(digestOfIntentExamples());
  });

  it('know the dangers of today’s examples', () => {
    const { learntFrom } = JSON.parse(readFileSync(MEANING_WEIGHTS, 'utf8')) as MeaningWeights;
    expect(learntFrom, 'The examples have changed. Run `npm run fit-safety`').to.equal(digestOfSafetyExamples());
  });
});
