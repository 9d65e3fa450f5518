import { ConstantBackoff, handleWhen, retry } from 'cockatiel';
import { codeOf } from './faults.js';

/** How long SQLite itself waits for another writer, during which the event loop stands still. */
export const BUSY_TIMEOUT_MS = 20;
const PAUSE_MS = 10;

const whenBusy = handleWhen((error) => codeOf(error)?.startsWith('SQLITE_BUSY') ?? false);

/** Waits here and not inside SQLite, which would stop the event loop, and with it a host that holds the lock. */
export function whenUnlocked<Output>(work: () => Promise<Output>, waitMs: number): Promise<Output> {
  const maxAttempts = waitMs / (BUSY_TIMEOUT_MS + PAUSE_MS);
  return retry(whenBusy, { maxAttempts, backoff: new ConstantBackoff(PAUSE_MS) }).execute(work);
}
