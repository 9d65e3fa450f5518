import type { ComponentChildren, JSX } from 'preact';
import { useWords } from '../wording/language.js';
import { useDesk } from './session.js';

interface TicketProps {
  readonly number: number;
  readonly customer: string;
  readonly tone?: string;
  /** The line under the customer's name. */
  readonly about: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of anything that has a number: an order, a booking, a request, a held conversation. */
export function Ticket({ number, customer, tone = '', about, children }: TicketProps): JSX.Element {
  const words = useWords();
  const { run } = useDesk();
  return (
    <article class={`card ticket ${tone}`} aria-label={`#${number} ${customer}`}>
      <header>
        <span class="number">#{number}</span>
        <div>
          <h3>
            <bdi>{customer}</bdi>
          </h3>
          <p class="about">{about}</p>
        </div>
        <button type="button" class="button quiet" onClick={() => run(`/why ${number}`)}>
          {words.board.why}
        </button>
      </header>
      {children}
    </article>
  );
}
