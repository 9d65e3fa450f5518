import type { Switches } from '../../memory/store/entities/setting.js';
import { nextOpening } from '../../shop/hours.js';
import { tradingDay } from '../../shop/trading-day.js';
import { leadingNumber, type CommandName } from '../../turn/commands.js';
import type { Turn } from '../../turn/turn.js';
import { command } from '../cards.js';
import { awaiting, type Handler } from './handler.js';

/** A forgotten `/busy` ends by itself. */
const BUSY_MS = 2 * 60 * 60_000;
const MAX_WAIT_MINUTES = 480;
const BUSY_BUTTONS = [15, 30, 45, 60, 0];

/** Whether the shop and the bot are at work. */
export const switchCommands = {
  busy: (argument, turn, { owner }) => {
    const minutes = leadingNumber(argument.replace(/(?<=[0-9๐-๙])\s*(นาที|min\w*)/i, '')).number;
    if (minutes === undefined || minutes > MAX_WAIT_MINUTES) {
      return awaiting(
        {
          text: owner.howBusy(MAX_WAIT_MINUTES),
          choices: BUSY_BUTTONS.map((count) => command(owner.buttons.minutes(count), 'busy', count)),
        },
        'busy',
      );
    }
    flip(turn, 'busy', { minutes, until: turn.now + BUSY_MS });
    return { say: owner.busy(minutes) };
  },

  close: (_, turn, voice) => {
    const until = tradingDay(turn.shop, turn.now).endsAt;
    flip(turn, 'closedUntil', until);
    const text = voice.owner.closed(voice.moment(nextOpening(turn.shop, until) ?? until));
    return { say: { text, choices: [command(voice.owner.buttons.open, 'open')] } };
  },

  open: (_, turn, { owner }) => {
    flip(turn, 'closedUntil', 0);
    return { say: owner.opened };
  },

  pause: (_, turn, { owner }) => {
    flip(turn, 'paused', true);
    return { say: { text: owner.paused, choices: [command(owner.buttons.resume, 'resume')] } };
  },

  resume: (_, turn, { owner }) => {
    flip(turn, 'paused', false);
    return { say: owner.resumed };
  },
} satisfies Partial<Record<CommandName, Handler>>;

function flip<Key extends keyof Switches>(turn: Turn, id: Key, value: Switches[Key]): void {
  turn.change({ kind: 'put', table: 'setting', row: { id, value } });
}
