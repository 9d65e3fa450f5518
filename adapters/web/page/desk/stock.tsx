import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DeskSwitch } from '../../desk-contract.js';
import { Empty, Switch } from '../parts/controls.js';
import { Entry } from '../parts/entry.js';
import { Icon } from '../parts/icon.js';
import { useWords } from '../wording/language.js';
import { useDesk } from './session.js';
import type { Tab } from './tab.js';

function StockRow({ item: { key, name, soldOut, left } }: { item: DeskSwitch }): JSX.Element {
  const words = useWords().stock;
  const { run } = useDesk();
  const [counting, setCounting] = useState(false);
  const count = left === undefined || soldOut ? words.setCount : words.left(left);
  return (
    <li class={soldOut ? 'stock-row out' : 'stock-row'}>
      <span class="name">
        {name} {soldOut && <span class="tag bad">{words.soldOut}</span>}
      </span>
      <button
        type="button"
        class={left && !soldOut ? 'button quiet counted' : 'button quiet'}
        aria-label={`${name}: ${count}`}
        onClick={() => setCounting(!counting)}
      >
        {count}
      </button>
      <Switch
        label={`${name}: ${words.onSale}`}
        on={!soldOut}
        onToggle={() => run(`${soldOut ? '/restock' : '/soldout'} ${key}`)}
      />
      {counting && (
        <Entry
          label={words.howMany}
          format="count"
          action={words.save}
          onSubmit={(number) => run(`/restock ${key} ${number}`)}
          onClose={() => setCounting(false)}
        />
      )}
    </li>
  );
}

function Stock(): JSX.Element {
  const words = useWords().stock;
  const [search, setSearch] = useState('');
  const wanted = search.trim().toLowerCase();
  const found = useDesk().view.switches.filter(({ key, name, section }) =>
    `${name} ${key} ${section}`.toLowerCase().includes(wanted),
  );
  const sections = [...new Set(found.map(({ section }) => section))];
  return (
    <>
      <label class="search">
        <Icon name="search" />
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </label>
      {found.length === 0 && <Empty icon="search" title={words.empty} />}
      <div class="shelves">
        {sections.map((section) => (
          <section key={section} class="section">
            {section && <h2>{section}</h2>}
            <ul class="card list">
              {found
                .filter((item) => item.section === section)
                .map((item) => (
                  <StockRow key={item.key} item={item} />
                ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}

export const stockTab: Tab = {
  id: 'stock',
  icon: 'stock',
  title: { en: 'Stock', th: 'สต็อก' },
  Panel: Stock,
};
