import type { ComponentType } from 'preact';
import type { DeskView } from '../../desk-contract.js';
import { editorTabs } from '../editor/editor.js';
import { ProblemBanner } from '../editor/problems.js';
import { lineTabs } from '../line/tabs.js';
import { boardTab } from './board.js';
import { booksTab } from './books/books.js';
import { historyTab } from './books/history.js';
import { botFiguresTab } from './bot-figures.js';
import { inboxTab } from './inbox.js';
import { keptAnswersTab } from './kept-answers.js';
import { memoryTab } from './memory.js';
import { shopTab } from './shop.js';
import { stockTab } from './stock.js';
import type { Tab } from './tab.js';
import { teamTab } from './team.js';

/** In the order in which they are shown. */
const TABS: readonly Tab[] = [
  boardTab,
  inboxTab,
  stockTab,
  booksTab,
  historyTab,
  botFiguresTab,
  memoryTab,
  shopTab,
  ...editorTabs,
  keptAnswersTab,
  teamTab,
  ...lineTabs,
];

/** Each stands under the header on every tab, and renders nothing while it has nothing to say. */
export const BANNERS: readonly ComponentType[] = [ProblemBanner];

export function tabsFor({ role }: DeskView): Tab[] {
  return TABS.filter(({ isForOwners }) => !isForOwners || role === 'owner');
}

export function waitingInAll(view: DeskView): number {
  return tabsFor(view).reduce((sum, { waiting }) => sum + (waiting?.(view) ?? 0), 0);
}
