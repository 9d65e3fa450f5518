import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../parts/icon.js';
import { useWords } from '../wording/language.js';

/** A little longer than there is to undo a tap. */
const HANDS_OFF_MS = 6500;

export interface Shelf {
  readonly title: string;
  /** By the number of the order, booking, request or chat. */
  readonly tickets: ReadonlyMap<number, JSX.Element>;
  /** How many there are, where only some are shown. */
  readonly size?: number;
  readonly footer?: ComponentChildren;
  /** It holds no work, so it is shut until somebody opens it. */
  readonly isFolded?: boolean;
}

interface Arrangement {
  readonly shelves: readonly Shelf[];
  readonly heights: ReadonlyMap<number, number>;
}

/**
 * Tickets stay where they are for as long as a hand is at work on them, and are sorted afresh once it has left.
 * Meanwhile each shows what is true now, one that has gone leaves its space, and a new one waits at the bottom.
 */
export function SteadyShelves({
  shelves,
  empty,
}: {
  shelves: readonly Shelf[];
  empty?: ComponentChildren;
}): JSX.Element {
  const words = useWords().board;
  const [held, hold] = useState<Arrangement>();
  const root = useRef<HTMLDivElement>(null);
  const timer = useRef<number>();
  useEffect(() => () => clearTimeout(timer.current), []);

  const touch = ({ target }: Event): void => {
    clearTimeout(timer.current);
    // "Show more" asks for a new arrangement.
    if ((target as Element).closest('.shelf-footer')) return hold(undefined);
    timer.current = setTimeout(() => hold(undefined), HANDS_OFF_MS);
    const places = [...(root.current?.querySelectorAll<HTMLElement>('[data-number]') ?? [])];
    const heights = new Map(
      places.map((place) => [Number(place.dataset.number), place.getBoundingClientRect().height]),
    );
    hold((already) => already ?? { shelves, heights });
  };

  const tickets = new Map(shelves.flatMap((shelf) => [...shelf.tickets]));
  const arrived = [...tickets].filter(([number]) => !held?.heights.has(number));
  const arranged: readonly Shelf[] = held
    ? [...held.shelves, { title: words.justIn, tickets: new Map(arrived) }]
    : shelves;
  const shown = arranged.filter((shelf) => shelf.tickets.size > 0);
  const placeOf = (number: number): JSX.Element => (
    <div key={number} class="place" data-number={number} style={{ minHeight: held?.heights.get(number) }}>
      {tickets.get(number) ?? (
        <p class="card gone">
          <Icon name="check" /> {words.dealtWith(number)}
        </p>
      )}
    </div>
  );
  return (
    <div class="steady" ref={root} onPointerDown={touch} onInput={touch}>
      {shown.every(({ isFolded }) => isFolded) && empty}
      {shown.map(({ title, tickets: placed, size = placed.size, footer, isFolded }) => {
        const [Frame, Title] = isFolded ? (['details', 'summary'] as const) : (['section', 'h2'] as const);
        return (
          <Frame key={title} class="section" aria-label={title}>
            <Title>
              {title} <span>{size}</span>
            </Title>
            <div class="cards">{[...placed.keys()].map(placeOf)}</div>
            {footer && <div class="actions shelf-footer">{footer}</div>}
          </Frame>
        );
      })}
    </div>
  );
}
