import { setImmediate as nextPass } from 'node:timers/promises';
import type { FaqWords } from '../vocabulary.js';
import { type Encoder, NO_ENCODER, type Vector } from './encoder.js';
import { Evidence } from './evidence.js';
import { faqModel, type Scorers } from './faq-model.js';
import { probabilitiesOf } from './scorer.js';
import { Wording } from './wording.js';

export interface FaqMatch {
  readonly id: string;
  /** That this row answers the message. */
  readonly probability: number;
}

export interface FaqSources {
  readonly encoder?: Encoder;
  /** FAQs that may share texts with these, which then need no reading again. */
  readonly earlier?: readonly Faqs[];
  /** Whether customers wrote some of the texts. Their vectors are then not saved, where erasure would miss them. */
  readonly quotesCustomers?: boolean;
}

/** About 10 ms of reading. */
const TEXTS_A_PASS = 50;
/** So few new texts, as when one answer is kept, are encoded ahead of the next message. */
const FEW_TEXTS = 8;

/** A shop's FAQs, kept answers and tools' phrases, and how likely each is to be what a message asks for. */
export class Faqs {
  private readonly wordings = new Map<string, Wording>();
  private readonly evidence: Evidence;
  private readonly encoder: Encoder;
  private readonly keep: boolean;
  private unencoded: readonly Wording[];
  private encoding?: Promise<void>;

  constructor(rows: readonly FaqWords[], sources: FaqSources = {}, read?: ReadonlyMap<string, Wording>) {
    const wordingOf = (text: string): Wording => {
      const wording = this.wordings.get(text) ?? read?.get(text) ?? Faqs.wordingOf(text, sources);
      this.wordings.set(text, wording);
      return wording;
    };
    this.evidence = new Evidence(
      rows.map(({ id, questions, answers }) => ({
        id,
        questions: questions.map(wordingOf),
        answers: answers.map(wordingOf),
      })),
      faqModel().subjects.rarity,
    );
    this.encoder = sources.encoder ?? NO_ENCODER;
    this.keep = !sources.quotesCustomers;
    this.unencoded = [...this.wordings.values()].filter(({ meaning }) => !meaning);
    void this.encoded(sources.earlier?.flatMap(({ encoding }) => encoding ?? []));
  }

  /** As the constructor, but a little at a time, so that thousands of rows hold up no customer. */
  static async prepare(rows: readonly FaqWords[], sources: FaqSources = {}): Promise<Faqs> {
    const read = new Map<string, Wording>();
    for (const text of new Set(rows.flatMap(({ questions, answers }) => [...questions, ...answers]))) {
      read.set(text, Faqs.wordingOf(text, sources));
      if (read.size % TEXTS_A_PASS === 0) await nextPass();
    }
    return new Faqs(rows, sources, read);
  }

  private static wordingOf(text: string, { earlier = [] }: FaqSources): Wording {
    const known = earlier.find(({ wordings }) => wordings.has(text))?.wordings.get(text);
    return known ?? new Wording(text, faqModel().subjects);
  }

  /** The likely rows, best first. It goes by words alone without the text's vector, or until the rows have theirs. */
  match(text: string, vector?: Vector): FaqMatch[] {
    if (this.wordings.size === 0) return [];
    const message = new Wording(text, faqModel().subjects);
    if (vector) {
      if (this.unencoded.every(({ meaning }) => meaning)) message.setVector(vector);
      else void this.encoded();
    }
    return matchesIn(this.evidence, message);
  }

  /** Resolves once every row has its vectors, or the encoder has given up. */
  encoded(after: readonly Promise<void>[] = []): Promise<void> {
    return (this.encoding ??= this.encodeRows(after).finally(() => (this.encoding = undefined)));
  }

  private async encodeRows(after: readonly Promise<void>[]): Promise<void> {
    const { encoder, keep, unencoded } = this;
    if (unencoded.length <= FEW_TEXTS)
      await Promise.all(unencoded.map(async (one) => one.setVector(await encoder.encode(one.text))));
    // Earlier FAQs may be encoding the same texts.
    await Promise.all(after);
    for (const wording of unencoded) {
      if (wording.meaning) continue;
      const vector = await encoder.encodeWhenIdle(wording.text, { keep });
      if (!vector) return;
      wording.setVector(vector);
    }
    this.unencoded = [];
  }
}

export function matchesIn(evidence: Evidence, message: Wording, { scorers } = faqModel()): FaqMatch[] {
  const ofMode = message.meaning ? scorers.byMeaning : scorers.byWords;
  const candidates = evidence.candidatesFor(message);
  const chancesIf = (kind: keyof Scorers): number[] =>
    probabilitiesOf(
      ofMode[kind],
      candidates.map((one) => one.evidence[kind]),
    );
  const [ifFamiliar, ifNot, { familiarity }] = [chancesIf('familiar'), chancesIf('unfamiliar'), evidence];
  return candidates
    .map(({ row }, at) => ({
      id: row.id,
      probability: familiarity * (ifFamiliar[at] ?? 0) + (1 - familiarity) * (ifNot[at] ?? 0),
    }))
    .sort((a, b) => b.probability - a.probability);
}
