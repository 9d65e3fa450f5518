import type { OrderReading, Situation } from '../understanding.js';
import { addressIn, placeIn } from './address.js';
import { cutsIn, wishesIn } from './cuts.js';
import { meant, mentionsIn } from './mentions.js';
import { findPhone, phoneSpans } from './phone.js';
import { addresseeOf } from './recipient.js';
import { newRecipientIn } from './recipient-change.js';
import { type Mention, Scan } from './scan.js';
import { blank, joinSpans, overlap, type Span } from './span.js';
import { type Cut, isSure, marksIn, type Stretch, stretchesOf } from './stretches.js';
import { timesIn, whenOf } from './time.js';

export type Details = Pick<OrderReading, 'when' | 'handover' | 'address' | 'isWholeAddress' | 'recipient' | 'phone'>;

export interface Facts {
  readonly details: Details;
  /** Where the details were said, lead-in words included. */
  readonly spans: readonly Span[];
  /** The text with spaces in their place. */
  readonly rest: string;
  /**
   * The message is plainly an address or a recipient, and nothing else. Any other answer to "what address?" is given
   * as the address too, but may as well be a request.
   */
  readonly isOnlyAddress: boolean;
}

const HANDOVERS: Partial<Record<Cut, Details['handover']>> = {
  'delivery to': 'delivery',
  delivery: 'delivery',
  pickup: 'pickup',
};

/** Only where a time stands matters to masking, so any day will do. */
const SOME_DAY = { date: '2000-01-01', minutes: 0 };

/**
 * When, where and to whom an order should go. The open question tells what a bare answer is.
 * `itemStarts`: where ordered items begin, since an address does not run on into one.
 */
export function factsIn(
  text: string,
  { now, asked, agreedDate }: Pick<Situation, 'now' | 'asked' | 'agreedDate'>,
  itemStarts: readonly number[] = [],
): Facts {
  const scan = Scan.of(text);
  const phone = findPhone(text, asked?.about === 'phone');
  const phones = phone?.spans ?? [];
  const numbers = mentionsIn(scan, now.date, agreedDate);
  const mentioned = timesIn(scan, now, asked?.about === 'time', numbers).filter(
    (time) => !phones.some((one) => overlap(one, time)),
  );
  const withLeadIns = mentioned.map((time) => scan.withLeadIn('time lead-in', time));
  const change = newRecipientIn(scan, withLeadIns);
  if (change) {
    // No place is given, so what is left answers no question about one.
    const others = factsIn(blank(text, joinSpans(change.spans)), { now }, itemStarts);
    const details = { handover: 'delivery' as const, ...others.details, recipient: change.recipient };
    return { ...others, details, spans: joinSpans([...change.spans, ...others.spans]) };
  }
  const expected = asked?.about === 'address';
  const wishes = wishesIn(scan);
  const marks = marksIn(scan);
  const mayHoldAddress = expected || !!phone || wishes.length + marks.length > 0;
  const cuts = mayHoldAddress ? cutsIn(scan, wishes, marks, { phones, times: withLeadIns, itemStarts, expected }) : [];
  const requests = cuts.filter(({ meaning }) => HANDOVERS[meaning]);
  const wish = HANDOVERS[requests.at(-1)?.meaning ?? 'line'];

  const stretches = mayHoldAddress && wish !== 'pickup' ? stretchesOf(scan, cuts, marks) : [];
  const found = addressIn(scan, stretches, { expected, wanted: wish === 'delivery' });
  const isFavour = itemStarts.length > 0 && scan.all('request to carry').length > 0;
  const isQuestion = !isFavour && asksAbout(scan, found, wish !== undefined || expected);
  const { name, parts } = addresseeOf(scan, stretches, isQuestion ? [] : found, {
    phones,
    isAsked: expected || asked?.about === 'phone',
  });
  const written = [...parts.map((part) => scan.withLeadIn('address lead-in', part)), ...(name ? [name] : [])];

  const isFree = (time: Span): boolean => !written.some((part) => overlap(part, time));
  const when = whenOf(scan, meant(scan, mentioned.filter(isFree)), now);
  const vague = vaguePlaces(scan, stretches, expected);
  const handover = parts.length + vague.length > 0 ? 'delivery' : isQuestion ? undefined : wish;
  const details = {
    ...(phone && { phone: phone.phone }),
    ...(when && { when }),
    ...(handover && { handover }),
    ...(parts.length > 0 && {
      address: addressOf(scan, parts),
      ...(scan.all('in their place').length > 0 && { isWholeAddress: true }),
    }),
    ...(name && { recipient: scan.quote(name) }),
  };
  const spans = joinSpans([
    ...phones,
    // The hour in a story counts no dish.
    ...numbers.filter(({ meaning }) => meaning.kind === 'past'),
    ...(when ? mentioned.filter(isFree).map((time) => scan.withLeadIn('time lead-in', time)) : []),
    ...(handover ? [...requests, ...vague] : []),
    ...written,
    ...cuts.filter((cut) => belongsTo(cut, written, expected)),
  ]);
  const rest = blank(text, spans);
  const isPlain = (!!name && !!phone) || parts.some(({ marks }) => marks.length > 1 || marks.some(isSure));
  return { details, spans, rest, isOnlyAddress: isPlain && !/[\p{L}\p{Nd}]/u.test(rest) };
}

