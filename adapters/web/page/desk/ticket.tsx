import type { ComponentChildren, JSX } from 'preact';
import { useWords } from '../wording/language.js';
import { CommandButton } from './actions.js';
import { useDesk } from './session.js';

interface TicketProps {
  readonly number: number;
  readonly customer: string;
  readonly tone?: string;
  /** The line under the customer's name. */
  readonly about: ComponentChildren;
  /** What stands at the top right, in place of "Why?". */
  readonly corner?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of anything that has a number: an order, a booking, a request, a held conversation. */
export function Ticket({ number, customer, tone = '', about, corner, children }: TicketProps): JSX.Element {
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
        {corner ?? (
          <CommandButton class="button quiet" onPress={() => run(`/why ${number}`)}>
            {words.board.why}
          </CommandButton>
        )}
      </header>
      {children}
    </article>
  );
}
