import { MAX_CHOICES, type Reply } from '../../memory/messages.js';
import type { Switches } from '../../memory/store/entities/setting.js';
import { closingBefore } from '../../shop/busy.js';
import { nextOpening } from '../../shop/hours.js';
import { isPending, may } from '../../shop/order/index.js';
import { tradingDay, type TradingDay } from '../../shop/trading-day.js';
import type { CommandName } from '../../turn/commands.js';
import type { Turn } from '../../turn/turn.js';
import { nameOf } from '../alerts.js';
import { command } from '../cards.js';
import { sentences, type Voice } from '../wording/voice.js';
import { withoutCourtesies } from './courtesies.js';
import { minutesIn } from './durations.js';
import { awaiting, type Handler } from './handler.js';

/** A forgotten `/busy` ends by itself: after this, or after its own wait if that is longer. */
const BUSY_MINUTES = 120;
const MAX_WAIT_MINUTES = 480;
const TODAY = /^(?:(?:for )?today|วันนี้|ตอนนี้)$/i;
const BUSY_BUTTONS = [15, 30, 45, 60, 0];

/** Whether the shop and the bot are at work. */
export const switchCommands = {
  busy: (argument, turn, voice) => {
    const { owner, switches } = voice;
    const { shop, now } = turn;
    const minutes = minutesIn(argument);
    if (minutes === undefined || minutes > MAX_WAIT_MINUTES) {
      return awaiting(
        {
          text: owner.howBusy(MAX_WAIT_MINUTES),
          choices: BUSY_BUTTONS.map((count) => command(owner.buttons.minutes(count), 'busy', count)),
        },
        'busy',
      );
    }
    const until = now + Math.max(BUSY_MINUTES, minutes) * 60_000;
    flip(turn, 'busy', { minutes, until });
    if (minutes === 0) return { say: switches.notBusy };
    const closing = closingBefore(shop, until + minutes * 60_000, now);
    return {
      say: sentences(
        switches.busy(minutes, voice.moment(until)),
        closing !== undefined && switches.busyPastClosing(voice.moment(closing)),
      ),
    };
  },

  close: plain('close', async (_, turn, voice) => {
    const day = tradingDay(turn.shop, turn.now);
    flip(turn, 'closedUntil', day.endsAt);
    const closed = voice.owner.closed(voice.moment(nextOpening(turn.shop, day.endsAt) ?? day.endsAt));
    const { text, choices = [] } = await stillDue(turn, voice, day);
    return { say: { text: sentences(closed, text), choices: [...choices, command(voice.owner.buttons.open, 'open')] } };
  }),

  open: plain('open', (_, turn, { owner }) => {
    flip(turn, 'closedUntil', 0);
    return { say: owner.opened };
  }),

  pause: plain('pause', (_, turn, { owner }) => {
    flip(turn, 'paused', true);
    return { say: { text: owner.paused, choices: [command(owner.buttons.resume, 'resume')] } };
  }),

  resume: plain('resume', async (_, turn, { owner, switches }) => {
    flip(turn, 'paused', false);
    const waiting = await turn.context.store.read((db) => db.threads.idsWithMissedMessages(turn.now));
    for (const threadId of waiting) turn.followUp({ kind: 'timer' }, threadId);
    return { say: sentences(owner.resumed, waiting.length > 0 && switches.catchingUp(waiting.length)) };
  }),
} satisfies Partial<Record<CommandName, Handler>>;

/** "/close tomorrow" must not close today, nor "/pause Ann" silence every chat. */
function plain(name: 'close' | 'open' | 'pause' | 'resume', handler: Handler): Handler {
  return (argument, turn, voice) => {
    const words = withoutCourtesies(argument);
    if (words === '' || TODAY.test(words)) return handler('', turn, voice);
    const { switches, owner } = voice;
    return { say: { text: switches.takesNoWords[name], choices: [command(owner.buttons[name], name)] } };
  };
}

function flip<Key extends keyof Switches>(turn: Turn, id: Key, value: Switches[Key]): void {
  turn.change({ kind: 'put', table: 'setting', row: { id, value } });
}

/** The day's bookings and orders whose customers have yet to be served, earliest first. */
async function stillDue({ context, now }: Turn, voice: Voice, { startsAt, endsAt }: TradingDay): Promise<Reply> {
  const { due, people } = await context.store.read(async (db) => {
    const bookings = (await db.bookings.open(now)).filter(({ at }) => at < endsAt);
    const orders = (await db.orders.dueBetween(startsAt, endsAt)).filter(isPending);
    const all = [
      ...bookings.map((booking) => ({ ...booking, what: voice.table(booking) })),
      ...orders.map((order) => ({
        ...order,
        at: order.dueAt,
        what: `${voice.lines(order.quote.lines)}, ${voice.moment(order.dueAt)}`,
      })),
    ];
    return { due: all.sort((a, b) => a.at - b.at), people: await db.people.namedBy(all) };
  });
  const lines = due.map(
    ({ number, personId = '', what }) => `#${number} ${nameOf(voice, people.get(personId))}: ${what}`,
  );
  const cancellable = due.filter((one) => may(one, 'cancel')).slice(0, MAX_CHOICES);
  return {
    text: due.length > 0 ? sentences(voice.switches.dueWhileClosed, ...lines) : '',
    choices: cancellable.map(({ number }) => command(`${voice.words.buttons.cancel} #${number}`, 'cancel', number)),
  };
}
