import { findReference } from '../../judge/facts/reference.js';
import type { OrderReading } from '../../judge/understanding.js';
import { newId } from '../../memory/ids.js';
import { reviseBooking, type BookingDraft } from '../../shop/booking.js';
import { localTime } from '../../shop/calendar.js';
import { emptyDraft, forSomebodyElse, revise, stillOnMenu, withoutRefused } from '../../shop/draft.js';
import { toMinor } from '../../shop/money.js';
import type { Money } from '../../shop/shop.js';
import { TOOL_FAQ_PREFIX } from '../../shop/tool.js';
import { currentBookings, currentOrders, mentionable, openBookings, openOrders } from '../open-work.js';
import type { Task, TaskOf } from '../task.js';
import type { Turn } from '../turn.js';

const MAX_SAID = 5;
const IN_GROUP: Task = { kind: 'notice', about: 'placed_in_group' };

/** Sets a wish against the drafts in the manifest, and gives the Tasks that follow from it. */
export async function actsFor(turn: Turn, task: Task): Promise<Task[]> {
  const { manifest } = turn;
  switch (task.kind) {
    case 'order':
      return edit(turn, task.reading);
    case 'change':
      return change(turn, task.reading);
    case 'booking':
      return book(turn, task);
    case 'cancel':
    case 'cancel_booking':
      return cancel(turn, task.kind === 'cancel_booking');
    case 'discount':
      return [await discount(turn, task)];
    case 'refund': {
      const orders = mentionable(turn, await turn.customerOrders.orders()).filter(
        ({ status }) => status !== 'rejected',
      );
      return [{ kind: 'give_refund', number: meant(turn, orders)?.number }];
    }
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

/** The one whose number the message gives, else the one that is `inMind`, else the newest. */
function meant<Row extends { readonly number: number }>(
  turn: Turn,
  rows: readonly Row[],
  inMind?: number,
): Row | undefined {
  const numbered = (wanted: number | undefined): Row | undefined => rows.find(({ number }) => number === wanted);
  return numbered(findReference(turn.text).number) ?? numbered(inMind) ?? rows[0];
}

/** Only its own Thread changes an order or a booking, but the customer must not be told in private that there is none. */
function isInGroup(turn: Turn, open: readonly { readonly threadId: string }[]): boolean {
  return !turn.isGroup && open.some(({ threadId }) => threadId !== turn.address.threadId);
}

function edit(turn: Turn, reading: OrderReading): Task[] {
  const { manifest, shop, now } = turn;
  const before = manifest.draft;
  const draft = revise(
    shop,
    before ?? emptyDraft(newId()),
    { ...reading, lines: stillOnMenu(shop, reading.lines) },
    now,
  );
  const unlisted: Task[] = reading.unlisted.length > 0 ? [{ kind: 'unlisted', words: reading.unlisted }] : [];
  if (draft.lines.length === 0 && !draft.ambiguity) {
    if (unlisted.length > 0) return unlisted;
    if (before?.lines.length) return [{ kind: 'drop_draft' }];
    // With nothing ordered there is no kitchen ticket to carry a note, so a person reads it (P3).
    if (!draft.when && !draft.delivery && reading.notes.length > 0)
      return [{ kind: 'unknown', text: turn.text, guesses: [] }];
  }
  manifest.draft = draft;
  return [...unlisted, { kind: 'draft' }];
}

async function change(turn: Turn, reading: OrderReading | undefined): Promise<Task[]> {
  const { manifest, shop } = turn;
  if (!manifest.draft) {
    const inMind = turn.drafts.orderInMind?.number;
    const order = meant(turn, await currentOrders(turn), inMind);
    if (!order)
      return [isInGroup(turn, await openOrders(turn)) ? IN_GROUP : { kind: 'notice', about: 'nothing_to_change' }];
    const lines = stillOnMenu(shop, order.quote.lines);
    manifest.draft = {
      ...order.draft,
      id: newId(),
      lines,
      replaces: order.number,
      repeated: true,
    };
    // The reading was made against the order only if the Thread still had it in mind.
    if (inMind !== order.number) return change(turn, undefined);
    if (reading?.lines.length === 0) return [{ kind: 'withdraw', of: 'order', number: order.number }];
  }
  return reading ? edit(turn, reading) : [{ kind: 'draft', unchanged: true }];
}

/** "Two more" and "an hour later" count from the booking in hand. With none, the bot asks. */
function withStepsTaken({ shop }: Turn, { people, at }: BookingDraft, wish: TaskOf<'booking'>): TaskOf<'booking'> {
  const { morePeople, minutesLater } = wish;
  const moved = at && minutesLater && localTime(shop.timezone, at + minutesLater * 60_000);
  return {
    ...wish,
    ...(people && morePeople && people + morePeople > 0 && { people: people + morePeople }),
    ...(moved && { when: { date: wish.when?.date ?? moved.date, minutes: [moved.minutes] } }),
  };
}

async function book(turn: Turn, asked: TaskOf<'booking'>): Promise<Task[]> {
  const { manifest, shop, now } = turn;
  const existing = asked.change && !manifest.booking ? meant(turn, await currentBookings(turn)) : undefined;
  if (asked.change && !manifest.booking && !existing && isInGroup(turn, await openBookings(turn))) return [IN_GROUP];
  const was = existing && localTime(shop.timezone, existing.at);
  const when = was && { date: was.date, minutes: [was.minutes] };
  const draft: BookingDraft = manifest.booking ?? {
    id: newId(),
    replaces: existing?.number,
    at: existing?.at,
    people: existing?.people,
    when,
  };
  const wish = withStepsTaken(turn, draft, asked);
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

async function cancel(turn: Turn, onlyBookings: boolean): Promise<Task[]> {
  const { draft, booking, questions } = turn.manifest;
  const { number, toOrder } = findReference(turn.text);
  const orders = onlyBookings ? [] : await currentOrders(turn);
  const bookings = toOrder && orders.length > 0 ? [] : await currentBookings(turn);
  const placed = [
    ...orders.map((order) => ({ kind: 'withdraw', of: 'order', number: order.number }) as const),
    ...bookings.map((one) => ({ kind: 'withdraw', of: 'booking', number: one.number }) as const),
  ];
  // During a change, a bare "cancel" drops the change, and "cancel the order" means the order.
  const changing = onlyBookings ? booking?.replaces : toOrder ? draft?.replaces : undefined;
  const named = placed.find((one) => one.number === (number ?? changing));
  if (named) return [named];

  const bookingInFocus = onlyBookings || !draft || questions[0]?.asked?.about === 'booking';
  if (booking && bookingInFocus) return [{ kind: 'drop_booking' }];
  if (draft && !onlyBookings) return [{ kind: 'drop_draft' }];
  const newest = number === undefined ? placed.sort((a, b) => b.number - a.number)[0] : undefined;
  const open = [...(onlyBookings ? [] : await openOrders(turn)), ...(await openBookings(turn))];
  return [newest ?? (isInGroup(turn, open) ? IN_GROUP : { kind: 'notice', about: 'nothing_to_cancel' })];
}

async function discount(turn: Turn, { off, to, percent }: TaskOf<'discount'>): Promise<Task> {
  const order = turn.manifest.draft ? undefined : meant(turn, await currentOrders(turn));
  const quote = order?.quote ?? turn.state.order?.quote;
  const full = (quote?.total ?? 0) + (quote?.discount ?? 0);
  const minor = (amount: number): Money => toMinor(amount, turn.shop.currency);
  let amount: Money | undefined;
  if (off !== undefined) amount = minor(off);
  else if (to !== undefined) amount = full - minor(to);
  else if (percent !== undefined) amount = Math.round((full * percent) / 100);
  return {
    kind: 'give_discount',
    amount: amount !== undefined && amount > 0 ? amount : undefined,
    number: order?.number,
  };
}

function toolCall(turn: Turn, name: string): Task {
  const tool = turn.context.tools.get(name);
  const input = tool?.input.safeParse(tool.read({ kind: 'message', text: turn.text }));
  return input?.success ? { kind: 'use_tool', name, input: input.data } : { kind: 'ask_owner', text: turn.text };
}
