import { In, MoreThan } from 'typeorm';
import { digestOf } from '../../ids.js';
import type { TokenRow } from '../entities/token.js';
import { Repository } from './repository.js';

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
}
