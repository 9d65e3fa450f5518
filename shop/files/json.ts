import { clockText } from '../calendar.js';
import { toMajor } from '../money.js';
import type { Money, Permission, Shop } from '../shop.js';

/** Whatever goes by one of these names, at any depth, is money. */
const MONEY = new Set(['price', 'fee', 'freeFrom', 'minimum', 'cashOnDeliveryFee']);

/** The shop as JSON, with money in baht or the like. */
export function jsonOf(shop: Shop): string {
  const major = (money: Money | undefined): number | undefined => money && toMajor(money, shop.currency);
  const limited = (rule: Permission): object => ('limit' in rule ? { ...rule, limit: major(rule.limit) } : rule);
  const { mandate, payment } = shop;
  const plain = {
    ...shop,
    closed: [...shop.closed].sort(),
    rounds: shop.rounds.map(clockText),
    capacity: Object.fromEntries(shop.capacity),
    payment: { ...payment, deposit: payment.deposit && { ...payment.deposit, from: major(payment.deposit.from) } },
    mandate: {
      ...mandate,
      order: limited(mandate.order),
      discount: limited(mandate.discount),
      refund: limited(mandate.refund),
      tools: Object.fromEntries(mandate.tools),
    },
    items: [...shop.items.values()].map((item) => ({
      ...item,
      groups: item.groups.map(({ id }) => id),
      image: item.image?.file,
    })),
    groups: [...shop.groups.values()].map((group) => ({ ...group, options: group.options.map(({ id }) => id) })),
    options: [...shop.options.values()],
    faqs: [...shop.faqs.values()],
  };
  const shown = function (this: unknown, key: string, value: unknown): unknown {
    return typeof value === 'number' && MONEY.has(key) && this !== plain.capacity ? major(value) : (value ?? null);
  };
  return JSON.stringify(plain, shown, 2);
}
