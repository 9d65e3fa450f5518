import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Claim, LEASE_MS } from '../../memory/claim.js';
import { decodeForm } from '../../memory/form.js';
import type { ParcelRow } from '../../memory/store/rows.js';
import type { Photo, ResolverContext } from '../../turn/context.js';

type ReadPhoto = ResolverContext['channels']['photo'];

/** Long enough for an ordinary photo, so that it is answered together with the words around it. */
const HEAD_START_MS = 500;
/** Photos that are read and whose turn has yet to end. Each is up to 400 kB. */
const MOST_KEPT = 64;

interface Reading {
  readonly photo: Promise<Photo | undefined>;
  isDone: boolean;
}

/** The Parcels whose photos are still to be read, and when to look again. */
export interface Unread {
  readonly parcels: readonly ParcelRow[];
  readonly next?: Promise<unknown>;
}

/** Fetches and reads photos ahead of their turns, one of each Thread at a time, so that no turn waits for one. */
export class Photos {
  private readonly readings = new LRUCache<string, Reading>({ max: MOST_KEPT, ttl: 4 * LEASE_MS, ttlAutopurge: true });

  constructor(private readonly fetchAndRead: ReadPhoto) {}

  readonly read: ReadPhoto = (channel, source) =>
    this.readings.get(`${channel} ${source}`)?.photo ?? this.fetchAndRead(channel, source);

  async unreadIn(claim: Claim): Promise<Unread> {
    const photos = isHeard(claim) ? claim.parcels.filter((row) => sourceOf(row) !== undefined) : [];
    let headStart: Promise<unknown> | undefined;
    for (const [at, row] of photos.entries()) {
      const reading = this.readingOf(claim.thread.channel, sourceOf(row) ?? '');
      if (!reading.isDone)
        await Promise.race([reading.photo, (headStart ??= sleep(HEAD_START_MS, null, { ref: false }))]);
      if (!reading.isDone) return { parcels: photos.slice(at), next: reading.photo.catch(() => undefined) };
    }
    return { parcels: [] };
  }

  /** Once their turn has committed, the only copy is the one that erasure reaches (P11). */
  forget(channel: string, parcels: readonly ParcelRow[]): void {
    if (this.readings.size > 0) for (const row of parcels) this.readings.delete(`${channel} ${sourceOf(row)}`);
  }

  private readingOf(channel: string, source: string): Reading {
    const known = this.readings.get(`${channel} ${source}`);
    if (known) return known;
    const reading = { photo: this.fetchAndRead(channel, source), isDone: false };
    const finish = (): void => void (reading.isDone = true);
    reading.photo.then(finish, finish);
    this.readings.set(`${channel} ${source}`, reading);
    return reading;
  }
}

/** Nothing is fetched for a sender whom the first gates will turn away. */
function isHeard({ person, thread }: Claim): boolean {
  return !person.blocked && !thread.state.allowance?.warned;
}

function sourceOf(row: ParcelRow): string | undefined {
  const form = row.form && decodeForm(row.form);
  return form?.kind === 'message' && form.addressed && form.content.kind === 'image' ? form.content.source : undefined;
}
