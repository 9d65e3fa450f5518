import { readFileSync } from 'node:fs';
import type { Encoder, Vector } from '../meaning/encoder.js';
import { probabilitiesOf, type Scorer } from '../meaning/scorer.js';
import type { Danger } from '../understanding.js';

/** What `npm run fit-safety` writes. It is committed, since fitting needs the encoder and building must not. */
export type MeaningWeights = Readonly<Record<'emergency' | 'health', Scorer>>;

export const MEANING_WEIGHTS = new URL('meaning-weights.json', import.meta.url);

/** Odds by the words from which the meaning is worth a look, even in a message that was understood. */
const WORTH_A_LOOK = 0.12;
/** By the meaning: `alone` when the words gave no sign, `seconding` when they gave a faint one. */
const BARS = { alone: 0.9, seconding: 0.8, health: 0.5 };
/** A unit vector's parts are too small to learn from as they are. */
const SCALE = 4;

let weights: MeaningWeights | undefined;

export function inputsOf(vector: Vector): number[] {
  return Array.from(vector, (part) => part * SCALE);
}

/** Looks for danger told in words that we do not know. It only ever raises an alarm, and never delays one. */
export async function secondLook(danger: Danger, text: string, isUnclear: boolean, encoder: Encoder): Promise<Danger> {
  const isFaint = danger.emergencyOdds >= WORTH_A_LOOK;
  const vector = !danger.emergency && (isFaint || isUnclear) && encoder.isStandard && (await encoder.encode(text));
  if (!vector) return danger;
  weights ??= JSON.parse(readFileSync(MEANING_WEIGHTS, 'utf8')) as MeaningWeights;
  const oddsBy = (scorer: Scorer): number => probabilitiesOf(scorer, [inputsOf(vector)])[0] ?? 0;
  const emergencyOdds = oddsBy(weights.emergency);
  if (!danger.hasExcuse && emergencyOdds >= (isFaint ? BARS.seconding : BARS.alone))
    return { ...danger, emergency: true, emergencyOdds, health: true };
  return { ...danger, health: danger.health || oddsBy(weights.health) >= BARS.health };
}
