import type { Interpreter } from '../../judge/interpreter.js';
import { meaningOf } from '../../shop/fingerprint.js';
import type { Shop } from '../../shop/shop.js';
import { decodeForm, dueNow } from '../form.js';
import { MAX_TEXT_LENGTH } from '../messages.js';
import type { Repositories } from '../store/repositories/index.js';
import type { Polarity } from '../tiers/belief.js';
import type { CustomerMemories } from '../tiers/customer-memories.js';
import { learn, objectionToImport } from '../tiers/learning.js';
import type { Signal } from '../tiers/signal.js';
import { describeTaste } from './export.js';
import type { Entry } from './package.js';

/** All that ever leaves a package: a subject on the menu and a number. Its text is stored nowhere. */
export interface Leaning {
  readonly subject: string;
  readonly polarity: Polarity;
  readonly confidence: number;
}

export type Inert = 'unrelated' | 'allergy' | 'instruction' | 'unsure' | 'repeated' | 'counted' | 'corrected';

export type PlannedEntry = { readonly entry: Entry } & ({ readonly leaning: Leaning } | { readonly inert: Inert });

/** What each entry would do. With `customerMemories` the import is for that customer, and without it for the shop. */
export function planImport(
  entries: readonly Entry[],
  shop: Shop,
  interpreter: Interpreter,
  customerMemories?: CustomerMemories,
): PlannedEntry[] {
  const seen = new Set<string>();
  const objection = (leaning: Leaning): Inert | undefined => {
    if (leaning.confidence <= (customerMemories ? 0.5 : 0)) return 'unsure';
    // One customer cannot both like and avoid a thing. A shop's customers can.
    const key = customerMemories ? leaning.subject : `${leaning.polarity} ${leaning.subject}`;
    if (seen.has(key)) return 'repeated';
    seen.add(key);
    return customerMemories && objectionToImport(customerMemories, shop, leaning);
  };
  return entries.flatMap((entry): PlannedEntry | PlannedEntry[] => {
    const meanings = meaningsOf(entry, shop, interpreter);
    if (typeof meanings === 'string') return { entry, inert: meanings };
    return meanings.map(({ subject, polarity }) => {
      const leaning = { subject, polarity, confidence: entry.confidence };
      const inert = objection(leaning);
      return inert ? { entry, inert } : { entry, leaning };
    });
  });
}

function meaningsOf(
  { text, meant }: Entry,
  shop: Shop,
  interpreter: Interpreter,
): readonly Omit<Leaning, 'confidence'>[] | Inert {
  // The same id may be another thing on another menu.
  if (meant && describeTaste(shop, meant.subject, meant.polarity) && meaningOf(shop, meant.subject) === meant.meaning)
    return [meant];
  if (text.length > MAX_TEXT_LENGTH) return 'unrelated';
  const danger = interpreter.danger(text);
  if (danger.instruction) return 'instruction';
  if (danger.allergies.length > 0) return 'allergy';
  const found = interpreter.preferences(text);
  return found.length > 0 ? found : 'unrelated';
}

/** The customer's Thread learns it in its turn, so it has provenance and cannot race a running bot. */
export async function importForCustomer(
  db: Repositories,
  threadId: string,
  leanings: readonly Leaning[],
  now: number,
): Promise<void> {
  // The file's confidence is somebody's say-so, and is left behind (P7).
  const signals = leanings.map(({ subject, polarity }): Signal => ({
    kind: 'claim',
    subject,
    polarity,
    evidence: 'inferred',
    imported: true,
  }));
  await db.parcels.add(dueNow({ kind: 'learning', signals }, threadId, now));
}

/** Brings a customer’s memories, and nothing that is stored, up to what the bot will have learnt once it has run. */
export async function anticipateLearning(
  db: Repositories,
  personId: string,
  customerMemories: CustomerMemories,
  shop: Shop,
): Promise<void> {
  for (const { id, form } of await db.parcels.unfinishedOf(personId)) {
    const waiting = form && decodeForm(form);
    for (const signal of waiting?.kind === 'learning' ? waiting.signals : []) learn(customerMemories, shop, signal, id);
  }
}

/** Replaces the last import, so that repeating one adds nothing. */
export async function importForShop(db: Repositories, leanings: readonly Leaning[]): Promise<void> {
  const taste: Record<string, number> = {};
  for (const { subject, polarity, confidence } of leanings)
    taste[subject] = (taste[subject] ?? 0) + (polarity === 'prefer' ? confidence : -confidence);
  await db.settings.setSwitch('taste', taste);
}
