import { confidenceOf, idleDaysOf } from '../../memory/tiers/belief.js';
import type { Trial } from '../../memory/tiers/calibration.js';
import type { Shop } from '../../shop/shop.js';
import { Tally } from './baselines.js';
import { Counter } from './counter.js';
import { TEMPERATURES, type Customer, type Kind, type Visit } from './customers.js';

export class Defaults {
  readonly tallies = new Map<Kind, Tally>();
  /** At each of a customer's own orders: the surest memory, against what they truly wanted. */
  readonly trials: Trial[] = [];
  readonly lazy = { wrongLeftStanding: 0, wrongPromoted: 0 };

  async serve(shop: Shop, customers: readonly Customer[]): Promise<void> {
    const counter = await Counter.open(shop);
    const visits = customers.flatMap((customer) => customer.visits.map((visit) => ({ customer, visit })));
    for (const { customer, visit } of visits.sort((a, b) => a.visit.day - b.visit.day)) {
      await counter.goTo(visit.day);
      await this.visit(counter, customer, visit);
    }
    await counter.rehearsal.close();
  }

  private async visit(counter: Counter, { id, kind }: Customer, visit: Visit): Promise<void> {
    const { wants, names, corrects, forOthers } = visit;
    if (visit.states) await counter.say(id, `I always have my coffee ${visit.habit}`);
    await counter.say(id, `1 ${names ? `${wants} ` : ''}latte${forOthers === 'said' ? ' for my sister' : ''}`);
    const { options, memories } = await counter.look(id);
    const filled = options.find((option) => TEMPERATURES.includes(option));
    const tally = this.tallies.get(kind) ?? new Tally();
    this.tallies.set(kind, tally);
    tally.count(visit, filled);

    const [surest] = memories
      .filter(({ subject }) => subject.startsWith('option:'))
      .sort((a, b) => confidenceOf(b) - confidenceOf(a));
    if (surest && forOthers !== 'said') {
      this.trials.push({
        confidence: confidenceOf(surest),
        idleDays: idleDaysOf(surest, counter.rehearsal.now),
        right: surest.subject === `option:${wants}`,
        wasDefault: !names && filled !== undefined,
      });
    }

    if (filled === undefined) await counter.say(id, wants);
    else if (filled !== wants && corrects) await counter.say(id, `make it ${wants}`);
    await counter.confirm(id);

    if (filled === undefined || filled === wants || corrects) return;
    const isCore = (known: typeof memories): boolean =>
      known.some(({ subject, tier }) => subject === `option:${filled}` && tier === 'L3');
    this.lazy.wrongLeftStanding++;
    if (!isCore(memories) && isCore((await counter.look(id)).memories)) this.lazy.wrongPromoted++;
  }
}
