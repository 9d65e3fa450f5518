import { UNNAMED } from '../../judge/safety/allergens.js';
import type { Reply } from '../../memory/messages.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { isSame } from '../../memory/tiers/allergies.js';
import { allAllergies, allergyObstacle, draftAllergyObstacle } from '../../shop/allergy-check.js';
import { knownAllergies, mentionable, openBookings, pendingOrders } from '../../turn/open-work.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner } from '../alerts.js';
import { bookingChoices, orderChoices, ticketCard } from '../cards.js';
import { explain } from '../obstacles.js';
import { closeWhere, readRequest } from '../requests.js';
import type { Resolve } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';

/** P9: an allergy that is mentioned after the order still reaches the kitchen. */
export const recheckOrders: Resolve<'recheck_orders'> = async ({ quietly }, turn, voice) => {
  const known = knownAllergies(turn);
  const warnings: string[] = [];
  for (const before of await pendingOrders(turn)) {
    const order = withAllergies(turn, before);
    if (!order) continue;
    await turn.customerOrders.saveOrder(order);
    const risk = draftAllergyObstacle(turn.shop, order.draft, order.quote.lines, known);
    const news = (owners: Voice, who: string): Reply => ({
      card: ticketCard(owners, order),
      text: (risk ? owners.owner.allergyRisk : owners.owner.allergyAdded)(who, order.number),
      choices: orderChoices(owners, order),
    });
    await alertOwner(turn, news, { urgency: risk ? 'urgent' : 'alert' });
    const mayName = mentionable(turn, [order]).length > 0;
    if (risk)
      warnings.push(
        mayName
          ? sentences(explain(turn, voice, risk, 'draft'), voice.words.allergyAfterOrder(order.number))
          : voice.words.allergyElsewhere,
      );
  }
  if (!quietly) warnings.push(...(await dropUnsafeChange(turn, voice)));
  await warnOfBookings(turn);
  return quietly || warnings.length === 0 ? {} : { say: sentences(...warnings), urgency: 'urgent' };
};

/** Undefined when nothing that is known now is news to the order. */
function withAllergies(turn: Turn, order: OrderRow): OrderRow | undefined {
  const known = knownAllergies(turn);
  const allergies = [...new Set([...order.allergies, ...allAllergies(known)])];
  // "It's for my friend" excuses nothing once the friend has the allergy too.
  const { waived = [] } = order.draft;
  const stillWaived = waived.filter((id) => {
    const lines = order.quote.lines.filter(({ item }) => item === id);
    return allergyObstacle(turn.shop, lines, known.companionAllergies)?.why !== 'allergy';
  });
  if (allergies.length === order.allergies.length && stillWaived.length === waived.length) return undefined;
  return { ...order, allergies, draft: { ...order.draft, waived: stillWaived } };
}

/** A change that still awaits the owner is on no ticket, so it is checked apart. Gives what to tell the customer. */
async function dropUnsafeChange(turn: Turn, voice: Voice): Promise<string[]> {
  const request = turn.requests.all.find(({ kind }) => kind === 'change');
  const matter = request ? (await readRequest(turn, request.number))?.matter : undefined;
  if (matter?.kind !== 'change') return [];
  const risk = draftAllergyObstacle(turn.shop, matter.draft, matter.quote.lines, knownAllergies(turn));
  if (!risk) return [];
  closeWhere(turn, (one) => one === request);
  await alertOwner(turn, ({ owner }, who) => ({ text: owner.changeUnsafe(who, matter.number) }));
  const { words } = voice;
  const why =
    risk.why === 'allergens_unknown'
      ? words.itemsUnknown(voice.namesOf(risk.parts))
      : explain(turn, voice, risk, 'draft');
  return [why, words.changeDropped(matter.number)];
}

async function warnOfBookings(turn: Turn): Promise<void> {
  const known = allAllergies(knownAllergies(turn));
  for (const before of await openBookings(turn)) {
    const allergies = [...new Set([...(before.allergies ?? []), ...known])];
    if (allergies.length === (before.allergies?.length ?? 0)) continue;
    const booking = { ...before, allergies };
    await turn.customerOrders.saveBooking(booking, 'put');
    await alertOwner(turn, (owners, who) => ({
      text: sentences(
        owners.allergyMark(allergies),
        owners.owner.newBooking(booking.number, who, owners.table(booking)),
      ),
      choices: bookingChoices(owners, booking),
    }));
  }
}

/** Takes allergies that have ended off whatever is open, so that they block neither a change nor an approval. */
export async function liftAllergies(turn: Turn, ended: readonly string[]): Promise<void> {
  const known = allAllergies(knownAllergies(turn));
  const isEnded = (name: string): boolean => !known.includes(name) && ended.some((one) => isSame(one, name));
  const lifted = (names: readonly string[] = []): string[] => names.filter((name) => !isEnded(name));
  const numbers: number[] = [];
  for (const order of (await pendingOrders(turn)).filter(({ allergies }) => allergies.some(isEnded))) {
    await turn.customerOrders.saveOrder({ ...order, allergies: lifted(order.allergies) });
    numbers.push(order.number);
  }
  for (const booking of (await openBookings(turn)).filter(({ allergies }) => allergies?.some(isEnded))) {
    await turn.customerOrders.saveBooking({ ...booking, allergies: lifted(booking.allergies) }, 'put');
    numbers.push(booking.number);
  }
  // The owner was asked about an allergy that no longer stands. The draft is checked afresh after this.
  closeWhere(turn, ({ kind }) => kind === 'allergens');
  const named = ended.filter((name) => name !== UNNAMED && isEnded(name));
  if (numbers.length === 0 || named.length === 0) return;
  await alertOwner(turn, (owners, who) => ({
    text: owners.owner.allergyLifted(who, owners.allergens(named), numbers.map((number) => `#${number}`).join(', ')),
  }));
}
