import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { cutoff } from '../../memory/store/lifetimes.js';
import type { StoreReader } from '../../memory/store/store.js';

/** The time at which it was made, in UTC, down to the millisecond. */
const NAME = /^trial-(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)\d{3}\.jsonl\.gz$/;

export function trialBackupIn(folder: string, now: number): string {
  return join(folder, 'data', `trial-${new Date(now).toISOString().replace(/\D/g, '')}.jsonl.gz`);
}

/** They hold the trial's chats and any telephone orders, so they go when messages do, or at the first erasure (P11). */
export class TrialBackups {
  private constructor(
    private readonly madeAt: Map<string, number>,
    private readonly store: StoreReader,
  ) {}

  static async in(folder: string, store: StoreReader): Promise<TrialBackups> {
    const names = await readdir(join(folder, 'data')).catch(() => []);
    const made = names
      .filter((name) => NAME.test(name))
      .map((name) => [join(folder, 'data', name), Date.parse(name.replace(NAME, '$1-$2-$3T$4:$5:$6Z'))] as const);
    return new TrialBackups(new Map(made), store);
  }

  async prune(now: number): Promise<void> {
    if (this.madeAt.size === 0) return;
    const hasErased = (await this.store.read((db) => db.settings.lastRemoval('erasure'))) !== undefined;
    for (const [file, at] of this.madeAt) {
      if (!hasErased && at >= cutoff('messages', now)) continue;
      await rm(file, { force: true });
      this.madeAt.delete(file);
    }
  }
}
