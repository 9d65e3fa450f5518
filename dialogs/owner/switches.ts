import { MAX_CHOICES, type Choice } from '../../memory/messages.js';
import type { Switches } from '../../memory/store/entities/setting.js';
import { nextOpening } from '../../shop/hours.js';
import type { Offering } from '../../shop/shop.js';
import { leftOf, offeringOf } from '../../shop/stock.js';
import { tradingDay } from '../../shop/trading-day.js';
import { leadingNumber, type CommandName } from '../../turn/commands.js';
import type { Turn } from '../../turn/turn.js';
import { command } from '../cards.js';
import type { Resolution } from '../resolver.js';
import { awaiting, type Call, type Handler } from './handler.js';

/** A forgotten `/busy` ends by itself. */
const BUSY_MS = 2 * 60 * 60_000;
const MAX_WAIT_MINUTES = 480;
const BUSY_BUTTONS = [15, 30, 45, 60, 0];

/** Stock, and whether the shop and the bot are at work. */
export const switchCommands = {
  soldout: (argument, turn, voice) =>
    onOffering({ turn, voice, name: 'soldout' }, argument, (key) => {
      setStock(turn, key, { soldOut: true });
      return {
        say: {
          text: voice.owner.soldOut(voice.nameOf(key)),
          choices: [command(voice.owner.buttons.restock, 'restock', key)],
        },
      };
    }),

  restock: (argument, turn, voice) => {
    // "7 Up" and "Set 2" end or start in digits of their own, so the whole text is tried as a name first.
    const [, name = argument, digits = ''] =
      exactKeys(turn, argument).length > 0 ? [] : (/^(.*?\D)\s*([0-9๐-๙]{1,6})$/s.exec(argument) ?? []);
    const count = leadingNumber(digits).number;
    if (digits && /[-−.]\s*$/.test(name)) return { say: voice.owner.badCount };
    return onOffering({ turn, voice, name: 'restock', suffix: digits }, name.trim(), (key) => {
      const row = turn.shopState.stock.get(key);
      // With no count, what was left still is; if nothing was, the menu file's count, or no limit.
      const remaining = count ?? (row?.remaining || row?.cell || undefined);
      setStock(turn, key, count === undefined && row?.remaining ? { soldOut: false } : { soldOut: false, remaining });
      return { say: voice.owner.restocked(voice.nameOf(key), remaining) };
    });
  },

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

/** An update leaves alone the count that other turns may be taking from. */
function setStock(turn: Turn, id: string, set: { soldOut: boolean; remaining?: number }): void {
  if (turn.shopState.stock.has(id)) turn.change({ kind: 'update', table: 'stock', where: { id }, set });
  else turn.change({ kind: 'put', table: 'stock', row: { id, ...set } });
}

function onOffering(
  { turn, voice, name, suffix = '' }: Call<'soldout' | 'restock'> & { suffix?: string },
  text: string,
  act: (key: string) => Resolution,
): Resolution {
  const buttons = (keys: readonly string[]): Choice[] =>
    keys.slice(0, MAX_CHOICES).map((key) => command(voice.nameOf(key), name, key, suffix));
  if (text === '') {
    const gone = [...turn.shopState.stock.keys()].filter(
      (key) => leftOf(turn.shopState.stock, key) === 0 && offeringOf(turn.shop, key),
    );
    return awaiting({ text: voice.owner.typeItem, choices: name === 'restock' ? buttons(gone) : undefined }, name);
  }
  const exact = exactKeys(turn, text);
  const { items, options } = turn.interpreter.mentions(text);
  const keys =
    exact.length > 0
      ? exact
      : [
          ...items.map((id) => `item:${id}`),
          ...options.filter((id) => turn.shop.options.has(id)).map((id) => `option:${id}`),
        ];
  const [only, other] = keys;
  if (!only) return { say: voice.owner.noSuchItem(text) };
  return other ? { say: { text: voice.owner.which, choices: buttons(keys) } } : act(only);
}

function exactKeys({ shop }: Turn, text: string): string[] {
  if (offeringOf(shop, text)) return [text];
  const wanted = text.toLowerCase();
  const matching = (names: (offering: Offering) => readonly (string | undefined)[]): string[] =>
    (['item', 'option'] as const).flatMap((own) =>
      [...(own === 'item' ? shop.items : shop.options).values()]
        .filter((offering) => names(offering).some((one) => one?.toLowerCase() === wanted))
        .map((offering) => `${own}:${offering.id}`),
    );
  const named = matching(({ name, nameEn }) => [name, nameEn]);
  return named.length > 0 ? named : matching((offering) => [offering.id, ...offering.aliases]);
}
