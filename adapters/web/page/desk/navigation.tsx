import type { JSX } from 'preact';
import { Badge, Caption } from '../parts/controls.js';
import { Icon } from '../parts/icon.js';
import { useLanguage, useWords } from '../wording/language.js';
import { useDesk } from './session.js';
import type { Tab } from './tab.js';

export function TabBar({ current }: { current: Tab }): JSX.Element {
  const language = useLanguage();
  const { view, tabs, show } = useDesk();
  const topOf = (tab: Tab): string => {
    const above = tabs.find(({ id }) => id === tab.under?.tab);
    return above ? topOf(above) : tab.id;
  };
  const waitingOn = (id: string): number =>
    tabs.reduce((sum, tab) => sum + (topOf(tab) === id ? (tab.waiting?.(view) ?? 0) : 0), 0);
  return (
    <nav class="tabs" data-repeats aria-label={useWords().desk}>
      {tabs
        .filter(({ under }) => !under)
        .map(({ id, icon, title }) => (
          <button key={id} type="button" aria-current={id === topOf(current) && 'page'} onClick={() => show(id)}>
            <Icon name={icon} />
            {title[language]}
            <Badge count={waitingOn(id)} />
          </button>
        ))}
    </nav>
  );
}

/** A row for each page that lies under a tab. */
export function PagesUnder({ tab }: { tab: string }): JSX.Element | null {
  const language = useLanguage();
  const { view, tabs, show } = useDesk();
  const pages = tabs.filter(({ under }) => under?.tab === tab);
  if (pages.length === 0) return null;
  return (
    <div class="card list">
      {pages.map(({ id, icon, title, under, waiting }) => (
        <button key={id} type="button" class="list-row" onClick={() => show(id)}>
          <Icon name={icon} />
          <Caption title={title[language]} hint={under?.hint[language] ?? ''} />
          <Badge count={waiting?.(view) ?? 0} />
          <Icon name="next" />
        </button>
      ))}
    </div>
  );
}

/** The title of a page that lies under a tab, and the way back. */
export function PageTitle({ tab: { title, under } }: { tab: Tab }): JSX.Element | null {
  const [language, words] = [useLanguage(), useWords()];
  const { show } = useDesk();
  if (!under) return null;
  return (
    <div class="page-title">
      <button type="button" class="button round quiet" aria-label={words.back} onClick={() => show(under.tab)}>
        <Icon name="previous" />
      </button>
      <h2>{title[language]}</h2>
    </div>
  );
}
