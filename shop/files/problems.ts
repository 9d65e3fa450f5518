import { closest, distance } from 'fastest-levenshtein';

export interface Place {
  readonly file: string;
  /** As a spreadsheet numbers its rows, or a text editor its lines. */
  readonly row?: number | undefined;
}

export interface Problem extends Place {
  readonly cause: string;
  readonly fix: string;
}

/** Why a value cannot be used. Whoever knows where it stood turns it into a Problem. */
export class Refusal {
  constructor(
    readonly cause: string,
    readonly fix: string,
  ) {}
}

export type Parser<T> = (text: string) => T | Refusal;

/** Reading goes on past a problem, so that the owner hears of all of them at once. */
export class Findings {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];

  error({ file, row }: Place, cause: string, fix: string): void {
    this.errors.push({ file, row, cause, fix });
  }

  warn({ file, row }: Place, cause: string, fix: string): void {
    this.warnings.push({ file, row, cause, fix });
  }

  /** The value that `text` stands for, or undefined once its refusal is noted. */
  parse<T>(place: Place, label: string, text: string, parser: Parser<T>): T | undefined {
    const value = parser(text);
    if (!(value instanceof Refusal)) return value;
    this.error(place, `${label} ${quote(text)} ${value.cause}`, value.fix);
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

export function describe({ file, row, cause, fix }: Problem): string {
  const unit = /\.yaml$/i.test(file) ? 'line' : 'row';
  return `${file}${row === undefined ? '' : ` ${unit} ${row}`}: ${cause}. ${fix}`;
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
