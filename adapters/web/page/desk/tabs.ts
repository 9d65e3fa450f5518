import type { ComponentType } from 'preact';
import type { DeskView } from '../../desk-contract.js';
import { boardTab } from './board.js';
import { inboxTab } from './inbox.js';
import { memoryTab } from './memory.js';
import { shopTab } from './shop.js';
import { stockTab } from './stock.js';
import type { Tab } from './tab.js';
import { todayTab } from './today.js';

/** In the order in which they are shown. */
const TABS: readonly Tab[] = [boardTab, inboxTab, stockTab, todayTab, memoryTab, shopTab];

/** Each stands under the header on every tab, and renders nothing while it has nothing to say. */
export const BANNERS: readonly ComponentType[] = [];

export function tabsFor({ role }: DeskView): Tab[] {
  return TABS.filter(({ isForOwners }) => !isForOwners || role === 'owner');
}

export function waitingInAll(view: DeskView): number {
  return tabsFor(view).reduce((sum, { waiting }) => sum + (waiting?.(view) ?? 0), 0);
}
