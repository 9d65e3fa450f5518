import { newId } from '../../memory/ids.js';
import type { BookingRow } from '../../memory/store/rows.js';
import { sittingOf, type BookingDraft } from '../../shop/booking.js';
import { GRACE_MS } from '../../shop/due.js';
import { awaitsOwner, FIRST_STATUS } from '../../shop/order/index.js';
import type { OpenQuestion } from '../../turn/open-question.js';
import { bookingRevision } from '../../turn/revisions.js';
import type { Act } from '../../turn/task.js';
import type { Turn } from '../../turn/turn.js';
import { explain } from '../obstacles.js';
import { allergyLine, partyAllergies, findPlaced, placeBooking } from '../orders.js';
import { closeOvertaken, openRequest } from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { withdraw } from './placed-orders.js';
import { remind } from './reminders.js';
import { noteEchoes } from './unsending.js';

const PARTY_BUTTONS = [1, 2, 3, 4, 5, 6];
const WANTS_TIME = { asked: { about: 'booking', wants: 'time' } } as const;

/** Date, time and people, over one message or several. */
export const booking = new Resolver('booking', {
  reserve: (act, turn, voice) => {
    const { words } = voice;
    const draft = turn.manifest.booking;
    if (!draft) return { say: words.nothingToConfirm, close: true };
    turn.provenanceDraft.draft = draft.id;
    turn.drafts.keepBooking(draft, { remind: true });
    const { at, people, when, replaces } = draft;
    if (at === undefined)
      return asking(voice, when?.date ? words.askTime(voice.day(when.date)) : words.askDay, WANTS_TIME);
    if (!people) {
      const offers = PARTY_BUTTONS.map((count) => ({
        label: words.buttons.people(count),
        task: { kind: 'booking', people: count, change: false } as const,
      }));
      return asking(voice, words.askPeople, { offers, asked: { about: 'booking', wants: 'people' } });
    }
    if (act.needs === 'nobody' || act.needs === 'owner') return confirm(turn, voice, act, { ...draft, at, people });

    const table = voice.table({ at, people });
    const yes = { kind: 'reserve', agreedTo: bookingRevision(draft) } as const;
    return asking(
      voice,
      replaces === undefined ? words.confirmBooking(table) : words.confirmRebooking(replaces, table),
      {
        id: yes.agreedTo,
        yes,
        no: { kind: 'notice', about: 'what_to_change' },
        offers: [{ label: words.buttons.confirm, task: yes }],
      },
    );
  },

  refuse_booking: ({ obstacle }, turn, voice) => {
    const draft = turn.manifest.booking;
    const reason = explain(turn, voice, obstacle, 'reserve');
    const anotherTimeWouldDo = ['closed_then', 'past', 'full'].includes(obstacle.why);
    if (draft && anotherTimeWouldDo) turn.drafts.keepBooking(draft, { remind: false });
    else turn.drafts.endBooking();
    return turn.state.booking
      ? asking(voice, sentences(reason, voice.words.anotherTime), WANTS_TIME)
      : { say: reason, close: true };
  },

  drop_booking: (_, turn, { words }) => {
    const changing = turn.state.booking?.draft.replaces !== undefined;
    turn.drafts.endBooking();
    return { say: changing ? words.notices.left_as_is : words.bookingDropped, close: true };
  },

  idle_booking: (_, turn, { words }) => {
    if (turn.state.booking?.remind) turn.drafts.markBookingReminded();
    else turn.drafts.endBooking();
    return turn.state.booking ? remind(turn, 'booking', words.remindBooking) : { close: true };
  },
});

function asking({ words }: Voice, say: string, question: Partial<OpenQuestion> = {}): Resolution {
  const offers = [...(question.offers ?? []), { label: words.buttons.cancel, task: { kind: 'drop_booking' } } as const];
  return { say, ask: { id: newId(), asked: { about: 'booking' }, lasting: true, ...question, offers } };
}

async function confirm(
  turn: Turn,
  voice: Voice,
  { needs }: Act,
  draft: BookingDraft & { at: number; people: number },
): Promise<Resolution> {
  const { at, people } = draft;
  const done = { urgency: 'outcome', close: true } as const;
  turn.drafts.endBooking();
  noteEchoes(turn, draft.sources ?? []);
  const replaced = draft.replaces === undefined ? undefined : await findPlaced(turn, draft.replaces);
  if (replaced && awaitsOwner(replaced.row)) await withdraw(turn, replaced);
  else if (replaced?.of === 'booking') {
    const { number } = replaced.row;
    if (needs === 'nobody') {
      closeOvertaken(turn, number);
      return { say: await placeBooking(turn, voice, { ...replaced.row, at, people }, 'change', draft), ...done };
    }
    await openRequest(
      turn,
      { kind: 'rebook', number, at, people },
      { text: draft.said?.join(' / '), extra: (owners) => allergyLine(turn, owners, draft.allergies) ?? false },
    );
    return { say: voice.words.askedOwner, ...done };
  }
  const { threadId, personId } = turn.address;
  const number = await turn.context.store.drawNumber();
  const wanted: BookingRow = {
    number,
    threadId,
    personId,
    draftId: draft.id,
    status: FIRST_STATUS,
    placedAt: turn.now,
    allergies: partyAllergies(turn, draft.allergies),
    ...sittingOf(turn.shop, at, people),
  };
  if (needs === 'nobody') return { say: await placeBooking(turn, voice, wanted, 'add', draft), ...done };
  await turn.customerOrders.saveBooking(wanted, 'add');
  await openRequest(
    turn,
    { kind: 'booking' },
    {
      number,
      lapsesAt: at + GRACE_MS,
      text: draft.said?.join(' / '),
      extra: (owners) => sentences(owners.table(wanted), allergyLine(turn, owners, draft.allergies)),
    },
  );
  return { say: voice.words.bookingAwaits(number), ...done };
}
