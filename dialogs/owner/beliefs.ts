import type { Reply } from '../../memory/messages.js';
import type { Repositories } from '../../memory/store/repositories/index.js';
import {
  certaintyOf,
  doubtOf,
  isAllergy,
  statusOf,
  type Evidence,
  type Memory,
  type Outlook,
} from '../../memory/tiers/belief.js';
import { itemsMeant } from '../../memory/tiers/review.js';
import type { Shop } from '../../shop/shop.js';
import { groupBy } from '../../shop/group-by.js';
import { nameOf } from '../alerts.js';
import { command } from '../cards.js';
import { sentences, type Voice } from '../wording/voice.js';

/** Memories as the owner reads them. */

export function beliefOf(voice: Voice, memory: Memory): string {
  return voice.owner.belief[isAllergy(memory) ? 'allergy' : memory.polarity](voice.nameOf(memory.subject));
}

export function standingOf({ owner }: Voice, memory: Memory, outlook: Outlook): string {
  const sure = !isAllergy(memory) && owner.sure(Math.round(100 * certaintyOf(memory, outlook)));
  return [owner.memoryStatuses[statusOf(memory, outlook)], memory.tier === 'L3' && owner.core, sure]
    .filter(Boolean)
    .join(', ');
}

/** `in use, 75% sure: chose it ×4, did otherwise ×1` */
export function groundsOf(voice: Voice, memory: Memory, outlook: Outlook, log: readonly Evidence[]): string {
  const kinds = groupBy(
    log.filter(({ memoryId }) => memoryId === memory.id),
    ({ kind }) => kind,
  );
  const evidence = [...kinds].map(([kind, entries]) => `${voice.owner.evidence[kind]} ×${entries.length}`).join(', ');
  return [standingOf(voice, memory, outlook), evidence].filter(Boolean).join(': ');
}

/** Reads what the question about one memory needs, and gives it in any language. */
export async function reviewQuestion(
  db: Repositories,
  shop: Shop,
  memory: Memory,
  outlook: Outlook,
): Promise<(voice: Voice) => Reply> {
  const person = await db.people.byId(memory.personId);
  const log = await db.evidence.behind(memory);
  const doubt = doubtOf(memory, outlook);
  const items = itemsMeant({ all: await db.memories.of(memory.personId), outlook }, shop, memory);
  return (voice) => {
    const { owner } = voice;
    const belief = beliefOf(voice, memory);
    const names = items?.map((item) => voice.nameOf(`item:${item}`)).join(', ');
    const text = sentences(
      owner.stillTrue(nameOf(voice, person), names ? `${belief} (${names})` : belief),
      memory.wording,
      doubt && owner.doubts[doubt],
      groundsOf(voice, memory, outlook, log),
    );
    const verdicts = ['confirm', 'correct', 'forget', 'later'] as const;
    const choices = verdicts.map((verdict) =>
      command(owner.buttons[verdict], 'review', memory.id, verdict, `=${memory.answers}`),
    );
    return { text, choices };
  };
}
