// Fits the second look for danger to the safety examples and the training corpus. It needs the standard encoder.
import { writeFileSync } from 'node:fs';
import { loadedEncoder } from '../../bot/encoder.js';
import { labelledMessages } from '../../judge/safety/examples.js';
import { Safety } from '../../judge/safety/safety.js';
import { inputsOf, MEANING_WEIGHTS, type MeaningWeights } from '../../judge/safety/second-look.js';
import { readLines } from '../../judge/text/language-data.js';
import { TO_STDERR } from '../../bot/commands/stderr-log.js';
import { digestOfSafetyExamples } from './digests.js';
import { type Choice, fitScorer } from './fit-scorer.js';

const encoder = await loadedEncoder(process.env, TO_STDERR);
if (!encoder?.isStandard) throw new Error('Fitting needs the standard encoder.');

const safety = new Safety({ items: [], groups: [], faqs: [], allergens: [] });
const ofHealth = readLines('safety/health-examples').get('health') ?? [];
const messages = [...labelledMessages(), ...ofHealth.map((text) => ({ text, label: 'health' }))];
const choices: Record<'emergency' | 'health', Choice[]> = { emergency: [], health: [] };
for (const { text, label } of new Map(messages.map((message) => [message.text, message])).values()) {
  const vector = await encoder.encodeWhenIdle(text, { keep: true });
  if (!vector) throw new Error('The encoder stopped.');
  const candidates = [inputsOf(vector)];
  const choice = (isSo: boolean): Choice => ({ candidates, right: isSo ? 0 : -1, weight: 1 });
  choices.emergency.push(choice(label === 'emergency'));
  // A harmless message may speak of health all the same, so one that seems to is left out.
  const isHealth = label === 'emergency' || label === 'allergy' || label === 'health';
  if (isHealth || !safety.read(text).health) choices.health.push(choice(isHealth));
}
encoder.stop();

const weights: MeaningWeights = {
  learntFrom: digestOfSafetyExamples(),
  emergency: fitScorer(choices.emergency),
  health: fitScorer(choices.health),
};
writeFileSync(MEANING_WEIGHTS, `${JSON.stringify(weights)}\n`);
