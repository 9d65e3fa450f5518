import { type Details, factsIn } from '../facts/facts.js';
import { Scan } from '../facts/scan.js';
import { blank } from '../facts/span.js';
import { isSure, marksIn } from '../facts/stretches.js';
import { findWhen, saysOnlyToday } from '../facts/time.js';
import type { Span } from '../text/normalise.js';
import type { Situation } from '../understanding.js';
import { isWholeName } from './lexicon/entry.js';
import { CORRECTING, is, seek, type Term } from './terms.js';

/** In answer to "what address?", a larger number is that of a room. */
const LARGEST_RECOUNT = 30;

/**
 * Finds the time, address and phone number, so that a house number is no quantity. `hidden` is not searched, and
 * neither is a name that such a detail would cut in two: "morning glory" is no time of day.
 */
export function detailsIn(
  text: string,
  terms: readonly Term[],
  hidden: readonly Span[],
  given: Situation,
): { details: Details; spans: readonly Span[]; namesDay?: boolean } {
  const situation = given.asked?.about === 'address' && isEdit(text, terms) ? { ...given, asked: undefined } : given;
  const starts = orderStarts(terms);
  const found = factsIn(blank(text, hidden), situation, starts);
  const cuts = ({ start, end }: Span): boolean =>
    found.spans.some((span) => [span.start, span.end].some((edge) => start < edge && edge < end));
  const isName = (term: Term): boolean =>
    is(term, 'menu') && term.text.length > 4 && (isWholeName(term.entry) || term.entry!.words > 1);
  const isRecipient = (term: Term): boolean =>
    text.slice(term.start, term.end) === found.details.recipient && situation.asked?.about !== 'address';
  const broken = terms.filter(
    (term) => ((isName(term) || term.measures) && cuts(term)) || (isName(term) && isRecipient(term)),
  );
  const { details, spans } =
    broken.length > 0 ? factsIn(blank(text, [...hidden, ...broken]), situation, starts) : found;

  // An order is for today anyway, so beside a dish the bare word is only talk.
  const { when, ...others } = details;
  const namesDish = terms.some(({ entry }) => entry?.inItems.length);
  if (!when || !namesDish || situation.asked?.about === 'time' || !saysOnlyToday(text, situation.now))
    return { details, spans };
  const isBare = ({ start, end }: Span): boolean => !/\d/.test(text.slice(start, end));
  const today = findWhen(text, situation.now, false)?.spans.filter(isBare) ?? [];
  const kept = spans.filter(({ start }) => !today.some((one) => one.start === start));
  return { details: others, spans: kept, namesDay: true };
}

/** Asked for an address, a customer may go back to the order. Nearly any other words could be a place or a name. */
function isEdit(text: string, terms: readonly Term[]): boolean {
  const corrects = terms.some((term) => is(term, ...CORRECTING, 'add', 'another'));
  const isKnown = !terms.some((term) => is(term, 'unknown', 'ordinary') || (term.value ?? 0) > LARGEST_RECOUNT);
  const isAboutOrder = terms.some((term) => isWholeName(term.entry))
    ? corrects || (isKnown && terms.some((term) => is(term, 'want', 'no', 'with')))
    : (corrects || terms.some(({ measures }) => measures === 'kilos')) && isKnown;
  return isAboutOrder && !marksIn(Scan.of(text)).some(isSure);
}

/** Where an ordered item begins, its count and "and" included: an address cannot run past that. */
function orderStarts(terms: readonly Term[]): number[] {
  return terms.flatMap((term, at) => {
    if (!is(term, 'menu') || !term.entry?.items.length) return [];
    let item = at;
    while (at - item < 4 && terms[item - 1]?.entry?.options.length) item--;
    const isLed = is(terms[item - 1], 'number', 'article') && !term.thai;
    const first = seek(terms, item - Number(isLed), -1, 'want', 'and', 'add', 'more') + 1;
    const isCounted = isLed || terms.slice(at + 1, at + 5).some((near) => is(near, 'number'));
    const opens = first === 0 || terms[first]!.spaced || is(terms[first - 1], 'stop');
    const isOrdered =
      first < item - Number(isLed) || (term.thai ? opens || is(terms[at + 1], 'number') : opens && isCounted);
    return isOrdered ? [terms[first]!.start] : [];
  });
}
