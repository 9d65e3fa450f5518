/** Only this many UTF-16 units of a text are read, which bounds the time that one decision takes. */
export const MAX_TEXT_LENGTH = 1000;

/** The low bit of a feature's hash says which block it belongs to. */
export const BLOCKS = 2;

const mix = (hash: number, value: number): number => {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
};

const hashes = new Int32Array(MAX_TEXT_LENGTH * 16);

/** Hashes of a text's n-grams. The result is valid until the next call. */
export function hashFeatures(text: string): Int32Array {
  const line = ` ${text.slice(0, MAX_TEXT_LENGTH).toLowerCase()} `;
  let count = 0;
  for (let start = 0; start < line.length; start++) {
    let hash = mix(1, line.charCodeAt(start));
    for (let end = start + 1; end < Math.min(start + 5, line.length); end++) {
      hash = mix(hash, line.charCodeAt(end));
      hashes[count++] = hash | 1;
    }
  }
  let previous = 0;
  for (const word of line.match(/[\p{L}\p{M}\p{N}]+|\p{Co}/gu) ?? []) {
    let hash = 2;
    for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
    hashes[count++] = (hash & ~1) | 2;
    hashes[count++] = (mix(mix(3, previous), hash) & ~1) | 2;
    previous = hash;
  }
  return hashes.subarray(0, count);
}