/** An order has one phone number, so others that are listed with it stay on the address, for the rider. */
function addressOf(scan: Scan, parts: readonly Span[]): string {
  const { text } = scan;
  const spare = phoneSpans(text).filter(({ end }, at, all) =>
    /^[\s,/]+$/.test(text.slice(end, all[at + 1]?.start ?? end)),
  );
  return [...parts, ...spare]
    .map(({ start, end }) => text.slice(start, end))
    .join(' ')
    .replace(/\s+/g, ' ');
}

/** "Do you deliver to Oak Road?" gives no address. With a request or our own question, only its last word can ask. */
function asksAbout(scan: Scan, parts: readonly Stretch[], isInvited: boolean): boolean {
  const last = parts.at(-1);
  if (!last) return false;
  const isInPlace = (question: Span): boolean =>
    last.marks.some((mark) => mark.meaning === 'place name' && overlap(mark, question));
  return scan.all('question').some((question) => !isInPlace(question) && (isInvited ? question.to === last.to : true));
}

/** "To my office" asks for delivery, and names no place. */
function vaguePlaces(scan: Scan, stretches: readonly Stretch[], expected: boolean): Stretch[] {
  return stretches.filter(
    ({ from, to, cuts }) => (expected || cuts.some((cut) => HANDOVERS[cut])) && scan.covers('no place', from, to),
  );
}

/** A name's label, and the polite words around an answer. */
function belongsTo({ meaning }: Mention<Cut>, written: readonly Span[], expected: boolean): boolean {
  return (
    written.length > 0 &&
    (meaning === 'recipient label' || meaning === 'name label' || (expected && meaning === 'closing word'))
  );
}

/** Every stretch that may be an address, even in a question or a complaint: masking would rather hide too much. */
export function addressSpans(text: string): Span[] {
  const scan = Scan.of(text);
  const [wishes, marks] = [wishesIn(scan), marksIn(scan)];
  const times = timesIn(scan, SOME_DAY, false).map((time) => scan.withLeadIn('time lead-in', time));
  const surroundings = { phones: findPhone(text)?.spans ?? [], times, itemStarts: [], expected: false };
  const stretches = stretchesOf(scan, cutsIn(scan, wishes, marks, surroundings), marks);
  const places = stretches.flatMap((stretch) => placeIn(scan, stretch, { expected: false, wanted: true }) ?? []);
  return joinSpans(
    places.filter(
      (place) => place.cuts.includes('delivery to') || place.marks.length > 1 || /\p{Nd}/u.test(scan.quote(place)),
    ),
  );
}
