import type { FaqWords } from '../../vocabulary.js';
import type { Clause } from '../clause.js';
import { AT_LEAST, framesOf, subjectsOf, type TermKind, type Terms, termsOf } from './terms.js';
import { namesWayToPay } from './topics.js';

export interface FaqFit {
  readonly id: string;
  /** From 0 to 1. */
  readonly score: number;
}

/** A row that scores this much is worth naming, though not answering with. */
export const PLAUSIBLE_FAQ = 0.3;

/** How much each kind of term tells. */
const WEIGHTS: Readonly<Record<TermKind, number>> = {
  named: 2,
  meaning: 1.5,
  implied: 1.5,
  word: 1,
  hinted: 0.8,
  name: 0.5,
  synonym: 0.3,
};
/** How well a row covers a term, by where it has it. */
const WORTH = { asked: 1, answered: 0.6, faintly: 1 / 3 };
/** People wrap a question in reasons, so a term that no row knows counts for little against a row. */
const STRANGE_TERM = 0.4;
/** One common or faint term proves little, even if it is all that a text has. */
const LEAST_EVIDENCE = 1.3;
/** The most that each kind of evidence can give alone. They add up as independent chances do. */
const EVIDENCE = { subject: 0.75, unnamedSubject: 0.56, keyword: 0.22, frame: 0.3 };
/** The share of a score that is lost when the message is about something that the row is not. */
const AGAINST = { anotherSubject: 0.4, anotherThing: 0.6 };
/** "I left my credit card there" is about nothing but the loss, and "what's your cat's name?" not about pets. */
const OVERRIDING = ['#lost', '#jobs', '#trivia', '#proposal'];
/** Manners of asking about a thing. Two such questions agree only if they are about the same thing. */
const OF_A_THING = ['#madeOf', '#origin'];
/** The most for a row that has a message's topic in its answer alone: enough to offer it as a guess. */
const ONLY_MENTIONED = 0.35;
const THINGS: readonly TermKind[] = ['meaning', 'word', 'synonym', 'name'];
const WAY_TO_PAY = 0.6;
const IN_PASSING = 0.7;
const SURELY_ABOUT = 0.8;

interface Row {
  readonly id: string;
  readonly questions: readonly Terms[];
  /** How well the row covers each of its terms, from 0 to 1. */
  readonly worth: ReadonlyMap<string, number>;
  /** The shipped topics and intents that its questions are about: 1 for the main ones, less for those named in passing. */
  readonly subjects: ReadonlyMap<string, number>;
  readonly frames: readonly string[];
}

/** Matches a message to a shop's FAQ by the rows' own words, and by the shipped topics that they turn out to be about. */
export class FaqMatcher {
  private readonly rows: readonly Row[];
  /** Lower for a term that several rows share. */
  private readonly rarity = new Map<string, number>();

  constructor(faqs: readonly FaqWords[], clauseOf: (text: string) => Clause) {
    this.rows = faqs.map(({ id, questions, answers }) => rowOf(id, questions.map(clauseOf), answers.map(clauseOf)));
    const spread = new Map<string, number>();
    for (const [term, worth] of this.rows.flatMap((row) => [...row.worth])) {
      spread.set(term, (spread.get(term) ?? 0) + worth ** 2);
    }
    for (const [term, rows] of spread) this.rarity.set(term, Math.max(1, rows) ** -0.5);
  }

  /** Best first. */
  fits(clause: Clause): FaqFit[] {
    if (this.rows.length === 0) return [];
    const terms = termsOf(clause, (term) => this.rarity.has(term));
    const subjects = subjectsOf(clause);
    const frames = framesOf(clause);
    // A row on how to pay answers for any one way of paying.
    if (namesWayToPay(clause)) subjects.set('payment_info', WAY_TO_PAY);
    const overriding = OVERRIDING.find((topic) => terms.get(topic) === 'named');
    return this.rows
      .filter((row) => !overriding || row.subjects.has(overriding))
      .map((row) => {
        const { agreeing, differing } = compareSubjects(subjects, terms, row);
        const isAskedAlike = frames.some((frame) => row.frames.includes(frame));
        const score = anyOf(
          this.overlap(terms, row) * (1 - AGAINST.anotherSubject * differing),
          agreeing,
          EVIDENCE.keyword * this.rarestShared(terms, row, ['meaning']),
          isAskedAlike ? EVIDENCE.frame * this.rarestShared(terms, row, THINGS) : 0,
        );
        if (isOfAnotherThing(terms, row)) return { id: row.id, score: score * (1 - AGAINST.anotherThing) };
        const isOnlyMentioned = clause.namesTopic && !asksTheSame(terms, subjects, row);
        return { id: row.id, score: isOnlyMentioned ? Math.min(score, ONLY_MENTIONED) : score };
      })
      .sort((a, b) => b.score - a.score);
  }

