import { DAY_MS, type Memory, type Outlook } from '../../memory/tiers/belief.js';
import type { Trial } from '../../memory/tiers/calibration.js';
import { CustomerMemories } from '../../memory/tiers/customer-memories.js';
import { guessOf } from '../../memory/tiers/filling.js';
import { learn } from '../../memory/tiers/learning.js';
import { outlookOf } from '../../memory/tiers/outlook.js';
import type { Tuned } from '../../memory/tiers/prior.js';
import type { Shop } from '../../shop/shop.js';
import { ordered, Tally } from './baselines.js';
import type { Visit } from './customers.js';

/** One shop's memory, with the real learning and filling but no messages and no database. */
export class Simulation {
  readonly memories = new Map<string, Memory[]>();
  /** Each customer's visits so far. */
  readonly seen = new Map<string, Visit[]>();
  tuning: Tuned | undefined;
  served = 0;
  private day = 0;

  constructor(
    readonly shop: Shop,
    readonly tally = new Tally(),
    /** At each gap: how sure memory was of its best guess, against what the customer truly wanted. */
    readonly trials: Trial[] = [],
  ) {}

  get outlook(): Outlook {
    return outlookOf(this.shop, { judges: {}, tools: new Map(), tuning: this.tuning }, Math.round(this.day * DAY_MS));
  }

  /** `eachMorning` is called before each day's first visit. */
  async run(visits: readonly Visit[], eachMorning?: (simulation: this) => Promise<void> | void): Promise<this> {
    for (const visit of visits) {
      const isNewDay = Math.floor(visit.day) > Math.floor(this.day);
      this.day = visit.day;
      if (isNewDay) await eachMorning?.(this);
      this.change(visit.customer, (customerMemories) => this.serve(visit, customerMemories));
      this.served++;
      this.seen.set(visit.customer, [...(this.seen.get(visit.customer) ?? []), visit]);
    }
    return this;
  }

  change(customer: string, work: (customerMemories: CustomerMemories) => void): void {
    const customerMemories = new CustomerMemories(customer, this.memories.get(customer) ?? [], this.shop, this.outlook);
    work(customerMemories);
    this.memories.set(customer, customerMemories.all);
  }

  private serve(visit: Visit, customerMemories: CustomerMemories): void {
    const { shop } = this;
    const { item, names, wants } = visit;
    const guess = names ? undefined : guessOf(customerMemories, shop.groups.get('temperature')!, shop.items.get(item)!);
    const filled = guess?.isWorthIt ? guess.option.id : undefined;
    this.tally.count(visit, filled);
    if (guess) this.trials.push({ probability: guess.chance, right: Number(guess.option.id === wants) });
    const options = [ordered(visit, filled)];
    const chosen = options[0] === filled ? [] : options;
    const lines = [{ item, options, chosen }];
    learn(
      customerMemories,
      shop,
      { kind: 'order', items: [item], chosen, options, lines, supplied: filled ? [filled] : [] },
      '',
    );
  }
}
