import { clockText } from '../calendar.js';
import { groupBy } from '../group-by.js';
import { formatMoney } from '../money.js';
import type { Item, Money, Promotion, Shop } from '../shop.js';
import { count, DAYS, some, spansText } from './plain-words.js';

type Sentences = readonly (string | false)[];

/** The rules of sale in plain words, by heading. */
export function sellingRulesOf(shop: Shop): Record<string, Sentences> {
  const { delivery, post } = shop;
  const money = (amount: Money): string => formatMoney(amount, shop.currency, 'en');
  const items = [...shop.items.values()];
  const named = (test: (item: Item) => unknown, words: string): string | false =>
    items.some(test) && `${words}: ${namesOf(items.filter(test))}`;
  const alike = (ruleOf: (item: Item) => string | undefined): string[] =>
    [...groupBy(items, (item) => ruleOf(item) ?? '')].flatMap(([rule, all]) =>
      rule ? `${rule}: ${namesOf(all)}` : [],
    );

  return {
    Items: [
      ...alike(({ hours }) => hours && `sold only ${spansText(hours)}`),
      named(({ unit }) => unit, 'sold by weight, at a price for 1 kg'),
      named(({ image }) => image, 'with a picture'),
    ],
    'Pre-orders': [
      ...alike(({ leadHours }) => (leadHours > 0 ? `${count(leadHours, 'hour')} of notice` : undefined)),
      shop.rounds.length > 0 && `orders are handed over only at ${shop.rounds.map(clockText).join(', ')}`,
      ...[...shop.capacity].map(([category, most]) => `at most ${most} a day of ${category}`),
    ],
    Promotions: shop.promotions.map((promotion) => promotionText(shop, promotion, money)),
    Payment: paymentRules(shop, money),
    Delivery: [
      !shop.pickup && 'no pickup',
      !delivery && !post && 'pickup only',
      delivery?.zones.length === 0 && money(delivery.fee),
      ...(delivery?.zones.map(({ upToKm, fee }) => `${money(fee)} up to ${upToKm} km`) ?? []),
      !!delivery?.zones.length &&
        `no further, in a straight line from ${shop.location?.latitude}, ${shop.location?.longitude}`,
      delivery?.freeFrom !== undefined && `free from ${money(delivery.freeFrom)}`,
      delivery !== undefined && delivery.minimum > 0 && `for orders from ${money(delivery.minimum)}`,
    ],
    Post: [
      post !== undefined && `${money(post.fee)} a parcel, with a recipient, an address and a phone number`,
      post?.freeFrom !== undefined && `free from ${money(post.freeFrom)}`,
    ],
  };
}

function paymentRules({ promptpay, payFirst, payment }: Shop, money: (amount: Money) => string): Sentences {
  const { cash, cashOnDeliveryFee, deposit, unpaidHours } = payment;
  return [
    promptpay ? `PromptPay ${promptpay}` : 'at the counter',
    payFirst && 'before cooking',
    cash !== undefined && (cash ? 'or cash on receipt' : 'no cash'),
    cashOnDeliveryFee !== undefined && `cash on delivery for parcels, for ${money(cashOnDeliveryFee)} more`,
    deposit !== undefined &&
      `a deposit of ${deposit.percent}% on orders for a later day${deposit.from > 0 ? `, from ${money(deposit.from)}` : ''}`,
    unpaidHours !== undefined &&
      `an order that waits for a transfer is reminded, and lapses after ${count(unpaidHours, 'hour')}`,
  ];
}

function promotionText(shop: Shop, promotion: Promotion, money: (amount: Money) => string): string {
  const { name, offer, from, until, days, hours } = promotion;
  const items = namesOf(promotion.items.flatMap((id) => shop.items.get(id) ?? []));
  const terms = [
    offer.kind === 'bundle' ? `${offer.quantity} for ${money(offer.price)}` : `${offer.percent}% off`,
    from && `from ${from}`,
    until && `until ${until}`,
    days && `on ${days.map((day) => DAYS[day]).join(' ')}`,
    hours && spansText(hours),
  ];
  return `"${name}": ${terms.filter(Boolean).join(', ')}: ${items}`;
}

function namesOf(items: readonly Item[]): string {
  return some(items.map(({ name }) => name));
}
