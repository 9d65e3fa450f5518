import { findContinuation, findReference } from '../../judge/facts/reference.js';
import { asksForSeveralTimes } from '../../judge/facts/time-change.js';
import { noteOfTableMark } from '../../judge/intent/table-mark.js';
import { besideLines } from '../../judge/rewording.js';
import type { OrderReading } from '../../judge/understanding.js';
import { newId } from '../../memory/ids.js';
import { bookingToChange, reviseBooking, withStepsTaken } from '../../shop/booking.js';
import { localTime } from '../../shop/calendar.js';
import { continuesOrder, draftToChange, isAboutArrangements } from '../../shop/amendment.js';
import { forSomebodyElse, newDraft, revise, stillOnMenu, withoutRefused } from '../../shop/draft.js';
import { TOOL_FAQ_PREFIX } from '../../shop/tool.js';
import { currentBookings, currentOrders, openBookings, openOrders } from '../open-work.js';
import type { Task, TaskOf } from '../task.js';
import type { Turn } from '../turn.js';
import { withEarlierPin, withRecipient, withWayOfSending } from './handover.js';
import { cancel, discount, IN_GROUP, isInGroup, meant, namesUnknown, refund, UNKNOWN_NUMBER } from './placed.js';

const MAX_SAID = 5;
const ABOUT_PLACED: ReadonlySet<Task['kind']> = new Set([
  'change',
  'cancel',
  'cancel_booking',
  'discount',
  'refund',
  'status',
]);

/** Sets a wish against the drafts in the manifest, and gives the Tasks that follow from it. */
export async function actsFor(turn: Turn, task: Task): Promise<Task[]> {
  const { manifest } = turn;
  const isAboutPlaced =
    ABOUT_PLACED.has(task.kind) ||
    (task.kind === 'booking' && task.change) ||
    (task.kind === 'order' && findContinuation(turn.text).isAboutOrder);
  if (isAboutPlaced && (await namesUnknown(turn))) return [UNKNOWN_NUMBER];
  switch (task.kind) {
    case 'order':
      return order(turn, task.reading);
    case 'change':
      return change(turn, task.reading);
    case 'booking':
      return (await preOrder(turn, task)) ?? book(turn, task);
    case 'cancel':
    case 'cancel_booking':
      return [await cancel(turn, task.kind === 'cancel_booking')];
    case 'discount':
      return [await discount(turn, task)];
    case 'refund':
      return [await refund(turn, task)];
    case 'faq':
      return [task.id.startsWith(TOOL_FAQ_PREFIX) ? toolCall(turn, task.id.slice(TOOL_FAQ_PREFIX.length)) : task];
    case 'guessed':
      return [task, ...(await actsFor(turn, task.guess.wish))];
    case 'for_others':
      if (manifest.draft) manifest.draft = forSomebodyElse(manifest.draft, manifest.draft);
      return [manifest.draft ? { kind: 'draft' } : { kind: 'start_order' }];
    // A yes that answers no question orders nothing: it brings the draft back into view.
    case 'yes':
    case 'total':
      if (!manifest.draft) return [manifest.booking && task.kind === 'yes' ? { kind: 'reserve' } : task];
      manifest.draft = withoutRefused(manifest.draft);
      return [{ kind: 'draft' }];
    default:
      return [task];
  }
}

function edit(turn: Turn, reading: OrderReading): Task[] {
  const { manifest, shop, now } = turn;
  const before = manifest.draft;
  const draft = revise(
    shop,
    before ?? newDraft(shop, newId()),
    {
      ...withEarlierPin(turn, withWayOfSending(turn, withRecipient(turn, reading))),
      lines: stillOnMenu(shop, reading.lines),
    },
    now,
  );
  const unlisted: Task[] = reading.unlisted.length > 0 ? [{ kind: 'unlisted', words: reading.unlisted }] : [];
  if (draft.lines.length === 0 && !draft.ambiguity) {
    if (unlisted.length > 0) return unlisted;
    if (before?.lines.length) return [{ kind: 'drop_draft' }];
    // With nothing ordered there is no kitchen ticket to carry a note, so a person reads it (P3).
    const startsOrder = draft.when || (shop.pickup ? draft.delivery : draft.address) || noteOfTableMark(turn.text);
    if (!startsOrder && reading.notes.length > 0) return [{ kind: 'unknown', text: turn.text, guesses: [] }];
  }
  manifest.draft = draft;
  const doubt = reading.certainty?.doubt;
  const isOneOfSeveral = reading.when && asksForSeveralTimes(turn.text, localTime(shop.timezone, now));
  const notices: Task[] = isOneOfSeveral ? [{ kind: 'notice', about: 'one_time_only' }] : [];
  return [...unlisted, ...notices, { kind: 'draft', ...(doubt && { doubt }) }];
}

