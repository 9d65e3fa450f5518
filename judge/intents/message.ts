import { isDeepStrictEqual } from 'node:util';
import type { Situation, Wish } from '../understanding.js';
import { amendmentIn } from './amendments.js';
import { bookingIn } from './bookings.js';
import type { Clause } from './clause.js';
import type { Cue } from './cues.js';
import { withDictationCovered } from './dictation.js';
import { faqVerdict } from './faq/choice.js';
import { type FaqFit, PLAUSIBLE_FAQ } from './faq/matcher.js';
import { unknownIn } from './guesses.js';
import { offerIn } from './offers.js';
import {
  endsInAnOrder,
  isAside,
  isClearRequest,
  isFaint,
  isFurtherQuestion,
  isOfKind,
  isOrder,
  isReport,
  isSmallTalk,
  leansOn,
  mayBelongToOrder,
  ordersOutright,
  type Part,
} from './parts.js';
import { withTastes } from './preferences.js';
import { overruled } from './proofs/overruling.js';
import type { Readers } from './readers.js';
import { agreesInPassing } from './replies.js';
import { piecesOf } from './splitting.js';
import { type Verdict, verdictOn } from './verdict.js';
import { wishFor } from './wishes.js';

export interface Finding {
  readonly wish: Wish;
  readonly confidence: number;
}

const LEADS_UP = /^(?:อ้อ|เอ้อ|ลืม(?:บอก|แจ้ง)(?:ไป|ว่า)?|oh|sorry|(?:i )?forgot(?: to (?:say|mention))?|[ ,.])+$/;
const ONLY_EMOJI = /^[\p{Extended_Pictographic}\p{Emoji_Modifier}\s]+$/u;

/** With none of these, a message holds one request at most and is not split. */
const SIGNS_OF_ANOTHER_REQUEST: readonly Cue[] = [
  'question',
  'price',
  'habit',
  'contains',
  'book',
  'past',
  'fault',
  'excess',
  'refund',
  'usual',
  'discount',
  'pay',
  'delight',
];

/** Finds the one or several things that a message asks for. */
export class MessageReading {
  constructor(
    private readonly whole: Clause,
    private readonly situation: Situation,
    private readonly readers: Readers,
  ) {}

  findings(): Finding[] {
    const evident =
      this.pureOrder() ??
      amendmentIn(this.whole, this.situation, this.readers) ??
      this.agreement() ??
      this.bookingAnswer() ??
      this.emoji() ??
      offerIn(this.whole, this.situation, this.readers.orders);
    if (evident) return [{ wish: evident, confidence: 1 }];
    const parts = this.parts();
    const found = parts.length > 1 ? (this.withOrder(parts) ?? this.withoutOrder(parts)) : [this.judged(this.whole)];
    return [...found, ...this.draftToTaste(found)]
      .map(({ clause, verdict, wish }) => ({
        wish: wish ?? unknownIn(clause, this.situation, this.readers),
        confidence: verdict.confidence,
      }))
      .filter(({ wish }, at, all) => at === all.findIndex((other) => isDeepStrictEqual(other.wish, wish)));
  }

  /** The reader understood every word, and none of them hints at anything but an order. */
  private pureOrder(): Wish | undefined {
    const { whole } = this;
    if (!whole.namesItem || whole.mentions.leftoverShare > 0) return undefined;
    const onlyNames = !/[a-zก-๎]{4}/.test(whole.masked);
    const onlyOrders =
      whole.cues.size > 0 ? [...whole.cues].every((cue) => cue === 'want' || cue === 'counted') : onlyNames;
    return onlyOrders ? wishFor({ label: 'order', confidence: 1 }, whole, this.situation, this.readers) : undefined;
  }

  private agreement(): Wish | undefined {
    return this.situation.asked?.about === 'confirm' && agreesInPassing(this.whole) ? { kind: 'yes' } : undefined;
  }

  private bookingAnswer(): Wish | undefined {
    const { whole, situation } = this;
    if (situation.asked?.about !== 'booking' || whole.namesItem || whole.has('cancel', 'price')) return undefined;
    if (whole.has('question') && (whole.has('hours') || whole.namesTopic)) return undefined;
    const wish = bookingIn(whole.text, situation, false);
    return (wish.when ?? wish.people ?? wish.morePeople ?? wish.minutesLater) ? wish : undefined;
  }

  private emoji(): Wish | undefined {
    return ONLY_EMOJI.test(this.whole.plain) ? { kind: 'chat' } : undefined;
  }

  private judged(clause: Clause, situation = this.situation): Part {
    const fits = (): readonly FaqFit[] => this.readers.faqFits(clause);
    const partOf = (judged: Verdict): Part => {
      const verdict = overruled(judged, clause, situation, this.readers);
      return { clause, verdict, wish: wishFor(verdict, clause, situation, this.readers) };
    };
    const part = partOf(verdictOn(clause, situation, fits));
    if (part.wish || part.verdict.label === 'unknown') return part;
    // What sounded like an order or a price, and has nothing to read, may yet be something else.
    const second = partOf(faqVerdict('unknown', clause, situation, fits) ?? { label: 'unknown', confidence: 0 });
    return second.wish ? second : part;
  }

