import { hashFeatures, Kind, kindOf, MAX_FEATURES } from './features.js';

export interface SparseVector {
  readonly ids: Int32Array;
  readonly values: Float32Array;
}

/** An example to learn from. */
export interface Row extends SparseVector {
  /** The number of the row's class. */
  readonly target: number;
}

/** All that a feature space consists of, in a form that can be stored. */
export interface FeatureTable {
  /** A feature's id is its place here. The commonest come first, so that what is read most shares the processor's cache. */
  readonly hashes: Int32Array;
  readonly rarity: Float32Array;
  readonly unseenRarity: number;
}

/** The share of a vector's squared length that each kind of feature gets, however many of that kind a text has. */
const SHARES = Float64Array.of(0.32, 0.32, 0.33, 0.03);

const UNSEEN = -1;

// Working space, shared by all calls: allocating typed arrays would cost more than filling them.
const kinds = new Uint8Array(MAX_FEATURES);
const ids = new Int32Array(MAX_FEATURES);
const values = new Float32Array(MAX_FEATURES);
const scales = new Float64Array(SHARES.length);
const squares = new Float64Array(SHARES.length);

/** The root of the inverse document frequency: with the whole of it, rare words drown the common ones. */
const rarityOf = (textsWithIt: number, texts: number): number =>
  Math.sqrt(1 + Math.log((1 + texts) / (1 + textsWithIt)));

/** Numbers the features of some texts, and turns any text into a vector over them. */
export class FeatureSpace {
  /** A hash table with open addressing, several times quicker here than a Map. A slot is a hash and its id, or two -1s. */
  private readonly slots: Int32Array;
  private readonly taken: Uint8Array;

  constructor(readonly table: FeatureTable) {
    const { hashes } = table;
    this.slots = new Int32Array(4 * 2 ** Math.ceil(Math.log2(hashes.length + 1))).fill(UNSEEN);
    for (let id = 0; id < hashes.length; id++) {
      const slot = slotOf(this.slots, hashes[id]!);
      this.slots[slot] = hashes[id]!;
      this.slots[slot + 1] = id;
    }
    this.taken = new Uint8Array(hashes.length);
  }

  /** Most pairs of words occur once and teach nothing, so those in fewer than `minTextsPerPair` texts are left out. */
  static of(texts: readonly string[], minTextsPerPair = 1): FeatureSpace {
    const all = sortedFeaturesOf(texts);
    const kept: { hash: number; count: number }[] = [];
    for (let start = 0, end = 0; start < all.length; start = end) {
      const hash = all[start]!;
      while (end < all.length && all[end] === hash) end++;
      if (kindOf(hash) !== Kind.pairs || end - start >= minTextsPerPair) kept.push({ hash, count: end - start });
    }
    kept.sort((a, b) => b.count - a.count);
    return new FeatureSpace({
      hashes: new Int32Array(kept.map(({ hash }) => hash)),
      rarity: new Float32Array(kept.map(({ count }) => rarityOf(count, texts.length))),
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
    const { rarity, unseenRarity } = this.table;
    const { slots, taken } = this;
    const features = hashFeatures(text);
    // This loop only warms the cache: having no branch, it lets the processor fetch many slots from memory at once.
    for (let at = 0; at < features.length; at++) ids[at] = slots[homeOf(slots, features[at]!)]!;

    let count = 0;
    squares.fill(0);
    for (let at = 0; at < features.length; at++) {
      const hash = features[at]!;
      const id = slots[slotOf(slots, hash) + 1]!;
      if (id === UNSEEN) squares[kindOf(hash)]! += unseenRarity * unseenRarity;
      else if (taken[id] === 0) {
        taken[id] = 1;
        kinds[count] = kindOf(hash);
        ids[count++] = id;
      }
    }
    for (let at = 0; at < count; at++) {
      const value = (values[at] = rarity[ids[at]!]!);
      squares[kinds[at]!]! += value * value;
      taken[ids[at]!] = 0;
    }
    setScales();
    for (let at = 0; at < count; at++) values[at]! *= scales[kinds[at]!]!;
    return { ids: ids.subarray(0, count), values: values.subarray(0, count) };
  }
}

const homeOf = (slots: Int32Array, hash: number): number => (hash >>> 1) & (slots.length - 2);

/** The slot that holds a hash, or the empty one where it belongs. */
function slotOf(slots: Int32Array, hash: number): number {
  let slot = homeOf(slots, hash);
  while (slots[slot] !== hash && slots[slot + 1] !== UNSEEN) slot = (slot + 2) & (slots.length - 2);
  return slot;
}

/** Finds what brings each kind to its share of a unit length. One word has no pairs: the others divide that share. */
function setScales(): void {
  let present = 0;
  for (let kind = 0; kind < SHARES.length; kind++) if (squares[kind]! > 0) present += SHARES[kind]!;
  for (let kind = 0; kind < SHARES.length; kind++) scales[kind] = Math.sqrt(SHARES[kind]! / present / squares[kind]!);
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
