import { hashFeatures, Kind, kindOf, MAX_FEATURES } from './features.js';

export interface SparseVector {
  readonly ids: Int32Array;
  readonly values: Float32Array;
}

/** All that a feature space consists of, in a form that can be stored. */
export interface FeatureTable {
  /** In ascending order. A feature's id is its place here. */
  readonly hashes: Int32Array;
  readonly rarity: Float32Array;
  readonly unseenRarity: number;
}

/** The share of a vector's squared length that each kind of feature gets, however many of that kind a text has. */
const SHARES = Float64Array.of(0.32, 0.32, 0.33, 0.03);

const ids = new Int32Array(MAX_FEATURES);
const values = new Float32Array(MAX_FEATURES);
const squares = new Float64Array(SHARES.length);

/** The root of the inverse document frequency: with the whole of it, rare words drown the common ones. */
const rarityOf = (textsWithIt: number, texts: number): number =>
  Math.sqrt(1 + Math.log((1 + texts) / (1 + textsWithIt)));

/** Numbers the features of some texts, and turns any text into a vector over them. */
export class FeatureSpace {
  /** For each value of a hash's high bits, the first id that has it or a higher one. */
  private readonly directory: Int32Array;
  private readonly shift: number;
  private readonly taken: Uint8Array;

  constructor(readonly table: FeatureTable) {
    const { hashes } = table;
    this.shift = Math.clz32(hashes.length | 1);
    this.directory = new Int32Array(2 ** (32 - this.shift) + 1);
    for (const hash of hashes) this.directory[this.bucketOf(hash) + 1]!++;
    for (let bucket = 1; bucket < this.directory.length; bucket++)
      this.directory[bucket]! += this.directory[bucket - 1]!;
    this.taken = new Uint8Array(hashes.length);
  }

  /** Most pairs of words occur once and teach nothing, so those in fewer than `minTextsPerPair` texts are left out. */
  static of(texts: readonly string[], minTextsPerPair = 1): FeatureSpace {
    const all = sortedFeaturesOf(texts);
    const hashes: number[] = [];
    const rarity: number[] = [];
    for (let start = 0, end = 0; start < all.length; start = end) {
      while (end < all.length && all[end] === all[start]) end++;
      if (kindOf(all[start]!) === Kind.pairs && end - start < minTextsPerPair) continue;
      hashes.push(all[start]!);
      rarity.push(rarityOf(end - start, texts.length));
    }
    return new FeatureSpace({
      hashes: new Int32Array(hashes),
      rarity: new Float32Array(rarity),
      unseenRarity: rarityOf(0, texts.length),
    });
  }

  get size(): number {
    return this.table.hashes.length;
  }

  /**
   * Unseen features take their part of the vector's length though they are not in it, so a strange text with one
   * familiar word gives weak evidence. The next call, on any space, overwrites the result.
   */
  vectorise(text: string): SparseVector {
    const { hashes, rarity, unseenRarity } = this.table;
    const { taken } = this;
    const features = hashFeatures(text);
    let count = 0;
    squares.fill(0);
    for (let at = 0; at < features.length; at++) {
      const hash = features[at]!;
      const id = this.idOf(hash);
      if (id < 0) squares[kindOf(hash)]! += unseenRarity * unseenRarity;
      else if (taken[id] === 0) {
        taken[id] = 1;
        ids[count++] = id;
        squares[kindOf(hash)]! += rarity[id]! * rarity[id]!;
      }
    }
    const scales = scalesFor(squares);
    for (let at = 0; at < count; at++) {
      const id = ids[at]!;
      taken[id] = 0;
      values[at] = rarity[id]! * scales[kindOf(hashes[id]!)]!;
    }
    return { ids: ids.subarray(0, count), values: values.subarray(0, count) };
  }

  private bucketOf(hash: number): number {
    // Flipping the sign bit keeps buckets in the order of the signed hashes.
    return (hash ^ 0x80000000) >>> this.shift;
  }

  private idOf(hash: number): number {
    const bucket = this.bucketOf(hash);
    for (let id = this.directory[bucket]!; id < this.directory[bucket + 1]!; id++) {
      if (this.table.hashes[id] === hash) return id;
    }
    return -1;
  }
}

/** What brings each kind to its share of a unit length. A text of one word has no pairs: the others divide that share. */
function scalesFor(squares: Float64Array): Float64Array {
  const present = SHARES.reduce((sum, share, kind) => (squares[kind]! > 0 ? sum + share : sum), 0);
  return SHARES.map((share, kind) => Math.sqrt(share / present / squares[kind]!));
}

/** Each feature, once for each text that has it. */
function sortedFeaturesOf(texts: readonly string[]): Int32Array {
  const perText = texts.map((text) =>
    hashFeatures(text)
      .sort()
      .filter((hash, at, sorted) => at === 0 || hash !== sorted[at - 1]),
  );
  const all = new Int32Array(perText.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const features of perText) {
    all.set(features, filled);
    filled += features.length;
  }
  return all.sort();
}
