import { parseOption } from '../../judge/line.js';
import type { OptionGroup, Shop } from '../../shop/shop.js';
import { offeringOf, splitKey } from '../../shop/stock.js';
import { statusOf, type Memory, type Polarity } from './belief.js';
import type { CustomerMemories, Source } from './customer-memories.js';
import { TASTE_IMPORT } from './outlook.js';
import type { Claim, Signal } from './signal.js';

/** Each own choice first scales down what its group's memories hold, so that a long habit can give way. */
const RECENCY = 0.8;
/** An item with less than this left is not worth a write at every order. */
const FADED_AWAY = 0.05;

type Order = Extract<Signal, { kind: 'order' }>;

export function learn(customerMemories: CustomerMemories, shop: Shop, signal: Signal, parcelId: string): void {
  if (signal.kind === 'claim')
    learnClaim(customerMemories, shop, signal, { parcelId, observationId: signal.observationId });
  else learnOrder(customerMemories, shop, signal, { parcelId });
}

function learnClaim(customerMemories: CustomerMemories, shop: Shop, claim: Claim, source: Source): void {
  if (!offeringOf(shop, claim.subject)) return;
  const known = customerMemories.open(claim.subject, claim.polarity);
  // Hearsay does not bring back what the owner or the customer put an end to.
  if (known.flag === 'retired' && claim.evidence !== 'stated') return;
  if (claim.imported && objectionToImport(customerMemories, shop, claim)) return;

  if (claim.evidence === 'stated') {
    for (const rival of rivalsOf(customerMemories, shop, claim.subject, claim.polarity))
      customerMemories.weigh(rival, 'contradicted', source);
  }
  // The judge's opinion enters once per memory.
  const judged = claim.judged && known.strength === 0 ? { judged: claim.judged.probability, strength: 1 } : {};
  // A statement outweighs whatever came before it. The log keeps the old evidence (P7).
  const base = claim.evidence === 'stated' ? { ...known, negative: 0 } : known;
  const memory = customerMemories.weigh(
    { ...base, ...judged, wording: claim.wording ?? known.wording },
    claim.evidence,
    source,
  );
  const tools = {
    ...memory.tools,
    ...(claim.judged && { [`judge:${claim.judged.by}`]: claim.judged.version }),
    ...(claim.tool && { [`tool:${claim.tool.name}`]: claim.tool.fingerprint }),
    ...(claim.imported && { [TASTE_IMPORT.tool]: TASTE_IMPORT.meaning }),
  };
  customerMemories.save({ ...memory, tools });
}

/** Why a taste file's word on a subject would not count. */
export function objectionToImport(
  customerMemories: CustomerMemories,
  shop: Shop,
  { subject, polarity }: Pick<Claim, 'subject' | 'polarity'>,
): 'counted' | 'corrected' | undefined {
  const known = customerMemories.find(subject, polarity);
  const overruled = rivalsOf(customerMemories, shop, subject, polarity).some(({ trusted }) => trusted);
  if (overruled || known?.flag || known?.negative) return 'corrected';
  return known?.tools[TASTE_IMPORT.tool] ? 'counted' : undefined;
}

/** The memories that cannot be true if this one is. */
export function rivalsOf(
  customerMemories: CustomerMemories,
  shop: Shop,
  subject: string,
  polarity: Polarity,
): Memory[] {
  const group = groupOf(shop, subject);
  const exclusive = polarity === 'prefer' && group !== undefined && group.choose !== 'any';
  const living = customerMemories.all.filter(({ flag }) => flag !== 'retired');
  return living.filter((memory) =>
    memory.subject === subject
      ? memory.polarity !== polarity
      : exclusive && memory.polarity === 'prefer' && groupOf(shop, memory.subject) === group,
  );
}

function learnOrder(customerMemories: CustomerMemories, shop: Shop, order: Order, source: Source): void {
  const groups = new Set(order.items.flatMap((item) => shop.items.get(item)?.groups ?? []));
  for (const group of groups) learnGroup(customerMemories, shop, group, order, source);
  if (!order.amends) learnItems(customerMemories, shop, order.items, source);
}

