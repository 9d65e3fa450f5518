import type { Line } from '../line.js';
import type { OrderReading } from '../understanding.js';
import { goesAbroad } from './abroad.js';
import { type Label, LABELS, type Odds } from './labels.js';
import { addsNote, changesLines, type Request } from './request.js';
import { Utterance } from './utterance.js';
import { pointsBack } from './wishes/enquiries.js';
import { MASKS } from './words.js';

/** Gives the label that takes a costly label's chance, if the words forbid acting on it. */
type Veto = (request: Request) => Label | false;

/** However sure the decision is, these are not acted on against the plain sense of the words (P2). */
export const VETOES: Readonly<Partial<Record<Label, Readonly<Record<string, Veto>>>>> = {
  yes: {
    'changes the booking': (request) =>
      request.situation.asked?.about === 'booking' && movesBooking(request) && 'rebooking',
    'changes the draft': (request) => changesDraft(request) && 'edit',
    asks: ({ said }) => said.has('question') && 'other',
    'only calls': ({ said }) => said.masked.tokens.length === 0 && 'greeting',
    hesitates: ({ said }) => said.has('hesitation') && 'no',
  },
  no: {
    'says what to change': (request) => changesDraft(request) && 'edit',
    'changes the booking': (request) =>
      request.situation.asked?.about === 'booking' && movesBooking(request) && 'rebooking',
  },
  cancel: {
    'changes the booking': (request) => isCorrection(request) && 'rebooking',
    'is denied': ({ said }) => keepsIt(said) && 'no',
    'drops a trifle': ({ said, situation }) =>
      said.has('sundry', 'delivery') && !said.has('price', 'placed') && situation.lines.length > 0 && 'edit',
  },
  cancel_booking: {
    'only some stay away': (request) => losesGuests(request) && 'rebooking',
    'changes the booking': (request) => isCorrection(request) && 'rebooking',
    'is denied': ({ said }) => keepsIt(said) && 'no',
  },
  availability: {
    'asks what it is like': ({ said }) => asksWhatItIsLike(said) && 'question',
  },
  erase: {
    'is not asked for': ({ said }) => !(said.has('erase') && said.has('data')) && 'other',
  },
  stop_remembering: {
    'is denied': ({ said }) => said.has('not erase') && 'other',
  },
  delivery_info: {
    'is to another country': ({ said }) => goesAbroad(said) && 'question',
  },
  payment_info: {
    'tells of a sum': ({ said }) => /\d{3}/.test(said.text) && !said.has('question', 'favour') && 'other',
  },
  refund: {
    'is denied or supposed': ({ said }) => said.has('not refund', 'if refund') && !said.has('refund') && 'other',
  },
  paid: {
    'is denied or supposed': ({ said }) =>
      said.has('not settled', 'not pay', 'if settled') && !said.has('settled') && 'other',
  },
};

/** Below this, a label is not worth checking. */
const NEGLIGIBLE = 0.05;

export function afterVetoes(odds: Odds, request: Request): Odds {
  const after = odds.slice();
  LABELS.forEach((label, at) => {
    const chance = odds[at]!;
    if (chance < NEGLIGIBLE) return;
    const heir = Object.values(VETOES[label] ?? {}).reduce<Label | false>(
      (found, veto) => found || veto(request),
      false,
    );
    if (!heir) return;
    after[at]! -= chance;
    after[LABELS.indexOf(heir)]! += chance;
  });
  return after;
}

/** A word in a remark may sound like an option, as in "thanks for double checking". A real change is said outright. */
function changesDraft(request: Request): boolean {
  const { said, situation, readers, reading } = request;
  if (!reading || situation.lines.length === 0 || request.restatesDraft) return false;
  if (reading.address !== undefined || reading.when?.minutes !== undefined) return true;
  if (said.isExplained && said.namesAnything) return true;
  if (!changesLines(reading, situation.lines) || onlyMentionsDraft(request, reading)) return false;
  const isOutright = (part: Utterance): boolean =>
    part.isExplained
      ? /\p{Co}/u.test(part.masked.raw)
      : part.namesAnything && part.has('want', 'add', 'edit', 'contrast');
  const { plain } = said;
  return plain.clauses.some((clause) => isOutright(new Utterance(plain.quote(clause), readers.orders)));
}

/** "Yes, the latte is right" orders no second latte. */
function onlyMentionsDraft({ said, situation: { lines } }: Request, reading: OrderReading): boolean {
  const { items, options, masked } = said.mentions;
  const isDrafted =
    items.length > 0 &&
    items.every((item) => lines.some((line) => line.item === item)) &&
    options.every((option) => lines.some((line) => line.options.includes(option)));
  const asksForMore = masked.includes(MASKS.n) || said.has('counted', 'want', 'add', 'edit', 'contrast', 'denial');
  const count = (some: readonly Line[]): number => some.reduce((sum, { quantity }) => sum + quantity, 0);
  const takesAway = reading.lines.length < lines.length || count(reading.lines) < count(lines);
  return isDrafted && said.has('opening yes') && !asksForMore && !takesAway && !addsNote(reading, lines);
}

/** "If it's not made, can I cancel?" and "I can't come so cancel" deny something else. */
function keepsIt(said: Utterance): boolean {
  if (!said.has('not cancel') || said.has('cancel', 'question', 'favour', 'absence')) return false;
  return !said.masked.clauses.some(({ to }) => said.masked.isSupposed(to - 1));
}

/** "Is the tea very sweet?" is not answered by "we have it". */
function asksWhatItIsLike(said: Utterance): boolean {
  if (!said.namesItem || said.has('stock', 'not stock', 'if stock', 'favour', 'want', 'range')) return false;
  return said.mentions.groups.length > 0 || !pointsBack(said);
}

function movesBooking({ said, booking: { details }, situation: { table, now } }: Request): boolean {
  const date = details.when?.date;
  // "You've been a great help today" moves nothing.
  const isInPassing = date === now.date && !said.has('want', 'edit', 'contrast');
  if (table && date !== undefined && date !== table.date && !isInPassing) return true;
  return (details.people ?? details.morePeople ?? details.minutesLater ?? details.when?.minutes) !== undefined;
}

/** "Two of us can't come" shrinks the party, unless the rest of the message calls it off. */
function losesGuests({ booking: { details, rest }, readers }: Request): boolean {
  return (details.morePeople ?? 0) < 0 && !new Utterance(rest, readers.orders).has('cancel');
}

/** "Never mind, make it for two" keeps the booking. */
function isCorrection(request: Request): boolean {
  const { said, situation } = request;
  if (situation.asked?.about !== 'booking' && !(situation.booked && said.has('edit'))) return false;
  return movesBooking(request) || (said.has('edit') && request.booking.details.when !== undefined);
}
