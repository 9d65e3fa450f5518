import type { JSX } from 'preact';
import type { DeskBooking, DeskRequest } from '../../../desk-contract.js';
import { CardLines } from '../../parts/reply.js';
import { useWords } from '../../wording/language.js';
import { Actions } from '../actions.js';
import { useDesk } from '../session.js';
import { Ticket } from '../ticket.js';
import { Since, useShopClock } from '../time.js';
import { OrderBody } from './order-body.js';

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

export function BookingTicket({ booking }: { booking: DeskBooking }): JSX.Element {
  const { number, customer, status, actions } = booking;
  return (
    <Ticket number={number} customer={customer} tone={status} about={useWords().board.status[status]}>
      <Sitting booking={booking} />
      <Actions actions={actions} />
    </Ticket>
  );
}

/** An order or a booking that needs approval has its request's number, and is shown inside it. */
export function RequestTicket({ request }: { request: DeskRequest }): JSX.Element {
  const { number, customer, openedAt, text, order, card, actions } = request;
  const booking = useDesk().view.bookings.find((one) => one.number === number);
  return (
    <Ticket number={number} customer={customer} tone="awaiting_owner" about={<Since at={openedAt} />}>
      <p class="said">{text.replace(`#${number} `, '')}</p>
      {order && <OrderBody order={order} />}
      {card && (
        <div class="lines">
          <CardLines card={card} />
        </div>
      )}
      {booking && <Sitting booking={booking} />}
      <Actions actions={actions} resumes />
    </Ticket>
  );
}
