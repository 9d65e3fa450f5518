import type { Vector } from '../../judge/meaning/encoder.js';

export const STANDARD_MODEL = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';

/** A model is known by what it makes of this, whatever its name or folder. */
export const PROBE = 'Is there a car park? มีที่จอดรถไหม';
const STANDARD_PROBE_STARTS = [
  0.117, -0.013, 0.035, 0.035, -0.036, 0.031, 0.039, -0.055, -0.055, -0.015, 0.012, -0.067,
];
/** Two kinds of processor differ by a few thousandths. */
const TOLERANCE = 0.025;

export function isStandard(probe: Vector): boolean {
  return STANDARD_PROBE_STARTS.every((value, at) => Math.abs(value - (probe[at] ?? Infinity)) < TOLERANCE);
}

/** Another model's similarities lie on another scale, and would draw wrong answers with confidence. */
export class WrongModel extends Error {
  constructor() {
    super(`The bot's probabilities were fitted to ${STANDARD_MODEL}. Name that model, or a copy or ONNX export of it.`);
  }
}
