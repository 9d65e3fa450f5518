import { reviewQuestion } from '../dialogs/owner/beliefs.js';
import { DAY_MS } from '../memory/tiers/belief.js';
import { bestDoubt, answerCounter } from '../memory/tiers/doubts.js';
import { localTime } from '../shop/calendar.js';
import { isOpen } from '../shop/hours.js';
import { tradingDay } from '../shop/trading-day.js';
import type { Engine } from './engine.js';
import { Tuner } from './memory/tuner.js';

const CHORES_EVERY_MS = 10 * 60_000;
/** The shop is quiet when no customer has written for this long. */
const QUIET_MS = 20 * 60_000;
/** Even a shop that never closes is not asked about its memory at night. */
const WAKING_MINUTES = { from: 9 * 60, to: 21 * 60 };

/** Work that no message sets off. Each part is incremental, and safe for several replicas to do at once. */
export class Upkeep {
  private day: string;
  private choresDoneAt = -Infinity;
  private readonly tuner: Tuner;

  constructor(private readonly engine: Engine) {
    this.tuner = new Tuner(engine);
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
    await this.tuner.run();
  }

  /** P10: unprompted, only when the owner is likely to be free and has answered the last. `/review` has no limit. */
  private async raiseDoubt(date: string): Promise<void> {
    const { store, context } = this.engine;
    const [shop, now] = [context.shop(), context.clock()];
    const { minutes } = localTime(shop.timezone, now);
    const awake = minutes >= WAKING_MINUTES.from && minutes < WAKING_MINUTES.to;
    if (!awake || !isOpen(shop, now) || shop.memory.reviewsPerDay === 0) return;

    const outlook = await this.engine.outlook();
    const asked = `doubt:${date}`;
    const question = await store.read(async (db) => {
      if (await db.observations.anyAfter(now - QUIET_MS)) return undefined;
      const answered = await db.counters.countOf(answerCounter(shop, now).id);
      const limit = answered < shop.memory.reviewsPerDay ? answered + 1 : 0;
      if ((await db.counters.countOf(asked)) >= limit) return undefined;
      const memory = await bestDoubt(db, shop, outlook);
      return memory && { memory, limit, compose: await reviewQuestion(db, shop, memory, outlook) };
    });
    if (!question) return;
    const { memory, limit } = question;
    const expiresAt = now + 2 * DAY_MS;
    const allowances = [
      { id: asked, limit, expiresAt },
      { id: `${asked}:${memory.personId}`, limit: 1, expiresAt },
    ];
    if (await store.reserve(allowances)) {
      await this.engine.announce(question.compose, {
        urgency: 'tip',
        ownerOnly: true,
        about: { personId: memory.personId },
      });
    }
  }
}
