import { cosine, ofPieces, ofVectors } from './by-meaning.js';
import { aboutOf, familiarityOf, ofSubjects } from './by-subject.js';
import { askedIn, type Nearness, type Row } from './row.js';
import { agreement } from './subjects.js';
import { TERM_COUNT } from './terms.js';
import type { Wording } from './wording.js';

export interface Candidate {
  readonly row: Row;
  /** For the scorer of each kind of FAQ. */
  readonly evidence: Readonly<Record<'familiar' | 'unfamiliar', readonly number[]>>;
}

const MEASURES = ['words', 'subject', 'vector'] as const;
type Measure = (typeof MEASURES)[number];

const VERBATIM = 0.9999;
const CANDIDATES_A_MEASURE = 4;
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

function highest(all: readonly Nearness[], measure: Measure): Nearness[] {
  const best: Nearness[] = [];
  for (const near of all) {
    if (near[measure] <= (best[CANDIDATES_A_MEASURE - 1]?.[measure] ?? 0)) continue;
    best.push(near);
    best.sort((a, b) => b[measure] - a[measure]).splice(CANDIDATES_A_MEASURE);
  }
  return best;
}
