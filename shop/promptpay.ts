import type { Shop } from './shop.js';

/** The starter café's id. It is nobody's, and shows what paying looks like. */
export const PLACEHOLDER_PROMPTPAY = '0000000000';

/** The try-it page, Microsoft's Emulator, a replayed script and the SDK's TestAdapter: no real customer is on them. */
export const TRIAL_CHANNELS = ['web', 'emulator', 'replay', 'test'];

/** The id to which a customer on this channel may be asked to send money. */
export function promptPayOn({ promptpay }: Shop, channel: string): string | undefined {
  return promptpay === PLACEHOLDER_PROMPTPAY && !TRIAL_CHANNELS.includes(channel) ? undefined : promptpay;
}
