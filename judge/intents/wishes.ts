import { isDeepStrictEqual } from 'node:util';
import { findPeople } from '../facts/people.js';
import { findWhen } from '../facts/time.js';
import { type Line, parseOption } from '../line.js';
import type { OrderReader } from '../reading/reader.js';
import type { Guess, OrderReading, Situation, Wish } from '../understanding.js';
import type { Vocabulary } from '../vocabulary.js';
import type { AllergyFinder } from './allergies.js';
import type { Clause } from './clause.js';
import { faultsIn } from './complaints.js';
import { CUES } from './cues.js';
import { discountIn } from './discounts.js';
import type { Intent } from './examples.js';
import type { FaqFit } from './faq.js';
import { MASKS } from './plain.js';
import { NOT_FOR_ME, preferencesIn } from './preferences.js';
import type { Verdict } from './verdict.js';

/** One shop's means of reading. */
export interface Readers {
  readonly vocabulary: Vocabulary;
  readonly orders: OrderReader;
  readonly allergies: AllergyFinder;
  readonly clauseOf: (text: string) => Clause;
  readonly faqFits: (clause: Clause) => readonly FaqFit[];
}

/** Fills in what a verdict asks for. Undefined if the clause lacks what that needs, such as a price with no item. */
export function wishFor(verdict: Verdict, clause: Clause, situation: Situation, readers: Readers): Wish | undefined {
  const { items, options, categories } = clause.mentions;
  // "How much is it?" means the item in hand, but "how much is a pizza?" does not.
  const isElliptic = clause.mentions.leftover.replace(POINTING, '').trim().length < 3 || options.length > 0;
  const inHand = situation.topic?.length ? situation.topic : situation.lines.map(({ item }) => item);
  const optionIds = options.map((option) => parseOption(option).id);
  switch (verdict.label) {
    case 'unknown':
      return undefined;
    case 'faq':
      return { kind: 'faq', id: verdict.id };
    case 'order':
    case 'edit':
    case 'change':
      return orderIn(clause, verdict.label, situation, readers.orders);
    case 'cancel':
      return cancellationIn(clause, situation, readers.orders);
    case 'menu':
      return { kind: 'menu', ...(categories[0] !== undefined && { category: categories[0] }) };
    case 'total':
    case 'price': {
      if (items.length > 0) return { kind: 'price', lines: linesAsked(clause, situation, readers.orders), options: [] };
      if (options.length > 0) return { kind: 'price', lines: [], options: optionIds };
      if (categories[0] !== undefined) return { kind: 'menu', category: categories[0] };
      if (verdict.label === 'total') return { kind: 'total' };
      if (!isElliptic) return undefined;
      if (situation.topic?.length) return { kind: 'price', lines: situation.topic.map(single), options: [] };
      return { kind: situation.lines.length > 0 || situation.placed ? 'total' : 'menu' };
    }
    case 'availability':
      if (items.length + options.length > 0) return { kind: 'availability', items, options: optionIds };
      if (categories[0] !== undefined) return { kind: 'menu', category: categories[0] };
      return isElliptic && inHand.length > 0 ? { kind: 'availability', items: inHand, options: [] } : undefined;
    case 'allergens': {
      const { about, items } = allergenQuestionIn(clause, readers);
      if (items.length + about.length + inHand.length === 0) return undefined;
      // "Is there sugar in it?" is not answered by a list of allergens.
      if (about.length === 0 && !clause.has('contains') && !/อะไร/.test(clause.plain)) return undefined;
      return { kind: 'allergens', items: items.length > 0 || ANY_ITEM.test(clause.plain) ? items : inHand, about };
    }
    case 'hours': {
      const date = findWhen(clause.text, situation.now, true)?.when.date;
      return { kind: 'hours', ...(date !== undefined && { date }) };
    }
    case 'booking':
    case 'change_booking':
      return bookingIn(clause.text, situation, verdict.label === 'change_booking');
    case 'discount':
      return discountIn(clause.plain);
    case 'complaint_product':
      return { kind: 'complaint', about: 'product', subjects: faultsIn(clause, readers.vocabulary) };
    case 'complaint_service':
      return { kind: 'complaint', about: 'service', subjects: [] };
    case 'complaint_answer': {
      const blamed = readers.faqFits(clause).filter(({ score }) => score >= PLAUSIBLE_FAQ);
      return { kind: 'complaint', about: 'answer', subjects: blamed.slice(0, 2).map(({ id }) => `faq:${id}`) };
    }
    case 'preference': {
      const preferences = preferencesIn(clause, readers.clauseOf);
      return preferences.length > 0 ? { kind: 'preference', preferences } : undefined;
    }
    case 'allergy':
      return readers.allergies.find(clause.plain).length > 0 ? { kind: 'allergy' } : undefined;
    default:
      return { kind: verdict.label };
  }
}

const POINTING =
  /เท่าไหร่|เท่าไร|กี่|ราคา|ยัง|เหลือ|มี|อยู่|ไหม|มั้ย|หมด|ขาย|\b(?:how|much|many|what|whats|is|are|does|do|you|they|those|cost|price|still|any|left|available|have)\b/g;
const ANY_ITEM = /(?:เมนู|อัน|ตัว|อย่าง)ไหน|อะไร(?:ได้|ที่|ไม่)|มีเมนู|\b(?:which|anything|what can|options)\b/;

const single = (item: string): Line => ({ item, quantity: 1, options: [] });

