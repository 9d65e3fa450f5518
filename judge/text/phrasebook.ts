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

interface Branch<Meaning> {
  next?: Map<string, Branch<Meaning>>;
  meanings?: Meaning[];
}

export function rangeOf(tokens: readonly Token[], from: number, to: number): TokenRange {
  return { from, to, start: tokens[from]!.start, end: tokens[to - 1]!.end };
}

/** Finds known phrases, whatever their case, plural or spacing, in a time that does not grow with their number. */
export class Phrasebook<Meaning = string> {
  private readonly root: Branch<Meaning> = {};

  /** Takes each meaning with its phrases, as `readWords` gives them. */
  constructor(lists: Iterable<readonly [Meaning, readonly string[]]> = []) {
    for (const [meaning, phrases] of lists) for (const phrase of phrases) this.add(phrase, meaning);
  }

  add(phrase: string, meaning: Meaning): void {
    let branch = this.root;
    for (const { key } of tokenise(phrase)) {
      const next = (branch.next ??= new Map<string, Branch<Meaning>>());
      branch = next.get(key) ?? {};
      next.set(key, branch);
    }
    if (!branch.meanings?.includes(meaning)) (branch.meanings ??= []).push(meaning);
  }

  /** The longest phrase that starts at a token. */
  at(tokens: readonly Token[], from: number): Found<Meaning> | undefined {
    let meanings: Meaning[] | undefined;
    let end = from;
    let branch: Branch<Meaning> | undefined = this.root;
    for (let to = from; to < tokens.length && (branch = branch.next?.get(tokens[to]!.key)); to++) {
      if (branch.meanings) [meanings, end] = [branch.meanings, to + 1];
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
