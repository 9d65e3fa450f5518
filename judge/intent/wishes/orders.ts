import { findContinuation } from '../../facts/reference.js';
import type { Line } from '../../line.js';
import { besideLines } from '../../rewording.js';
import type { OrderReading, Wish } from '../../understanding.js';
import { addsNote, changesLines, givesDetails, type Request } from '../request.js';

/** A new order or an edit of the draft. Whether it joins an order just placed is for gate 4. */
export function orderIn(request: Request): Wish | undefined {
  const { said, situation } = request;
  if (said.has('edit') && said.has('placed')) return editIn(request);
  // "I'd like some food" names too much of the menu to ask which.
  const opening: Wish | undefined =
    said.namesAnything && said.isExplained && !request.reading ? { kind: 'start_order' } : undefined;
  const amended = (): Wish | undefined => (situation.topic?.length ? undefined : changeIn(request));
  return said.details.has('the-order') ? (amended() ?? draftIn(request)) : (draftIn(request) ?? amended() ?? opening);
}

/** "I had the tuna roll on Monday, same again": the one item that is named, which the reader takes for a story. */
export function namedOrderIn({ said, situation, reading }: Request): Wish | undefined {
  const [item, another] = said.mentions.items;
  if (!item || another) return undefined;
  if (reading && changesLines(reading, situation.lines)) return { kind: 'order', reading };
  const lines = [...situation.lines, { item, quantity: 1, options: [] }];
  return { kind: 'order', reading: { lines, notes: [], unlisted: [] } };
}

/** A change to whatever is in hand. With nothing in hand, the words may still order something. */
export function editIn(request: Request): Wish | undefined {
  const { said, situation } = request;
  if (situation.lines.length > 0 || situation.asked) return draftIn(request);
  // Items and their counts, with no word of change, are a new order even if they repeat the last.
  const isPlainOrder =
    said.isExplained && said.has('counted') && !said.has('edit', 'add', 'placed', 'denial', 'cancel');
  if (said.namesItem && (isPlainOrder || findContinuation(said.text).isApart)) return draftIn(request);
  const isOfAnOrder = said.has('placed') && (said.has('edit', 'add') || !said.has('counted'));
  const unspecified: Wish | undefined = isOfAnOrder || said.has('edit') ? { kind: 'change' } : undefined;
  return changeIn(request) ?? (isOfAnOrder || situation.placed ? unspecified : (draftIn(request) ?? unspecified));
}

/** "Cancel the brownie" drops one line, if there are others. */
export function cancellationIn(request: Request): Wish {
  const { said, situation } = request;
  const isDrafting = situation.lines.length > 0;
  const reading = said.namesAnything ? (isDrafting ? request.reading : request.amendment) : undefined;
  const before = isDrafting ? situation.lines : (situation.placed ?? []);
  const count = (lines: readonly Line[]): number => lines.reduce((sum, { quantity }) => sum + quantity, 0);
  const isPartial =
    reading && reading.lines.length > 0 && changesLines(reading, before) && count(reading.lines) <= count(before);
  return isPartial ? { kind: isDrafting ? 'order' : 'change', reading } : { kind: 'cancel' };
}

/** "That's all" agrees to nothing, so the draft is shown again as it stands. */
export function draftAsItIs({ situation: { lines } }: Request): Wish {
  return lines.length > 0 ? { kind: 'order', reading: { lines, notes: [], unlisted: [] } } : { kind: 'chat' };
}

function draftIn({ reading, situation }: Request): Wish | undefined {
  if (!reading) return undefined;
  // A message that only asks for something off the menu is the owner's to answer.
  const repeatsDraft = reading.lines.length > 0 && reading.unlisted.length === 0;
  return changes(reading, situation.lines) || repeatsDraft ? { kind: 'order', reading } : undefined;
}

function changeIn(request: Request): Wish | undefined {
  const { said, amendment, situation } = request;
  const { placed = [] } = situation;
  if (amendment && changesLines(amendment, placed)) return changeTo(amendment);
  // "Put a samosa in with that order" adds it, though "put in" alone would ask for a topping.
  const addition = placed.length > 0 && said.details.has('the-order') ? request.reading : undefined;
  if (addition?.lines.length) return changeTo(besideLines(addition, placed));
  return amendment && changes(amendment, placed) ? changeTo(amendment) : undefined;
}

function changeTo(reading: OrderReading): Wish {
  return reading.lines.length > 0 || reading.ambiguity ? { kind: 'change', reading } : { kind: 'cancel' };
}

function changes(reading: OrderReading, before: readonly Line[]): boolean {
  const hasMore = addsNote(reading, before) || givesDetails(reading);
  return changesLines(reading, before) || (hasMore && reading.lines.length > 0);
}
