import { asAskedAbout, includedOptions, type Line, parseOption } from '../../judge/line.js';
import { emptyDraft, stillOnMenu } from '../../shop/draft.js';
import { promotionsAt, quoteOf, soldFor, unitPrice } from '../../shop/order/index.js';
import { unsoldAt } from '../../shop/schedule.js';
import type { Item, Option } from '../../shop/shop.js';
import { inStock, leftOf } from '../../shop/stock.js';
import type { Turn } from '../../turn/turn.js';
import { sentences, type Voice } from '../wording/voice.js';
import { termsOf } from './promotions.js';

/** What an item costs, and whether it can be had. */

/** Stock is worth mentioning from here down. */
const FEW = 5;

export function leftOfItem({ stock }: Turn, item: Item): number {
  return leftOf(stock, `item:${item.id}`);
}

/** What limits when it can be had, in a few words each. */
export function limitsOn(voice: Voice, { leadHours, hours }: Item): string[] {
  const { selling } = voice;
  return [
    ...(leadHours > 0 ? [selling.orderAhead(selling.duration(leadHours))] : []),
    ...(hours ? [selling.soldDuring(voice.spans(hours))] : []),
  ];
}

/** The price as asked, with what the choices still to be made would add. */
export function priceOf(turn: Turn, voice: Voice, line: Line): string {
  const { shop, now } = turn;
  const item = shop.items.get(line.item);
  if (!item) return '';
  const each = voice.priceOf({ ...item, price: unitPrice(shop, line) });
  const total = (): string =>
    voice.money(soldFor(quoteOf(shop, emptyDraft(''), { lines: [line], gaps: [], recalled: [] }, now)));
  const price =
    line.quantity === 1
      ? each
      : (item.unit ? voice.selling.priceByWeight : voice.words.priceEach)(
          each,
          voice.quantity(`item:${item.id}`, line.quantity),
          total(),
        );
  const chosen = includedOptions(line);
  const surcharges = item.groups
    .filter(({ choose, options }) => choose === 'one' && !options.some(({ id }) => chosen.includes(id)))
    .flatMap(({ options }) => options.filter((option) => option.price > 0))
    .map((option) => `${voice.name(option)} +${voice.money(option.price)}`);
  const details = leftOfItem(turn, item) === 0 ? [voice.words.soldOutMark] : [...surcharges, ...limitsOn(voice, item)];
  return withDetails(voice, voice.words.price(voice.dish(line), price), details);
}

/** An option that is asked about alone is priced on the item in hand, if it takes that option. */
export function linesAskedAbout(turn: Turn, lines: readonly Line[], options: readonly string[]): Line[] {
  const { shop, conversation } = turn;
  const [item, another] = conversation.topic ?? [];
  if (lines.length > 0 || item === undefined || another !== undefined) return stillOnMenu(shop, lines);
  const isChoice = (id: string): boolean => shop.groups.get(shop.options.get(id)?.group ?? '')?.choose === 'one';
  return options.filter(isChoice).flatMap((option) => dishesWith(turn, [item], [option], true));
}

/**
 * The items with those of the options that they take, one dish for each of several that rule each other out.
 * `goesOn`: no item was named, so the options add to those of the last question.
 */
export function dishesWith(
  { shop, conversation }: Turn,
  items: readonly string[],
  options: readonly string[],
  goesOn = false,
): Line[] {
  const groupOf = (option: string): string => shop.options.get(parseOption(option).id)?.group ?? '';
  const clash = (one: string, other: string): boolean =>
    one === other || (groupOf(one) === groupOf(other) && shop.groups.get(groupOf(one))?.choose !== 'any');
  return items.flatMap((item) => {
    const own = options.filter((option) => shop.items.get(item)?.groups.some(({ id }) => id === groupOf(option)));
    const [earlier, another] = asAskedAbout(item, goesOn ? conversation.dishes : []);
    const kept =
      another || !earlier ? [] : earlier.options.filter((old) => !own.some((one) => clash(one, parseOption(old).id)));
    const rivals = own.filter((one) => own.some((other) => other !== one && clash(one, other)));
    const shared = [...kept, ...own.filter((one) => !rivals.includes(one))];
    const ways = rivals.length > 0 ? rivals.map((rival) => [...shared, rival]) : [shared];
    return own.length > 0 ? ways.map((way) => ({ ...earlier, item, quantity: 1, options: way })) : [];
  });
}

