import { LRUCache } from 'lru-cache';
import type { Reply } from '../../memory/messages.js';
import type { StoreReader } from '../../memory/store/store.js';

/** Later, or on another replica, a repeat gets an empty answer. */
const RETRIED_WITHIN_MS = 30_000;

type Answer = Promise<readonly Reply[]>;

/** The answers to the desk's last commands, for a page that lost one. They name customers, so erasure must reach them (P11). */
export class RecentAnswers {
  private readonly answers = new LRUCache<string, Answer>({ max: 200, ttl: RETRIED_WITHIN_MS, ttlAutopurge: true });
  private lastRemovals: string | undefined;

  constructor(private readonly store: StoreReader) {}

  /** Runs `work` unless it has been run under this key. */
  async once(key: string, work: () => Answer): Answer {
    await this.look();
    const answer = this.answers.get(key) ?? work();
    this.answers.set(key, answer);
    answer.catch(() => this.answers.delete(key));
    return answer;
  }

  /** Drops them all after an erasure or an unsend, on whichever replica. */
  async dropErased(): Promise<void> {
    if (this.answers.size > 0) await this.look();
  }

  private async look(): Promise<void> {
    const removals = await this.store.read(
      async ({ settings }) => `${await settings.lastRemoval('erasure')} ${await settings.lastRemoval('unsend')}`,
    );
    if (removals !== this.lastRemovals) this.answers.clear();
    this.lastRemovals = removals;
  }
}
