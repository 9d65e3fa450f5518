import type { ComponentChildren, JSX } from 'preact';
import { useWords } from '../wording/language.js';

/** The chart always spans these hours, and grows to take in any order outside them. */
const DAYTIME = [8, 17];
const LOW_SHARE = 0.15;

export function Figure({
  label,
  value,
  note,
  children,
}: {
  label: string;
  value: string;
  note?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card figure" aria-label={label}>
      <h2>{label}</h2>
      <b>{value}</b>
      {children}
      {note && <p class="hint">{note}</p>}
    </section>
  );
}

export function Meter({ share, warnWhenLow }: { share: number; warnWhenLow?: boolean }): JSX.Element {
  return (
    <div class={warnWhenLow && share < LOW_SHARE ? 'meter low' : 'meter'} aria-hidden="true">
      <div style={{ width: `${100 * share}%` }} />
    </div>
  );
}

export function OrdersByHour({ counts }: { counts: readonly number[] }): JSX.Element {
  const words = useWords().today;
  const hours = counts.map((orders, hour) => ({ orders, hour }));
  const shown = [...DAYTIME, ...hours.filter(({ orders }) => orders > 0).map(({ hour }) => hour)];
  const most = Math.max(1, ...counts);
  return (
    <section class="card figure wide" aria-label={words.byHour}>
      <h2>{words.byHour}</h2>
      <div class="bars">
        {hours.slice(Math.min(...shown), Math.max(...shown) + 1).map(({ orders, hour }) => (
          <div role="img" aria-label={words.hour(hour, orders)} class={orders === most ? 'peak' : undefined}>
            <b>{orders || ''}</b>
            <i style={{ '--share': orders / most }} />
            <span>{hour}</span>
          </div>
        ))}
      </div>
    </section>
  );
}
