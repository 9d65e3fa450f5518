import type { ComponentChildren, JSX } from 'preact';
import { useWords } from '../wording/language.js';
import { useDesk } from './session.js';
import type { Tab } from './tab.js';

/** The chart always spans these hours, and grows to take in any order outside them. */
const DAYTIME = [8, 17];
const LOW_SHARE = 0.15;

function Figure({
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

function Meter({ share, warnWhenLow }: { share: number; warnWhenLow?: boolean }): JSX.Element {
  return (
    <div class={warnWhenLow && share < LOW_SHARE ? 'meter low' : 'meter'} aria-hidden="true">
      <div style={{ width: `${100 * share}%` }} />
    </div>
  );
}

function OrdersByHour({ counts }: { counts: readonly number[] }): JSX.Element {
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

function Today(): JSX.Element {
  const { today: words, locale } = useWords();
  const { figures } = useDesk().view;
  const { messages, handledAlone, pushesLeft, pushesPerMonth } = figures;
  const whole = (n: number): string => n.toLocaleString(locale);
  const alone = handledAlone / Math.max(1, messages);
  const dollars = figures.llmCostUsd.toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    maximumFractionDigits: 3,
  });
  return (
    <div class="figures">
      <Figure label={words.sales} value={figures.sales} />
      <Figure label={words.orders} value={whole(figures.orders)} />
      <OrdersByHour counts={figures.ordersByHour} />
      <Figure
        label={words.alone}
        value={messages > 0 ? `${Math.round(100 * alone)}%` : '–'}
        note={words.aloneOf(handledAlone, messages)}
      >
        <Meter share={alone} />
      </Figure>
      <Figure label={words.pushes} value={whole(pushesLeft)} note={words.pushesOf(whole(pushesPerMonth))}>
        <Meter share={pushesLeft / Math.max(1, pushesPerMonth)} warnWhenLow />
      </Figure>
      <Figure label={words.llm} value={dollars} note={words.calls(figures.llmCalls)} />
    </div>
  );
}

export const todayTab: Tab = {
  id: 'today',
  icon: 'today',
  title: { en: 'Today', th: 'วันนี้' },
  Panel: Today,
};
