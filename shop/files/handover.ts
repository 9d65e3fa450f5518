import { clockText, MINUTES_PER_DAY } from '../calendar.js';
import type { Delivery, Pin, Post, Shop, Zone } from '../shop.js';
import { arabicDigits } from './numbers.js';
import { say } from './phrase.js';
import { type Parser, Refusal } from './problems.js';
import type { Setting } from './setting.js';
import { amount, decimal, yesOrNo } from './values.js';
import { timesOfDay } from './week.js';

/** How and when orders reach customers. */
type Handover = Pick<Shop, 'pickup' | 'location' | 'delivery' | 'post' | 'rounds'>;

export const DELIVERY_KEYS = ['fee', 'zones', 'free_from', 'minimum'] as const;
const MOST_KM = 500;

export function readHandover(
  given: Record<keyof Handover, Setting>,
  { currency, hours }: Pick<Shop, 'currency' | 'hours'>,
): Handover {
  const pickup = given.pickup.read(yesOrNo) ?? true;
  const delivery = readDelivery(given.delivery, currency);
  const post = readPost(given.post, currency);
  if (!pickup && !delivery && !post) {
    given.pickup.error(say`with no pickup, an order has no way to reach its customer`, say`Add delivery or post.`);
  }
  const hasZones = (delivery?.zones.length ?? 0) > 0;
  if (hasZones && given.location.isEmpty) {
    given.delivery.error(say`delivery.zones are measured from the shop's location, which is missing`, LOCATION_FIX);
  }
  const location = readLocation(given.location, hasZones);
  return { pickup, location, delivery, post, rounds: readRounds(given.rounds, hours) };
}

function readDelivery(setting: Setting, currency: string): Delivery | undefined {
  if (setting.isOff) return undefined;
  const { fee, zones, free_from, minimum } = setting.section(DELIVERY_KEYS);
  if (!fee.isEmpty && !zones.isEmpty) fee.error(say`delivery has both a fee and zones`, say`Keep one of the two.`);
  if (zones.isNamed && zones.list().length === 0) zones.error(say`delivery.zones is empty`, ZONE_FIX);
  const money = amount(currency);
  return {
    fee: fee.read(money) ?? 0,
    zones: readZones(zones, currency),
    freeFrom: free_from.read(money),
    minimum: minimum.read(money) ?? 0,
  };
}

const ZONE_FIX = say`Write each zone on a line of its own, as "- { up_to_km: 3, fee: 20 }".`;

function readZones(setting: Setting, currency: string): Zone[] {
  const zones: Zone[] = [];
  for (const entry of setting.list()) {
    if (!entry.isSection) {
      entry.error(say`a zone needs a distance and a fee`, ZONE_FIX);
      continue;
    }
    const given = entry.section(['up_to_km', 'fee']);
    for (const { isEmpty, path } of Object.values(given)) if (isEmpty) entry.error(say`${path} is missing`, ZONE_FIX);
    const upToKm = given.up_to_km.read(kilometres);
    const fee = given.fee.read(amount(currency)) ?? 0;
    if (upToKm === undefined) continue;
    if (upToKm <= (zones.at(-1)?.upToKm ?? 0)) {
      entry.error(say`the zone up to ${upToKm} km lies within the one before it`, say`List the zones nearest first.`);
    }
    zones.push({ upToKm, fee });
  }
  return zones;
}

const kilometres: Parser<number> = (text) => {
  const km = decimal(text.replace(/ ?(km|กม\.?|กิโล(เมตร)?)$/i, ''));
  if (typeof km === 'number' && km > 0 && km <= MOST_KM) return km;
  return new Refusal(say`is not a distance`, say`Write kilometres, such as 3 or 0.5, up to ${MOST_KM}.`);
};

function readPost(setting: Setting, currency: string): Post | undefined {
  if (setting.isOff) return undefined;
  const { fee, free_from } = setting.section(['fee', 'free_from']);
  const money = amount(currency);
  return { fee: fee.read(money) ?? 0, freeFrom: free_from.read(money) };
}

const LOCATION_FIX = say`Write location: [13.7800, 100.5400], latitude first. Press and hold the shop on a map to see both numbers.`;
const COORDINATES = /^\(?(-?\d{1,2}(?:\.\d+)?)°? ?[, ] ?(-?\d{1,3}(?:\.\d+)?)°?\)?$/;

/** Some shops keep their street address under this key, which does no harm until a distance is needed. */
function readLocation(setting: Setting, isNeeded: boolean): Pin | undefined {
  if (setting.isEmpty) return undefined;
  const typed = setting.isSection ? [] : setting.list().map((entry) => entry.read(arabicDigits));
  const [latitude = NaN, longitude = NaN] = COORDINATES.exec(typed.join(','))?.slice(1).map(Number) ?? [];
  if (Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180) return { latitude, longitude };
  const isWords = /\p{L}/u.test(typed.join());
  setting[isWords && !isNeeded ? 'warn' : 'error'](say`location is not a latitude and a longitude`, LOCATION_FIX);
  return undefined;
}

function readRounds(setting: Setting, hours: Shop['hours']): number[] {
  const spans = hours?.flat();
  const rounds = setting.list().flatMap((entry) => {
    const times = entry.read(timesOfDay) ?? [];
    for (const time of times) {
      const isOpenThen = spans?.some(({ from, to }) =>
        [time, time + MINUTES_PER_DAY].some((at) => from <= at && at <= to),
      );
      if (isOpenThen === false)
        entry.error(
          say`the shop is never open for the round at ${clockText(time)}`,
          say`Move the round, or widen the hours.`,
        );
    }
    return times;
  });
  return [...new Set(rounds)].sort((a, b) => a - b);
}
