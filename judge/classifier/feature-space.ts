import { BLOCKS, hashFeatures } from './features.js';

export interface SparseVector {
  readonly ids: Int32Array;
  readonly values: Float32Array;
}

/** The features seen in some texts, numbered and weighted by rarity. */
export class FeatureSpace {
  private readonly ids = new Map<number, number>();

  constructor(
    readonly hashes: Int32Array,
    readonly rarity: Float32Array,
  ) {
    hashes.forEach((hash, id) => this.ids.set(hash, id));
  }

  static of(texts: readonly string[]): FeatureSpace {
    const counts = new Map<number, number>();
    for (const text of texts)
      for (const hash of new Set(hashFeatures(text))) counts.set(hash, (counts.get(hash) ?? 0) + 1);
    const rarity = Float32Array.from(counts.values(), (count) => 1 + Math.log((1 + texts.length) / (1 + count)));
    return new FeatureSpace(Int32Array.from(counts.keys()), rarity);
  }

  vectorise(text: string): SparseVector {
    const found: number[] = [];
    const squares = new Float64Array(BLOCKS);
    for (const hash of new Set(hashFeatures(text))) {
      const id = this.ids.get(hash);
      squares[hash & 1]! += id === undefined ? 25 : this.rarity[id]! ** 2;
      if (id !== undefined) found.push(id);
    }
    const values = found.map((id) => this.rarity[id]! / Math.sqrt(BLOCKS * squares[this.hashes[id]! & 1]!));
    return { ids: Int32Array.from(found), values: Float32Array.from(values) };
  }
}
