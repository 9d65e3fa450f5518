import { isDeepStrictEqual } from 'node:util';
import type { Situation, Wish } from '../understanding.js';
import type { Clause } from './clause.js';
import { overruled } from './overruling.js';
import { MASKS } from './plain.js';
import { withTastes } from './preferences.js';
import { piecesOf } from './splitting.js';
import { ORDERS, type Verdict, verdictOn } from './verdict.js';
import { bookingIn, PLAUSIBLE_FAQ, type Readers, unknownIn, wishFor } from './wishes.js';

export interface Finding {
  readonly wish: Wish;
  readonly confidence: number;
}

interface Part {
  readonly clause: Clause;
  readonly verdict: Verdict;
  /** Absent when the judge abstained. */
  readonly wish: Wish | undefined;
}

type Kind = Wish['kind'];

/** Questions that make sense with no item, whatever stands before them. */
const ABOUT_THE_SHOP: readonly Kind[] = ['faq', 'hours', 'delivery_info', 'payment_info', 'menu', 'recommend', 'total'];
const ABOUT_AN_ITEM: readonly Kind[] = ['price', 'availability', 'allergens'];
const DEALINGS: readonly Kind[] = ['booking', 'discount', 'person', 'usual'];
/** These name items without ordering them, so an order beside one must be unmistakable. */
const REPORTS: readonly Kind[] = ['complaint', 'refund', 'paid', 'status', 'praise', 'chat'];
const SMALL_TALK: readonly Kind[] = ['greeting', 'thanks', 'praise', 'chat', 'yes', 'no', 'start_order'];

/** Beside an order, "for four people" books nothing. */
const BOOKS = /จอง|โต๊ะ|book|reserv|table/;

const SURE_OF_A_PART = 0.6;

/** Finds the one or several things that a message asks for. */
export class MessageReading {
  constructor(
    private readonly whole: Clause,
    private readonly situation: Situation,
    private readonly readers: Readers,
  ) {}

  findings(): Finding[] {
    const { whole } = this;
    if (/^[\p{Extended_Pictographic}\p{Emoji_Modifier}\s]+$/u.test(whole.plain))
      return [{ wish: { kind: 'chat' }, confidence: 1 }];
    const shortcut = this.bookingAnswer() ?? this.pureOrder();
    if (shortcut) return [shortcut];
    const parts = this.mayHoldSeveral() ? this.parts() : [];
    const found = parts.length > 1 ? (this.orderWithAsides(parts) ?? this.withoutOrder(parts)) : [this.judged(whole)];
    return [...found, ...this.draftToTaste(found)]
      .map((part) => this.finding(part))
      .filter(({ wish }, at, all) => at === all.findIndex((other) => isDeepStrictEqual(other.wish, wish)));
  }

  private bookingAnswer(): Finding | undefined {
    const { whole, situation } = this;
    const isAboutBooking = situation.asked?.about === 'booking';
    if (!isAboutBooking || whole.namesItem || whole.has('cancel', 'price')) return undefined;
    if (whole.has('question') && (whole.has('hours') || whole.namesTopic)) return undefined;
    const wish = bookingIn(whole.text, situation, false);
    return (wish.when ?? wish.people) ? { wish, confidence: 1 } : undefined;
  }

  /** The reader understood every word, and none of them hints at anything else. */
  private pureOrder(): Finding | undefined {
    const { whole } = this;
    const isAsked = whole.cues.size > 0 || !/[a-zก-๎]{4}/.test(whole.masked);
    const isPlain = isAsked && [...whole.cues].every((cue) => cue === 'want' || cue === 'counted');
    if (!isPlain || !whole.namesItem || whole.mentions.leftoverShare > 0) return undefined;
    const wish = wishFor({ label: 'order', confidence: 1 }, whole, this.situation, this.readers);
    return wish && { wish, confidence: 1 };
  }

  private mayHoldSeveral(): boolean {
    const { whole } = this;
    if (whole.has('question', 'habit', 'contains', 'book', 'past', 'fault', 'excess', 'refund', 'usual', 'discount'))
      return true;
    return whole.has('pay', 'delight') || (whole.mentions.leftoverShare > 0 && whole.namesTopic);
  }

