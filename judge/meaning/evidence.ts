import { similarity } from './encoder.js';
import { echoesOf } from './pieces.js';
import { type About, agreement } from './subjects.js';
import { TERM_COUNT } from './terms.js';
import type { Wording } from './wording.js';

export interface Row {
  readonly id: string;
  readonly questions: readonly Wording[];
  readonly answers: readonly Wording[];
}

export interface Candidate {
  readonly row: Row;
  /** For the scorer of each kind of FAQ. */
  readonly evidence: Readonly<Record<'familiar' | 'unfamiliar', readonly number[]>>;
}

/** How near a row comes to the message, by each measure that is cheap enough to take of every row. */
interface Nearness {
  readonly row: Row;
  readonly words: number;
  readonly subject: number;
  readonly vector: number;
}

const MEASURES = ['words', 'subject', 'vector'] as const;
type Measure = (typeof MEASURES)[number];

const UNRELATED_FIT = 0.8;
const VERBATIM = 0.9999;
const CANDIDATES_A_MEASURE = 4;
/** How near an FAQ's questions are to the known subjects, on average. One of a few rows is taken to be a shop's. */
const STRENGTH = { unfamiliar: 0.22, familiar: 0.31, typical: 0.42, assumedRows: 3 };

/** Marks the terms of the message in hand, and is all zeros between messages. */
const said = new Uint8Array(TERM_COUNT);

/** Picks the rows that could answer a message, and lists what speaks for and against each. */
export class Evidence {
  /** From 1 for an FAQ on the subjects usual in shops, to 0 for one on others, where subjects are no guide. */
  readonly familiarity: number;
  /** In how many rows each term is asked. */
  private readonly spread = new Uint8Array(TERM_COUNT);

  constructor(
    private readonly rows: readonly Row[],
    private readonly rarity: Float32Array,
  ) {
    this.familiarity = familiarityOf(rows);
    const lastRow = new Int32Array(TERM_COUNT);
    rows.forEach(({ questions }, at) => {
      for (const { terms } of questions)
        for (const term of terms) {
          if (lastRow[term] !== at + 1 && this.spread[term]! < 255) this.spread[term]!++;
          lastRow[term] = at + 1;
        }
    });
  }

  /** By meaning too if the message has a vector, and then every row must have its own. */
  candidatesFor(message: Wording): Candidate[] {
    for (const term of message.terms) said[term] = 1;
    const weight = this.weigh(message.terms).all;
    const all = this.rows.map((row) => this.nearness(message, weight, row));
    const leaders = MEASURES.map((measure) => highest(all, measure));
    const nearest = [...new Set(leaders.flat())];
    const byPieces = message.meaning && ofPieces(message, nearest);
    const candidates = nearest.map((near, place) => {
      const lead = (measure: Measure): number =>
        near[measure] - (leaders[MEASURES.indexOf(measure)]?.find((other) => other !== near)?.[measure] ?? 0);
      const inAnyTrade = [
        lead('words'),
        lead('vector'),
        ...this.ofLikeness(message, near),
        ...ofVectors(message, near),
        ...(byPieces?.[place] ?? []),
      ];
      const familiar = [
        ...inAnyTrade,
        lead('subject'),
        ...this.ofWords(message, weight, near),
        ...ofSubjects(message, near),
      ];
      // Which words are rare, and what is a question, were learnt in shops. Elsewhere they only blur the meaning.
      return { row: near.row, evidence: { familiar, unfamiliar: message.meaning ? inAnyTrade : familiar } };
    });
    for (const term of message.terms) said[term] = 0;
    return candidates;
  }

  private nearness(message: Wording, weight: number, row: Row): Nearness {
    const questions = askedIn(row);
    let [words, subject, nearest, total] = [0, 0, 0, 0];
    for (const question of questions) {
      const { all, shared } = this.weigh(question.terms);
      words = Math.max(words, shared && shared / Math.sqrt(all * weight));
      subject = Math.max(subject, agreement(aboutOf(message, message), aboutOf(question, message)));
      const vector = cosine(message, question);
      nearest = Math.max(nearest, vector);
      total += vector;
    }
    return { row, words, subject, vector: (nearest + total / questions.length) / 2 };
  }

  private ofLikeness(message: Wording, { row, words }: Nearness): number[] {
    return [
      words,
      words ** 8,
      Number(words > VERBATIM),
      Number(message.isThai),
      1 / this.rows.length,
      Number(askedIn(row).some(({ isThai }) => isThai === message.isThai)),
    ];
  }

  private ofWords(message: Wording, weight: number, { row }: Nearness): number[] {
    const questions = askedIn(row);
    const sharedWith = (wordings: readonly Wording[]): number =>
      this.weigh(Int32Array.from(new Set(wordings.flatMap(({ terms }) => [...terms])))).shared;
    const [asked, mentioned] = [sharedWith(questions), sharedWith([...questions, ...row.answers])];
    const repeated = questions.map(({ terms }) => this.weigh(terms)).map(({ all, shared }) => shared && shared / all);
    return [
      Math.max(...repeated),
      asked && asked / weight,
      mentioned && mentioned / weight,
      Math.log1p(asked),
      Math.log1p(mentioned),
      Math.log1p(Math.max(0, weight - mentioned)),
      // A row's own wording may be a statement, as a tool's phrases often are.
      Number(!message.asks && questions.every(({ asks }) => asks)),
    ];
  }

