import { In, IsNull, MoreThan, Not } from 'typeorm';
import type { BrowserSubscription } from '../../browser-subscription.js';
import { digestOf } from '../../ids.js';
import type { TokenRow } from '../entities/token.js';
import { PreparedQuery } from './prepared-query.js';
import { Repository } from './repository.js';

const SESSIONS = new PreparedQuery<'token', 'personId' | 'now'>('token', (all) =>
  all.where("one.personId = :personId AND one.purpose = 'session' AND one.expiresAt > :now"),
);

export class TokenRepository extends Repository<'token'> {
  protected readonly name = 'token';

  add(token: TokenRow): Promise<void> {
    return this.insert([token]);
  }

  valid(secret: string, purposes: readonly TokenRow['purpose'][], now: number): Promise<TokenRow | undefined> {
    return this.first({ where: { id: digestOf(secret), purpose: In(purposes), expiresAt: MoreThan(now) } });
  }

  /** False if it was gone already. */
  async revoke(secret: string): Promise<boolean> {
    return (await this.table.delete({ id: digestOf(secret) })).affected === 1;
  }

  /** A browser that has signed in again leaves its earlier session's subscription behind. */
  async subscribe(id: string, subscription: BrowserSubscription, expiresAt: number): Promise<void> {
    await this.unsubscribe(subscription.endpoint);
    await this.update({ id }, { subscription, expiresAt });
  }

  async unsubscribe(endpoint: string): Promise<void> {
    const sessions = await this.table.findBy({ subscription: Not(IsNull()) });
    const ids = sessions.flatMap(({ id, subscription }) => (subscription?.endpoint === endpoint ? id : []));
    if (ids.length > 0) await this.update({ id: In(ids) }, { subscription: undefined });
  }

  async unsubscribeSession(secret: string): Promise<void> {
    await this.update({ id: digestOf(secret) }, { subscription: undefined });
  }

  async subscriptionsOf(personId: string, now: number): Promise<BrowserSubscription[]> {
    const sessions = await SESSIONS.run(this.runner, { personId, now });
    return sessions.flatMap(({ subscription }) => subscription ?? []);
  }
}
