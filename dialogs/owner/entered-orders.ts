import type { EnteredOrder, OrderDecision } from '../../memory/form.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { draftAllergyObstacle } from '../../shop/allergy-check.js';
import { dayOf, type Draft } from '../../shop/draft.js';
import { GRACE_MS } from '../../shop/due.js';
import type { Obstacle, Proposal } from '../../shop/obstacle.js';
import { isOversized, stockForDraft, stockObstacle } from '../../shop/obstacles.js';
import { awaitsOwner, change, quoteOf, withFee } from '../../shop/order/index.js';
import { fillGaps, NO_HABITS } from '../../shop/quote.js';
import { capacityObstacle } from '../../shop/time-obstacles.js';
import { knownAllergies } from '../../turn/open-work.js';
import type { Turn } from '../../turn/turn.js';
import { answerDecider } from '../alerts.js';
import { arrangements, orderCard, orderChoices, ticketCard, ticketWarnings } from '../cards.js';
import { explain } from '../obstacles.js';
import { descriptionOf, moneyBack, newOrderRow, payBack, placeOrder, stillToPay } from '../orders.js';
import { howToPay } from '../paying.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import type { Moved, Refused } from './moved.js';

/** Orders and changes that the shop writes itself, carried out in the customer's Thread. */

export function ownersTerms({ shop, now }: Turn, draft: Draft, changed?: OrderRow): Proposal {
  const filled = fillGaps(shop, draft, NO_HABITS, () => false);
  return { draft, quote: quoteOf(shop, draft, filled, now, changed), changed };
}

/** Hours, notice and the Mandate are the owner's to waive. What has been sold already cannot be sold again. */
export function ownersObstacle({ shop, shopState, now }: Turn, proposal: Proposal): Obstacle | undefined {
  const { draft, quote, changed } = proposal;
  if (isOversized(draft)) return { why: 'too_many' };
  if (draft.due !== changed?.draft.due && (draft.due ?? now) < now - GRACE_MS) return { why: 'past' };
  return (
    stockObstacle(stockForDraft(shop, shopState, draft, now, changed), quote.lines) ??
    capacityObstacle(shop, shopState, proposal, dayOf(shop, draft, now))
  );
}

export async function enter(
  turn: Turn,
  voice: Voice,
  { draft, allergies, fee = 0 }: EnteredOrder,
): Promise<Resolution> {
  const terms = ownersTerms(turn, draft);
  const obstacle = ownersObstacle(turn, terms);
  if (obstacle) {
    answerDecider(turn, refusal(turn, obstacle));
    return {};
  }
  const wanted = await newOrderRow(turn, { draft, quote: withFee(terms.quote, fee) }, allergies);
  const { number } = wanted;
  turn.provenanceDraft.draft = draft.id;
  await placeOrder(turn, voice, wanted);
  const order = (await turn.customerOrders.order(number)) ?? wanted;
  answerDecider(turn, (owners) => ({
    text: owners.selling.owner.entered(number),
    card: ticketCard(owners, order),
    choices: orderChoices(owners, order),
  }));
  return {};
}

export function edited(
  turn: Turn,
  before: OrderRow,
  decision: Extract<OrderDecision, { type: 'edit' }>,
): Moved | Refused {
  const { number, draft, seenAt, fee = 0 } = decision;
  if (before.updatedAt !== seenAt) return ({ selling }) => selling.owner.changedMeanwhile(number);
  const terms = ownersTerms(turn, draft, before);
  const allergies = [...new Set([...before.allergies, ...decision.allergies])];
  // The owner's word does not make an allergen safe (P9).
  const known = { ...knownAllergies(turn), allergies: [...allergies, ...knownAllergies(turn).allergies] };
  const held = new Set(before.quote.lines.map((line) => JSON.stringify([line.item, line.options])));
  const added = terms.quote.lines.filter((line) => !held.has(JSON.stringify([line.item, line.options])));
  const allergy = draftAllergyObstacle(turn.shop, draft, added, known);
  if (allergy?.why === 'allergy')
    return (owners) => sentences(refusal(turn, allergy)(owners), owners.allergyMark(known.allergies));
  const obstacle = ownersObstacle(turn, terms);
  if (obstacle) return refusal(turn, obstacle);

  const quote = awaitsOwner(before) ? terms.quote : withFee(terms.quote, fee);
  const order = { ...change(before, { draft, quote }, turn.now), allergies, description: descriptionOf(turn, quote) };
  return {
    order,
    did: 'changed',
    toOwner: (owners) =>
      sentences(
        owners.selling.owner.edited(number, owners.money(order.quote.total)),
        [owners.lines(order.quote.lines), ...arrangements(owners, order.draft)].join(' · '),
        ...ticketWarnings(owners, order),
        payBack(owners, before, order),
        owners.owner.tellingCustomer,
      ),
    toCustomer: (voice) => {
      const payment = howToPay(turn, voice, order);
      const money = moneyBack(voice, before, order) || stillToPay(voice, order);
      const text = sentences(voice.selling.editedByShop(number), money, payment?.text);
      return { ...payment, card: orderCard(voice, order), text };
    },
  };
}

function refusal(turn: Turn, obstacle: Obstacle): (owners: Voice) => string {
  return (owners) => owners.selling.owner.notDone(explain(turn, owners, obstacle, 'draft'));
}
