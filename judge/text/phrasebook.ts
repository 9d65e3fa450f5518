import type { Span } from './normalise.js';
import { type Token, tokenise } from './tokens.js';

/** Tokens `from` up to `to`, which is excluded. The span is the same stretch in the customer's own text. */
export interface TokenRange extends Span {
  readonly from: number;
  readonly to: number;
}

export interface Found<Meaning> extends TokenRange {
  /** Every meaning under which the phrase is listed. */
  readonly meanings: readonly Meaning[];
}

const ROOT = 0;

export function rangeOf(tokens: readonly Token[], from: number, to: number): TokenRange {
  return { from, to, start: tokens[from]!.start, end: tokens[to - 1]!.end };
}

/** Finds known phrases, whatever their case, plural or spacing, in a time that does not grow with their number. */
export class Phrasebook<Meaning = string> {
  /** A tree of numbered branches, filed by token: a Map on each branch would take several times the memory. */
  private readonly nextByToken = new Map<string, Map<number, number>>();
  /** By branch: those of the phrase that ends there. */
  private readonly meanings: (readonly Meaning[] | undefined)[] = [undefined];

  /** Takes each meaning with its phrases, as `readWords` gives them. */
  constructor(lists: Iterable<readonly [Meaning, readonly string[]]> = []) {
    for (const [meaning, phrases] of lists) for (const phrase of phrases) this.add(phrase, meaning);
  }

  add(phrase: string, meaning: Meaning): void {
    let branch = ROOT;
    for (const { key } of tokenise(phrase)) {
      const next = this.nextByToken.get(key) ?? new Map<number, number>();
      this.nextByToken.set(key, next);
      if (!next.has(branch)) next.set(branch, this.meanings.push(undefined) - 1);
      branch = next.get(branch)!;
    }
    const known = this.meanings[branch] ?? [];
    if (!known.includes(meaning)) this.meanings[branch] = known.concat([meaning]);
  }

  /** The longest phrase that starts at a token. */
  at(tokens: readonly Token[], from: number): Found<Meaning> | undefined {
    let meanings: readonly Meaning[] | undefined;
    let end = from;
    let branch: number | undefined = ROOT;
    for (let to = from; to < tokens.length && (branch = this.nextByToken.get(tokens[to]!.key)?.get(branch)); to++) {
      if (this.meanings[branch]) [meanings, end] = [this.meanings[branch], to + 1];
    }
    return meanings && { ...rangeOf(tokens, from, end), meanings };
  }

  /** From left to right, the longest first and none overlapping. So a longer phrase hides a look-alike inside it. */
  find(tokens: readonly Token[]): Found<Meaning>[] {
    const all: Found<Meaning>[] = [];
    for (let from = 0; from < tokens.length;) {
      const found = this.at(tokens, from);
      if (found) all.push(found);
      from = found?.to ?? from + 1;
    }
    return all;
  }
}