  /** Of the terms of these kinds that the row's questions have too, however much else either says. */
  private rarestShared(terms: Terms, { questions }: Row, kinds: readonly TermKind[]): number {
    const shared = [...terms].filter(([term, kind]) => kinds.includes(kind) && questions.some((all) => all.has(term)));
    return Math.max(0, ...shared.map(([term]) => this.rarity.get(term) ?? 0));
  }

  /** How much of the message the row explains, and how much of the row's nearest question the message repeats. */
  private overlap(terms: Terms, { questions, worth }: Row): number {
    const share = (all: Terms, worthOf: (term: string, weight: number) => number): number => {
      let [found, total] = [0, 0];
      for (const [term, kind] of all) {
        // A stray hint at a topic that no row has is no sign that the message is about it.
        if (kind === 'hinted' && worthOf(term, 1) === 0) continue;
        const telling = WEIGHTS[kind] * (this.rarity.get(term) ?? STRANGE_TERM);
        found += telling * worthOf(term, WEIGHTS[kind]);
        total += telling;
      }
      return found / Math.max(total, LEAST_EVIDENCE);
    };
    const explained = share(terms, (term) => worth.get(term) ?? 0);
    if (explained === 0) return 0;
    const repeated = (term: string, weight: number): number => {
      const kind = terms.get(term);
      return kind ? Math.min(1, WEIGHTS[kind] / weight) : 0;
    };
    return Math.sqrt(explained * Math.max(...questions.map((question) => share(question, repeated)), explained / 3));
  }
}

function anyOf(...chances: number[]): number {
  return 1 - chances.reduce((none, chance) => none * (1 - chance), 1);
}

function compareSubjects(
  subjects: ReadonlyMap<string, number>,
  terms: Terms,
  row: Row,
): { agreeing: number; differing: number } {
  let [agreeing, differing] = [0, 0];
  for (const [subject, probability] of subjects) {
    const worth = row.subjects.get(subject) ?? (row.worth.get(subject) ?? 0) / 2;
    const isNamed = !subject.startsWith('#') || terms.get(subject) === 'named';
    agreeing += probability * worth * (isNamed ? EVIDENCE.subject : EVIDENCE.unnamedSubject);
    if ((row.worth.get(subject) ?? worth) <= WORTH.faintly && !row.subjects.has(subject)) differing += probability;
  }
  return { agreeing: Math.min(EVIDENCE.subject, agreeing), differing: Math.min(1, differing) };
}

function asksTheSame(terms: Terms, subjects: ReadonlyMap<string, number>, row: Row): boolean {
  return (
    [...terms].some(([term, kind]) => kind !== 'name' && row.worth.get(term) === WORTH.asked) ||
    [...subjects].some(([subject, probability]) => probability >= AT_LEAST.implied && row.subjects.has(subject))
  );
}

/** "Where is the milk from?" is not answered by the row on where the beans are from. */
function isOfAnotherThing(terms: Terms, row: Row): boolean {
  if (!OF_A_THING.some((manner) => terms.get(manner) === 'named')) return false;
  const things = [...terms].filter(
    ([term, kind]) => kind !== 'synonym' && kind !== 'hinted' && !OF_A_THING.includes(term),
  );
  // Thai shortens a compound to its head: ดอก for ดอกไม้.
  const isInRow = (thing: string): boolean =>
    [...row.worth].some(
      ([term, worth]) => worth > 0 && (term === thing || (/^[ก-๎]{3}/.test(thing) && term.startsWith(thing))),
    );
  return things.length > 0 && !things.some(([term]) => isInRow(term));
}

function rowOf(id: string, questions: readonly Clause[], answers: readonly Clause[]): Row {
  const worth = new Map<string, number>();
  const cover = (terms: Terms, clear: number, faint: number): void => {
    for (const [term, kind] of terms) {
      const isFaint = kind === 'hinted' || kind === 'implied';
      worth.set(term, Math.max(worth.get(term) ?? 0, isFaint ? faint : clear));
    }
  };
  const asked = questions.map((question) => termsOf(question));
  for (const terms of asked) cover(terms, WORTH.asked, WORTH.faintly);
  for (const answer of answers) cover(termsOf(answer), WORTH.answered, 0);
  const isNamed = (subject: string): boolean => worth.get(subject) === WORTH.asked;
  const namesAny = [...worth.keys()].some((term) => term.startsWith('#') && isNamed(term));
  const subjects = new Map<string, number>();
  for (const question of questions) {
    const all = [...subjectsOf(question)];
    const hasMain = all.some(([subject, odds]) => odds > AT_LEAST.named && isNamed(subject));
    for (const [subject, odds] of all) {
      if (isNamed(subject) ? odds < AT_LEAST.named : odds < SURELY_ABOUT || (namesAny && subject.startsWith('#')))
        continue;
      const share = hasMain && odds === AT_LEAST.named ? IN_PASSING : 1;
      subjects.set(subject, Math.max(subjects.get(subject) ?? 0, share));
    }
  }
  if (questions.every(namesWayToPay)) subjects.delete('payment_info');
  return { id, questions: asked, worth, subjects, frames: questions.flatMap(framesOf) };
}
