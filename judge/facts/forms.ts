import { readWords } from '../text/language-data.js';
import { type Token, tokenise } from '../text/tokens.js';
import { SHAPES, type Shape } from './shapes.js';

// The ways to say a fact, compiled from `lang/*/facts/`. The notation is explained in `lang/README.md`.

const FILES = ['numbers', 'time', 'party', 'delivery', 'references'];
const GUARD = /^(not )?(before|after) (.+)$/;
const ANY = '*';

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

/** Forms that begin alike share a branch. */
export interface Branch {
  readonly words: Map<string, Branch>;
  readonly joinedWords: Map<string, Branch>;
  readonly steps: Map<string, Step>;
  /** The forms that end here, each with its `= n` and the guard with which it began. */
  readonly endings: { readonly factor?: number; readonly lead?: Guard }[];
}

export interface Section {
  readonly root: Branch;
  /** Spares most tokens the search. */
  mayStartWith(token: Token | undefined): boolean;
}

let sections: Map<string, Section> | undefined;

export function sectionNamed(name: string): Section {
  sections ??= compile();
  const section = sections.get(name);
  if (!section) throw new Error(`The language files under facts/ have no section [${name}].`);
  return section;
}

function compile(): Map<string, Section> {
  const roots = new Map<string, Branch>();
  for (const [name, forms] of FILES.flatMap((file) => [...readWords(`facts/${file}`)])) {
    const root = branchAt(roots, name);
    for (const form of forms) add(root, form);
  }
  return new Map(
    [...roots].map(([name, root]) => {
      const firsts = new Set(firstWords(root, roots));
      const mayStartWith = (token?: Token): boolean =>
        firsts.has(ANY) || (!!token && firsts.has(token.script === 'digit' ? '0' : token.text));
      return [name, { root, mayStartWith }];
    }),
  );
}

function add(root: Branch, form: string): void {
  // A comma parts the forms in a file, so one within a form is spelt out.
  const [wording = '', factor] = form.replaceAll('{comma}', ',').split(' = ');
  let branch = root;
  let lead: Guard | undefined;
  for (const [, gap, slot, words = ''] of wording.matchAll(/( ?)(?:\{([^}]+)\}|([^ {]+))/g)) {
    const joined = !gap && branch !== root;
    const guard = slot ? guardOf(slot) : undefined;
    // Looking back is slow, so a guard that opens a form is checked once the rest has matched.
    if (guard?.side === 'after' && branch === root && !lead) lead = guard;
    else if (slot) {
      const key = `${joined} ${slot}`;
      const shape = SHAPES[slot];
      const step = branch.steps.get(key) ?? {
        ...(guard ? { guard } : shape ? { shape } : { section: slot }),
        joined,
        next: newBranch(),
      };
      branch.steps.set(key, step);
      branch = step.next;
    }
    for (const [at, { text }] of (slot ? [] : tokenise(words)).entries())
      branch = branchAt(joined || at > 0 ? branch.joinedWords : branch.words, text);
  }
  branch.endings.push({ factor: factor === undefined ? undefined : Number(factor), lead });
}

function guardOf(slot: string): Guard | undefined {
  const [, not, side, section] = GUARD.exec(slot) ?? [];
  return section ? { side: side as Guard['side'], section, wanted: !not } : undefined;
}

function newBranch(): Branch {
  return { words: new Map(), joinedWords: new Map(), steps: new Map(), endings: [] };
}

function branchAt(branches: Map<string, Branch>, key: string): Branch {
  const branch = branches.get(key) ?? newBranch();
  branches.set(key, branch);
  return branch;
}

/** Every number counts as "0". */
function firstWords({ words, joinedWords, steps, endings }: Branch, roots: ReadonlyMap<string, Branch>): string[] {
  const own = [...words.keys(), ...joinedWords.keys()].map((word) => (/^\d/.test(word) ? '0' : word));
  const quoted = [...steps.values()].flatMap((step) => {
    if ('section' in step) return firstWords(roots.get(step.section) ?? newBranch(), roots);
    return 'shape' in step && 'digits' in step.shape ? ['0'] : firstWords(step.next, roots);
  });
  return [...new Set([...own, ...quoted, ...(endings.length > 0 ? [ANY] : [])])];
}
