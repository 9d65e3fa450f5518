import { openSync, readSync } from 'node:fs';

interface Entry {
  readonly dtype: string;
  readonly shape: readonly number[];
  readonly data_offsets: readonly [number, number];
}

export interface Weights {
  readonly shape: readonly number[];
  readonly values: Float32Array;
}

const LENGTH_BYTES = 8;
/** The format's own limit. */
const MOST_HEADER_BYTES = 100_000_000;

/** A file of named weights, read piece by piece, so that its large table of words never has to be in memory. */
export class Safetensors {
  private readonly descriptor: number;
  private readonly entries: Readonly<Record<string, Entry>>;
  private readonly start: number;

  constructor(private readonly path: string) {
    this.descriptor = openSync(path, 'r');
    const length = Number(this.fill(Buffer.alloc(LENGTH_BYTES), 0).readBigUInt64LE());
    if (length > MOST_HEADER_BYTES) throw new Error(`${path} is not a safetensors file.`);
    this.entries = JSON.parse(this.fill(Buffer.alloc(length), LENGTH_BYTES).toString()) as Record<string, Entry>;
    this.start = LENGTH_BYTES + length;
  }

  weights(name: string): Weights {
    const { shape, data_offsets: offsets } = this.entry(name);
    const values = new Float32Array(shape.reduce((size, side) => size * side, 1));
    return { shape, values: this.fill(values, this.start + offsets[0]) };
  }

  rows(name: string, indexes: readonly number[]): Weights {
    const { shape, data_offsets: offsets } = this.entry(name);
    const width = shape[1] ?? 0;
    const values = new Float32Array(indexes.length * width);
    for (const [at, index] of indexes.entries()) {
      const row = values.subarray(at * width, (at + 1) * width);
      this.fill(row, this.start + offsets[0] + index * row.byteLength);
    }
    return { shape: [indexes.length, width], values };
  }

  private entry(name: string): Entry {
    const entry = this.entries[name];
    if (entry?.dtype !== 'F32') throw new Error(`${this.path} has no 32-bit weights called ${name}.`);
    return entry;
  }

  private fill<Bytes extends NodeJS.ArrayBufferView>(bytes: Bytes, position: number): Bytes {
    if (readSync(this.descriptor, bytes, 0, bytes.byteLength, position) < bytes.byteLength)
      throw new Error(`${this.path} is cut short.`);
    return bytes;
  }
}
