import type { TokenRange } from '../text/phrasebook.js';
import { isAfter, isOpenedBy, narrowed, OTHER_TALK, startsLikePlace } from './address.js';
import type { Scan } from './scan.js';
import { type Stretch, wordsIn } from './stretches.js';

const MOST_WORDS = 5;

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
  hasPhone: boolean,
): Addressee {
  const isPostal = hasPhone || parts.some(({ marks }) => marks.some(({ meaning }) => meaning === 'postcode'));
  const hasStreet = parts.some(({ marks }) => marks.some(({ meaning }) => meaning !== 'place name'));
  const isPart = (stretch?: Stretch): boolean => parts.some((part) => part.to === stretch?.to);
  const beside = stretches.filter(
    (stretch, at) =>
      isPart(stretch) ||
      isPart(stretches[at - 1]) ||
      (isPart(stretches[at + 1]) && !isAfter(stretches[at + 1]!, OTHER_TALK)),
  );
  const labelled = stretches.filter(
    (stretch) =>
      isOpenedBy(stretch, ['recipient label']) ||
      (isOpenedBy(stretch, ['name label']) && (hasPhone || parts.length > 0)),
  );
  const byLabel = labelled
    .map((stretch) => candidatesIn(scan, stretch, parts)[0])
    .find((name) => name && isShort(scan, name));
  const candidates = beside
    .flatMap((stretch) => candidatesIn(scan, stretch, parts))
    .filter((one) => mayBeName(scan, one));
  const wordCount = (range: TokenRange): number => wordsIn(scan, range.from, range.to).length;
  const name =
    byLabel ??
    candidates.find(
      (one) =>
        scan.at('title', one.from) &&
        (hasStreet || hasPhone || (one.marks.length === 0 && one.to === parts.at(-1)?.to)),
    ) ??
    candidates.find((one) => isPostal && wordCount(one) > 1) ??
    candidates.find(() => isPostal && hasStreet);
  if (!name) return { parts };
  const without = (part: Stretch): Stretch | undefined => {
    if (name.to <= part.from || name.from >= part.to) return part;
    return name.from <= part.from ? narrowed(scan, part, name.to) : narrowed(scan, part, part.from, name.from);
  };
  return { name, parts: parts.flatMap((part) => without(part) ?? []) };
}

/** The words before a stretch's first number or street word, and those after its postcode or province. */
function candidatesIn(scan: Scan, stretch: Stretch, parts: readonly Stretch[]): Stretch[] {
  const words = wordsIn(scan, stretch.from, stretch.to);
  const isLabelled = isOpenedBy(stretch, ['recipient label', 'name label']);
  const opensAddress = (word: TokenRange, at: number): boolean =>
    scan.tokens[word.from]!.script === 'digit' ||
    (!!scan.at('street word', word.from) && scan.tokens[word.from]!.script === 'thai' && (at > 0 || !isLabelled)) ||
    (at > 1 && startsLikePlace(scan, word));
  const from = parts.find((part) => part.to === stretch.to && scan.at('title', part.from))?.from ?? stretch.from;
  const head = narrowed(
    scan,
    stretch,
    from,
    words.find((word, at) => word.from >= from && opensAddress(word, at))?.from,
  );
  const last = stretch.marks.findLast(({ meaning }) => meaning === 'postcode') ?? stretch.marks.at(-1);
  const endsAddress =
    last && last.meaning !== 'street word' && last.meaning !== 'house number' && head?.to !== stretch.to;
  const tail = endsAddress ? narrowed(scan, stretch, last.to) : undefined;
  // After an item, a word may be its option. Only a title or a full name on the address's own line is more likely.
  const isInAddress = parts.some((part) => part.to === stretch.to);
  const isDoubtful = isOpenedBy(stretch, ['item', 'other matter', 'talk of handover']) && !scan.at('title', from);
  const isFullName = head && isInAddress && wordsIn(scan, head.from, head.to).length === 2;
  return [isDoubtful && !isFullName ? undefined : head, tail].filter((one) => one !== undefined);
}

function isShort(scan: Scan, { from, to }: TokenRange): boolean {
  return wordsIn(scan, from, to).length <= MOST_WORDS;
}

/** Many people share a name with a village, so one listed place among the words proves nothing. */
function mayBeName(scan: Scan, candidate: Stretch): boolean {
  if (!isShort(scan, candidate) || /\p{Nd}/u.test(scan.quote(candidate))) return false;
  if (scan.at('title', candidate.from)) return true;
  const words = wordsIn(scan, candidate.from, candidate.to);
  const isOtherWord = ({ from }: TokenRange, at: number): boolean =>
    !!scan.at('not a name', from) ||
    ((at === 0 || scan.tokens[from]!.script === 'latin') && startsLikePlace(scan, { ...candidate, from }));
  const listed = candidate.marks.filter(({ meaning }) => meaning === 'place name').length;
  const isAllPlaces = listed >= words.length && candidate.cuts.length > 0 && !isOpenedBy(candidate, ['phone']);
  return !words.some(isOtherWord) && !isAllPlaces;
}
