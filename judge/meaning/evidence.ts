import { similarity } from './encoder.js';
import { TERM_COUNT } from './terms.js';
import { type About, agreement, type Wording } from './wording.js';

export interface Row {
  readonly id: string;
  readonly questions: readonly Wording[];
  readonly answers: readonly Wording[];
}

export interface Candidate {
  readonly row: Row;
  readonly evidence: readonly number[];
}

/** How near a row comes to the message, by each measure that is cheap enough to take of every row. */
interface Nearness {
  readonly row: Row;
  readonly words: number;
  readonly subject: number;
  readonly vector: number;
}

const MEASURES = ['words', 'subject', 'vector'] as const;
const CANDIDATES_A_MEASURE = 3;

/** Marks the terms of the message in hand, and is all zeros between messages. */
const said = new Uint8Array(TERM_COUNT);

/** Picks the rows that could answer a message, and lists what speaks for and against each. */
export class Evidence {
  /** In how many rows each term is asked. */
  private readonly spread = new Uint8Array(TERM_COUNT);

  constructor(
    private readonly rows: readonly Row[],
    private readonly rarity: Float32Array,
  ) {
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
    const candidates = [...new Set(leaders.flat())].map((near) => {
      const leads = MEASURES.map((measure, at) => {
        const rival = leaders[at]?.find((other) => other !== near);
        return near[measure] - (rival?.[measure] ?? 0);
      });
      const evidence = [
        ...leads,
        ...this.ofWords(message, weight, near),
        ...ofSubjects(message, near),
        ...ofVectors(message, near),
      ];
      return { row: near.row, evidence };
    });
    for (const term of message.terms) said[term] = 0;
    return candidates;
  }

  private nearness(message: Wording, weight: number, row: Row): Nearness {
    let [words, subject, vector] = [0, 0, 0];
    for (const question of askedIn(row)) {
      const { all, shared } = this.weigh(question.terms);
      words = Math.max(words, shared && shared / Math.sqrt(all * weight));
      subject = Math.max(subject, agreement(aboutOf(message, message), aboutOf(question, message)));
      vector = Math.max(vector, cosine(message, question));
    }
    return { row, words, subject, vector };
  }

  private ofWords(message: Wording, weight: number, { row, words }: Nearness): number[] {
    const questions = askedIn(row);
    const sharedWith = (wordings: readonly Wording[]): number =>
      this.weigh(new Set(wordings.flatMap(({ terms }) => [...terms]))).shared;
    const [asked, mentioned] = [sharedWith(questions), sharedWith([...questions, ...row.answers])];
    const repeated = questions.map(({ terms }) => this.weigh(terms)).map(({ all, shared }) => shared && shared / all);
    return [
      words,
      words ** 8,
      Math.max(...repeated),
      asked && asked / weight,
      mentioned && mentioned / weight,
      Math.log1p(asked),
      Math.log1p(mentioned),
      Math.log1p(Math.max(0, weight - mentioned)),
      Number(message.isThai),
      Number(questions.some(({ isThai }) => isThai === message.isThai)),
    ];
  }

  /** A term counts for less when everybody says it, or when many rows do. */
  private weigh(terms: Iterable<number>): { all: number; shared: number } {
    let [all, shared] = [0, 0];
    for (const term of terms) {
      const weight = this.rarity[term]! ** 2 / Math.sqrt(this.spread[term] || 1);
      all += weight;
      shared += weight * said[term]!;
    }
    return { all, shared };
  }
}

function ofSubjects(message: Wording, { row, subject }: Nearness): number[] {
  const about = aboutOf(message, message);
  const [asked, answered] = [askedIn(row), row.answers].map((all) => all.map((one) => aboutOf(one, message)));
  const sureness = (one: About): number => Math.sqrt(agreement(one, one));
  return [
    subject,
    Math.sqrt(subject),
    Math.sqrt(mean(asked!.map((one) => agreement(about, one)))),
    Math.sqrt(Math.max(0, ...answered!.map((one) => agreement(about, one)))),
    sureness(about),
    mean(asked!.map(sureness)),
    ...about.noQuestion.map(Math.sqrt),
    ...about.noQuestion.map((_, kind) => Math.sqrt(mean(asked!.map(({ noQuestion }) => noQuestion[kind]!)))),
  ];
}

function ofVectors(message: Wording, { row, vector }: Nearness): number[] {
  if (!message.meaning) return [];
  const toQuestions = askedIn(row).map((question) => cosine(message, question));
  const toAnswer = Math.max(0, ...row.answers.map((answer) => cosine(message, answer)));
  const byWords = askedIn(row).map((question) => agreement(message.byWords, question.byWords));
  return [vector, vector ** 4, mean(toQuestions), toAnswer, Math.sqrt(Math.max(...byWords))];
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

function highest(all: readonly Nearness[], measure: (typeof MEASURES)[number]): Nearness[] {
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
