import { currentBooking, currentOrder } from '../../memory/tasks/acts.js';
import { withdrawalRevision } from '../../memory/tasks/revisions.js';
import { standing } from '../../memory/tasks/taps.js';
import type { Turn } from '../../memory/turn.js';
import { alertOwner } from '../alerts.js';
import { summaryCard } from '../cards.js';
import { endPlaced, findPlaced, payBack } from '../orders.js';
import { openRequest } from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';

/** What a customer asks once an order or a booking is in. */
export const aftercare = new Resolver('aftercare', {
  status: (_, turn, voice) => standingOf(turn, voice),
  total: (_, turn, voice) => standingOf(turn, voice),

  withdraw: async ({ of, number, needs }, turn, voice) => {
    const { words } = voice;
    const subject = words.subject[of](number);
    const placed = await findPlaced(turn, number);
    if (!placed) return { say: words.notices.nothing_to_cancel };
    if (needs === 'owner') {
      await openRequest(turn, { kind: 'cancel', of, number });
      return { say: words.askedOwner };
    }
    if (needs === 'nobody') {
      await endPlaced(turn, placed, 'cancelled');
      turn.did('cancelled', number);
      await alertOwner(turn, (owners, who) => ({
        text: sentences(owners.owner.withdrawn(who, owners.words.subject[of](number)), payBack(owners, placed)),
      }));
      return { say: words.cancelled(subject), urgency: 'outcome' };
    }
    const yes = { kind: 'withdraw', of, number, agreedTo: withdrawalRevision(number) } as const;
    const no = { kind: 'notice', about: 'left_as_is' } as const;
    const offers = [
      { label: words.buttons.yesCancel, task: yes },
      { label: words.buttons.keep, task: no },
    ];
    const what = placed.of === 'order' ? voice.lines(placed.row.quote.lines) : voice.table(placed.row);
    return {
      say: sentences(words.confirmCancel(subject), what),
      ask: { id: yes.agreedTo, asked: { about: 'confirm' }, yes, no, offers },
    };
  },
});

async function standingOf(turn: Turn, voice: Voice): Promise<Resolution> {
  const { words } = voice;
  const order = await currentOrder(turn);
  if (order) {
    const { number, status, draft, quote } = order;
    const { busy } = turn.shopState;
    const key = status === 'awaiting_owner' || status === 'ready' ? status : 'placed';
    const text = sentences(
      status === 'ready' && draft.delivery ? words.onItsWay(number) : words.status[key](number),
      status === 'placed' && busy.until > turn.now && busy.minutes > 0 && words.busy(busy.minutes),
    );
    return {
      say: {
        card: summaryCard(voice, words.orderTitle(number), draft, quote),
        text,
        choices: [standing(words.buttons.person, 'person')],
      },
    };
  }
  const booking = await currentBooking(turn);
  if (booking?.status === 'placed') return { say: words.booked(booking.number, voice.table(booking)) };
  if (booking) return { say: words.status.awaiting_owner(booking.number) };
  if (turn.manifest.draft) return { say: words.remindDraft, propose: [{ kind: 'draft' }] };
  return {
    say: {
      text: words.noOrder,
      choices: [standing(words.buttons.menu, 'menu'), standing(words.buttons.person, 'person')],
    },
  };
}
