import { numberAt } from '../facts/numbers.js';
import { type Atom, atomsOf, singular, thaiWordStarts } from './atoms.js';
import { type Entry, type Index, isOnMenu, isWholeName } from './lexicon/entry.js';
import type { Lexicon } from './lexicon/lexicon.js';
import { thaiSound, withoutTones } from './lexicon/spelling.js';
import { mendNames } from './mending.js';
import type { Role } from './words/roles.js';

/** A word or a set phrase of the message. */
export interface Token {
  readonly kind: Role | 'menu' | 'number' | 'ordinal' | 'unknown';
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly spaced: boolean;
  readonly thai: boolean;
  readonly entry?: Entry;
  readonly value?: number;
  /** A guess at a misspelt word, which stands only among other words of an order. */
  readonly doubtful?: boolean;
}

/** One way to read the atoms from some point up to `to`. The cheapest path through the message wins. */
interface Step {
  readonly to: number;
  readonly cost: number;
  readonly meaning: Pick<Token, 'kind' | 'entry' | 'value' | 'doubtful'> | 'stretch';
}

const COST = {
  name: 0.95,
  /** "A half ripe mango" is sooner "half ripe" than "a half". */
  longName: 0.94,
  word: 1,
  number: 1.05,
  part: 1.3,
  compound: 2.2,
  bySound: 0.45,
  shortBySound: 0.9,
  stretch: 0.4,
  unknownWord: 2.1,
  fragment: 2.6,
  perUnknownAtom: 0.3,
};

/** Finds the words of a message, in Thai without the help of spaces, and forgives typos. */
export function tokenise(text: string, lexicon: Lexicon): Token[] {
  const typed = atomsOf(text);
  const atoms = typed.map((atom) => respelt(atom, lexicon));
  const lattice = new Lattice(text, atoms, lexicon);
  return mendNames(lattice.cheapestPath(), lexicon);
}

type Respelt = Atom & { readonly doubtful?: boolean };

function respelt(atom: Atom, { knownWords, latinSpeller, exact }: Lexicon): Respelt {
  const isKnown = (key: string): boolean => knownWords.has(key) || exact.entries.has(key);
  if (atom.script !== 'latin' || isKnown(atom.key) || atom.key.length > 30) return atom;
  // The plural of so short a name as "OJ".
  if (atom.key.endsWith('s') && exact.entries.get(atom.key.slice(0, -1))?.items.length)
    return { ...atom, key: atom.key.slice(0, -1) };
  const squeezed = ['$1$1', '$1']
    .map((kept) => singular(atom.text.replace(/(.)\1{2,}|(?<=(.))\2$/g, kept)))
    .find(isKnown);
  if (squeezed) return { ...atom, key: squeezed };
  const key = latinSpeller.nearest(atom.key);
  return key ? { ...atom, key, doubtful: true } : atom;
}

class Lattice {
  private readonly wordStarts: Set<number>;

  constructor(
    private readonly text: string,
    private readonly atoms: readonly Respelt[],
    private readonly lexicon: Lexicon,
  ) {
    this.wordStarts = thaiWordStarts(text);
  }

  cheapestPath(): Token[] {
    const best: { cost: number; from: number; step?: Step }[] = [{ cost: 0, from: 0 }];
    this.atoms.forEach((atom, from) => {
      const reached = best[from]?.cost ?? Infinity;
      for (const step of this.stepsFrom(atom, from)) {
        const cost = reached + step.cost;
        // On a tie the later start wins, which leaves the earlier word longer.
        if (cost < (best[step.to]?.cost ?? Infinity) + 1e-9) best[step.to] = { cost, from, step };
      }
    });
    const tokens: Token[] = [];
    let end: number | undefined;
    for (let node = best[this.atoms.length]; node?.step; node = best[node.from]) {
      const atoms = this.atoms.slice(node.from, node.step.to);
      const { start = 0, spaced = false, script } = atoms[0] ?? {};
      end ??= atoms.at(-1)?.end ?? 0;
      if (node.step.meaning === 'stretch') continue;
      const text = atoms.map((atom, at) => (at > 0 && atom.spaced ? ' ' : '') + atom.text).join('');

      const { kind, entry, value, doubtful = atoms.length === 1 && atoms[0]?.doubtful } = node.step.meaning;
      tokens.push({ kind, start, end, text, spaced, thai: script === 'thai', entry, value, doubtful });
      end = undefined;
    }
    return tokens.reverse();
  }

  private stepsFrom(atom: Atom, from: number): Step[] {
    const exact = this.exactSteps(from);
    const steps = [...exact, ...this.numberSteps(atom, from)];
    if (atom.script !== 'thai') {
      const kind = atom.script !== 'sign' ? 'unknown' : /[\n,.;!?()/|•]/.test(atom.text) ? 'stop' : 'filler';
      return [...steps, { to: from + 1, cost: COST.unknownWord, meaning: { kind } }];
    }
    const previous = this.atoms[from - 1];
    if (atom.text === 'ๆ' || (previous && !atom.spaced && withoutTones(previous.text).endsWith(atom.text))) {
      steps.push({ to: from + 1, cost: COST.stretch, meaning: 'stretch' });
    }
    let to = from + 1;
    while (to - from < 12 && this.continuesWord(to)) to++;
    const base = this.wordStarts.has(atom.start) ? COST.unknownWord : COST.fragment;
    return [
      ...steps,
      ...this.soundSteps(from, exact),
      { to, cost: base + (to - from) * COST.perUnknownAtom, meaning: { kind: 'unknown' } },
      { to: from + 1, cost: COST.fragment + COST.perUnknownAtom, meaning: { kind: 'unknown' } },
    ];
  }

