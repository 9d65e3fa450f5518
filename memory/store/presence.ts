import { DAY_MS } from '../tiers/belief.js';
import type { Repositories } from './repositories/index.js';

/** The desk asks every two seconds while somebody is looking at it. */
const OPEN_MS = 8000;

export async function markAtDesk(db: Repositories, personId: string, now: number): Promise<void> {
  await db.counters.set({ id: `desk:${personId}`, value: now, expiresAt: now + DAY_MS });
  await db.outbox.dropParkedAlerts(personId);
}

export async function isAtDesk(db: Repositories, personId: string | undefined, now: number): Promise<boolean> {
  return personId !== undefined && now - (await db.counters.countOf(`desk:${personId}`)) < OPEN_MS;
}
