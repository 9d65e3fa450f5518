import { pushAllowance, pushCounter, pushWarningAt } from '../../memory/budget.js';
import type { Urgency } from '../../memory/urgency.js';
import type { Channel } from '../../turn/channel.js';
import type { DeliveryServices } from './services.js';

/** The month's paid messages, shared by every replica. */
export class PushBudget {
  constructor(private readonly services: DeliveryServices) {}

  async hasRoomFor(channel: Channel, urgency: Urgency): Promise<boolean> {
    const { context } = this.services;
    const { spent, granted } = await this.standing(channel);
    return spent < pushAllowance(context.shop(), urgency, granted, context.clock()).limit;
  }

  /** An emergency is counted and never refused, and does not wait to hear what the platform has left. */
  async pay(channel: Channel, urgency: Urgency, units: number): Promise<boolean> {
    if (urgency === 'alarm' || urgency === 'urgent') return this.count(units);
    const { context, store } = this.services;
    const { spent, granted } = await this.standing(channel);
    const isPaid = await store.reserve([pushAllowance(context.shop(), urgency, granted, context.clock())], units);
    await this.warn(spent + (isPaid ? units : 0), granted);
    return isPaid;
  }

  /** For a push that the platform refused. */
  async refund(units: number): Promise<void> {
    await this.count(-units);
  }

  private count(units: number): Promise<boolean> {
    const { context, store } = this.services;
    return store.reserve([pushAllowance(context.shop(), 'alarm', Infinity, context.clock())], units);
  }

  private async standing(channel: Channel): Promise<{ spent: number; granted: number }> {
    const { context, store } = this.services;
    const spent = await store.read((db) => db.counters.countOf(pushCounter(context.shop(), context.clock())));
    return { spent, granted: spent + ((await channel.quotaLeft?.()) ?? Infinity) };
  }

  private async warn(spent: number, granted: number): Promise<void> {
    const { context, store, announce } = this.services;
    const warning = pushWarningAt(context.shop(), spent, granted, context.clock());
    if (!warning || !(await store.reserve([warning.once]))) return;
    await announce(({ delivery }) => ({ text: delivery.pushes[warning.level](warning.left) }), {
      urgency: 'warning',
      ownerOnly: true,
    });
  }
}
