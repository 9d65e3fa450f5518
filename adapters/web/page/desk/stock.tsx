import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_COUNT } from '../../../../shop/stock-counts.js';
import type { DeskStock, DeskSwitch } from '../../desk-contract.js';
import { Caption, Empty, Switch } from '../parts/controls.js';
import { Entry } from '../parts/entry.js';
import { SearchBox, useQuery } from '../parts/search-box.js';
import { useTyped } from '../parts/typed.js';
import { useWords } from '../wording/language.js';
import { useResource } from './resource.js';
import { useDesk } from './session.js';
import type { Tab } from './tab.js';

const AT_A_TIME = 200;

function Count({ item: { key, name, isDaily, isWeighed } }: { item: DeskSwitch }): JSX.Element {
  const { stock: words, save } = useWords();
  const { run } = useDesk();
  const number = { decimals: isWeighed ? 3 : 0, mayBeZero: true, most: MAX_COUNT };
  return (
    <>
      <Caption title={name} hint={isDaily ? words.countHintToday : words.countHint} />
      <Entry
        label={isWeighed ? words.howManyKilos : words.howMany}
        number={number}
        action={save}
        autofocus
        onSubmit={(count) => run(`/restock ${key} ${count}`)}
      />
    </>
  );
}

function StockRow({ item }: { item: DeskSwitch }): JSX.Element {
  const words = useWords().stock;
  const { run, openSheet } = useDesk();
  const { key, name, soldOut, left, isDaily } = item;
  const count = left === undefined || soldOut ? words.setCount : words.left(left);
  const standing = words.standing[isDaily ? 'daily' : 'lasting'][soldOut ? 'out' : 'on'];
  const askCount = (): void => openSheet(name, <Count item={item} />);
  return (
    <li class={soldOut ? 'stock-row out' : 'stock-row'}>
      <span class="name">
        {name} <small>{standing}</small>
      </span>
      <button
        type="button"
        class={left && !soldOut ? 'button quiet counted' : 'button quiet'}
        aria-label={`${name}: ${count}`}
        onClick={askCount}
      >
        {count}
      </button>
      <Switch
        label={`${name}: ${words.onSale}`}
        on={!soldOut}
        onToggle={() => run(`${soldOut ? '/restock' : '/soldout'} ${key}`)}
      />
    </li>
  );
}

function Stock(): JSX.Element {
  const { stock: words, customers } = useWords();
  const { text: search, type } = useTyped('stock');
  const [count, setCount] = useState(AT_A_TIME);
  // It is read again with each look at the desk, since orders and the rest of the team change it.
  const { value } = useResource<DeskStock>(`stock?count=${count}&words=${useQuery(search)}`, useDesk().view.now);
  const found = value?.switches ?? [];
  const sections = [...new Set(found.map(({ section }) => section))];
  return (
    <>
      <SearchBox label={words.search} text={search} onType={type} />
      {value && found.length === 0 && <Empty icon="search" title={words.empty} />}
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
      {value?.hasMore && (
        <button type="button" class="button" onClick={() => setCount(count + AT_A_TIME)}>
          {customers.more}
        </button>
      )}
    </>
  );
}

export const stockTab: Tab = {
  id: 'stock',
  icon: 'stock',
  title: { en: 'Stock', th: 'สต็อก' },
  Panel: Stock,
};
