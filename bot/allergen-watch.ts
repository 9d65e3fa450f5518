import { isDeepStrictEqual } from 'node:util';
import { nameOf } from '../dialogs/alerts.js';
import { orderChoices, ticketCard } from '../dialogs/cards.js';
import { digestOf } from '../memory/ids.js';
import type { OrderRow } from '../memory/store/rows.js';
import { DAY_MS } from '../memory/tiers/belief.js';
import { draftAllergyObstacle } from '../shop/allergy-check.js';
import type { Obstacle } from '../shop/obstacle.js';
import { isPending } from '../shop/order/index.js';
import type { Shop } from '../shop/shop.js';
import type { DeliveryServices } from './delivery/services.js';

/**
 * P9: tells the shop of each order, not yet handed over, that its files now show to be unsafe. At a start there is no
 * `before`, since they may have been edited while the bot was off. However many replicas see it, one tells.
 */
export async function warnOfNewAllergens(
  { store, context, announce }: Pick<DeliveryServices, 'store' | 'context' | 'announce'>,
  before: Shop | undefined,
): Promise<void> {
  for (const order of (await store.read((db) => db.orders.open())).filter(isPending)) {
    const risk = riskOf(context.shop(), order);
    if (!risk || (before && isDeepStrictEqual(risk, riskOf(before, order)))) continue;
    const id = `allergen:${digestOf(String(order.number), JSON.stringify(risk))}`;
    if (!(await store.reserve([{ id, limit: 1, expiresAt: context.clock() + DAY_MS }]))) continue;
    const person = await store.read((db) => db.people.byId(order.personId ?? ''));
    await announce(
      (owners) => ({
        text: owners.owner.allergenAdded(nameOf(owners, person), order.number),
        card: ticketCard(owners, order),
        choices: orderChoices(owners, order),
      }),
      { urgency: 'urgent', about: person && { personId: person.id } },
    );
  }
}

function riskOf(shop: Shop, { draft, quote, allergies }: OrderRow): Obstacle | undefined {
  return draftAllergyObstacle(shop, draft, quote.lines, { allergies, companionAllergies: [] });
}
