import type { JSX } from 'preact';
import { groupBy } from '../../../../shop/group-by.js';
import { awaitsOwner } from '../../../../shop/order/status.js';
import type { DeskOrder, OrderShelf, ShelfSizes } from '../../desk-contract.js';
import { Empty } from '../parts/controls.js';
import { Icon } from '../parts/icon.js';
import { useWords } from '../wording/language.js';
import { CommandButton } from './actions.js';
import { NewOrder } from './orders/new-order.js';
import { OrderTicket } from './orders/order-ticket.js';
import { BookingTicket, RequestTicket } from './orders/request-ticket.js';
import { useDesk } from './session.js';
import { SteadyShelves, type Shelf } from './steady-shelves.js';
import type { Tab } from './tab.js';

const MORE_AT_A_TIME = 40;

function Board(): JSX.Element {
  const words = useWords().board;
  const { view, run, show, showMore, openSheet } = useDesk();
  const { requests, shelves: sizes } = view;
  const orders = groupBy(view.orders, ({ shelf }) => shelf);

  const more = (shelf: keyof ShelfSizes, shown: number): JSX.Element | undefined => {
    const hidden = (sizes[shelf] ?? 0) - shown;
    const ask = (): void => showMore({ [shelf]: shown + MORE_AT_A_TIME });
    return hidden > 0 ? (
      <button type="button" class="button" onClick={ask}>
        {words.showMore(hidden)}
      </button>
    ) : undefined;
  };
  const ticketsOf = (some: readonly DeskOrder[]): Shelf['tickets'] =>
    new Map(some.map((order) => [order.number, <OrderTicket order={order} />]));
  const shelfOf = (shelf: OrderShelf, extra?: JSX.Element): Shelf => {
    const some = orders.get(shelf) ?? [];
    const footer = some.length > 0 && (more(shelf, some.length) ?? extra) && (
      <>
        {more(shelf, some.length)}
        {extra}
      </>
    );
    return { title: words.shelves[shelf], tickets: ticketsOf(some), size: sizes[shelf], footer };
  };

  const later = orders.get('later') ?? [];
  const laterDays = [...groupBy(later, ({ day }) => day)].map(([day, some], at, all) => ({
    title: `${words.shelves.later} · ${day}`,
    tickets: ticketsOf(some),
    footer: at === all.length - 1 && more('later', later.length),
  }));
  const bookings = view.bookings.filter((booking) => !awaitsOwner(booking));
  const shelves: Shelf[] = [
    {
      title: words.shelves.requests,
      tickets: new Map(requests.map((request) => [request.number, <RequestTicket request={request} />])),
      size: sizes.requests,
      footer: more('requests', requests.length),
    },
    shelfOf('to_make'),
    shelfOf('to_hand_over'),
    shelfOf('to_be_paid'),
    {
      title: words.bookings,
      tickets: new Map(bookings.map((booking) => [booking.number, <BookingTicket booking={booking} />])),
    },
    ...laterDays,
    shelfOf(
      'earlier',
      <CommandButton class="button" onPress={() => run('/clear')}>
        {words.clearOld}
      </CommandButton>,
    ),
    { ...shelfOf('finished'), isFolded: true },
  ];
  const empty = (
    <Empty icon="board" title={words.empty}>
      <p>{words.emptyHint}</p>
    </Empty>
  );
  return (
    <>
      <div class="actions toolbar">
        <button type="button" class="button" onClick={() => openSheet(words.newOrder, <NewOrder />)}>
          <Icon name="plus" />
          {words.newOrder}
        </button>
        <button type="button" class="button" onClick={() => show('history')}>
          <Icon name="search" />
          {words.find}
        </button>
      </div>
      <SteadyShelves shelves={shelves} empty={empty} />
    </>
  );
}

export const boardTab: Tab = {
  id: 'board',
  icon: 'board',
  title: { en: 'Orders', th: 'ออเดอร์' },
  Panel: Board,
  waiting: ({ shelves: { requests = 0, to_make: toMake = 0 } }) => requests + toMake,
};
