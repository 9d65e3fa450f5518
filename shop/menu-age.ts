import type { Shop } from './shop.js';

/** Kept beside the Shop, since files that say the same give equal Shops whenever they were saved. */
const savedAt = new WeakMap<Shop['items'], number>();

export function noteMenuSaved({ items }: Shop, at: number): void {
  savedAt.set(items, at);
}

/** When its menu file was last saved, which tells an edit from another replica's older copy. */
export function menuSavedAt({ items }: Shop): number {
  return savedAt.get(items) ?? 0;
}
