import { randomBytes, randomInt } from 'node:crypto';
import { digestOf } from '../ids.js';
import { DAY_MS } from '../tiers/belief.js';
import type { TokenRow } from './rows.js';
import type { Store } from './store.js';

export const TOKEN_MINUTES = 15;
export const SESSION_MS = 30 * DAY_MS;

/** No 0, O, 1, I or L to mistype. Eight of these are about 40 bits. */
const CODE_LETTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

/** The secret is handed out once; the row holds only its digest. */
export function mintToken(
  purpose: TokenRow['purpose'],
  now: number,
  personId?: string,
): { secret: string; row: TokenRow } {
  const secret = purpose.startsWith('pair')
    ? Array.from({ length: 8 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('')
    : randomBytes(32).toString('base64url');
  const expiresAt = now + (purpose === 'session' ? SESSION_MS : TOKEN_MINUTES * 60_000);
  return { secret, row: { id: digestOf(secret), purpose, personId, expiresAt } };
}

export async function issuePairingCode(store: Store, role: 'owner' | 'staff', now: number): Promise<string> {
  const { secret, row } = mintToken(`pair_${role}`, now);
  await store.write((db) => db.tokens.add(row));
  return secret;
}
