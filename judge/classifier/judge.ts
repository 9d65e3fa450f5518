import { calibrator, indexOfHighest } from './calibration.js';
import { FeatureSpace } from './feature-space.js';
import { decodeModel, encodeModel, fingerprintOf, type Model } from './model-file.js';
import { score } from './weights.js';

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

export function decide(labels: readonly string[], probabilities: Float64Array): Decision {
  const best = indexOfHighest(probabilities, labels.length);
  return { label: labels[best]!, confidence: probabilities[best]! };
}

/** A linear model over words, pairs of words and runs of letters, with one temperature. `train` makes one. */
export class Judge implements Classifier {
  readonly labels: readonly string[];
  private readonly space: FeatureSpace;
  private readonly calibrate: (scores: Float64Array) => Float64Array;
  private readonly scratch: Float64Array;
  private knownFingerprint?: string;

  constructor(private readonly model: Model) {
    this.labels = model.labels;
    this.space = new FeatureSpace(model.table);
    this.calibrate = calibrator(model.classes, model.temperature);
    this.scratch = new Float64Array(model.classes);
  }

  /** Throws if the bytes are not a whole model in this version's format. */
  static deserialise(bytes: Uint8Array): Judge {
    return new Judge(decodeModel(bytes));
  }

  get fingerprint(): string {
    return (this.knownFingerprint ??= fingerprintOf(this.serialise()));
  }

  classify(text: string): Decision {
    return decide(this.labels, this.weigh(text));
  }

  probabilities(text: string): Float64Array {
    return this.weigh(text).slice(0, this.labels.length);
  }

  serialise(): Uint8Array {
    return encodeModel(this.model);
  }

  private weigh(text: string): Float64Array {
    return this.calibrate(score(this.model.weights, this.space.vectorise(text), this.scratch));
  }
}
