/**
 * The pieces into which the encoder cuts a text, each as its number and then the signs of what it means there, a bit
 * for each dimension. Signs compare as well as the values do, in a thirtieth of the room and time.
 */
export type Pieces = Int32Array;

const DIMENSIONS = 384;
const STRIDE = 1 + DIMENSIONS / 32;

export const NO_PIECES: Pieces = new Int32Array();

/** `states` holds a row of values for each number. */
export function piecesOf(numbers: readonly number[], states: Float32Array): Pieces {
  const pieces = new Int32Array(numbers.length * STRIDE);
  const width = states.length / numbers.length;
  numbers.forEach((number, piece) => {
    pieces[piece * STRIDE] = number;
    for (let at = 0; at < DIMENSIONS; at++)
      if (states[piece * width + at]! > 0) pieces[piece * STRIDE + 1 + (at >> 5)]! |= 1 << (at % 32);
  });
  return pieces;
}

export function numbersOf(pieces: Pieces): number[] {
  return [...pieces.filter((_, at) => at % STRIDE === 0)];
}

/** For each piece of a text, how like it the likest piece of the others is: from 0 for unrelated, to 1. */
export function echoesOf(text: Pieces, others: readonly Pieces[]): number[] {
  const echoes: number[] = [];
  for (let from = 0; from < text.length; from += STRIDE) {
    let fewest = DIMENSIONS / 2;
    for (const other of others)
      for (let to = 0; to < other.length; to += STRIDE) {
        let differing = 0;
        for (let at = 1; at < STRIDE; at++) differing += bitsIn(text[from + at]! ^ other[to + at]!);
        if (differing < fewest) fewest = differing;
      }
    echoes.push(1 - (2 * fewest) / DIMENSIONS);
  }
  return echoes;
}

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
