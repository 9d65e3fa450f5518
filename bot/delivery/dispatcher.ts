import { setTimeout as sleep } from 'node:timers/promises';
import { nameOf } from '../../dialogs/alerts.js';
import type { OutboxRow, PersonRow } from '../../memory/store/rows.js';
import { DAY_MS } from '../../memory/tiers/belief.js';
import type { Delivery } from '../../turn/channel.js';
import { PushBudget } from './push-budget.js';
import type { DeliveryServices } from './services.js';

/** Retried at once, while a reply token is still good and later replies wait behind it. */
const QUICK_RETRIES_MS = [200, 1000];

/** Hands one row to its Channel, and pays for it where it must. */
export class Dispatcher {
  readonly budget: PushBudget;

  constructor(private readonly services: DeliveryServices) {
    this.budget = new PushBudget(services);
  }

  async send(row: OutboxRow): Promise<Delivery> {
    const channel = this.services.channelOf(row.channel);
    if (!channel) return { kind: 'undelivered', reason: 'its channel is not set up' };
    let [isBlocked, paid] = [false, 0];
    const pay = async (units: number): Promise<boolean> => {
      // LINE accepts a push to somebody who has blocked the account, and shows it to nobody.
      isBlocked = await this.hasBlockedUs(row);
      paid = !isBlocked && (await this.budget.pay(channel, row.urgency, units)) ? units : 0;
      return paid > 0;
    };
    const dispatch = { route: row.route, replies: row.replies, freeReply: row.freeReply, key: row.id, pay };

    let delivery = await channel.send(dispatch);
    for (const wait of QUICK_RETRIES_MS) {
      if (delivery.kind !== 'retry') break;
      await sleep(wait);
      delivery = await channel.send(dispatch);
    }
    if (isBlocked) return { kind: 'undelivered', reason: 'its recipient has blocked the account' };
    if (delivery.kind === 'undelivered' && paid > 0) await this.budget.refund(paid);
    return delivery;
  }

  /** Counts and logs how an attempt ended. */
  report({ threadId, channel }: OutboxRow, delivery: Delivery): void {
    this.services.meter.delivered(delivery.kind);
    if (delivery.kind !== 'sent')
      this.services.log.warn({ threadId, channel, reason: delivery.reason }, 'A reply did not leave');
  }

  recipientOf({ recipientId = '' }: OutboxRow): Promise<PersonRow | undefined> {
    return this.services.store.read((db) => db.people.byId(recipientId));
  }

  private async hasBlockedUs(row: OutboxRow): Promise<boolean> {
    const person = await this.recipientOf(row);
    if (!person?.profile.following || person.profile.following.is) return false;
    const { store, context, announce } = this.services;
    // A group is still open to one who has blocked their own chat.
    if ((await store.read((db) => db.threads.byId(row.threadId)))?.isGroup) return false;
    const once = { id: `blocked-us:${person.id}`, limit: 1, expiresAt: context.clock() + 7 * DAY_MS };
    if ((await store.shopState()).pairings.has(person.id) && (await store.reserve([once]))) {
      await announce((voice) => ({ text: voice.delivery.memberBlockedUs(nameOf(voice, person)) }), {
        urgency: 'warning',
        about: { personId: person.id },
        except: person.id,
      });
    }
    return true;
  }
}