/** Having one item says nothing against another, so the others only fade. */
function learnItems(customerMemories: CustomerMemories, shop: Shop, items: readonly string[], source: Source): void {
  const subjects = items.map((item) => `item:${item}`);
  for (const memory of customerMemories.all) {
    const passedOver = memory.subject.startsWith('item:') && !subjects.includes(memory.subject);
    if (passedOver && memory.polarity === 'prefer' && memory.strength === 0 && memory.positive > FADED_AWAY)
      customerMemories.save({ ...faded(memory), tier: 'L2', streak: 0 });
  }
  for (const subject of subjects) {
    for (const rival of rivalsOf(customerMemories, shop, subject, 'prefer'))
      customerMemories.weigh(rival, 'contradicted', source);
    customerMemories.weigh(faded(customerMemories.open(subject, 'prefer')), 'accepted', source);
  }
}

function learnGroup(
  customerMemories: CustomerMemories,
  shop: Shop,
  group: OptionGroup,
  order: Order,
  source: Source,
): void {
  const inGroup = (options: readonly string[]): Map<string, Polarity> =>
    new Map(options.flatMap(stanceOf).filter(([subject]) => groupOf(shop, subject) === group));
  const [chosen, present, supplied] = [inGroup(order.chosen), inGroup(order.options), inGroup(order.supplied)];
  if (order.amends && chosen.size + supplied.size === 0) return;
  const wanted = [...present].filter(([, polarity]) => polarity === 'prefer').map(([subject]) => subject);
  const picked = wanted.some((subject) => chosen.has(subject));
  // One hot and one iced is an order for two, and says nothing of which is the customer's.
  const theirs = wanted.filter((subject) => chosen.has(subject) || supplied.has(subject));
  if (group.choose !== 'any' && theirs.length > 1) return;

  const memories = customerMemories.all.filter(({ subject }) => groupOf(shop, subject) === group);
  for (const memory of memories) {
    const { subject, polarity } = memory;
    if (chosen.get(subject) === polarity) continue;
    const stands = present.get(subject) === polarity;
    const wasDefault = supplied.get(subject) === polarity;
    if (wasDefault) {
      const used = { ...memory, usedAt: customerMemories.outlook.now };
      customerMemories.weigh(stands ? used : faded(memory), stands ? 'not_reverted' : 'reverted', source);
    } else if (stands) {
      if (statusOf(memory, customerMemories.outlook) === 'active')
        customerMemories.save({ ...memory, usedAt: customerMemories.outlook.now });
    } else if (isContradicted(memory, group, chosen, picked)) {
      customerMemories.weigh(faded(memory), 'contradicted', source);
    }
  }
  for (const [subject, polarity] of chosen) {
    // "Not the frappe" chooses nothing where one of several must be picked.
    if (polarity === 'avoid' && group.choose !== 'any') continue;
    customerMemories.weigh(faded(customerMemories.open(subject, polarity)), 'accepted', source);
  }
}

function isContradicted(memory: Memory, group: OptionGroup, chosen: Map<string, Polarity>, picked: boolean): boolean {
  if (memory.flag === 'retired') return false;
  if (chosen.has(memory.subject)) return true;
  if (group.choose === 'any') return memory.strength === 0;
  // Going without an optional extra is a choice too. Taking the shop's default in silence is not.
  return memory.polarity === 'prefer' && (picked || group.choose === 'optional');
}

/** "Extra" and "light" are about this cup, not about the option. */
function stanceOf(option: string): [string, Polarity][] {
  const { id, modifier } = parseOption(option);
  if (modifier === undefined) return [[`option:${id}`, 'prefer']];
  return modifier === 'no' ? [[`option:${id}`, 'avoid']] : [];
}

function faded(memory: Memory): Memory {
  return { ...memory, positive: memory.positive * RECENCY, negative: memory.negative * RECENCY };
}

export function groupOf(shop: Shop, subject: string): OptionGroup | undefined {
  const [kind, id] = splitKey(subject);
  const option = kind === 'option' ? shop.options.get(id) : undefined;
  return option && shop.groups.get(option.group);
}
