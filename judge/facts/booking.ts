import type { Situation, Wish } from '../understanding.js';
import { meant, mentionsIn, type Said } from './mentions.js';
import { type Mention, Scan } from './scan.js';
import { blank, joinSpans, type Span } from './span.js';
import { asTime, isTime, whenOf } from './time.js';

export type BookingDetails = Omit<Extract<Wish, { kind: 'booking' }>, 'kind' | 'change'>;

export interface BookingFacts {
  readonly details: BookingDetails;
  readonly spans: readonly Span[];
  /** The text with spaces in place of the details. */
  readonly rest: string;
}

type Context = Pick<Situation, 'now' | 'asked' | 'agreedDate'>;

/** The day, time and party that a text gives, outright or as a step from what they were. */
export function bookingFactsIn(text: string, context: Context): BookingFacts {
  const scan = Scan.of(text);
  const found = mentionsIn(scan, context.now.date, context.agreedDate).filter(({ meaning }) => meaning.kind !== 'past');
  const said = withNumbersPlaced(scan, meant(scan, found), context);
  const when = whenOf(scan, said, context.now);
  const people = partyOf(scan, said);
  const morePeople = countsOf(said, 'joining').reduce((sum, count) => sum + count, 0);
  const minutesLater = countsOf(said, 'shift').at(-1);
  const details = {
    ...(when && { when }),
    ...(people ? { people } : morePeople !== 0 && { morePeople }),
    ...(minutesLater && !when?.minutes && { minutesLater }),
  };
  const explained = [...found, ...said].filter(({ meaning: { kind } }) => kind !== 'number' && kind !== 'duration');
  const spans = joinSpans(explained.map((one) => scan.withLeadIn(isTime(one) ? 'time lead-in' : 'party lead-in', one)));
  return { details, spans, rest: blank(text, spans) };
}

/** A bare number is what its lead-in says, else what the message lacks, else what the bot asked for. */
function withNumbersPlaced(scan: Scan, mentions: readonly Mention<Said>[], { asked }: Context): Mention<Said>[] {
  const has = (...kinds: Said['kind'][]): boolean => mentions.some(({ meaning }) => kinds.includes(meaning.kind));
  const [hasParty, hasClock] = [has('party', 'adults'), has('clock', 'delay')];
  const isAnswer = asked?.about === 'booking';
  const wants = isAnswer ? asked.wants : undefined;
  const isLedAsParty = ({ from, to, meaning }: Mention<Said>): boolean =>
    meaning.kind === 'number' &&
    scan.isLedBy('party lead', from) &&
    (!!(scan.at('end of a count', to) ?? scan.at('rest of a request', to)) || scan.isLedBy('sure party lead', from));
  const standsAlone = ({ from, to }: Mention<Said>): boolean =>
    !!scan.at('end of a count', to) &&
    (scan.isLedBy('lead of a bare number', from) || mentions.some((other) => other.to === from));
  const isPartyKnown = hasParty || mentions.some(isLedAsParty);

  const roleOf = (number: Mention<Said>): 'people' | 'time' | undefined => {
    if (isLedAsParty(number))
      return hasParty && !hasClock && scan.isLedBy('party or time lead', number.from) ? 'time' : 'people';
    if (wants === 'people' && !isPartyKnown) return 'people';
    if (!standsAlone(number) && !wants) return undefined;
    if (hasClock) return isPartyKnown || !standsAlone(number) ? undefined : 'people';
    if (wants === 'time' || scan.all('proposing an hour').length > 0) return 'time';
    if (!isAnswer || wants) return undefined;
    return isPartyKnown ? 'time' : 'people';
  };
  return mentions.map((mention) => {
    const { meaning } = mention;
    if (meaning.kind === 'duration') return wants === 'time' ? asTime(mention) : mention;
    if (meaning.kind !== 'number') return mention;
    const role = meaning.clock ? !hasClock && 'time' : roleOf(mention);
    if (role === 'people') return { ...mention, meaning: { kind: 'party', count: meaning.count } };
    return role === 'time' ? asTime(mention) : mention;
  });
}

/** Adults and children add up, unless the whole party was counted too, or the writer told who comes along. */
function partyOf(scan: Scan, mentions: readonly Mention<Said>[]): number {
  // "One of us is vegan" tells of a part of the party.
  const whole = mentions.filter(({ to }) => !scan.at('true of only some', to));
  const last = (kind: Said['kind']): number | undefined => countsOf(whole, kind).at(-1);
  const all = last('party') ?? 0;
  // Children do not come alone, so their number is not the party's.
  const grown = last('adults') ?? (all ? 0 : last('company'));
  return Math.max(all, grown === undefined ? 0 : grown + (last('children') ?? 0));
}

function countsOf(mentions: readonly Mention<Said>[], kind: Said['kind']): number[] {
  return mentions.flatMap(({ meaning }) => (meaning.kind === kind && 'count' in meaning ? [meaning.count] : []));
}