  /** A term counts for less when everybody says it, or when many rows do. */
  private weigh(terms: Int32Array): { all: number; shared: number } {
    let all = 0;
    let shared = 0;
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at]!;
      const weight = (this.rarity[term]! * this.rarity[term]!) / Math.sqrt(this.spread[term] || 1);
      all += weight;
      shared += weight * said[term]!;
    }
    return { all, shared };
  }
}

function ofSubjects(message: Wording, { row, subject }: Nearness): number[] {
  const about = aboutOf(message, message);
  const asked = askedIn(row).map((question) => aboutOf(question, message));
  const answered = row.answers.map((answer) => aboutOf(answer, message));
  const strength = mean(asked.map((one) => one.strength));
  return [
    subject,
    subject * Math.min(strength, about.strength),
    mean(asked.map((one) => agreement(about, one))),
    Math.max(0, ...answered.map((one) => agreement(about, one))),
    about.strength,
    unanswered(about, [...asked, ...answered]),
    strength,
    ...about.kinds,
    Math.log(about.kinds[0]! + 0.01) / 3,
    mean(asked.map(({ kinds }) => kinds[0]!)),
    Math.max(...askedIn(row).map((question) => agreement(message.byWords, question.byWords))),
  ];
}

/** "Is the toilet step-free?" is about toilets, but also about something of which that row says nothing. */
function unanswered({ subjects, shares, strength }: About, row: readonly About[]): number {
  const covered = (subject: number): number =>
    Math.max(...row.map((one) => one.shares[one.subjects.indexOf(subject)] ?? 0));
  const left = subjects.map((subject, at) => Math.sqrt(shares[at]!) * (1 - Math.sqrt(covered(subject))));
  return 2 * strength * Math.max(0, ...left);
}

function ofVectors(message: Wording, { row, vector }: Nearness): number[] {
  if (!message.meaning) return [];
  const questions = askedIn(row);
  const toQuestions = questions.map((question) => cosine(message, question));
  const middleLength = Math.sqrt(mean(questions.flatMap((one) => questions.map((other) => cosine(one, other)))));
  return [
    2 * vector - 1,
    Math.max(...toQuestions) ** 4,
    (2 * mean(toQuestions)) / middleLength - 1,
    Math.max(0, ...row.answers.map((answer) => cosine(message, answer))),
  ];
}

/** For each row, how much of the message it echoes piece by piece. A vector of the whole blurs the one word that differs. */
function ofPieces(message: Wording, nearest: readonly Nearness[]): number[][] {
  const { pieces, rarities } = message;
  const echoesIn = (wordings: readonly Wording[]): number[] =>
    echoesOf(
      pieces,
      wordings.map((one) => one.pieces),
    );
  const rows = nearest.map(({ row, vector }) => {
    const asked = echoesIn(askedIn(row));
    const mentioned = echoesIn(row.answers).map((echo, at) => Math.max(echo, asked[at] ?? 0));
    const repeated = askedIn(row).map((one) => weightedMean(echoesOf(one.pieces, [pieces]), one.rarities));
    return { asked, mentioned, repeated, fit: vector + 2 * weightedMean(mentioned, rarities) };
  });
  return rows.map((one) => {
    const { asked, mentioned, repeated, fit } = one;
    const rivals = rows.filter((other) => other !== one).map((other) => other.fit);
    const missed = mentioned.map((echo, at) => (1 - echo) * (rarities[at] ?? 0));
    return [
      ...[weightedMean(asked, rarities), weightedMean(mentioned, rarities), Math.max(...repeated)].map(spread),
      spread(
        weightedMean(
          mentioned,
          rarities.map(() => 1),
        ),
      ),
      spread(Math.max(0, ...mentioned.map((echo, at) => echo * (rarities[at] ?? 0)))),
      spread(Math.max(0, ...missed)),
      2 * (fit - Math.max(UNRELATED_FIT, ...rivals)),
      fit - mean([UNRELATED_FIT, ...rivals]),
    ];
  });
}

/** Echoes lie close together, and the scorer learns best from values that range about 0. */
function spread(echo: number): number {
  return 5 * (echo - 0.45);
}

function weightedMean(values: readonly number[], weights: readonly number[]): number {
  return values.length && mean(values.map((value, at) => value * (weights[at] ?? 0))) / mean(weights);
}

function familiarityOf(rows: readonly Row[]): number {
  const { unfamiliar, familiar, typical, assumedRows } = STRENGTH;
  const strengths = rows.map((row) => mean(askedIn(row).map(({ byWords }) => byWords.strength)));
  const strength = mean([...strengths, ...new Array<number>(assumedRows).fill(typical)]);
  return Math.min(1, Math.max(0, (strength - unfamiliar) / (familiar - unfamiliar)));
}

/** A kept answer whose question has been erased is found by its own words. */
function askedIn({ questions, answers }: Row): readonly Wording[] {
  return questions.length > 0 ? questions : answers;
}

function aboutOf(wording: Wording, message: Wording): About {
  return (message.meaning && wording.meaning?.about) ?? wording.byWords;
}

function cosine(a: Wording, b: Wording): number {
  return a.meaning && b.meaning ? similarity(a.meaning.vector, b.meaning.vector) : 0;
}

function highest(all: readonly Nearness[], measure: Measure): Nearness[] {
  const best: Nearness[] = [];
  for (const near of all) {
    if (near[measure] <= (best[CANDIDATES_A_MEASURE - 1]?.[measure] ?? 0)) continue;
    best.push(near);
    best.sort((a, b) => b[measure] - a[measure]).splice(CANDIDATES_A_MEASURE);
  }
  return best;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
