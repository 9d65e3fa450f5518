import { readWords } from '../text/language-data.js';
import { type Token, tokenise } from '../text/tokens.js';
import { SHAPES, type Shape } from './shapes.js';

// The ways to say a fact, compiled from `lang/*/facts/`. The notation is explained in `lang/README.md`.

const FILES = ['numbers', 'time', 'party', 'delivery', 'address-parts', 'selling', 'references'];
const GUARD = /^(not )?(before|after) (.+)$/;
const [ANY_WORD, ANY_NUMBER] = ['*', '0'];

/** A condition on the words around, which it does not take up. */
export interface Guard {
  readonly side: 'before' | 'after';
  readonly section: string;
  readonly wanted: boolean;
}

/** `joined`: the form has no space here, so the message may have none. */
export type Step = { readonly joined: boolean; readonly next: Branch } & (
  { readonly section: string } | { readonly shape: Shape } | { readonly guard: Guard }
);

/** Forms that begin alike share a branch. Most have one way on, so each Map is made only when it is needed. */
export class Branch {
  words?: Map<string, Branch>;
  joinedWords?: Map<string, Branch>;
  steps?: Map<string, Step>;
  /** The forms that end here, each with its `= n` and the guard with which it began. */
  endings: readonly { readonly factor?: number; readonly lead?: Guard }[] = [];
  private firsts?: ReadonlySet<string>;
  private stepsByFirst?: Map<string, Step[]>;

  /** The words with which the rest of a form can start. */
  get firstWords(): ReadonlySet<string> {
    return (this.firsts ??= new Set([
      ...[...(this.words?.keys() ?? []), ...(this.joinedWords?.keys() ?? [])].map((word) =>
        /^\d/.test(word) ? ANY_NUMBER : word,
      ),
      ...[...(this.steps?.values() ?? [])].flatMap((step) => [...firstWordsOf(step)]),
      ...(this.endings.length > 0 ? [ANY_WORD] : []),
    ]));
  }

  /** The steps worth trying at a token. Most tokens start none. */
  stepsAt(token: Token | undefined): readonly Step[] {
    if (!this.steps) return [];
    this.stepsByFirst ??= this.indexSteps();
    return this.stepsByFirst.get(firstWordOf(token)) ?? this.stepsByFirst.get(ANY_WORD) ?? [];
  }

  private indexSteps(): Map<string, Step[]> {
    const steps = [...(this.steps?.values() ?? [])].map((step) => ({ step, words: firstWordsOf(step) }));
    const fitting = (word: string): Step[] =>
      steps.filter(({ words }) => words.has(word) || words.has(ANY_WORD)).map(({ step }) => step);
    return new Map([...this.firstWords].map((word) => [word, fitting(word)]));
  }
}

function firstWordOf(token: Token | undefined): string {
  return token?.script === 'digit' ? ANY_NUMBER : (token?.text ?? ANY_WORD);
}

export function mayStartWith({ firstWords }: Branch, token: Token | undefined): boolean {
  return firstWords.has(firstWordOf(token)) || firstWords.has(ANY_WORD);
}

function firstWordsOf(step: Step): ReadonlySet<string> {
  if ('section' in step) return sectionNamed(step.section).firstWords;
  return 'shape' in step && 'digits' in step.shape ? new Set([ANY_NUMBER]) : step.next.firstWords;
}

const written = new Map<string, string[]>();
const compiled = new Map<string, Branch>();

/** A section is compiled when it is first needed. */
export function sectionNamed(name: string): Branch {
  let root = compiled.get(name);
  if (root) return root;
  if (written.size === 0) {
    for (const [section, forms] of FILES.flatMap((file) => [...readWords(`facts/${file}`)]))
      written.set(section, [...(written.get(section) ?? []), ...forms]);
  }
  const forms = written.get(name);
  if (!forms) throw new Error(`The language files under facts/ have no section [${name}].`);
  compiled.set(name, (root = new Branch()));
  for (const form of forms) add(root, form);
  return root;
}

function add(root: Branch, form: string): void {
  // A comma parts the forms in a file, so one within a form is spelt out.
  const [wording = '', factor] = form.replaceAll('{comma}', ',').split(' = ');
  let branch = root;
  let lead: Guard | undefined;
  for (const [, gap, slot, word = ''] of wording.matchAll(/( ?)(?:\{([^}]+)\}|([^ {]+))/g)) {
    const joined = !gap && branch !== root;
    const guard = slot ? guardOf(slot) : undefined;
    // Looking back is slow, so a guard that opens a form is checked once the rest has matched.
    if (guard?.side === 'after' && branch === root && !lead) lead = guard;
    else if (slot) {
      const shape = SHAPES[slot];
      const kind = guard ? { guard } : shape ? { shape } : { section: slot };
      branch.steps ??= new Map();
      branch = getOrAdd(branch.steps, `${joined} ${slot}`, () => ({ ...kind, joined, next: new Branch() })).next;
    } else {
      for (const [at, { text }] of getOrAdd(tokensOfWord, word, () => tokenise(word)).entries()) {
        const words = (branch[joined || at > 0 ? 'joinedWords' : 'words'] ??= new Map());
        branch = getOrAdd<string, Branch>(words, text, () => new Branch());
      }
    }
  }
  branch.endings = branch.endings.concat({ factor: factor === undefined ? undefined : Number(factor), lead });
}

const tokensOfWord = new Map<string, Token[]>();

function guardOf(slot: string): Guard | undefined {
  const [, not, side, section] = GUARD.exec(slot) ?? [];
  return section ? { side: side as Guard['side'], section, wanted: !not } : undefined;
}

export function getOrAdd<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}
