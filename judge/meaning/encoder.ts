import type { Pieces } from './pieces.js';

/** What a text means, as a direction of length 1, and what each piece of it does. */
export type Vector = Float32Array & { readonly pieces?: Pieces };

/** Turns texts into vectors, off the event loop. It never rejects: with no vector, a caller goes by the words alone. */
export interface Encoder {
  /** Whether it has loaded, and has proved to be the model that the shipped weights were fitted to. */
  readonly isStandard: boolean;
  /** For a message that somebody is waiting on. Gives nothing, at once, while it is loading, off or overloaded. */
  encode(text: string): Promise<Vector | undefined>;
  /**
   * For a text that can wait: until the encoder has loaded, and until no message needs it.
   * `keep` saves the vector on disk for the next start, so it is never for a customer's words.
   */
  encodeWhenIdle(text: string, options?: { readonly keep?: boolean }): Promise<Vector | undefined>;
}

export const NO_ENCODER: Encoder = {
  isStandard: false,
  encode: () => Promise.resolve(undefined),
  encodeWhenIdle: () => Promise.resolve(undefined),
};

/** The cosine: 1 for the same meaning, and near 0 for unrelated ones. */
export function similarity(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

export function toUnitLength(values: Float32Array): Vector {
  const length = Math.sqrt(similarity(values, values)) || 1;
  return values.map((value) => value / length);
}
