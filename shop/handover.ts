import { areaStart, namesDoor } from '../judge/facts/address-change.js';
import type { OrderReading } from '../judge/understanding.js';
import type { Shop } from './shop.js';
import { hasZones, pinIn } from './zones.js';

/** How an order reaches its customer: they pick it up, the shop delivers it, or it goes as a parcel. */
export interface Handover {
  /** It is sent to the customer: by the shop's rider, or else by `post`. */
  readonly delivery: boolean;
  readonly post?: boolean;
  readonly address?: string;
  /** The customer has been asked for a pin once, and is not asked again. */
  readonly pinAsked?: boolean;
}

/** Joins a pin and the words that were typed for the same place. */
export const BESIDE_PIN = ' · ';

const POSTCODE = /(?<![\d/.-])\d{5}(?![\d/-])/;

/** It sends parcels and has no rider, so it is no kitchen. */
export function sellsByPost({ post, delivery }: Shop): boolean {
  return post !== undefined && delivery === undefined;
}

export function usualHandover(shop: Shop): Handover {
  return { delivery: !shop.pickup, ...(!shop.pickup && sellsByPost(shop) && { post: true }) };
}

export function reviseHandover(shop: Shop, draft: Handover, reading: OrderReading): Handover {
  const delivery = reading.handover ? reading.handover === 'delivery' : draft.delivery || !!reading.address;
  if (!delivery) return { delivery, post: undefined, address: undefined, pinAsked: undefined };
  const post = goesByPost(shop, draft, reading);
  if (!post) return { delivery, post, address: addressOf(shop, draft, reading) };
  // A pin does for a rider. The post needs an address.
  const [said, before] = [reading.address, draft.address].map((one) =>
    one && (!pinIn(one) || POSTCODE.test(one)) ? one : undefined,
  );
  return {
    delivery,
    post,
    address: said && before && !reading.isWholeAddress ? joined(before, said) : (said ?? before),
  };
}

/** The post cannot deliver to a house number alone, nor to "I'll send it later". */
export function isPostable(address: string | undefined): boolean {
  return address !== undefined && areaStart(address) !== undefined;
}

/** A parcel's address often comes a line at a time. What adds to the lines before does not replace them. */
function joined(before: string, said: string): string {
  if (namesDoor(said))
    return !namesDoor(before) && isPostable(before) && !isPostable(said) ? `${said} ${before}` : said;
  const isAnother = POSTCODE.test(before) && isPostable(said);
  return isAnother || (!namesDoor(before) && !isPostable(before)) ? said : `${before} ${said}`;
}

/** Where the shop does both, the customer's word decides. Failing that, only a parcel's address has a postcode. */
function goesByPost(shop: Shop, draft: Handover, { byPost, address = '' }: OrderReading): boolean | undefined {
  if (!shop.post) return undefined;
  if (!shop.delivery) return true;
  return byPost ?? draft.post ?? ((POSTCODE.test(address) && !pinIn(address)) || undefined);
}

/** The pin that was asked for says how far it is, and the words before it say which door. */
function addressOf(shop: Shop, draft: Handover, { address }: OrderReading): string | undefined {
  const completes = hasZones(shop) && draft.pinAsked && draft.address && !pinIn(draft.address) && pinIn(address);
  return completes ? `${draft.address}${BESIDE_PIN}${address}` : (address ?? draft.address);
}