/** Options are spoken of with their item, so that an item which has run out is never followed by "yes, we have small". */
export function availabilityOf(turn: Turn, voice: Voice, items: readonly Item[], options: readonly Option[]): string {
  const { words } = voice;
  const isGone = ({ id }: Option): boolean => leftOf(turn.stock, `option:${id}`) === 0;
  const takes = (item: Item, option: Option): boolean => item.groups.some(({ id }) => id === option.group);
  const answers = items.map((item) => {
    if (leftOfItem(turn, item) === 0) return words.soldOut(voice.name(item));
    const own = options.filter((option) => takes(item, option));
    const gone = own.filter(isGone);
    const dish = (some: readonly Option[]): string =>
      voice.dish({ item: item.id, quantity: 1, options: some.map(({ id }) => id) });
    if (gone.length > 0) return sentences(words.soldOut(dish(gone)), ...choicesIn(turn, voice, item, []));
    const isOneDish = new Set(own.map(({ group }) => group)).size === own.length;
    const chosen = isOneDish ? own : [];
    return sentences(
      onSale(turn, voice, item, chosen),
      ...(items.length === 1 ? choicesIn(turn, voice, item, chosen) : []),
    );
  });
  const apart = options.filter((option) => !items.some((item) => takes(item, option)));
  const forSale = items.filter((item) => leftOfItem(turn, item) > 0);
  const others = apart.flatMap((option) => {
    if (items.length === 0)
      return isGone(option)
        ? words.soldOut(voice.name(option))
        : withDetails(voice, words.available(voice.name(option)), []);
    return forSale.length > 0
      ? voice.selling.notOfferedWith(voice.items(forSale.map(({ id }) => id)), voice.name(option))
      : [];
  });
  return sentences(...answers, ...others);
}

function onSale(turn: Turn, voice: Voice, item: Item, options: readonly Option[]): string {
  const { shop, now } = turn;
  const line = { item: item.id, quantity: 1, options: options.map(({ id }) => id) };
  const price = voice.priceOf({ ...item, price: unitPrice(shop, line) });
  if (item.hours && item.leadHours === 0 && unsoldAt(shop, [line], now, { isAgreed: false }).length > 0)
    return voice.selling.notSoldNow(voice.dish(line), voice.spans(item.hours));
  const left = leftOfItem(turn, item);
  const few = left <= FEW ? [voice.words.onlyLeft(voice.quantity(`item:${item.id}`, left))] : [];
  return withDetails(voice, voice.words.available(voice.dish(line)), [price, ...few, ...limitsOn(voice, item)]);
}

/** What a customer who orders it will be asked to choose from, a line for each question. */
function choicesIn({ stock }: Turn, voice: Voice, { groups }: Item, chosen: readonly Option[]): string[] {
  return groups
    .filter(({ choose, options }) => choose === 'one' && !options.some((one) => one.isDefault || chosen.includes(one)))
    .map(({ options }) => inStock(stock, options))
    .filter((options) => options.length > 0)
    .map((options) => voice.words.choicesAre(voice.either(options.map((option) => voice.priced(option)))));
}

/** The promotions that an order for one of these would get now. */
export function offersOn(turn: Turn, voice: Voice, items: readonly Item[]): string {
  const ids = items.filter((item) => leftOfItem(turn, item) > 0).map(({ id }) => id);
  const running = promotionsAt(turn.shop, turn.now).filter((promotion) =>
    ids.some((id) => promotion.items.includes(id)),
  );
  return sentences(...running.slice(0, 2).map((promotion) => voice.selling.onOffer(termsOf(voice, promotion))));
}

function withDetails(voice: Voice, text: string, details: readonly string[]): string {
  return voice.selling.statement(details.length > 0 ? `${text} (${details.join(', ')})` : text);
}
