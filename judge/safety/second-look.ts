import { readFileSync } from 'node:fs';
import { MAX_TEXT_LENGTH } from '../classifier/features.js';
import type { Encoder, Vector } from '../meaning/encoder.js';
import { probabilitiesOf, type Scorer } from '../meaning/scorer.js';
import type { Danger } from '../understanding.js';
import { evidenceIn } from './evidence.js';
import { oddsOf } from './safety-judge.js';

/** What `npm run fit-safety` writes. It is committed, since fitting needs the encoder and building must not. */
export interface MeaningWeights {
  /** A digest of the examples. */
  readonly learntFrom: string;
  readonly emergency: Scorer;
  readonly health: Scorer;
}

export const MEANING_WEIGHTS = new URL('meaning-weights.json', import.meta.url);

/** Odds at first look that count as a faint sign. */
const FAINT = 0.12;
/** The less else there is to explain a message, the lower its bar. */
const BARS = { unexplained: 0.45, seconding: 0.6, alone: 0.7, excused: 0.85, health: 0.5 };
/** A unit vector's parts are too small to learn from as they are. */
const SCALE = 4;

let weights: MeaningWeights | undefined;

export function inputsOf(vector: Vector): number[] {
  return Array.from(vector, (part) => part * SCALE);
}

/** Looks for danger told with no sign that we know. It only ever raises an alarm, and never delays one. */
export async function secondLook(danger: Danger, text: string, isUnclear: boolean, encoder: Encoder): Promise<Danger> {
  // A cry for help may be mistaken for an order, so being understood does not spare a message about a person.
  if (danger.emergency || !(isUnclear || danger.emergencyOdds > 0)) return danger;
  const byWords = oddsOf(evidenceIn(text.slice(0, MAX_TEXT_LENGTH)), ['words']).emergency;
  const vector = encoder.isStandard ? await encoder.encode(text) : undefined;
  const emergencyOdds = vector ? between(byWords, byMeaning('emergency', vector)) : byWords;
  if (emergencyOdds >= barFor(danger, isUnclear)) return { ...danger, emergency: true, emergencyOdds, health: true };
  const mayBeHealth = vector && (isUnclear || danger.emergencyOdds >= FAINT);
  return mayBeHealth && byMeaning('health', vector) >= BARS.health ? { ...danger, health: true } : danger;
}

function byMeaning(concern: 'emergency' | 'health', vector: Vector): number {
  weights ??= JSON.parse(readFileSync(MEANING_WEIGHTS, 'utf8')) as MeaningWeights;
  return probabilitiesOf(weights[concern], [inputsOf(vector)])[0] ?? 0;
}

/** Halfway in log odds. Words and meaning go wrong on different messages, and together find twice what meaning does. */
function between(one: number, other: number): number {
  const [yes, no] = [Math.sqrt(one * other), Math.sqrt((1 - one) * (1 - other))];
  return yes / (yes + no);
}

function barFor({ hasExcuse, emergencyOdds, allergies }: Danger, isUnclear: boolean): number {
  if (hasExcuse) return BARS.excused;
  if (isUnclear && emergencyOdds > 0 && allergies.length === 0) return BARS.unexplained;
  return emergencyOdds >= FAINT ? BARS.seconding : BARS.alone;
}