  private continuesWord(at: number): boolean {
    const atom = this.atoms[at];
    return atom?.script === 'thai' && !this.wordStarts.has(atom.start);
  }

  private matches(from: number, index: Index, spell: (typed: string) => string): [Entry, number, string][] {
    const found: [Entry, number, string][] = [];
    let typed = '';
    for (let to = from + 1; to <= this.atoms.length && to - from < 60; to++) {
      const atom = this.atoms[to - 1];
      const isAbbreviation = atom?.text === '.' && to === from + 2 && typed.length === 2 && /^[a-z]/.test(typed);
      if (isAbbreviation || (atom?.text === '-' && to > from + 1)) continue;
      typed += atom?.key ?? '';
      const key = spell(typed);
      if (!index.hasPrefix(key)) break;
      const entry = index.entries.get(key);
      if (entry && this.isWrittenAsOne(entry, from, to)) found.push([entry, to, typed]);
    }
    return found;
  }

  /** "Pepper jack" may be one word, but "me at" is not meat, and two Thai words with a space between are two. */
  private isWrittenAsOne(entry: Entry, from: number, to: number): boolean {
    if (to === from + 1) return true;
    const atoms = this.atoms.slice(from, to);
    const gaps = atoms.filter(({ spaced }, at) => spaced && at > 0);
    if ((isOnMenu(entry) || entry.ordinal) && atoms.some(({ script }) => script === 'digit')) return true;
    if (gaps.some(({ script }) => script === 'thai')) return isWholeName(entry) || entry.ordinal !== undefined;

    return gaps.length < entry.words || (isOnMenu(entry) && atoms.every(({ text }) => text.length > 2));
  }

  private exactSteps(from: number): Step[] {
    return this.matches(from, this.lexicon.exact, (typed) => typed)
      .map(([entry, to]) => stepFor(entry, to))
      .filter((step) => step !== undefined);
  }

  private soundSteps(from: number, exact: readonly Step[]): Step[] {
    return this.matches(from, this.lexicon.bySound, thaiSound).flatMap(([entry, to, typed]) => {
      const short = thaiSound(typed).length < (isWholeName(entry) ? 4 : 6);
      const step = stepFor(entry, to);
      if (!step || (short && (!isWholeName(entry) || withoutTones(typed) !== withoutTones(entry.key)))) return [];
      if (this.isUnitAndName(exact, from, to)) return [];
      const meaning = { kind: 'menu', entry, doubtful: thaiSound(typed).length < 5 || !isWholeName(entry) } as const;
      return { to, cost: step.cost + (short ? COST.shortBySound : COST.bySound), meaning };
    });
  }

  /** ห้าไม้ติดมัน counts skewers with fat, and is no slip for ไม่ติดมัน. */
  private isUnitAndName(exact: readonly Step[], from: number, to: number): boolean {
    const unit = exact.find(({ meaning }) => meaning !== 'stretch' && meaning.kind === 'unit');
    if (!unit || !this.exactSteps(unit.to).some((step) => step.to === to)) return false;
    const earliest = Math.max(0, from - 4);
    return this.atoms
      .slice(earliest, from)
      .some((atom, at) => this.numberSteps(atom, earliest + at).some((number) => number.to === from));
  }

  private numberSteps(atom: Atom, from: number): Step[] {
    if (atom.script === 'digit') return [numberStep(from + 1, atom.text.includes('/') ? 0.5 : Number(atom.text))];
    const number = atom.script === 'sign' ? undefined : numberAt(this.text, atom.start);
    if (!number) return [];
    let to = from + 1;
    while ((this.atoms[to]?.start ?? Infinity) < number.end) to++;
    return this.atoms[to - 1]?.end === number.end ? [numberStep(to, number.value)] : [];
  }
}

function numberStep(to: number, value: number): Step {
  return { to, cost: COST.number, meaning: { kind: 'number', value } };
}

function stepFor(entry: Entry, to: number): Step | undefined {
  const kind = kindOf(entry);
  if (!kind) return undefined;
  const value = kind === 'number' ? entry.amount : kind === 'ordinal' ? entry.ordinal : undefined;
  return { to, cost: costOf(entry, kind), meaning: { kind, entry, value } };
}

function kindOf(entry: Entry): Token['kind'] | undefined {
  if (isWholeName(entry)) return 'menu';
  if (entry.amount !== undefined) return 'number';
  if (entry.ordinal !== undefined) return 'ordinal';
  if (entry.role && !(entry.role === 'ordinary' && isOnMenu(entry))) return entry.role;
  if (isOnMenu(entry)) return 'menu';
  return entry.vague || entry.kind ? 'unknown' : undefined;
}

function costOf(entry: Entry, kind: Token['kind']): number {
  if (isWholeName(entry)) return entry.words > 1 && /^[a-z]/.test(entry.key) ? COST.longName : COST.name;
  if (kind === 'menu' && entry.compound) return COST.compound;
  return kind === 'menu' || kind === 'unknown' ? COST.part : COST.word;
}
