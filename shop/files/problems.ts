import { closest, distance } from 'fastest-levenshtein';
import type { Language } from '../../judge/vocabulary.js';
import { type Phrase, say } from './phrase.js';

export interface Place {
  readonly file: string;
  /** As a spreadsheet numbers its rows, or a text editor its lines. */
  readonly row?: number | undefined;
  /** The column or setting that it is about. */
  readonly field?: string | undefined;
}

export interface Problem extends Place {
  readonly cause: string;
  readonly fix: string;
  readonly th: { readonly cause: string; readonly fix: string };
}

export function problemAt(place: Place, cause: Phrase, fix: Phrase): Problem {
  return { ...place, cause: cause.en, fix: fix.en, th: { cause: cause.th, fix: fix.th } };
}

/** Why a value cannot be used. Whoever knows where it stood turns it into a Problem. */
export class Refusal {
  constructor(
    readonly cause: Phrase,
    readonly fix: Phrase,
  ) {}
}

export type Parser<T> = (text: string) => T | Refusal;

/** Reading goes on past a problem, so that the owner hears of all of them at once. */
export class Findings {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];

  error(place: Place, cause: Phrase, fix: Phrase): void {
    this.errors.push(problemAt(place, cause, fix));
  }

  warn(place: Place, cause: Phrase, fix: Phrase): void {
    this.warnings.push(problemAt(place, cause, fix));
  }

  /** The value that `text` stands for, or undefined once its refusal is noted. */
  parse<T>(place: Place, field: string, text: string, parser: Parser<T>): T | undefined {
    const value = parser(text);
    if (!(value instanceof Refusal)) return value;
    this.error({ ...place, field }, say`${field} ${quote(text)} ${value.cause}`, value.fix);
    return undefined;
  }
}

/** A shop folder that cannot be used as it is. */
export class ShopError extends Error {
  override readonly name = 'ShopError';

  constructor(
    dir: string,
    readonly problems: readonly Problem[],
  ) {
    const count = problems.length === 1 ? 'a problem' : `${problems.length} problems`;
    super([`The shop in ${dir} has ${count}:`, ...problems.map((problem) => `  ${describe(problem)}`)].join('\n'));
  }
}

export function describe(problem: Problem): string {
  return describeIn('en', problem);
}

export function describeIn(language: Language, problem: Problem): string {
  const { file, row } = problem;
  const within = /\.yaml$/i.test(file) ? say`line ${row}` : say`row ${row}`;
  const place = row === undefined ? file : `${file} ${within[language]}`;
  return `${place}: ${language === 'th' ? `${problem.th.cause} ${problem.th.fix}` : `${problem.cause}. ${problem.fix}`}`;
}

/** The owner's text, short and on one line. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** The known word of which `word` looks like a misspelling. */
export function likelyMeant(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const nearest = closest(word, known);
  const letters = (text: string): string => [...text].sort().join('');
  const slips = letters(word) === letters(nearest) || word.length > 5 ? 2 : 1;
  return distance(word, nearest) <= slips ? nearest : undefined;
}
