import type { Money, Pin, Shop, Zone } from './shop.js';

const EARTH_RADIUS_KM = 6371;
/** As in a shared location's link, a map's own link, or coordinates that were pasted. */
const COORDINATES = /[?&](?:q|query|ll)=(-?[\d.]+),(-?[\d.]+)|(?<![\d.])(-?\d{1,2}\.\d{4,}), ?(-?\d{1,3}\.\d{4,})/;

export function pinIn(address = ''): Pin | undefined {
  const [latitude = NaN, longitude = NaN] = COORDINATES.exec(address)?.slice(1).filter(Boolean).map(Number) ?? [];
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : undefined;
}

export function hasZones({ delivery }: Shop): boolean {
  return (delivery?.zones.length ?? 0) > 0;
}

/** In a straight line from the shop. Undefined for an address with no pin. */
export function kilometresTo({ location }: Shop, address: string | undefined): number | undefined {
  const pin = pinIn(address);
  if (!pin || !location) return undefined;
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const narrowing = Math.cos(radians(pin.latitude)) * Math.cos(radians(location.latitude));
  const arc = haversine(pin.latitude - location.latitude) + narrowing * haversine(pin.longitude - location.longitude);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(Math.min(1, arc)));
}

export function zoneAt({ delivery }: Shop, kilometres: number): Zone | undefined {
  return delivery?.zones.find(({ upToKm }) => kilometres <= upToKm);
}

const MOST_FEES_OFFERED = 6;

/** For the owner to choose from, when an address has no pin. */
export function zoneFees({ delivery }: Shop): Money[] {
  return [...new Set(delivery?.zones.map(({ fee }) => fee))].slice(0, MOST_FEES_OFFERED);
}
