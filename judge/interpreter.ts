import { isDeepStrictEqual } from 'node:util';
import { Lessons } from './classifier/lessons.js';
import { clearsBar } from './intent/bars.js';
import { checkedForConsent } from './intent/consent.js';
import { Decision } from './intent/decision.js';
import { exactWishOf } from './intent/exact.js';
import { isLabel, LABELS } from './intent/labels.js';
import type { Readers } from './intent/readers.js';
import { Request } from './intent/request.js';
import { severalIn } from './intent/several.js';
import { shippedModel } from './intent/shipped.js';
import { Utterance } from './intent/utterance.js';
import { withTastes } from './intent/wishes/tastes.js';
import { isInAnotherScript, languageOf, likelyLanguageOf } from './language.js';
import { type Encoder, NO_ENCODER } from './meaning/encoder.js';
import { Faqs } from './meaning/faqs.js';
import { type Mentions, OrderReader } from './order/reader.js';
import { Safety } from './safety/safety.js';
import type { Danger, Finding, Lesson, OrderReading, Preference, Situation, Understanding } from './understanding.js';
import type { Vocabulary } from './vocabulary.js';

export type { Mentions };

const MOST_LESSONS = 500;
const LIKELY_TASTE = 0.5;
const NO_SITUATION: Situation = { lines: [], now: { date: '2000-01-01', minutes: 0 } };

/** Says what a Thai or English message wants of one shop, and how likely that is. */
export class Interpreter {
  readonly safety: Safety;
  private readonly readers: Readers;
  private readonly lessons: Lessons;
  private readonly decision: Decision;
  /** A turn asks several things about the same text. */
  private last?: Utterance;

  /** `lessons` come newest first. What an `earlier` interpreter has read of them and of the menu is not read again. */
  constructor(
    vocabulary: Vocabulary,
    lessons: readonly Lesson[] = [],
    readonly encoder: Encoder = NO_ENCODER,
    readonly faqs = new Faqs(vocabulary.faqs, { encoder }),
    earlier?: Interpreter,
  ) {
    const known = earlier?.readers.vocabulary.items === vocabulary.items ? earlier.readers : undefined;
    this.safety = known?.safety ?? new Safety(vocabulary);
    this.readers = { vocabulary, faqs, safety: this.safety, orders: known?.orders ?? new OrderReader(vocabulary) };
    const ofIntents = lessons.flatMap(({ text, label }) =>
      isLabel(label) ? { text, label: LABELS.indexOf(label) } : [],
    );
    this.lessons = new Lessons(ofIntents.slice(0, MOST_LESSONS), earlier?.lessons);
    this.decision = new Decision(shippedModel(), encoder, this.lessons);
  }

  /** What must be noticed in every message, whatever else becomes of it. */
  danger(text: string): Danger {
    return this.safety.read(text);
  }

  async understand(text: string, situation: Situation): Promise<Understanding> {
    const said = this.utteranceOf(text);
    const request = new Request(said, situation, this.readers);
    const findings = (await this.findingsIn(request)).map((finding) => checkedForConsent(finding, request));
    return {
      language: languageOf(said) ?? (situation.isFirst ? likelyLanguageOf(said) : undefined),
      findings,
      confidence: Math.min(...findings.map(chanceOfBeingRight)),
      forOthers: said.details.has('for-others'),
      oneOff: said.details.has('one-off'),
    };
  }

  /** Whether a booking of the customer's could matter to what the text means, and so is worth looking up. */
  mayConcernBooking(text: string): boolean {
    return this.decision.mayConcernBooking(this.utteranceOf(text));
  }

  /** The tastes in a free-text note, such as "Takes oat milk in lattes". None if it is about anything else. */
  preferences(text: string): readonly Preference[] {
    const { wish, probability } = this.decision.withoutVector(
      new Request(this.utteranceOf(text), NO_SITUATION, this.readers),
    );
    return wish.kind === 'preference' && probability >= LIKELY_TASTE ? wish.preferences : [];
  }

  /** For words that are known to be an order or a change to one, such as the owner's after a command. */
  readOrder(text: string, situation: Situation): OrderReading | undefined {
    return this.readers.orders.read(text, situation);
  }

  mentions(text: string): Mentions {
    return this.utteranceOf(text).mentions;
  }

  private async findingsIn(request: Request): Promise<Finding[]> {
    const { decision, readers } = this;
    const { text } = request.said;
    if (isInAnotherScript(request.said) && request.situation.asked?.about !== 'recipient')
      return [{ wish: { kind: 'unknown', text, guesses: [] }, probability: 0, text, guesses: [] }];
    if (request.restatesTable) {
      const rest = new Request(new Utterance(request.booking.rest, readers.orders), request.situation, readers);
      const findings = await this.findingsIn(rest);
      if (findings.every((one) => one.wish.kind === 'yes' && clearsBar(one))) return findings;
    }
    const wish = exactWishOf(request);
    if (wish) return [{ wish, probability: decision.model.decision.exact, text, guesses: [] }];
    return withTastesApplied((await severalIn(request, decision)) ?? [await decision.about(request)], request);
  }

  private utteranceOf(text: string): Utterance {
    if (this.last?.text !== text) this.last = new Utterance(text, this.readers.orders);
    return this.last;
  }
}

/** An order is right only if its draft is right too. */
function chanceOfBeingRight({ wish, probability }: Finding): number {
  return probability * (('reading' in wish ? wish.reading?.certainty?.probability : undefined) ?? 1);
}

/** "I always take it iced" counts for the order beside it, and answers the open question about the draft. */
function withTastesApplied(findings: Finding[], { situation, readers }: Request): Finding[] {
  const stated = findings.find((finding) => finding.wish.kind === 'preference' && clearsBar(finding));
  if (stated?.wish.kind !== 'preference') return findings;
  const order = findings.find(({ wish }) => wish.kind === 'order');
  const reading =
    order?.wish.kind === 'order' ? order.wish.reading : { lines: situation.lines, notes: [], unlisted: [] };
  const lines = withTastes(reading.lines, stated.wish.preferences, readers.vocabulary);
  if (isDeepStrictEqual(lines, reading.lines)) return findings;
  const toTaste: Finding = { ...(order ?? stated), wish: { kind: 'order', reading: { ...reading, lines } } };
  return order ? findings.map((finding) => (finding === order ? toTaste : finding)) : [...findings, toTaste];
}
