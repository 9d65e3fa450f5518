import { createHash } from 'node:crypto';
import type { FeatureTable } from './feature-space.js';
import type { Weights } from './weights.js';

export interface Model {
  readonly labels: readonly string[];
  /** One more than the labels if the model has a last class for what is out of scope. */
  readonly classes: number;
  readonly temperature: number;
  readonly table: FeatureTable;
  readonly weights: Weights;
}

interface Header extends Pick<Model, 'labels' | 'classes' | 'temperature'> {
  readonly unseenRarity: number;
  readonly features: number;
  readonly entries: number;
}

/** Raise this whenever features are hashed or weighted differently. Whoever keeps built models should key them on it. */
export const MODEL_FORMAT = 2;

// A file is: this signature, the SHA-256 of all that follows it, a line of JSON (the header), and the arrays' bytes.
const FAMILY = 'continuum-judge ';
const SIGNATURE = `${FAMILY}${MODEL_FORMAT}\n`;
const BODY_START = SIGNATURE.length + 32;
const REMEDY = 'Make a new one with `continuum judge train`.';

const checksumOf = (body: Uint8Array): Buffer => createHash('sha256').update(body).digest();

export function encodeModel({ table, weights, ...settings }: Model): Uint8Array {
  const header: Header = {
    ...settings,
    unseenRarity: table.unseenRarity,
    features: table.hashes.length,
    entries: weights.entries.length,
  };
  const arrays = [table.hashes, table.rarity, weights.starts, weights.entries];
  const body = Buffer.concat([
    Buffer.from(`${JSON.stringify(header)}\n`),
    ...arrays.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength)),
  ]);
  return Buffer.concat([Buffer.from(SIGNATURE), checksumOf(body), body]);
}

export function decodeModel(bytes: Uint8Array): Model {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const signature = file.toString('latin1', 0, SIGNATURE.length);
  if (!signature.startsWith(FAMILY)) throw new Error(`This is not a judge's model. ${REMEDY}`);
  if (signature !== SIGNATURE) throw new Error(`This model is from another version of Continuum. ${REMEDY}`);
  const body = file.subarray(BODY_START);
  if (!checksumOf(body).equals(file.subarray(SIGNATURE.length, BODY_START))) {
    throw new Error(`This model is damaged or cut short: its checksum does not match. ${REMEDY}`);
  }

  let offset = body.indexOf('\n') + 1;
  const { unseenRarity, features, entries, ...settings } = JSON.parse(body.toString('utf8', 0, offset)) as Header;
  const read = <T extends ArrayBufferView>(array: T): T => {
    offset += body.copy(new Uint8Array(array.buffer), 0, offset);
    return array;
  };
  return {
    ...settings,
    table: { hashes: read(new Int32Array(features)), rarity: read(new Float32Array(features)), unseenRarity },
    weights: {
      starts: read(new Int32Array(features + 1)),
      entries: read(new Int32Array(entries)),
    },
  };
}

export const fingerprintOf = (content: Uint8Array | string): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);