  private judged(clause: Clause, situation = this.situation): Part {
    const judged = verdictOn(clause, situation, () => this.readers.faqFits(clause));
    const verdict = overruled(judged, clause, situation, this.readers);
    return { clause, verdict, wish: wishFor(verdict, clause, situation, this.readers) };
  }

  private finding({ clause, verdict, wish }: Part): Finding {
    return { wish: wish ?? unknownIn(clause, this.situation, this.readers), confidence: verdict.confidence };
  }

  /** The message's clauses, with each piece that cannot stand alone joined to the one before. */
  private parts(): Part[] {
    const { text } = this.whole;
    const pieces = piecesOf(text);
    if (pieces.length < 2) return [];
    const parts: (Part & { start: number })[] = [];
    for (const { start, end } of pieces) {
      const part = this.judged(this.readers.clauseOf(text.slice(start, end)));
      const previous = parts.at(-1);
      if (previous && leansOn(previous.clause, part)) {
        parts[parts.length - 1] = {
          ...this.judged(this.readers.clauseOf(text.slice(previous.start, end))),
          start: previous.start,
        };
      } else parts.push({ ...part, start });
    }
    return parts;
  }

  /** An order, read from all that is not a request of another kind. Undefined if that is no order. */
  private orderWithAsides(parts: readonly Part[]): Part[] | undefined {
    const isExplicit = parts.some(
      ({ verdict, clause }) =>
        isOrdering(verdict) && clause.has('want') && clause.masked.includes(MASKS.n) && !clause.has('past', 'placed'),
    );
    const asides = parts.filter(
      (part) =>
        isAside(part) ||
        (isExplicit && isOfKind(part, REPORTS) && part.clause.has('past', 'fault', 'excess', 'delight')),
    );
    const rest = parts.filter((part) => !asides.includes(part));
    const [first] = rest;
    if (
      !first ||
      !rest.some(({ verdict, clause }) => clause.namesAnything || clause.has('want') || isOrdering(verdict))
    )
      return undefined;
    const named = asides.flatMap(({ clause }) => clause.mentions.items);
    const situation = named.length > 0 ? { ...this.situation, topic: named } : this.situation;
    const clause =
      asides.length === 0 ? this.whole : this.readers.clauseOf(rest.map(({ clause }) => clause.text.trim()).join(' '));
    const order = this.judged(clause, situation);
    if (!isOrder(order)) return undefined;
    // The order's own summary gives its total.
    const kept = asides.filter(
      ({ wish, clause }) =>
        wish?.kind !== 'total' && !(clause.has('price') && !clause.namesAnything && wish?.kind === 'menu'),
    );
    return parts.flatMap((part) => (part === first ? [this.toTaste(order, kept)] : kept.includes(part) ? [part] : []));
  }

  /** "I always take it iced" also answers the open question about the draft. */
  private draftToTaste(found: readonly Part[]): Part[] {
    const { lines } = this.situation;
    const [taste] = found.filter((part) => isOfKind(part, ['preference']));
    if (!taste || lines.length === 0 || found.some(isOrder)) return [];
    const asIs: Wish = { kind: 'order', reading: { lines, notes: [], unlisted: [] } };
    const order = this.toTaste({ ...taste, wish: asIs }, found);
    return isDeepStrictEqual(order.wish, asIs) ? [] : [order];
  }

  private toTaste(order: Part, asides: readonly Part[]): Part {
    const tastes = asides.flatMap(({ wish }) => (wish?.kind === 'preference' ? wish.preferences : []));
    if (order.wish?.kind !== 'order' || tastes.length === 0) return order;
    const { reading } = order.wish;
    return {
      ...order,
      wish: {
        kind: 'order',
        reading: { ...reading, lines: withTastes(reading.lines, tastes, this.readers.vocabulary) },
      },
    };
  }

