import type { TokenRange } from '../text/phrasebook.js';
import { isAfter, isOpenedBy, LABELS, narrowed, OTHER_TALK, startsLikePlace } from './address.js';
import type { Scan } from './scan.js';
import type { Span } from './span.js';
import { type Stretch, wordsIn } from './stretches.js';

const MOST_WORDS = 5;
/** In Thai letters with their vowels. A size or a colour is shorter. */
const SHORTEST_SURNAME = 3;

interface Contact {
  readonly phones: readonly Span[];
  /** We just asked for an address or a phone number. */
  readonly isAsked: boolean;
}

export interface Addressee {
  readonly name?: TokenRange;
  /** The address, without the name. */
  readonly parts: readonly Stretch[];
}

/**
 * Who takes the delivery. A label or a title proves a name. Other words are taken for one only in a block written for
 * the post, with a phone number or a postcode: on a line of their own, before the house number or after the last place.
 */
export function addresseeOf(
  scan: Scan,
  stretches: readonly Stretch[],
  parts: readonly Stretch[],
  contact: Contact,
): Addressee {
  const name = labelledName(scan, stretches, parts, contact) ?? likelyName(scan, stretches, parts, contact);
  if (!name) return { parts };
  const without = (part: Stretch): Stretch | undefined => {
    if (name.to <= part.from || name.from >= part.to) return part;
    return name.from <= part.from ? narrowed(scan, part, name.to) : narrowed(scan, part, part.from, name.from);
  };
  return { name, parts: parts.flatMap((part) => without(part) ?? []) };
}

/** "Name:" also labels a cup, so it counts only beside an address or a phone number. */
function labelledName(
  scan: Scan,
  stretches: readonly Stretch[],
  parts: readonly Stretch[],
  contact: Contact,
): Stretch | undefined {
  const labels = contact.phones.length > 0 || parts.length > 0 ? LABELS : (['recipient label'] as const);
  return stretches
    .filter((stretch) => isOpenedBy(stretch, labels))
    .map((stretch) => headOf(scan, stretch))
    .find((name) => name && isShort(scan, name));
}

function likelyName(
  scan: Scan,
  stretches: readonly Stretch[],
  parts: readonly Stretch[],
  contact: Contact,
): Stretch | undefined {
  const marks = parts.flatMap((part) => part.marks.map(({ meaning }) => meaning));
  const hasPhone = contact.phones.length > 0;
  const isPostal = hasPhone || marks.includes('postcode');
  const hasStreet = marks.some((mark) => mark !== 'place name');
  const partIn = (stretch?: Stretch): Stretch | undefined => parts.find((part) => part.to === stretch?.to);
  const isByPhone = ({ start, end }: Span): boolean =>
    (contact.isAsked || parts.length > 0) &&
    contact.phones.some(
      (phone) => !/[\p{L}\d]/u.test(scan.text.slice(Math.min(end, phone.end), Math.max(start, phone.start))),
    );
  const candidates = stretches
    .flatMap((stretch, at) => {
      const part = partIn(stretch);
      if (part) return [nameBefore(scan, stretch, part), tailOf(scan, stretch)];
      const next = stretches[at + 1];
      const isBeside = !!partIn(stretches[at - 1]) || (!!next && !isAfter(next, OTHER_TALK) && !!partIn(next));
      return (isBeside || isByPhone(stretch)) && (!isOpenedBy(stretch, OTHER_TALK) || scan.at('title', stretch.from))
        ? [stretch]
        : [];
    })
    .filter((one): one is Stretch => !!one && mayBeName(scan, one));
  const isWholeAnswer = (one: Stretch): boolean =>
    !!scan.at('formal title', one.from) && one.marks.length === 0 && one.to === parts.at(-1)?.to;
  return (
    candidates.find((one) => scan.at('title', one.from) && (hasStreet || hasPhone || isWholeAnswer(one))) ??
    candidates.find((one) => isPostal && wordsIn(scan, one.from, one.to).length > 1) ??
    candidates.find((one) => isPostal && hasStreet && !isOpenedBy(one, ['delivery', 'delivery to']))
  );
}

/** After an item, words may be its options, so there it takes a title or a full name. */
function nameBefore(scan: Scan, stretch: Stretch, part: Stretch): Stretch | undefined {
  const titled = [part, stretch].find(({ from }) => scan.at('title', from));
  const lead = wordsIn(scan, stretch.from, part.from).findLast(({ from }) => scan.at('before a recipient', from));
  if (lead && !titled) return narrowed(scan, stretch, lead.to, part.from);
  const head = headOf(scan, titled ?? stretch);
  if (!head || titled || !isOpenedBy(stretch, OTHER_TALK)) return head;
  const [, surname, ...more] = wordsIn(scan, head.from, head.to);
  return surname && surname.to - surname.from >= SHORTEST_SURNAME && more.length === 0 ? head : undefined;
}

/** The words before a stretch's first number or Thai street word. An English street word follows its own name. */
function headOf(scan: Scan, stretch: Stretch): Stretch | undefined {
  const opensAddress = (word: TokenRange, at: number): boolean => {
    const script = scan.tokens[word.from]?.script;
    if (script === 'thai' && scan.at('street word', word.from)) return at > 0 || !isOpenedBy(stretch, LABELS);
    return script === 'digit' || (at > 1 && startsLikePlace(scan, word));
  };
  return narrowed(scan, stretch, stretch.from, wordsIn(scan, stretch.from, stretch.to).find(opensAddress)?.from);
}

/** The words after a stretch's postcode or province. */
function tailOf(scan: Scan, stretch: Stretch): Stretch | undefined {
  const last = stretch.marks.findLast(({ meaning }) => meaning === 'postcode') ?? stretch.marks.at(-1);
  const endsAddress = last?.meaning === 'postcode' || last?.meaning === 'place name';
  return endsAddress && headOf(scan, stretch)?.to !== stretch.to ? narrowed(scan, stretch, last.to) : undefined;
}

function isShort(scan: Scan, { from, to }: TokenRange): boolean {
  return wordsIn(scan, from, to).length <= MOST_WORDS;
}

/** Many people share a name with a village, so one listed place among the words proves nothing. */
function mayBeName(scan: Scan, candidate: Stretch): boolean {
  if (!isShort(scan, candidate) || /\p{Nd}/u.test(scan.quote(candidate))) return false;
  // A title alone is a way to call the shopkeeper.
  const title = scan.at('title', candidate.from);
  if (title) return title.to < candidate.to;
  const words = wordsIn(scan, candidate.from, candidate.to);
  const isOtherWord = ({ from }: TokenRange, at: number): boolean =>
    !!scan.at('not a name', from) ||
    ((at === 0 || scan.tokens[from]?.script === 'latin') && startsLikePlace(scan, { ...candidate, from }));
  const listed = candidate.marks.filter(({ meaning }) => meaning === 'place name').length;
  const isAllPlaces = listed >= words.length && candidate.cuts.length > 0 && !isOpenedBy(candidate, ['phone']);
  return !words.some(isOtherWord) && !isAllPlaces;
}
