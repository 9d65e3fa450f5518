import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DeskHistory } from '../../../books-contract.js';
import type { DeskOrder } from '../../../desk-contract.js';
import { Empty } from '../../parts/controls.js';
import { SearchBox, useQuery } from '../../parts/search-box.js';
import { useTyped } from '../../parts/typed.js';
import { useWords } from '../../wording/language.js';
import { OrderStanding, OrderTicket } from '../orders/order-ticket.js';
import { useResource } from '../resource.js';
import type { Tab } from '../tab.js';

/** One line, which opens into the whole ticket. */
function Found({ order, startsOpen }: { order: DeskOrder; startsOpen: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(startsOpen);
  const { number, customer, day, card } = order;
  if (isOpen) return <OrderTicket order={order} />;
  return (
    <button type="button" class="card found" onClick={() => setOpen(true)}>
      <b>
        #{number} <bdi>{customer}</bdi>
      </b>
      <b>{card.total?.amount}</b>
      <small>
        {day} · {card.rows.map(({ label }) => label).join(', ')}
      </small>
      <OrderStanding order={order} />
    </button>
  );
}

function Results({ query, before, nothing }: { query: string; before?: number; nothing?: JSX.Element }): JSX.Element {
  const { books: words, loading } = useWords();
  const [goesOn, goOn] = useState(false);
  const { value: page } = useResource<DeskHistory>(`books/history?words=${query}${before ? `&before=${before}` : ''}`);
  if (!page) return <p class="empty">{loading}</p>;
  const { orders, next } = page;
  if (orders.length === 0 && nothing) return nothing;
  return (
    <>
      {orders.map((order) => (
        <Found key={order.number} order={order} startsOpen={orders.length === 1 && !before} />
      ))}
      {next && goesOn && <Results query={query} before={next} />}
      {next && !goesOn && (
        <button type="button" class="button" onClick={() => goOn(true)}>
          {words.older}
        </button>
      )}
    </>
  );
}

/** `words` is as the owner may type it after `/find`. */
export function FoundOrders({ words, nothing }: { words: string; nothing: JSX.Element }): JSX.Element {
  const query = useQuery(words);
  return <Results key={query} query={query} nothing={nothing} />;
}

function History(): JSX.Element {
  const { text, type } = useTyped('history');
  const words = useWords().books;
  return (
    <div class="column">
      <SearchBox label={words.search} text={text} onType={type} />
      <FoundOrders
        words={text}
        nothing={
          <Empty icon="search" title={words.nothingFound}>
            <p>{words.searchHint}</p>
          </Empty>
        }
      />
    </div>
  );
}

export const historyTab: Tab = {
  id: 'history',
  icon: 'search',
  title: { en: 'Find an order', th: 'ค้นหาออเดอร์' },
  under: {
    tab: 'books',
    hint: { en: 'Past and present, by number, name, phone or day', th: 'ทั้งเก่าและใหม่ ค้นจากเลข ชื่อ เบอร์โทร หรือวันที่' },
  },
  Panel: History,
};
