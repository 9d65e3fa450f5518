import type { JSX } from 'preact';
import type { DeskBooking, DeskOrder, DeskRequest } from '../../desk-contract.js';
import { Empty, Section } from '../parts/controls.js';
import { Icon } from '../parts/icon.js';
import { CardLines } from '../parts/reply.js';
import { useWords } from '../wording/language.js';
import { Actions } from './actions.js';
import { useDesk } from './session.js';
import type { Tab } from './tab.js';
import { Ticket } from './ticket.js';
import { Since, useShopClock } from './time.js';

function Slip({ imageId, seenBefore }: DeskOrder['slips'][number]): JSX.Element {
  const words = useWords().board;
  const url = useDesk().imageUrl(imageId);
  return (
    <a class={seenBefore ? 'slip seen' : 'slip'} href={url} target="_blank" rel="noreferrer">
      <img src={url} alt="" loading="lazy" />
      <span>
        <b>
          {seenBefore && <Icon name="warning" />} {seenBefore ? words.seenBefore : words.slip}
        </b>
        <small>{words.slipHint}</small>
      </span>
    </a>
  );
}

function OrderLines({ order }: { order: DeskOrder }): JSX.Element {
  return (
    <div class={order.allergic ? 'lines allergic' : 'lines'}>
      <CardLines card={order.card} />
    </div>
  );
}

function Order({ order }: { order: DeskOrder }): JSX.Element {
  const words = useWords().board;
  const { status, stage, payment } = order;
  const accepted = stage !== 'to_approve' && stage !== 'called_off';
  const tag = accepted ? words.payment[payment] : words.status[status];
  const about = (
    <>
      <Since at={order.placedAt} />
      <span class={accepted && payment === 'paid' ? 'tag good' : 'tag'}>{tag}</span>
    </>
  );
  return (
    <Ticket number={order.number} customer={order.customer} tone={status} about={about}>
      <OrderLines order={order} />
      {order.slips.map((slip) => (
        <Slip key={slip.imageId} {...slip} />
      ))}
      <Actions actions={order.actions} />
    </Ticket>
  );
}

function Sitting({ booking: { at, people, allergies } }: { booking: DeskBooking }): JSX.Element {
  const words = useWords().board;
  const [time, day] = [useShopClock('time'), useShopClock('day')];
  return (
    <>
      <p class="booked">
        <b>{time(at)}</b> {day(at)} · {words.people(people)}
      </p>
      {allergies && (
        <div class="lines allergic">
          <p class="footnote">{allergies}</p>
        </div>
      )}
    </>
  );
}

function Booking({ booking }: { booking: DeskBooking }): JSX.Element {
  const { number, customer, status, actions } = booking;
  return (
    <Ticket number={number} customer={customer} tone={status} about={useWords().board.status[status]}>
      <Sitting booking={booking} />
      <Actions actions={actions} />
    </Ticket>
  );
}

/** An order or a booking that needs approval has its request's number, and is shown inside it. */
function Request({
  request: { number, customer, openedAt, text, card, actions },
}: {
  request: DeskRequest;
}): JSX.Element {
  const { orders, bookings } = useDesk().view;
  const order = orders.find((one) => one.number === number);
  const booking = bookings.find((one) => one.number === number);
  return (
    <Ticket number={number} customer={customer} tone="awaiting_owner" about={<Since at={openedAt} />}>
      <p class="said">{text.replace(`#${number} `, '')}</p>
      {order && <OrderLines order={order} />}
      {card && (
        <div class="lines">
          <CardLines card={card} />
        </div>
      )}
      {booking && <Sitting booking={booking} />}
      <Actions actions={actions} />
    </Ticket>
  );
}

function Board(): JSX.Element {
  const words = useWords().board;
  const { view } = useDesk();
  const { requests } = view;
  const notRequested = ({ number }: { number: number }): boolean =>
    requests.every((request) => request.number !== number);
  const orders = view.orders.filter(notRequested);
  const bookings = view.bookings.filter(notRequested);
  const tickets = (chosen: readonly DeskOrder[]): JSX.Element[] =>
    chosen.map((order) => <Order key={order.number} order={order} />);
  const finished = orders.filter(({ isOpen }) => !isOpen);
  // Oldest first, as a kitchen works; a new order then never moves a button under the thumb.
  const open = orders.filter(({ isOpen }) => isOpen).reverse();
  return (
    <>
      {open.length + bookings.length + requests.length === 0 && (
        <Empty icon="board" title={words.empty}>
          <p>{words.emptyHint}</p>
        </Empty>
      )}
      <Section title={words.waiting}>
        {requests.map((request) => (
          <Request key={request.number} request={request} />
        ))}
      </Section>
      <Section title={words.toMake}>
        {tickets(open.filter(({ stage }) => stage === 'to_make' || stage === 'to_approve'))}
      </Section>
      <Section title={words.ready}>
        {tickets(open.filter(({ stage }) => stage === 'to_hand_over' || stage === 'handed_over'))}
      </Section>
      <Section title={words.bookings}>
        {bookings.map((booking) => (
          <Booking key={booking.number} booking={booking} />
        ))}
      </Section>
      {finished.length > 0 && (
        <details class="section">
          <summary>
            {words.finished} <span>{finished.length}</span>
          </summary>
          <div class="cards">{tickets(finished)}</div>
        </details>
      )}
    </>
  );
}

export const boardTab: Tab = {
  id: 'board',
  icon: 'board',
  title: { en: 'Orders', th: 'ออเดอร์' },
  Panel: Board,
  waiting: ({ requests, orders }) => requests.length + orders.filter(({ stage }) => stage === 'to_make').length,
};
