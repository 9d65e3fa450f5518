import { isFamiliarAllergen } from '../../judge/safety/allergens.js';
import { formatMoney } from '../money.js';
import type { Money, Permission, Shop } from '../shop.js';
import { count, DAYS, some, spansText } from './plain-words.js';
import { sellingRulesOf } from './selling-summary.js';

/** The shop as it was understood, for its owner to compare with what was meant. */
export function summaryOf(shop: Shop): string {
  const { booking, mandate } = shop;
  const money = (amount: Money): string => formatMoney(amount, shop.currency, 'en');
  const items = [...shop.items.values()];
  const prices = items.map(({ price }) => price).sort((a, b) => a - b);
  const offerings = [...items, ...shop.options.values()];
  const unknown = offerings.filter(({ allergens }) => !allergens).map(({ name }) => name);
  const listed = new Set(offerings.flatMap(({ allergens }) => allergens ?? []));
  const unfamiliar = [...listed].filter((name) => !isFamiliarAllergen(name));
  const rule = (name: string, permission: Permission, limit: (value: number) => string): string =>
    `${name}: ${permission.mode}${'limit' in permission && permission.limit !== undefined ? ` ${limit(permission.limit)}` : ''}`;
  const upTo = (limit: Money): string => `up to ${money(limit)}`;
  const within = (limit: number): string => `within ${count(limit, 'minute')}`;

  const facts: Record<string, readonly (string | false)[]> = {
    Languages: [shop.languages.join(', ')],
    Hours: [...hoursOf(shop), `time zone ${shop.timezone}`],
    Closed: [shop.closed.size > 0 && some([...shop.closed].sort())],
    Menu: [
      items.length === 0
        ? 'no items, so no orders are taken'
        : `${count(items.length, 'item')}, ${money(prices[0] ?? 0)} to ${money(prices.at(-1) ?? 0)}`,
      `${count(shop.options.size, 'option')} in ${count(shop.groups.size, 'group')}`,
      unknown.length > 0 && `allergens unknown for ${some(unknown)}`,
      unfamiliar.length > 0 &&
        `allergens that I do not know, so a customer with any allergy is passed to you: ${some(unfamiliar)}`,
    ],
    FAQ: [count(shop.faqs.size, 'answer')],
    ...sellingRulesOf(shop),
    Bookings: [booking ? `${count(booking.seats, 'seat')}, ${count(booking.minutes, 'minute')} each` : 'none'],
    Emergency: [`customers are told to call ${shop.emergencyNumber}`],
    Mandate: [
      rule('order', mandate.order, upTo),
      rule('booking', mandate.booking, (limit) => `for up to ${limit}`),
      rule('cancel', mandate.cancel, within),
      rule('change', mandate.change, within),
      rule('discount', mandate.discount, upTo),
      rule('refund', mandate.refund, upTo),
      `llm: ${count(mandate.llm.callsPerDay, 'call')} a day, ${mandate.llm.callsPerCustomer} for one customer`,
      ...[...mandate.tools].map(([name, permission]) => rule(name, permission, (limit) => `up to ${limit}`)),
    ],
  };
  const lines = Object.entries(facts).flatMap(([heading, texts]) =>
    texts.filter(Boolean).map((text, index) => `  ${(index === 0 ? heading : '').padEnd(11)}${text}`),
  );
  return [shop.name, ...lines].join('\n');
}

function hoursOf({ hours }: Shop): string[] {
  if (!hours) return ['always open'];
  return hours.map((spans, day) => `${DAYS[day]} ${spansText(spans) || 'closed'}`);
}
