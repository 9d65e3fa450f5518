import { type Clause, clausesOf, GRAMMAR } from './clauses.js';
import type { Found, TokenRange } from './phrasebook.js';
import { type Token, tokenise } from './tokens.js';

/** A text with its tokens and clauses, and the reach of each negation and "if" in it. Neither reaches past its clause. */
export class Passage {
  readonly tokens: readonly Token[];
  readonly clauses: readonly Clause[];
  private readonly grammar: readonly Found<string>[];
  private readonly clauseOfToken: readonly Clause[];

  constructor(readonly raw: string) {
    this.tokens = tokenise(raw);
    this.grammar = GRAMMAR.find(this.tokens);
    this.clauses = clausesOf(this.tokens, this.grammar);
    this.clauseOfToken = this.clauses.flatMap((clause) => Array<Clause>(clause.to - clause.from).fill(clause));
  }

  clauseAt(token: number): Clause {
    return this.clauseOfToken[token]!;
  }

  /** The customer's own words for a range. */
  quote({ start, end }: TokenRange): string {
    return this.raw.slice(start, end);
  }

  /** The nearest negation before a token in its clause. How far off it may be is for the caller to weigh. */
  negationOf(token: number): TokenRange | undefined {
    return this.governing(token, 'negation');
  }

  isNegated(token: number): boolean {
    return this.negationOf(token) !== undefined;
  }

  /** Whether a token stands in an "if" clause, and so is not said to be true. */
  isSupposed(token: number): boolean {
    return this.governing(token, 'if') !== undefined;
  }

  private governing(token: number, meaning: string): TokenRange | undefined {
    const { from } = this.clauseAt(token);
    return this.grammar.findLast((word) => word.from >= from && word.to <= token && word.meanings.includes(meaning));
  }
}
