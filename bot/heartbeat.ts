import { setTimeout as sleep } from 'node:timers/promises';
import { within } from '../memory/deadline.js';
import { localTime } from '../shop/calendar.js';
import { faultOf } from '../turn/log.js';
import type { Engine } from './engine.js';
import { Upkeep } from './upkeep.js';

const BEAT_MS = 1000;
/** Longer than a channel's settle time, so that one replica does not cut another's short. */
const GRACE_MS = 3000;

/** The readers compile their patterns when first used, which a customer should not wait for. */
const WARM_UP = ['ส่งที่ 1/2 ซอย 3 พรุ่งนี้บ่ายสอง 4 คน โทร 0800000000', 'deliver to room 1 tomorrow at 2pm for 4 people'];

/** The only part of the bot that runs on real time. Once a second it starts whatever has come due. */
export class Heartbeat {
  private readonly upkeep: Upkeep;
  private readonly stopping = new AbortController();
  private beating: Promise<void> | undefined;

  constructor(
    private readonly engine: Engine,
    /** What else to do at each beat, by the name under which its failure is logged. */
    private readonly chores: Readonly<Record<string, () => unknown>>,
  ) {
    this.upkeep = new Upkeep(engine);
  }

  async start(): Promise<void> {
    if (this.beating) return;
    const { context, store } = this.engine;
    const shop = context.shop();
    const interpreter = context.interpreter(shop, (await store.shopState()).teachings);
    await this.engine.sweep();
    this.beating = this.keepBeating(async () => {
      for (const text of WARM_UP)
        await interpreter.understand(text, { lines: [], now: localTime(shop.timezone, context.clock()) });
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    if (this.beating) await within(BEAT_MS, this.beating, () => undefined);
  }

  /** One part's failure does not hold up the others. */
  async beat(graceMs = GRACE_MS): Promise<void> {
    const parts = {
      sweep: () => this.engine.sweep(graceMs),
      upkeep: () => this.upkeep.run(),
      ...this.chores,
    };
    for (const [part, run] of Object.entries(parts)) await this.attempt(part, run);
  }

  private async attempt(part: string, run: () => unknown): Promise<void> {
    try {
      if (!this.stopping.signal.aborted) await run();
    } catch (error) {
      this.engine.log.error({ part, ...faultOf(error) }, 'Background work failed');
    }
  }

  private async keepBeating(warmUp: () => Promise<void>): Promise<void> {
    const { signal } = this.stopping;
    const pause = (ms: number): Promise<boolean> => sleep(ms, true, { signal, ref: false }).catch(() => false);
    if (await pause(20)) await this.attempt('warm-up', warmUp);
    while (await pause(BEAT_MS)) await this.beat();
  }
}
