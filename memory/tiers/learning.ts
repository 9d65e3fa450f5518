import type { Shop } from '../../shop/shop.js';
import { offeringOf } from '../../shop/stock.js';
import type { Memory } from './belief.js';
import type { CustomerMemories, Source } from './customer-memories.js';
import { withChoice } from './history.js';
import { learnOrder } from './order-learning.js';
import { TASTE_IMPORT } from './outlook.js';
import { rivalsOf } from './rivals.js';
import type { Claim, Signal } from './signal.js';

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
      overrule(customerMemories, rival, claim, source);
  }
  // The judge's opinion enters once per memory.
  const judged = claim.judged && known.strength === 0 ? { judged: claim.judged.probability, strength: 1 } : {};
  // A statement outweighs whatever came before it. The log keeps the old evidence (P7).
  // The customer is told that it is noted, so it is trusted at once (P13), unless the shop has set its own bar.
  const isLikely = (claim.judged?.probability ?? 1) > 0.5;
  const trusted = known.trusted || (isLikely && !customerMemories.outlook.settings.written.includes('useAt'));
  const base = claim.evidence === 'stated' ? { ...known, negative: 0, trusted } : known;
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
  const isVouchedFor =
    claim.evidence === 'stated' && claim.polarity === 'prefer' && claim.subject.startsWith('option:');
  const word = { at: customerMemories.nextMoment, item: claim.item, how: 'vouched' } as const;
  customerMemories.save({ ...(isVouchedFor ? withChoice(memory, word) : memory), tools });
}

/** What a statement speaks against no longer fills a gap. One about a single item leaves the habits of the others. */
function overrule(customerMemories: CustomerMemories, rival: Memory, { item }: Claim, source: Source): void {
  const choices = item === undefined ? [] : (rival.choices ?? []).filter((choice) => choice.item !== item);
  if (choices.length > 0) customerMemories.keep({ ...rival, choices });
  else customerMemories.weigh({ ...rival, choices: undefined }, 'contradicted', source);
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
