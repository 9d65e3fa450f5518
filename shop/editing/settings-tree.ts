import { addDays, clockText } from '../calendar.js';
import type { Settings } from '../files/settings.js';
import { wholeNumber } from '../files/values.js';
import { toMajor } from '../money.js';
import { PLACEHOLDER_PROMPTPAY } from '../promptpay.js';
import type { Money, Permission } from '../shop.js';
import type { SettingTree, SettingValue } from './edit.js';
import { DAY_KEYS, spansCell } from './plain-values.js';

const flag = (isSet: boolean | undefined): string => (isSet === undefined ? '' : isSet ? 'yes' : 'no');

/** The settings that an owner may edit, each in its plainest spelling. `hours` has an entry for every day. */
export function treeOf(settings: Settings): SettingTree {
  const { hours, location, delivery, post, payment, booking, mandate, promptpay } = settings;
  const money = (amount: Money | undefined): string =>
    amount === undefined ? '' : String(toMajor(amount, settings.currency));
  const limited = (rule: Permission, key: string, spell: (limit: number) => string = String): SettingValue =>
    'limit' in rule && rule.limit !== undefined ? { [key]: spell(rule.limit) } : rule.mode;
  return {
    name: settings.name,
    languages: settings.languages,
    timezone: settings.timezone,
    currency: settings.currency,
    hours: hours?.map((spans) => spansCell(spans) || 'closed') ?? '',
    closed: runsOf([...settings.closed].sort()),
    last_order_minutes: String(settings.lastOrderMinutes || ''),
    promptpay: promptpay === PLACEHOLDER_PROMPTPAY ? '' : (promptpay ?? ''),
    pay_first: flag(settings.payFirst),
    ask_phone: flag(settings.askPhone),
    daily_stock: flag(settings.dailyStock),
    emergency_number: settings.emergencyNumber,
    pushes_per_month: String(settings.pushesPerMonth),
    pickup: flag(settings.pickup),
    location: location ? `${location.latitude}, ${location.longitude}` : '',
    delivery: delivery
      ? {
          fee: delivery.zones.length > 0 ? '' : money(delivery.fee),
          zones: delivery.zones.map(({ upToKm, fee }) => ({ up_to_km: String(upToKm), fee: money(fee) })),
          free_from: money(delivery.freeFrom),
          minimum: money(delivery.minimum || undefined),
        }
      : '',
    post: post ? { fee: money(post.fee), free_from: money(post.freeFrom) } : '',
    payment: {
      cash: flag(payment.cash),
      cash_on_delivery_fee: money(payment.cashOnDeliveryFee),
      deposit_percent: String(payment.deposit?.percent ?? ''),
      deposit_from: money(payment.deposit?.from || undefined),
      unpaid_hours: String(payment.unpaidHours ?? ''),
    },
    rounds: settings.rounds.map(clockText),
    capacity: Object.fromEntries(
      settings.capacity.entries('CATEGORY').map(([name, most]) => [name, String(most.read(wholeNumber(0)) ?? '')]),
    ),
    booking: booking ? { seats: String(booking.seats), minutes: String(booking.minutes) } : '',
    // Memory's other values tune themselves for as long as nobody writes them.
    memory: { reviews_per_day: String(settings.memory.reviewsPerDay) },
    mandate: {
      order: limited(mandate.order, 'up_to', money),
      booking: limited(mandate.booking, 'up_to_people'),
      cancel: limited(mandate.cancel, 'within_minutes'),
      change: limited(mandate.change, 'within_minutes'),
      discount: limited(mandate.discount, 'up_to', money),
      refund: limited(mandate.refund, 'up_to', money),
      llm: { calls_per_day: String(mandate.llm.callsPerDay), calls_per_customer: String(mandate.llm.callsPerCustomer) },
      tools: Object.fromEntries([...mandate.tools].map(([name, rule]) => [name, limited(rule, 'up_to')])),
    },
  };
}

function runsOf(dates: readonly string[]): string[] {
  const runs: [string, string][] = [];
  for (const date of dates) {
    const run = runs.at(-1);
    if (run && addDays(run[1], 1) === date) run[1] = date;
    else runs.push([date, date]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first} to ${last}`));
}

/** Seven days' hours as people write them, with like days together: `mon-fri`, `sat`, `sun`. */
export function weekAsWritten(days: readonly SettingValue[]): SettingTree {
  const starts = DAY_KEYS.map((_, day) => day).filter((day) => day === 0 || days[day] !== days[day - 1]);
  return Object.fromEntries(
    starts.map((first, at) => {
      const last = (starts[at + 1] ?? DAY_KEYS.length) - 1;
      return [[...new Set([DAY_KEYS[first], DAY_KEYS[last]])].join('-'), days[first] ?? ''];
    }),
  );
}
