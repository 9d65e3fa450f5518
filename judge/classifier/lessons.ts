import { normalise } from './calibration.js';
import { hashFeatures, Kind, kindOf } from './features.js';

/** A lesson multiplies the odds of its label by e^(1/β) for its own text, and by less for texts like it. */
const BETA = 0.1;
/** Texts that are less alike than this share only everyday words, and earn no reward. */
const UNRELATED = 0.3;
/** A label that the judge has ruled out can still be taught. */
const LEAST_CHANCE = 0.001;

/** Reweights a judge by the labels of daily use: π(y|x) ∝ π_ref(y|x) · exp(reward(x,y) / β). */
export class Lessons {
  private readonly byText = new Map<string, { readonly label: number; readonly features: ReadonlySet<number> }>();

  /**
   * Lessons come newest first, and the newest on a text wins. A label is a place among the probabilities. Only the texts
   * that `earlier` lacks are read.
   */
  constructor(lessons: readonly { readonly text: string; readonly label: number }[], earlier?: Lessons) {
    for (const { text, label } of lessons.toReversed())
      this.byText.set(text, { label, features: earlier?.byText.get(text)?.features ?? featuresOf(text) });
  }

  /** Each label is rewarded for its nearest lesson alone, so that repeating a lesson adds nothing. */
  reweigh(text: string, probabilities: Float64Array): Float64Array {
    if (this.byText.size === 0) return probabilities;
    const own = [...featuresOf(text)];
    const rewards = new Float64Array(probabilities.length);
    for (const { label, features } of this.byText.values()) {
      const cosine = own.filter((feature) => features.has(feature)).length / Math.sqrt(own.length * features.size);
      if (cosine > UNRELATED) rewards[label] = Math.max(rewards[label]!, (cosine - UNRELATED) / (1 - UNRELATED));
    }
    return normalise(
      probabilities.map(
        (probability, label) => probability + Math.max(probability, LEAST_CHANCE) * Math.expm1(rewards[label]! / BETA),
      ),
    );
  }
}

function featuresOf(text: string): Set<number> {
  return new Set(hashFeatures(text).filter((hash) => kindOf(hash) === Kind.words || kindOf(hash) === Kind.letters));
}
