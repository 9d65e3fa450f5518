import { createHash } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { FeatureSpace } from './feature-space.js';

export interface Example {
  readonly text: string;
  /** Null marks a text that is out of scope. */
  readonly label: string | null;
}

export interface Decision {
  /** The likeliest label, even for a text that is probably out of scope. */
  readonly label: string;
  /** The calibrated probability that the label is right. */
  readonly confidence: number;
}

/** Answers one question with probabilities over a closed set of labels. */
export interface Classifier {
  readonly labels: readonly string[];
  /** Changes whenever the answers may. */
  readonly fingerprint: string;
  classify(text: string): Decision;
  /** In the order of `labels`. What is missing from 1 is the probability that the text is out of scope. */
  probabilities(text: string): Float64Array;
}

export interface Model {
  readonly labels: readonly string[];
  readonly classes: number;
  readonly hashes: Int32Array;
  readonly rarity: Float32Array;
  readonly weights: Float32Array;
}

export function decide(labels: readonly string[], probabilities: Float64Array): Decision {
  const confidence = Math.max(...probabilities);
  return { label: labels[probabilities.indexOf(confidence)]!, confidence };
}

export class Judge implements Classifier {
  readonly labels: readonly string[];
  private readonly space: FeatureSpace;
  private digest?: string;

  constructor(private readonly model: Model) {
    this.labels = model.labels;
    this.space = new FeatureSpace(model.hashes, model.rarity);
  }

  static deserialise(bytes: Uint8Array): Judge {
    return new Judge(deserialize(bytes) as Model);
  }

  get fingerprint(): string {
    return (this.digest ??= createHash('sha256').update(this.serialise()).digest('hex').slice(0, 16));
  }

  classify(text: string): Decision {
    return decide(this.labels, this.probabilities(text));
  }

  probabilities(text: string): Float64Array {
    const { classes, weights } = this.model;
    const { ids, values } = this.space.vectorise(text);
    const scores = new Float64Array(classes);
    ids.forEach((id, at) => {
      for (let k = 0; k < classes; k++) scores[k]! += weights[id * classes + k]! * values[at]!;
    });
    const odds = scores.map((score) => Math.exp(6 * score));
    const total = odds.reduce((sum, value) => sum + value);
    return odds.slice(0, this.labels.length).map((value) => value / total);
  }

  serialise(): Uint8Array {
    return serialize(this.model);
  }
}