async function change(turn: Turn, reading: OrderReading | undefined): Promise<Task[]> {
  const { manifest, shop } = turn;
  const named = findReference(turn.text).number;
  if (!manifest.draft || (named !== undefined && named !== manifest.draft.replaces)) {
    const inMind = turn.drafts.orderInMind?.number;
    const order = meant(turn, await currentOrders(turn), inMind);
    if (!order)
      return [isInGroup(turn, await openOrders(turn)) ? IN_GROUP : { kind: 'notice', about: 'nothing_to_change' }];
    // The reading was made against the order only if the Thread had that one in mind, and no other draft.
    const isRead = inMind === order.number && !manifest.draft;
    manifest.draft = draftToChange(shop, order, newId());
    const isArrangement = reading && isAboutArrangements(reading);
    if (isArrangement && (!isRead || reading.lines.length === 0))
      return edit(turn, { ...reading, lines: manifest.draft.lines });
    if (!isRead) return [{ kind: 'draft', unchanged: true }];
    if (reading?.lines.length === 0 && !reading.ambiguity)
      return [{ kind: 'withdraw', of: 'order', number: order.number }];
  }
  return reading ? edit(turn, reading) : [{ kind: 'draft', unchanged: true }];
}

/** "Add a croissant", or a new address, just after an order, is about that order. */
async function order(turn: Turn, reading: OrderReading): Promise<Task[]> {
  const { manifest, shop, now } = turn;
  const inMind = manifest.draft || shop.mandate.change.mode === 'never' ? undefined : turn.drafts.orderInMind;
  const cues = inMind && findContinuation(turn.text);
  // Most orders are new ones, and cost no look at the last.
  const mayContinue = cues && (cues.adds || inMind.isDelivery || isAboutArrangements(reading));
  const placed = mayContinue && (await turn.customerOrders.order(inMind.number));
  if (placed && continuesOrder(placed, reading, cues, now)) {
    manifest.draft = draftToChange(shop, placed, newId());
    return edit(turn, besideLines(reading, manifest.draft.lines));
  }
  return edit(turn, reading);
}

/** Reserving a cake is ordering one, wherever the goods are made to order or there are no tables. */
async function preOrder(turn: Turn, { people, change: isChange }: TaskOf<'booking'>): Promise<Task[] | undefined> {
  const { shop, manifest, interpreter, text, now } = turn;
  if (!text || (shop.booking && (people !== undefined || isChange || manifest.booking))) return undefined;
  const { items, categories } = interpreter.mentions(text);
  const named = [...shop.items.values()].filter(
    ({ id, category = '' }) => items.includes(id) || categories.includes(category),
  );
  if (!named.some(({ leadHours }) => leadHours > 0 || (!shop.booking && people === undefined))) return undefined;
  const reading = interpreter.readOrder(text, {
    lines: manifest.draft?.lines ?? [],
    now: localTime(shop.timezone, now),
  });
  const isOrder = reading && (reading.lines.length > 0 || reading.ambiguity);
  return isOrder ? order(turn, { ...reading, unlisted: [] }) : [{ kind: 'menu', category: named[0]?.category }];
}

async function book(turn: Turn, asked: TaskOf<'booking'>): Promise<Task[]> {
  const { manifest, shop, now } = turn;
  const existing = asked.change && !manifest.booking ? meant(turn, await currentBookings(turn)) : undefined;
  if (asked.change && !manifest.booking && !existing && isInGroup(turn, await openBookings(turn))) return [IN_GROUP];
  const draft = manifest.booking ?? (existing ? bookingToChange(shop, existing, newId()) : { id: newId() });
  // "Two of us can't come" leaves nobody at a table for two.
  if (draft.people && draft.people + (asked.morePeople ?? 0) <= 0) return [await cancel(turn, true)];
  const wish = { ...asked, ...withStepsTaken(shop, draft, asked) };
  manifest.booking = reviseBooking(shop, draft, wish, now);
  if (turn.text) {
    const said = [...(draft.said ?? []), turn.text].slice(-MAX_SAID);
    const sources = [...(draft.sources ?? []), turn.message?.messageId ?? ''].slice(-MAX_SAID);
    manifest.booking = { ...manifest.booking, said, sources };
  }
  // No other time would seat them either, so what can be done is for the owner to say.
  if ((wish.people ?? 0) > (shop.booking?.seats ?? Infinity)) return [{ kind: 'ask_owner', text: turn.text }];
  return [{ kind: 'reserve' }];
}

function toolCall(turn: Turn, name: string): Task {
  const tool = turn.context.tools.get(name);
  const input = tool?.input.safeParse(tool.read({ kind: 'message', text: turn.text }));
  return input?.success ? { kind: 'use_tool', name, input: input.data } : { kind: 'ask_owner', text: turn.text };
}
