import { localTime } from '../../shop/calendar.js';
import { groupBy } from '../../shop/group-by.js';
import { promotionsAt } from '../../shop/order/index.js';
import type { Promotion } from '../../shop/shop.js';
import type { Turn } from '../../turn/turn.js';
import type { Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';
import { askOwner } from './hand-over.js';

const MOST_LISTED = 20;
const MOST_NAMED = 6;
/** A whole category of more items than this goes by its own name. */
const FEW = 3;

/** Those that have started and not ended, whether or not this is their hour. */
export function listPromotions(turn: Turn, voice: Voice, items: readonly string[]): Resolution | Promise<Resolution> {
  const { shop, now } = turn;
  const { selling } = voice;
  // A shop that keeps no list may still have something on.
  if (shop.promotions.length === 0) return askOwner(turn, voice, turn.text);
  const current = currentPromotions(turn);
  if (current.length === 0) return { say: selling.noneRunning };
  const fitting = current.filter((promotion) => promotion.items.some((id) => items.includes(id)));
  const running = promotionsAt(shop, now);
  const rows = (fitting.length > 0 ? fitting : current)
    .toSorted((a, b) => Number(running.includes(b)) - Number(running.includes(a)))
    .slice(0, MOST_LISTED)
    .map((promotion) => ({
      label: voice.name(promotion),
      detail: `${coverOf(voice, promotion)}: ${termsOf(voice, promotion)}`,
    }));
  const text = items.length > 0 && fitting.length === 0 ? selling.noneFor(voice.items(items)) : selling.appliedUnasked;
  return { say: { card: { title: selling.promotionsTitle, rows }, text } };
}

export function currentPromotions({ shop, now }: Turn): Promotion[] {
  if (shop.promotions.length === 0) return [];
  const today = localTime(shop.timezone, now).date;
  return shop.promotions.filter(({ from = today, until = today }) => from <= today && today <= until);
}

/** `10% off, Mon Tue, 14:00–16:00, until Friday 8 Jan` */
export function termsOf(voice: Voice, { offer, items, until, days, hours }: Promotion): string {
  const { selling, words } = voice;
  const deal =
    offer.kind === 'percent'
      ? selling.percentOff(offer.percent)
      : selling.bundle(voice.quantity(`item:${items[0]}`, offer.quantity), voice.money(offer.price));
  const isRun = days && days.length > 2 && days.every((day, index) => day === ((days[0] ?? 0) + index) % 7);
  const weekdays = (isRun ? [days[0], days.at(-1)] : days)
    ?.map((day = 0) => words.weekdays[day])
    .join(isRun ? '–' : ', ');
  return [deal, weekdays, hours && voice.spans(hours), until && selling.until(voice.day(until))]
    .filter(Boolean)
    .join(', ');
}

function coverOf(voice: Voice, { items }: Promotion): string {
  const all = [...voice.shop.items.values()];
  if (items.length === all.length && items.length > 1) return voice.selling.everything;
  const covered = new Set(items);
  const names = [...groupBy(all, (item) => voice.category(item))].flatMap(([category, members]) => {
    const own = members.filter(({ id }) => covered.has(id));
    return category && own.length === members.length && own.length > FEW
      ? category
      : own.map((item) => voice.name(item));
  });
  const named = names.slice(0, MOST_NAMED).join(', ');
  return names.length > MOST_NAMED ? voice.selling.andMore(named, names.length - MOST_NAMED) : named;
}
