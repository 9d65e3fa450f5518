import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DeskCustomer, DeskCustomers } from '../../people-contract.js';
import { Empty } from '../parts/controls.js';
import { Icon } from '../parts/icon.js';
import { SearchBox, useQuery } from '../parts/search-box.js';
import { useWords } from '../wording/language.js';
import { Actions } from './actions.js';
import { FoundOrders } from './books/history.js';
import { useResource } from './resource.js';
import { useDesk } from './session.js';
import { Since } from './time.js';

const AT_A_TIME = 30;

function Customer({ customer: { id, threadId, name, isBlocked } }: { customer: DeskCustomer }): JSX.Element {
  const words = useWords().customers;
  const inChat = [
    { label: words.write, value: `/reply @${threadId}` },
    isBlocked
      ? { label: words.unblock, value: `/unblock @${id}` }
      : { label: words.block, value: `/block @${threadId}` },
  ];
  const actions = [{ label: words.memory, value: `/memory @${id}` }, ...(threadId ? inChat : [])];
  return (
    <>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <Actions actions={actions} />
      <FoundOrders words={`@${id}`} nothing={<p class="hint">{words.noOrders}</p>} />
    </>
  );
}

/** Everybody who has written to the shop, whether or not they ordered. */
export function Customers(): JSX.Element {
  const words = useWords().customers;
  const { openSheet } = useDesk();
  const [search, setSearch] = useState('');
  const [count, setCount] = useState(AT_A_TIME);
  const { value, isLoading } = useResource<DeskCustomers>(`people/customers?count=${count}&name=${useQuery(search)}`);
  return (
    <>
      <SearchBox label={words.search} text={search} onType={setSearch} />
      {value?.customers.length === 0 && <Empty icon="team" title={search ? words.nobodyFound : words.nobody} />}
      <div class="card list" role="group" aria-label={words.title} aria-busy={isLoading}>
        {value?.customers.map((customer) => (
          <button
            key={customer.id}
            type="button"
            class="list-row"
            onClick={() => openSheet(customer.name, <Customer customer={customer} />)}
          >
            <div>
              <bdi>{customer.name}</bdi> {customer.isBlocked && <span class="tag bad">{words.blocked}</span>}
            </div>
            <small>
              <Since at={customer.wroteAt} />
            </small>
            <Icon name="next" />
          </button>
        ))}
      </div>
      {value?.hasMore && (
        <button type="button" class="button" onClick={() => setCount(count + AT_A_TIME)}>
          {words.more}
        </button>
      )}
    </>
  );
}