/** The allergens asked about, and the items apart from those words: "nuts" must not name the nut cookie. */
export function allergenQuestionIn(
  clause: Clause,
  { allergies, orders }: Readers,
): { about: string[]; items: string[] } {
  const about = allergies.asked(clause.plain);
  return {
    about,
    items: about.length > 0 ? orders.mentions(allergies.withoutAsked(clause.plain)).items : clause.mentions.items,
  };
}

function linesAsked({ text, mentions }: Clause, { now }: Situation, orders: OrderReader): Line[] {
  const read = (orders.read(text, { lines: [], now })?.lines ?? []).filter(({ item }) => mentions.items.includes(item));
  return [...read, ...mentions.items.filter((id) => !read.some(({ item }) => item === id)).map(single)];
}

export function bookingIn(
  text: string,
  { now, asked }: Situation,
  change: boolean,
): Extract<Wish, { kind: 'booking' }> {
  const expected = asked?.about === 'booking';
  const party = findPeople(text, expected);
  const rest = (party?.spans ?? []).reduce(
    (left, { start, end }) => left.slice(0, start) + ' '.repeat(end - start) + left.slice(end),
    text,
  );
  const when = findWhen(rest, now, expected)?.when;
  return { kind: 'booking', ...(when && { when }), ...(party && { people: party.people }), change };
}

function changes(reading: OrderReading, before: readonly Line[]): boolean {
  const { lines, ambiguity, notes, when, handover, address, phone } = reading;
  const hasDetail = notes.length > 0 || (when ?? handover ?? address ?? phone) !== undefined;
  return ambiguity !== undefined || !isDeepStrictEqual(lines, before) || (hasDetail && lines.length > 0);
}

function orderIn(clause: Clause, intent: Intent, situation: Situation, orders: OrderReader): Wish | undefined {
  const { placed, lines, topic, now } = situation;
  if (lines.length === 0 && !situation.asked) {
    const amends =
      intent === 'change' ||
      (clause.has('edit', 'cancel') && !isFreshOrder(clause)) ||
      (clause.has('placed') && !clause.has('counted'));
    if (placed && (amends || (!clause.namesItem && !topic?.length))) {
      const reading = orders.read(clause.text, { lines: placed, now });
      if (reading && changes(reading, placed))
        return reading.lines.length > 0 || reading.ambiguity ? { kind: 'change', reading } : { kind: 'cancel' };
      if (intent === 'change') return { kind: 'change' };
    }
    if (intent === 'change' && (!clause.namesItem || (clause.has('placed') && clause.has('edit'))))
      return { kind: 'change' };
  }
  const reading = orders.read(clause.text.replace(NOT_FOR_ME, ' '), situation);
  if (!reading) return intent === 'change' ? { kind: 'change' } : undefined;
  const repeats = reading.lines.length > 0 && reading.unlisted.length === 0;
  return changes(reading, lines) || repeats ? { kind: 'order', reading } : undefined;
}

/** "I'd like a pizza and make it large" edits only itself. */
function isFreshOrder({ masked }: Clause): boolean {
  const [item, edit] = [masked.indexOf(MASKS.item), masked.search(CUES.edit)];
  return item >= 0 && edit > item && CUES.want.test(masked.slice(0, item)) && !/แทน|instead|ดีกว่า/.test(masked);
}

/** "Cancel the brownie" drops one line, if there are others. */
function cancellationIn(clause: Clause, situation: Situation, orders: OrderReader): Wish {
  const edit = clause.namesAnything ? orderIn(clause, 'edit', situation, orders) : undefined;
  const before = situation.lines.length > 0 ? situation.lines : (situation.placed ?? []);
  const after = edit && 'reading' in edit ? (edit.reading?.lines ?? []) : [];
  return edit && before.length > 0 && after.length > 0 && !isDeepStrictEqual(after, before) ? edit : { kind: 'cancel' };
}

export const PLAUSIBLE_FAQ = 0.3;
const PLAUSIBLE_INTENT = 0.2;
const MOST_GUESSES = 3;
/** A tap on these does no harm, and each makes sense as a button. */
const GUESSABLE: readonly Intent[] = [
  ...['menu', 'price', 'availability', 'allergens', 'hours', 'recommend', 'delivery_info', 'payment_info'],
  ...['status', 'total', 'booking', 'start_order', 'person'],
] as Intent[];

/** Abstains, with the guesses that are worth a button. */
export function unknownIn(clause: Clause, situation: Situation, readers: Readers): Wish {
  const verdicts: Verdict[] = [
    ...readers
      .faqFits(clause)
      .filter(({ score }) => score >= PLAUSIBLE_FAQ)
      .map(({ id, score }) => ({ label: 'faq' as const, id, confidence: score })),
    ...clause.odds
      .filter(({ intent, probability }) => probability >= PLAUSIBLE_INTENT && GUESSABLE.includes(intent))
      .map(({ intent, probability }) => ({ label: intent, confidence: probability })),
  ];
  const guesses = verdicts
    .sort((a, b) => b.confidence - a.confidence)
    .flatMap((verdict): Guess[] => {
      const wish = wishFor(verdict, clause, situation, readers);
      return wish ? [{ label: verdict.label === 'faq' ? `faq:${verdict.id}` : verdict.label, wish }] : [];
    });
  return { kind: 'unknown', text: clause.text.trim(), guesses: guesses.slice(0, MOST_GUESSES) };
}
