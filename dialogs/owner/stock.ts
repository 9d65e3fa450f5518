import { toTheGram } from '../../judge/line.js';
import { MAX_CHOICES, type Choice } from '../../memory/messages.js';
import { parseDecimal } from '../../shop/files/numbers.js';
import { holdingOf } from '../../shop/order/index.js';
import type { Offering } from '../../shop/shop.js';
import { MAX_COUNT, recounted, splitId, type Recount } from '../../shop/stock-counts.js';
import { leftOf, offeringOf, splitKey } from '../../shop/stock.js';
import { tradingDay } from '../../shop/trading-day.js';
import type { CommandName } from '../../turn/commands.js';
import type { Turn } from '../../turn/turn.js';
import { command } from '../cards.js';
import type { Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';
import { withoutCourtesies } from './courtesies.js';
import { awaiting, type Call, type Handler } from './handler.js';

const FIGURE = /^(.*?)([0-9๐-๙][0-9๐-๙.,]*)([^0-9๐-๙]*)$/s;
/** After a count, these only say that it is one. */
const UNITS = /^(?:pieces?|pcs?|cups?|portions?|left|kg|kilos?|ชิ้น|อัน|แก้ว|ที่|จาน|ถ้วย|ก้อน|ขวด|ถุง|กก|กิโล|โล)?$/i;
const ADDING = /[+＋]|\b(?:add|another|more|extra)\b|เพิ่ม|อีก/i;
/** In a button, in place of a count that is still to be asked for. */
const ASK = '+0';

/** What is sold out, and how much there is. */
export const stockCommands = {
  soldout: (argument, turn, voice) =>
    onOffering({ turn, voice, name: 'soldout' }, argument, (key) => {
      turn.change({ kind: 'mark_stock', key, day: today(turn), soldOut: true });
      const { soldOut, soldOutToday, buttons } = voice.owner;
      const text = (turn.stock.get(key)?.isDaily ? soldOutToday : soldOut)(voice.nameOf(key));
      return { say: { text, choices: [command(buttons.restock, 'restock', key)] } };
    }),

  restock: (argument, turn, voice) => {
    const { name, figure, isTotal } = countIn(turn, argument);
    const count = figure ? parseDecimal(figure, 3) : undefined;
    if (figure && (count === undefined || count > MAX_COUNT || /[-−.]\s*$/.test(name)))
      return { say: voice.owner.badCount };
    return onOffering({ turn, voice, name: 'restock', suffix: isTotal ? figure : ASK }, name.trim(), (key) =>
      isTotal ? restock(turn, voice, key, count) : awaiting(voice.owner.typeCount(voice.nameOf(key)), 'restock', key),
    );
  },
} satisfies Partial<Record<CommandName, Handler>>;

/** `isTotal` is false for "5 more" and "2 boxes", which do not say how many there are. */
function countIn(turn: Turn, argument: string): { name: string; figure: string; isTotal: boolean } {
  const none = { name: argument, figure: '', isTotal: true };
  const isName = (text: string): boolean => exactKeys(turn, text.trim()).length > 0;
  // "7 Up" and "Set 2" end or start in digits of their own, so the whole text is tried as a name first.
  const [, before = '', figure = '', after = ''] = FIGURE.exec(withoutCourtesies(argument)) ?? [];
  if (!figure || isName(argument) || isName(before + figure + after)) return none;
  if (before.trim() === '')
    return after.trim() ? { name: after, figure, isTotal: [after, after.replace(/s$/, '')].some(isName) } : none;
  const isTotal = UNITS.test(after.trim()) && (isName(before) || !ADDING.test(before));
  return { name: before.replace(/[+＋]\s*$/, ''), figure, isTotal };
}

function today({ shop, now }: Turn): string {
  return tradingDay(shop, now).date;
}

/** With no count, what was left still is. If nothing was, the menu's count is for sale again, or there is no limit. */
async function restock(turn: Turn, voice: Voice, key: string, count: number | undefined): Promise<Resolution> {
  const { shop, shopState, now } = turn;
  const { owner } = voice;
  const [name, day, left] = [voice.nameOf(key), today(turn), turn.stock.get(key)?.remaining];
  if (count === undefined && left !== 0) {
    turn.change({ kind: 'mark_stock', key, day, soldOut: false });
    return { say: owner.restocked(name, left) };
  }
  const isWeighed = key.startsWith('item:') && shop.items.get(splitKey(key)[1])?.unit !== undefined;
  if (count !== undefined && !Number.isInteger(count) && !isWeighed) return { say: owner.badCount };

  const { cell, isDaily } = shopState.stockCounts.get(key) ?? {};
  const counted = count ?? (cell || undefined);
  // A day with no count of its own goes by the cell, so a cell of nought can only be overridden with a number.
  if (counted === undefined && isDaily) return awaiting(owner.typeCount(name), 'restock', key);
  const change: Recount = { kind: 'count_stock', key, day, at: now, counted, isBesideOrders: count === undefined };
  turn.change({ ...change, shop });
  if (count === undefined) return { say: owner.restocked(name, counted) };

  const orders = await turn.context.store.read((db) => db.orders.holdingStock(now));
  const { taken } = recounted(
    shopState.stockCounts,
    change,
    orders.map((order) => holdingOf(shop, order)),
  );
  return {
    say:
      taken > 0
        ? owner.restockedLessOrders(name, count, taken, Math.max(0, toTheGram(count - taken)))
        : owner.restocked(name, count),
  };
}

function onOffering(
  { turn, voice, name, suffix = '' }: Call<'soldout' | 'restock'> & { suffix?: string },
  text: string,
  act: (key: string) => Resolution | Promise<Resolution>,
): Resolution | Promise<Resolution> {
  const buttons = (keys: readonly string[]): Choice[] =>
    keys.slice(0, MAX_CHOICES).map((key) => command(voice.nameOf(key), name, key, suffix));
  if (text === '') {
    const gone = [...new Set([...turn.shopState.stockCounts.keys()].map((id) => splitId(id)[0]))].filter(
      (key) => leftOf(turn.stock, key) === 0 && offeringOf(turn.shop, key),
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
