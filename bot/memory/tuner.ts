import { digestOf, newId } from '../../memory/ids.js';
import { DAY_MS } from '../../memory/tiers/belief.js';
import { readOutcomes } from '../../memory/tiers/results.js';
import { propose } from '../../memory/tiers/tuning.js';
import type { Engine } from '../engine.js';

/** It tries again once the outcomes have grown by this much, or have had this long to change. */
const AGAIN = { growth: 1.3, afterMs: 7 * DAY_MS };
/** The chain that records each change. It belongs to no person. */
export const TUNING_THREAD = 'memory-tuning';

/** Sets memory's values from the shop's own outcomes, with nobody running a command. */
export class Tuner {
  private lookedAt = -Infinity;
  private tried = { at: -Infinity, count: 0 };

  constructor(private readonly engine: Engine) {}

  async run(): Promise<void> {
    const { store, context } = this.engine;
    const [shop, now] = [context.shop(), context.clock()];
    if (Math.abs(now - this.lookedAt) < DAY_MS) return;
    this.lookedAt = now;
    const { tuning: before } = await store.shopState();
    const outlook = await this.engine.outlook();
    const outcomes = await store.read((db) => readOutcomes(db, shop, outlook));
    const { count } = outcomes;
    if (count < this.tried.count * AGAIN.growth && now - this.tried.at < AGAIN.afterMs) return;
    const proposal = await propose(outcomes, shop, outlook);
    if (!proposal) return;
    this.tried = { at: now, count };
    if (!proposal.isBetter) return;

    const { values, cost } = proposal;
    const tuning = { ...values, outcomes: count, cost };
    await store.write(async (db) => {
      // Another replica may have got there first.
      if (!(await db.settings.replaceTuning(before?.at, { ...values, at: now }))) return;
      const detail = { parcel: newId(), digest: digestOf(JSON.stringify(tuning)), tuning };
      const chain = await db.threads.ownChain(TUNING_THREAD);
      await db.threads.endWith(chain, await db.provenance.append(chain, { at: now, kind: 'tuning', detail }));
    });
  }
}
