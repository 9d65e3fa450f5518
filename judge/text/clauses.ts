import { readWords } from './language-data.js';
import { type Found, Phrasebook, rangeOf, type TokenRange } from './phrasebook.js';
import type { Token } from './tokens.js';

/** Negation, "if", and the words that part clauses. Its sections are explained in `lang/en/grammar.txt`. */
export const GRAMMAR = new Phrasebook(readWords('grammar'));

export interface Clause extends TokenRange {
  /** What parts it from the clause before: a full stop or a line, a comma or a Thai space, or a word such as "but". */
  readonly boundary: 'sentence' | 'pause' | 'joiner';
}

/**
 * Cuts wherever one statement may end and another begin. Every token is in exactly one clause, and punctuation stays
 * with the clause that it ends. A list is cut too, so a caller joins what cannot stand alone.
 */
export function clausesOf(
  tokens: readonly Token[],
  grammar: readonly Found<string>[] = GRAMMAR.find(tokens),
): Clause[] {
  const cuts = new Map<number, Clause['boundary']>();
  for (const { from, to, meanings } of grammar) {
    if (meanings.includes('joiner') || meanings.includes('if')) cuts.set(from, 'joiner');
    if (meanings.includes('ending')) cuts.set(to, 'pause');
  }
  const clauses: Clause[] = [];
  let from = 0;
  let boundary: Clause['boundary'] = 'sentence';
  let pending: Clause['boundary'] | undefined;
  let hasWords = false;
  for (const [at, token] of tokens.entries()) {
    if (token.script === 'sign') {
      if (pending !== 'sentence') pending = boundaryAtSign(tokens, at) ?? pending;
      continue;
    }
    const isThaiPause = token.spaced && token.script === 'thai' && tokens[at - 1]?.script === 'thai';
    const cut = pending ?? cuts.get(at) ?? (isThaiPause ? 'pause' : undefined);
    if (cut && hasWords) {
      clauses.push({ ...rangeOf(tokens, from, at), boundary });
      [from, boundary] = [at, cut];
    }
    [pending, hasWords] = [undefined, true];
  }
  if (from < tokens.length) clauses.push({ ...rangeOf(tokens, from, tokens.length), boundary });
  return clauses;
}

function boundaryAtSign(tokens: readonly Token[], at: number): Clause['boundary'] | undefined {
  const [before, { text, spaced }, after] = [tokens[at - 1], tokens[at]!, tokens[at + 1]];
  if ('\n?!;'.includes(text)) return 'sentence';
  // A dot also ends the short forms in a Thai address or time, and stands inside "p.m.".
  if (text === '.') return before?.script !== 'thai' && before?.text.length !== 1 ? 'sentence' : undefined;
  return text === ',' || ('-–—'.includes(text) && spaced && after?.spaced) ? 'pause' : undefined;
}
