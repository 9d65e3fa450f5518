import { Refused, type LineKeys } from '../../adapters/web/setup-contract.js';
import type { Settings } from '../settings.js';

export type LineEnvironment = Record<'LINE_CHANNEL_SECRET' | 'LINE_CHANNEL_ACCESS_TOKEN' | 'PUBLIC_URL', string>;

export const webhookAt = (address: string): string => `${address.replace(/\/$/, '')}/line/webhook`;

/** The settings that the owner's pasted text stands for. */
export function readLineKeys({ secret, token, address }: LineKeys, saved: Settings): LineEnvironment {
  const LINE_CHANNEL_SECRET = unwrapped(secret) || saved.LINE_CHANNEL_SECRET || '';
  const LINE_CHANNEL_ACCESS_TOKEN = unwrapped(token) || saved.LINE_CHANNEL_ACCESS_TOKEN || '';
  // Ten digits are the channel ID, which stands just above the secret in the console.
  if (!/^(?!\d{10}$)[\w-]{1,64}$/.test(LINE_CHANNEL_SECRET)) throw new Refused({ failure: 'secret-shape' });
  if (!/^[\w+/=.-]{1,2000}$/.test(LINE_CHANNEL_ACCESS_TOKEN)) throw new Refused({ failure: 'token-shape' });
  return { LINE_CHANNEL_SECRET, LINE_CHANNEL_ACCESS_TOKEN, PUBLIC_URL: baseOf(unwrapped(address)) };
}

/** Copying brings along spaces, line breaks and invisible marks. */
function unwrapped(text: string): string {
  return text.replace(/[\s\p{Cf}]/gu, '');
}

/** Takes a bare host, or the whole address of the webhook. */
function baseOf(address: string): string {
  const url = URL.parse(address.includes('://') ? address : `https://${address}`);
  const base = url && url.origin + url.pathname.replace(/(\/line\/webhook)?\/*$/, '');
  if (!base || !/^https:\/\/[\w.:/%~-]{1,450}$/.test(base)) throw new Refused({ failure: 'address' });
  return base;
}
