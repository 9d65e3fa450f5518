import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DeskNotice, DeskView } from '../../desk-contract.js';
import { Empty, Section } from '../parts/controls.js';
import { Icon } from '../parts/icon.js';
import { useWords } from '../wording/language.js';
import { BotReply, verbOf } from './actions.js';
import { Conversation } from './conversation.js';
import { useDesk } from './session.js';
import { SteadyShelves } from './steady-shelves.js';
import type { Tab } from './tab.js';
import { Since } from './time.js';

const URGENT_MS = 30 * 60_000;
const DECISIONS = new Set(['/approve', '/reject', '/ready', '/paid', '/done', '/cancel']);

/** A notice outlives its matter, so it loses the decisions that the board no longer offers. */
function stillCurrent(notice: DeskNotice, { orders, bookings, requests }: DeskView): DeskNotice {
  const offered = new Set(
    [...orders, ...bookings, ...requests].flatMap(({ actions }) => actions.map(({ value }) => value)),
  );
  return {
    ...notice,
    choices: notice.choices?.filter(({ value }) => offered.has(value) || !DECISIONS.has(verbOf(value))),
  };
}

/** A fresh urgent notice, such as an emergency, stands above every tab until it is acknowledged. */
export function UrgentNotices(): JSX.Element {
  const words = useWords().inbox;
  const { view } = useDesk();
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const fresh = view.notices.filter(
    ({ id, urgent, at }) => urgent && view.now - at < URGENT_MS && !dismissed.includes(id),
  );
  return (
    <div class="alarms">
      {fresh.map((notice) => (
        <div key={notice.id} class="card notice urgent pinned" role="alert">
          <Icon name="warning" />
          <BotReply reply={stillCurrent(notice, view)} />
          <button
            type="button"
            class="button round quiet"
            aria-label={words.dismiss}
            onClick={() => setDismissed([...dismissed, notice.id])}
          >
            <Icon name="cross" />
          </button>
        </div>
      ))}
    </div>
  );
}

function Inbox(): JSX.Element {
  const words = useWords().inbox;
  const { view } = useDesk();
  const { held, undelivered, notices } = view;
  if (held.length + undelivered.length + notices.length === 0) {
    return (
      <Empty icon="inbox" title={words.empty}>
        <p>{words.emptyHint}</p>
      </Empty>
    );
  }
  return (
    <>
      <SteadyShelves
        shelves={[{ title: words.held, tickets: new Map(held.map((one) => [one.number, <Conversation {...one} />])) }]}
      />
      <Section title={words.undelivered} hint={words.undeliveredHint}>
        {undelivered.map(({ customer, at, text }) => (
          <article class="card notice">
            <p class="about">
              <bdi>{customer}</bdi> <Since at={at} />
            </p>
            <p class="said">{text}</p>
          </article>
        ))}
      </Section>
      <Section title={words.notices}>
        {notices.map((notice) => (
          <article key={notice.id} class={notice.urgent ? 'card notice urgent' : 'card notice'}>
            <p class="about">
              <Since at={notice.at} />
            </p>
            <BotReply reply={stillCurrent(notice, view)} />
          </article>
        ))}
      </Section>
    </>
  );
}

export const inboxTab: Tab = {
  id: 'inbox',
  icon: 'inbox',
  title: { en: 'Inbox', th: 'ข้อความ' },
  Panel: Inbox,
  waiting: ({ undelivered, held }) =>
    undelivered.length +
    held.filter(({ messages }) => messages.findLast(({ from }) => from !== 'bot')?.from !== 'owner').length,
};
