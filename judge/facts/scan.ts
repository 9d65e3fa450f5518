import { rangeOf, type TokenRange } from '../text/phrasebook.js';
import { type Token, tokenise } from '../text/tokens.js';
import { type Branch, getOrAdd, type Guard, mayStartWith, sectionNamed, type Step } from './forms.js';

/** What each section that a form quoted came to, under that section's name. One with no value of its own gives 1. */
export type Values = Readonly<Partial<Record<string, number>>>;

interface Reading {
  readonly to: number;
  /** The sum of the parts, times the form's `= n`. */
  readonly value?: number;
  readonly values: Values;
}

export interface Match extends Reading, TokenRange {
  readonly section: string;
}

export interface Mention<Meaning> extends TokenRange {
  readonly meaning: Meaning;
}

/** For each section, what its match means. Undefined refuses a match that only looks the part. */
export type Readers<Meaning> = Readonly<Record<string, (match: Match) => Meaning | undefined>>;

/** No lead-in has more tokens, and looking no further back keeps every search linear. */
const REACH = 14;
const NONE: readonly Reading[] = [];

/** One message, searched for the forms in the language files. */
export class Scan {
  private static recent: readonly Scan[] = [];
  readonly tokens: readonly Token[];
  private readonly known = new Map<Branch, Reading[][]>();
  private indexByStart?: ReadonlyMap<number, number>;

  private constructor(readonly text: string) {
    this.tokens = tokenise(text);
  }

  /** Several readers get the same message in turn, whole and with parts blanked. */
  static of(text: string): Scan {
    const known = Scan.recent.find((scan) => scan.text === text);
    if (known) return known;
    const scan = new Scan(text);
    Scan.recent = [scan, ...Scan.recent.slice(0, 2)];
    return scan;
  }

  /** The index of the token that starts at an offset in the text, or -1. */
  tokenAt(offset: number): number {
    this.indexByStart ??= new Map(this.tokens.map(({ start }, index) => [start, index]));
    return this.indexByStart.get(offset) ?? -1;
  }

  /** The longest match that starts at a token. */
  at(section: string, from: number): Reading | undefined {
    return this.readings(sectionNamed(section), from)[0];
  }

  /** Where the longest match starts that ends just before a token. */
  startBefore(section: string, to: number): number | undefined {
    const root = sectionNamed(section);
    for (let from = Math.max(0, to - REACH); from <= to; from++)
      if (this.readings(root, from).some((reading) => reading.to === to)) return from;
    return undefined;
  }

  isLedBy(section: string, token: number): boolean {
    return this.startBefore(section, token) !== undefined;
  }

  /** Whether a section matches just these tokens. */
  covers(section: string, from: number, to: number): boolean {
    return this.readings(sectionNamed(section), from).some((reading) => reading.to === to);
  }

  /** Widens a range over all the words of a section that lead into it. */
  withLeadIn<Range extends TokenRange>(section: string, range: Range): Range {
    const from = this.startBefore(section, range.from) ?? range.from;
    return from < range.from ? this.withLeadIn(section, { ...range, ...this.range(from, range.to) }) : range;
  }

  range(from: number, to: number): TokenRange {
    return rangeOf(this.tokens, from, to);
  }

  quote({ start, end }: TokenRange): string {
    return this.text.slice(start, end);
  }

  all(section: string): Mention<Match>[] {
    return this.find({ [section]: (match) => match });
  }

  /** From left to right, none overlapping. Of those that start together the longest wins, then the first listed. */
  find<Meaning>(readers: Readers<Meaning>): Mention<Meaning>[] {
    const sections = Object.entries(readers).map(([name, read]) => ({ name, read, root: sectionNamed(name) }));
    const found: Mention<Meaning>[] = [];
    for (let from = 0; from < this.tokens.length;) {
      let best: Mention<Meaning> | undefined;
      for (const { name, read, root } of sections) {
        for (const reading of this.readings(root, from)) {
          if (reading.to <= (best?.to ?? from)) break;
          const range = this.range(from, reading.to);
          const meaning = read({ ...reading, ...range, section: name });
          if (meaning !== undefined) best = { ...range, meaning };
        }
      }
      if (best) found.push(best);
      from = best?.to ?? from + 1;
    }
    return found;
  }

  /** Longest first. */
  private readings(root: Branch, from: number): readonly Reading[] {
    if (!mayStartWith(root, this.tokens[from])) return NONE;
    const known = getOrAdd(this.known, root, (): Reading[][] => []);
    return (known[from] ??= this.walk(root, from, { to: from, value: undefined, values: {} }).sort(
      (a, b) => b.to - a.to,
    ));
  }

  private walk(branch: Branch, from: number, sofar: Reading, found: Reading[] = []): Reading[] {
    for (const { factor, lead } of branch.endings) {
      if (lead && !this.holds(lead, from)) continue;
      found.push(factor === undefined ? sofar : { ...sofar, value: (sofar.value ?? 1) * factor });
    }
    const token = this.tokens[sofar.to];
    const loose = token && branch.words?.get(token.text);
    const joined = token && !token.spaced ? branch.joinedWords?.get(token.text) : undefined;
    if (loose) this.walk(loose, from, { ...sofar, to: sofar.to + 1 }, found);
    if (joined) this.walk(joined, from, { ...sofar, to: sofar.to + 1 }, found);
    for (const step of branch.stepsAt(token))
      for (const reading of this.take(step, sofar)) this.walk(step.next, from, reading, found);
    return found;
  }

  private take(step: Step, sofar: Reading): readonly Reading[] {
    const [before, token] = [this.tokens[sofar.to - 1], this.tokens[sofar.to]];
    if ('guard' in step) return this.holds(step.guard, sofar.to) ? [sofar] : [];
    if ('shape' in step && 'holdsBetween' in step.shape) return step.shape.holdsBetween(before, token) ? [sofar] : [];
    if (step.joined && token?.spaced) return [];
    if ('section' in step) {
      return this.readings(sectionNamed(step.section), sofar.to).map((part) =>
        extended(sofar, { ...part, values: { ...part.values, [step.section]: part.value ?? 1 } }),
      );
    }
    const digits = token?.script === 'digit' && 'digits' in step.shape && step.shape.digits.exec(token.text);
    if (!digits) return [];
    const values = Object.fromEntries(Object.entries(digits.groups ?? {}).map(([name, part]) => [name, Number(part)]));
    return [extended(sofar, { to: sofar.to + 1, value: parseFloat(token.text), values })];
  }

  private holds({ side, section, wanted }: Guard, token: number): boolean {
    return wanted === (side === 'before' ? this.at(section, token) !== undefined : this.isLedBy(section, token));
  }
}

function extended(sofar: Reading, part: Reading): Reading {
  const value = part.value === undefined ? sofar.value : (sofar.value ?? 0) + part.value;
  return { to: part.to, value, values: { ...sofar.values, ...part.values } };
}
