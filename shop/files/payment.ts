import type { PaymentRules, Shop } from '../shop.js';
import { say } from './phrase.js';
import type { Setting } from './setting.js';
import { amount, hoursUpTo, percentage, yesOrNo } from './values.js';

export const PAYMENT_KEYS = [
  'cash',
  'cash_on_delivery_fee',
  'deposit_percent',
  'deposit_from',
  'unpaid_hours',
] as const;

const MOST_UNPAID_HOURS = 30 * 24;

export function readPayment(
  setting: Setting,
  { currency, post, promptpay }: Pick<Shop, 'currency' | 'post' | 'promptpay'>,
): PaymentRules {
  const given = setting.section(PAYMENT_KEYS);
  const money = amount(currency);
  const percent = given.deposit_percent.read(percentage);
  const from = given.deposit_from.read(money);
  const unpaidHours = given.unpaid_hours.read(hoursUpTo(MOST_UNPAID_HOURS));
  if (from !== undefined && given.deposit_percent.isEmpty) {
    given.deposit_from.error(
      say`payment.deposit_from has no deposit_percent`,
      say`Add one, such as "deposit_percent: 50".`,
    );
  }
  if (unpaidHours === 0) {
    given.unpaid_hours.error(say`payment.unpaid_hours leaves no time to pay`, say`Write 1 or more, or remove it.`);
  }
  if (!post && !given.cash_on_delivery_fee.isEmpty) {
    const fix = say`Add post. For cash to your own rider or at the counter, write "cash: yes".`;
    given.cash_on_delivery_fee.error(say`payment.cash_on_delivery_fee is for parcels, and the shop sends none`, fix);
  }
  if (!promptpay && percent !== undefined) {
    given.deposit_percent.warn(say`customers are asked for a deposit, and not told how to pay it`, say`Add promptpay.`);
  }
  return {
    cash: given.cash.read(yesOrNo),
    cashOnDeliveryFee: given.cash_on_delivery_fee.read(money),
    deposit: percent === undefined ? undefined : { percent, from: from ?? 0 },
    unpaidHours,
  };
}
