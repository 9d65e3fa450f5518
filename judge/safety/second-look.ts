import { readFileSync } from 'node:fs';
import type { Encoder, Vector } from '../meaning/encoder.js';
import { probabilitiesOf, type Scorer } from '../meaning/scorer.js';
import type { Danger } from '../understanding.js';

/** What `npm run fit-safety` writes. It is committed, since fitting needs the encoder and building must not. */
export type MeaningWeights = Readonly<Record<'emergency' | 'health', Scorer>>;

export const MEANING_WEIGHTS = new URL('meaning-weights.json', import.meta.url);

/** Odds by the words that count as a faint sign. */
const FAINT = 0.12;
/** By the meaning. The less else there is to explain a message, the lower its bar. */
const BARS = { unexplained: 0.6, seconding: 0.8, alone: 0.85, excused: 0.95, health: 0.5 };
/** A unit vector's parts are too small to learn from as they are. */
const SCALE = 4;

let weights: MeaningWeights | undefined;

export function inputsOf(vector: Vector): number[] {
  return Array.from(vector, (part) => part * SCALE);
}

/** Looks for danger told in words that we do not know. It only ever raises an alarm, and never delays one. */
export async function secondLook(danger: Danger, text: string, isUnclear: boolean, encoder: Encoder): Promise<Danger> {
  const isFaint = danger.emergencyOdds >= FAINT;
  // A cry for help may be mistaken for an order, so being understood does not spare a message about a person.
  const isWorthALook = isUnclear || danger.emergencyOdds > 0;
  const vector = !danger.emergency && isWorthALook && encoder.isStandard && (await encoder.encode(text));
  if (!vector) return danger;
  weights ??= JSON.parse(readFileSync(MEANING_WEIGHTS, 'utf8')) as MeaningWeights;
  const oddsBy = (scorer: Scorer): number => probabilitiesOf(scorer, [inputsOf(vector)])[0] ?? 0;
  const emergencyOdds = oddsBy(weights.emergency);
  if (emergencyOdds >= barFor(danger, isUnclear)) return { ...danger, emergency: true, emergencyOdds, health: true };
  return { ...danger, health: danger.health || ((isUnclear || isFaint) && oddsBy(weights.health) >= BARS.health) };
}

function barFor({ hasExcuse, emergencyOdds, allergies }: Danger, isUnclear: boolean): number {
  if (hasExcuse) return BARS.excused;
  if (isUnclear && emergencyOdds > 0 && allergies.length === 0) return BARS.unexplained;
  return emergencyOdds >= FAINT ? BARS.seconding : BARS.alone;
}