  /** Several requests if the clauses clearly hold several; else the message as a whole; else its one clear clause. */
  private withoutOrder(parts: readonly Part[]): Part[] {
    const whole = this.judged(this.whole);
    const clear = parts.filter(
      (part) => part.wish && !isOrder(part) && !isOfKind(part, SMALL_TALK) && part.verdict.confidence >= SURE_OF_A_PART,
    );
    const asides = clear.filter(isAside);
    const subjects = new Set(asides.map(({ wish }) => (wish?.kind === 'faq' ? wish.id : wish?.kind)));
    if (subjects.size > 1 && !isOfKind(whole, ['allergens', 'booking', 'complaint', 'refund'])) return asides;
    if (whole.wish && !isOfKind(whole, SMALL_TALK)) return [whole];
    const unanswered = parts.some(({ wish, clause }) => !wish && clause.has('question'));
    const last = clear.findLast((part) => this.fitsWhole(part));
    if (!last || (unanswered && last.wish?.kind !== 'allergy')) return [whole];
    return unanswered ? [last, { ...whole, wish: undefined }] : [last];
  }

  /** "Did anyone keep it?" is no question about shelf life when the rest tells of a lost umbrella. */
  private fitsWhole({ wish }: Part): boolean {
    if (wish?.kind !== 'faq') return true;
    return this.readers.faqFits(this.whole).some(({ id, score }) => id === wish.id && score >= PLAUSIBLE_FAQ);
  }
}

function isOfKind({ wish }: Part, kinds: readonly Kind[]): boolean {
  return wish !== undefined && kinds.includes(wish.kind);
}

function isOrdering({ label }: Verdict): boolean {
  return ORDERS.some((intent) => intent === label);
}

function isOrder(part: Part): boolean {
  return isOfKind(part, ['order', 'change']);
}

/** A request of its own, which the order reader must not see. */
function isAside(part: Part): boolean {
  const { clause, wish } = part;
  if (!wish) return clause.has('question') && !clause.has('favour', 'want') && clause.plain.length > 8;
  if (wish.kind === 'allergy') return true;
  if (wish.kind === 'preference') return clause.has('habit');
  if (wish.kind === 'faq') return clause.has('question') || (clause.has('want') && part.verdict.confidence > 0.8);
  if (isOfKind(part, DEALINGS))
    return part.verdict.confidence >= SURE_OF_A_PART && !(wish.kind === 'booking' && !BOOKS.test(clause.masked));
  return isOfKind(part, [...ABOUT_THE_SHOP, ...ABOUT_AN_ITEM]) && clause.has('question', 'want', 'price');
}

const CLOSED = /(?:ค่ะ|ครับ|คับ|ค่า|จ้า|please|[.!\n])[\s,]*$/i;

function isBareList(clause: Clause): boolean {
  return clause.mentions.leftoverShare === 0 && !clause.has('question');
}

/** Whether a piece only finishes the clause before it: "ลาเต้เย็น | ราคาเท่าไหร่". */
function leansOn(previous: Clause, part: Part): boolean {
  const { clause } = part;
  if (/^(?:ได้|ใช่)?(?:ไหม|หรือเปล่า|เหรอ)\??$/.test(clause.plain)) return true;
  if (previous.has('question')) return false;
  if (/^(?:กับ|และ|and)$/.test(clause.plain)) return true;
  if (previous.has('habit') && !previous.namesAnything && !/จำ|remember/.test(previous.plain)) return true;
  if (clause.has('habit') && !clause.namesAnything) return true;
  if (!previous.namesItem) return false;
  const isOrdered = previous.has('counted', 'want');
  // A list of items stays together, since a question may yet follow that is about them all.
  if (clause.namesItem)
    return (
      isBareList(previous) &&
      (isOrdered ? isBareList(clause) && clause.has('counted') : !CLOSED.test(previous.text) && !clause.has('want'))
    );
  if (!clause.has('question')) return false;
  if (isOfKind(part, ABOUT_THE_SHOP) && !clause.has('price'))
    return !isOrdered && previous.mentions.options.length === 0;
  return (
    !isOrdered ||
    (!previous.has('want') &&
      clause.has('price', 'stock') &&
      !CLOSED.test(previous.text) &&
      !clause.has('sum', 'delivery'))
  );
}
