import { normalise } from './calibration.js';
import { FeatureSpace } from './feature-space.js';
import { type Classifier, decide, type Decision, type Example } from './judge.js';
import { fingerprintOf } from './model-file.js';

/** A lesson multiplies the odds of its label by e^(1/β) for its own text, and by less for texts like it. */
export const DEFAULT_BETA = 0.125;

/** Texts that are less alike than this share only everyday words, and earn no reward. */
const UNRELATED = 0.3;

/**
 * Reweights a judge by the lessons of daily use: π(y|x) ∝ π_ref(y|x) · exp(reward(x,y) / β). A larger β brakes harder.
 * Lessons come oldest first; those with a label that the reference lacks are ignored.
 * A lesson that would spoil an example of `mustStillPass` that the reference gets right is left out, and the rest are
 * adopted. Returns the reference itself if none is left.
 */
export function adapt(
  reference: Classifier,
  lessons: readonly Example[],
  mustStillPass: readonly Example[],
  beta = DEFAULT_BETA,
): Classifier {
  if (!(beta > 0)) throw new RangeError(`β must be above 0, but is ${beta}.`);
  const usable = lessons.filter(({ label }) => label === null || reference.labels.includes(label));
  const latest = [...new Map(usable.map((lesson) => [lesson.text, lesson])).values()];
  if (latest.length === 0) return reference;
  const adapted = new AdaptedJudge(reference, latest, mustStillPass, beta);
  return adapted.adopted.size > 0 ? adapted : reference;
}

interface Posting {
  readonly lessons: number[];
  readonly values: number[];
}

class AdaptedJudge implements Classifier {
  readonly labels: readonly string[];
  readonly fingerprint: string;
  /** The places of the lessons that spoil nothing. */
  readonly adopted: Set<number>;
  private readonly space: FeatureSpace;
  /** For each feature, the lessons that have it. */
  private readonly postings: Posting[] = [];
  /** Each lesson's place in `labels`; out of scope comes after the last. */
  private readonly targets: readonly number[];

  constructor(
    private readonly reference: Classifier,
    lessons: readonly Example[],
    mustStillPass: readonly Example[],
    private readonly beta: number,
  ) {
    this.labels = reference.labels;
    this.targets = lessons.map(({ label }) => (label === null ? this.labels.length : this.labels.indexOf(label)));
    this.space = FeatureSpace.of(lessons.map(({ text }) => text));
    lessons.forEach(({ text }, lesson) => {
      const { ids, values } = this.space.vectorise(text);
      ids.forEach((id, at) => {
        const posting = (this.postings[id] ??= { lessons: [], values: [] });
        posting.lessons.push(lesson);
        posting.values.push(values[at]!);
      });
    });
    this.adopted = new Set(lessons.keys());
    for (const example of mustStillPass) this.dropSpoilersOf(example);
    const kept = lessons.map(({ text, label }, lesson) => [text, label, this.adopted.has(lesson)]);
    this.fingerprint = fingerprintOf(JSON.stringify([reference.fingerprint, beta, kept]));
  }

  classify(text: string): Decision {
    return decide(this.labels, this.probabilities(text));
  }

  probabilities(text: string): Float64Array {
    const prior = this.reference.probabilities(text);
    const outOfScope = Math.max(0, 1 - prior.reduce((sum, probability) => sum + probability));
    const logits = this.rewards(text).map((reward, k) => Math.log(prior[k] ?? outOfScope) + reward / this.beta);
    const highest = Math.max(...logits);
    return normalise(logits.map((logit) => Math.exp(logit - highest))).slice(0, this.labels.length);
  }

  /** Rewards do not add up, so lessons that are harmless one by one are harmless together. */
  private dropSpoilersOf({ text, label }: Example): void {
    const rewarded = this.rewardsByLesson(text);
    if (label === null || rewarded.length === 0) return;
    const prior = this.reference.probabilities(text);
    const decision = decide(this.labels, prior);
    if (decision.label !== label) return;
    for (const [lesson, reward] of rewarded) {
      const target = this.targets[lesson]!;
      const overturns = (prior[target] ?? 0) * Math.exp(reward / this.beta) >= decision.confidence;
      if (overturns && this.labels[target] !== label) this.adopted.delete(lesson);
    }
  }

  /** From 0 to 1 for each label, by its nearest lesson alone, so that repeating a lesson adds nothing. */
  private rewards(text: string): Float64Array {
    const rewards = new Float64Array(this.labels.length + 1);
    for (const [lesson, reward] of this.rewardsByLesson(text)) {
      const target = this.targets[lesson]!;
      rewards[target] = Math.max(rewards[target]!, reward);
    }
    return rewards;
  }

  /** The adopted lessons that are like the text, each with its reward. */
  private rewardsByLesson(text: string): [number, number][] {
    const { ids, values } = this.space.vectorise(text);
    const cosines = new Float64Array(this.targets.length);
    for (let at = 0; at < ids.length; at++) {
      const posting = this.postings[ids[at]!]!;
      for (let entry = 0; entry < posting.lessons.length; entry++) {
        cosines[posting.lessons[entry]!]! += values[at]! * posting.values[entry]!;
      }
    }
    // Squared, or a loose likeness overturns shipped examples, and few lessons are adopted.
    return [...this.adopted]
      .filter((lesson) => cosines[lesson]! > UNRELATED)
      .map((lesson) => [lesson, ((cosines[lesson]! - UNRELATED) / (1 - UNRELATED)) ** 2]);
  }
}
