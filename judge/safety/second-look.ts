import type { Encoder } from '../meaning/encoder.js';
import type { Danger } from '../understanding.js';

export async function secondLook(danger: Danger, _encoder: Encoder, _unclear: string | undefined): Promise<Danger> {
  return danger;
}
