import { addressChangeIn } from '../../judge/facts/address-change.js';
import { findWhen } from '../../judge/facts/time.js';
import { localTime } from '../../shop/calendar.js';
import { BESIDE_PIN } from '../../shop/handover.js';
import { pinIn } from '../../shop/zones.js';
import type { Turn } from '../turn.js';
import type { Heard } from './hear.js';

/** "Sorry, room 21" changes that part of the address in hand, and leaves the rest as it is. */
export async function hearAddressChange(turn: Turn): Promise<Heard | undefined> {
  const { manifest, shop, text, now } = turn;
  const inMind = manifest.draft ? undefined : turn.drafts.orderInMind;
  const change = manifest.draft?.address || inMind?.isDelivery ? addressChangeIn(text) : undefined;
  // "12/3" may be a day.
  if (!change || findWhen(text, localTime(shop.timezone, now), false)) return undefined;
  const { address: old, lines = [] } = manifest.draft ?? (await turn.customerOrders.order(inMind?.number))?.draft ?? {};
  const isOnlyPin = pinIn(old) && !old?.includes(BESIDE_PIN);
  const address =
    old && !isOnlyPin
      ? change(
          old,
          lines.map(({ quantity }) => quantity),
        )
      : undefined;
  if (!address) return undefined;
  const reading = { lines, notes: [], unlisted: [], address, isWholeAddress: true };
  return { tasks: [{ kind: manifest.draft ? 'order' : 'change', reading }] };
}
