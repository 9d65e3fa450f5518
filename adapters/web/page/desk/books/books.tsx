import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card, CardRow } from '../../../../../memory/messages.js';
import type { DeskReport, DeskTakings } from '../../../books-contract.js';
import { Empty, Segments } from '../../parts/controls.js';
import { Icon } from '../../parts/icon.js';
import { CardLines } from '../../parts/reply.js';
import { useWords } from '../../wording/language.js';
import { Figure, OrdersByHour } from '../figures.js';
import { PagesUnder } from '../navigation.js';
import { PrintButtons } from '../print.js';
import { useResource, type Resource } from '../resource.js';
import { useDesk } from '../session.js';
import type { Tab } from '../tab.js';
import { DaysPicker } from './days-picker.js';

/** A report of today or tomorrow follows the orders as they change. A longer one is too much work for that. */
function useReport<T>(name: 'takings' | 'prep', days: string): Resource<T> {
  const { changedAt } = useDesk().view;
  return useResource<T>(`books/${name}?days=${encodeURIComponent(days)}`, /^to(day|morrow)$/.test(days) && changedAt);
}

/** A box for each heading, with the rows under it. */
function Parts({ card: { rows, footnotes = [] } }: { card: Card }): JSX.Element {
  const parts: { title: string; rows: CardRow[] }[] = [];
  for (const row of rows) {
    if (row.heading) parts.push({ title: row.label, rows: [] });
    else parts.at(-1)?.rows.push(row);
  }
  return (
    <>
      {parts.map((part) => (
        <section key={part.title} class="card report" aria-label={part.title}>
          <h2>{part.title}</h2>
          <CardLines card={part} />
        </section>
      ))}
      {footnotes.map((note) => (
        <p class="hint">{note}</p>
      ))}
    </>
  );
}

function Takings(): JSX.Element {
  const { books: words, loading } = useWords();
  const { api, view } = useDesk();
  const [days, setDays] = useState('today');
  const { value: report, isLoading } = useReport<DeskTakings>('takings', days);
  const presets = [
    ['today', words.today],
    ['yesterday', words.yesterday],
    ['7 days', words.week],
    ['this month', words.month],
  ] as const;
  const figures =
    report?.card.rows.slice(
      0,
      report.card.rows.findIndex(({ heading }) => heading),
    ) ?? [];
  return (
    <>
      <DaysPicker presets={presets} days={days} period={report} onChoose={setDays} />
      {!report && <p class="empty">{isLoading ? loading : words.badDays}</p>}
      {report && (
        <div class="column" aria-busy={isLoading}>
          <h2 class="report-title">{report.card.title}</h2>
          <div class="figures">
            {figures.map(({ label, amount = '', detail }) => (
              <Figure label={label} value={amount} note={detail} />
            ))}
          </div>
          <Parts card={report.card} />
          {report.ordersByHour.some(Boolean) && <OrdersByHour counts={report.ordersByHour} />}
          {view.role === 'owner' && (
            <a class="button" download href={`${api}/books/sheet?days=${report.from}..${report.to}`}>
              <Icon name="download" />
              {words.download}
            </a>
          )}
          <PrintButtons card={report.card} />
        </div>
      )}
    </>
  );
}

function Prep(): JSX.Element {
  const { books: words, loading } = useWords();
  const [days, setDays] = useState('tomorrow');
  const { value: report, isLoading } = useReport<DeskReport>('prep', days);
  const presets = [
    ['today', words.today],
    ['tomorrow', words.tomorrow],
    ['next week', words.nextWeek],
  ] as const;
  return (
    <>
      <DaysPicker presets={presets} days={days} period={report} onChoose={setDays} />
      {!report && <p class="empty">{isLoading ? loading : words.badDays}</p>}
      {report?.card.rows.length === 0 && <Empty icon="check" title={words.nothingToMake} />}
      {report && report.card.rows.length > 0 && (
        <div class="column" aria-busy={isLoading}>
          <h2 class="report-title">{report.card.title}</h2>
          <Parts card={report.card} />
          <PrintButtons card={report.card} />
        </div>
      )}
    </>
  );
}

function Books(): JSX.Element {
  const words = useWords().books;
  const [shown, show] = useState<'takings' | 'prep'>('takings');
  const reports = [
    ['takings', words.takings],
    ['prep', words.prep],
  ] as const;
  return (
    <div class="column">
      <Segments label={words.report} options={reports} value={shown} onChoose={show} />
      {shown === 'takings' ? <Takings /> : <Prep />}
      <PagesUnder tab="books" />
    </div>
  );
}

export const booksTab: Tab = { id: 'books', icon: 'today', title: { en: 'Books', th: 'บัญชี' }, Panel: Books };
