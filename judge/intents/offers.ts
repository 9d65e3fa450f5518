import type { OrderReader } from '../order/reader.js';
import type { Situation, Wish } from '../understanding.js';
import type { Clause } from './clause.js';
import { pattern } from './patterns.js';

const NUMBER = String.raw`(?<digits>\d{1,6}|\d{1,2}[:.]\d\d) ?(?<money>บาท|baht|thb)?`;
const OFFERS = [
  `^(?:งั้น|สัก|รับ)? ?${NUMBER} ?ได้(?:ไหม|หรือเปล่า)[ ?]*$`,
  `(?:you (?:do|accept)|(?:how|what) about) ${NUMBER}(?:[ ?.]*$| (?<whole>for (?:it|that|all|the lot)))`,
  `^(?:is|would) ${NUMBER} (?:be )?(?:ok|okay|alright|fine|possible|work)[ ?]*$`,
].map((source) => pattern(source));
const CLOCK = /^(?<hour>[01]?\d|2[0-3])(?:[:.](?<exact>[0-5]\d)|(?<round>00|15|30|45))$/;

/** With no word of money beside it, a smaller number may well be a count. */
const LEAST_OFFER = 50;
/** Nobody hopes to pay less than this share of the total. */
const LEAST_SHARE = 0.5;
/** Where the total is not known: 230 is likelier a price, and 730 a time. */
const EARLIEST_HOUR = 6;

/** What a bare number that is put to the shop asks for: "can you do 730?" names a price or a time for the draft. */
export function offerIn(clause: Clause, situation: Situation, orders: OrderReader): Wish | undefined {
  const { lines, asked, total } = situation;
  if (lines.length === 0 || clause.namesAnything || (asked && asked.about !== 'confirm' && asked.about !== 'time'))
    return undefined;
  const { digits, money, whole } = OFFERS.map((offer) => offer.exec(clause.plain)).find(Boolean)?.groups ?? {};
  if (digits === undefined) return undefined;
  const amount = Number(digits);
  const { hour, exact, round } = CLOCK.exec(digits)?.groups ?? {};
  const couldBePaid =
    total === undefined
      ? round === '00' || Number(hour) < EARLIEST_HOUR
      : amount < total && amount >= LEAST_SHARE * total;
  const isTime =
    hour !== undefined && !(money ?? whole) && (exact !== undefined || asked?.about === 'time' || !couldBePaid);
  if (!isTime) return amount >= LEAST_OFFER ? { kind: 'discount', to: amount } : undefined;
  const reading = orders.read(`${hour}:${exact ?? round}`, { ...situation, asked: { about: 'time' } });
  return reading?.when && { kind: 'order', reading };
}