  /** The message's clauses, each piece that cannot stand alone joined to the one before. None if it is of a piece. */
  private parts(): Part[] {
    const { whole } = this;
    const mayHoldSeveral =
      whole.has(...SIGNS_OF_ANOTHER_REQUEST) || (whole.mentions.leftoverShare > 0 && whole.namesTopic);
    const pieces = mayHoldSeveral ? piecesOf(withDictationCovered(whole.text)) : [];
    if (pieces.length < 2) return [];
    const between = (start: number, end: number): Part & { start: number } => ({
      ...this.judged(this.readers.clauseOf(whole.text.slice(start, end))),
      start,
    });
    const parts: (Part & { start: number })[] = [];
    for (const { start, end } of pieces) {
      const [previous, part] = [parts.at(-1), between(start, end)];
      if (previous && leansOn(previous.clause, part)) parts[parts.length - 1] = between(previous.start, end);
      else parts.push(part);
    }
    return parts;
  }

  /** The requests of other kinds, and one order read from all the rest. Undefined if the rest is no order. */
  private withOrder(parts: readonly Part[]): Part[] | undefined {
    const isOutright = parts.some(ordersOutright) || endsInAnOrder(parts);
    const asides = parts.filter((part) => isAside(part) || (isOutright && isReport(part)));
    const rest = parts.filter((part) => !asides.includes(part));
    if (!rest.some(mayBelongToOrder)) return undefined;

    // In "Any brownies? I'll take two", the aside says of what.
    const topic = asides.flatMap(({ clause }) => clause.mentions.items);
    const text = rest.map(({ clause }) => clause.text.trim()).join(' ');
    const order = this.judged(
      asides.length > 0 ? this.readers.clauseOf(text) : this.whole,
      topic.length > 0 ? { ...this.situation, topic } : this.situation,
    );
    // The number in "I only have 300, any discount?" counts nothing.
    const isBudget =
      asides.some((part) => isOfKind(part, 'discount')) &&
      !order.clause.namesAnything &&
      !order.clause.has('want', 'edit');
    const isInPassing =
      asides.length > 0 &&
      (this.saysNothing(order) || isBudget || (this.situation.lines.length === 0 && isFaint(order)));
    if (!isOrder(order) || isInPassing) return undefined;

    // The order's own summary answers "how much is that?".
    const kept = asides.filter(
      (part) => !isOfKind(part, 'total') && !(isOfKind(part, 'menu') && part.clause.has('price')),
    );
    return parts.flatMap((part) => (part === rest[0] ? this.toTaste(order, kept) : kept.includes(part) ? part : []));
  }

  /** Several requests if the clauses clearly hold several; else the message as a whole; else its one clear clause. */
  private withoutOrder(parts: readonly Part[]): Part[] {
    const whole = this.judged(this.whole);
    const clear = parts.filter(isClearRequest);
    const asides = clear.filter(isAside);
    const subjects = new Set(asides.map(({ wish }) => (wish?.kind === 'faq' ? wish.id : wish?.kind)));
    if (subjects.size > 1 && !isOfKind(whole, 'allergens', 'complaint', 'refund')) return asides;
    if (isOfKind(whole, 'allergy') && clear.some((part) => isOfKind(part, 'cancel'))) return clear;
    if (asides.length > 0 && parts.some(isFurtherQuestion)) {
      return parts.filter((part) => asides.includes(part) || isFurtherQuestion(part));
    }
    if (whole.wish && !isSmallTalk(whole)) return [whole];

    const last = clear.findLast((part) => this.fitsWhole(part));
    const leavesQuestion = parts.some(({ wish, clause }) => !wish && clause.has('question'));
    if (!last) return [whole];
    if (!leavesQuestion) return [last];
    return isOfKind(last, 'allergy') ? [last, { ...whole, wish: undefined }] : [whole];
  }

  /** Words such as "I forgot to say" sound like an edit, and only lead up to the request beside them. */
  private saysNothing({ wish, clause }: Part): boolean {
    if (clause.namesAnything) return false;
    if (LEADS_UP.test(clause.plain)) return true;
    return wish?.kind === 'change'
      ? !wish.reading && !clause.has('placed')
      : isDeepStrictEqual(wish, this.draftAsItIs());
  }

  private draftAsItIs(): Wish {
    return { kind: 'order', reading: { lines: this.situation.lines, notes: [], unlisted: [] } };
  }

  /** "Did anyone keep it?" is no question about shelf life when the rest tells of a lost umbrella. */
  private fitsWhole({ wish }: Part): boolean {
    if (wish?.kind !== 'faq') return true;
    return this.readers.faqFits(this.whole).some(({ id, score }) => id === wish.id && score >= PLAUSIBLE_FAQ);
  }

  /** "I always take it iced" also answers the open question about the draft. */
  private draftToTaste(found: readonly Part[]): Part[] {
    const { lines } = this.situation;
    const taste = found.find((part) => isOfKind(part, 'preference'));
    if (!taste || lines.length === 0 || found.some(isOrder)) return [];
    const asItIs = this.draftAsItIs();
    const order = this.toTaste({ ...taste, wish: asItIs }, found);
    return isDeepStrictEqual(order.wish, asItIs) ? [] : [order];
  }

  private toTaste(order: Part, others: readonly Part[]): Part {
    if (order.wish?.kind !== 'order') return order;
    const { reading } = order.wish;
    const tastes = others.flatMap(({ wish }) => (wish?.kind === 'preference' ? wish.preferences : []));
    const lines = withTastes(reading.lines, tastes, this.readers.vocabulary);
    return { ...order, wish: { kind: 'order', reading: { ...reading, lines } } };
  }
}
