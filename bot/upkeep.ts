import { reviewQuestion } from '../dialogs/owner/beliefs.js';
import { DAY_MS } from '../memory/tiers/belief.js';
import { doubtsByValue, reviewAllowance } from '../memory/tiers/doubts.js';
import { localTime } from '../shop/calendar.js';
import { isOpen } from '../shop/hours.js';
import { tradingDay } from '../shop/trading-day.js';
import type { Engine } from './engine.js';

const CHORES_EVERY_MS = 10 * 60_000;
/** The shop is quiet when no customer has written for this long. */
const QUIET_MS = 20 * 60_000;
/** Even a shop that never closes is not asked about its memory at night. */
const WAKING_MINUTES = { from: 9 * 60, to: 21 * 60 };

/** Work that no message sets off. Each part is incremental, and safe for several replicas to do at once. */
export class Upkeep {
  private day: string;
  private choresDoneAt = -Infinity;

  constructor(private readonly engine: Engine) {
    this.day = tradingDay(engine.context.shop(), engine.context.clock()).date;
  }

  async run(): Promise<void> {
    const { engine } = this;
    const [shop, now] = [engine.context.shop(), engine.context.clock()];
    const { date } = tradingDay(shop, now);
    if (date !== this.day) await engine.useShop(shop);
    this.day = date;

    // A clock that has been put back must not hold them up.
    if (Math.abs(now - this.choresDoneAt) < CHORES_EVERY_MS) return;
    const more = await engine.store.prune(now);
    if (more) return;
    this.choresDoneAt = now;
    await this.raiseDoubt(date);
  }

  /** P10: at most one unprompted question a day, when the owner is likely to be free. `/review` has the rest. */
  private async raiseDoubt(date: string): Promise<void> {
    const { store, context } = this.engine;
    const [shop, now] = [context.shop(), context.clock()];
    const { minutes } = localTime(shop.timezone, now);
    const awake = minutes >= WAKING_MINUTES.from && minutes < WAKING_MINUTES.to;
    if (!awake || !isOpen(shop, now) || shop.memory.reviewsPerDay === 0) return;

    const outlook = await this.engine.outlook();
    const question = await store.read(async (db) => {
      if (await db.observations.anyAfter(now - QUIET_MS)) return undefined;
      const { id, limit } = reviewAllowance(shop, now);
      if ((await db.counters.countOf(id)) >= limit) return undefined;
      const [memory] = await doubtsByValue(db, shop, outlook);
      return memory && { personId: memory.personId, compose: await reviewQuestion(db, memory, outlook) };
    });
    if (question && (await store.reserve([{ id: `doubt:${date}`, limit: 1, expiresAt: now + 2 * DAY_MS }]))) {
      await this.engine.announce(question.compose, {
        urgency: 'tip',
        ownerOnly: true,
        about: { personId: question.personId },
      });
    }
  }
}
