import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DeskNotice, DeskView } from '../../desk-contract.js';
import { Badge } from '../parts/controls.js';
import { Icon } from '../parts/icon.js';
import { useWords } from '../wording/language.js';
import { answerOf, AnswerView, type Answer } from './answer.js';
import { Board } from './board.js';
import { Header } from './header.js';
import { Inbox, UrgentNotices } from './inbox.js';
import { Memory } from './memory.js';
import { DeskContext, type DeskSession, type OpenDesk } from './session.js';
import { Shop } from './shop.js';
import { Stock } from './stock.js';
import { Today } from './today.js';

const panels = { board: Board, inbox: Inbox, stock: Stock, today: Today, memory: Memory, shop: Shop };
type Tab = keyof typeof panels;
const tabs = Object.keys(panels) as Tab[];

/** How much on each tab waits for this person. */
export function waiting({ orders, requests, held, undelivered, doubts }: DeskView): Partial<Record<Tab, number>> {
  return {
    board: requests.length + orders.filter(({ stage, isOpen }) => isOpen && stage === 'to_make').length,
    inbox:
      undelivered.length +
      held.filter(({ messages }) => messages.findLast(({ from }) => from !== 'bot')?.from !== 'owner').length,
    memory: doubts,
  };
}

function useNewNotice(view: DeskView | undefined, announce: (notice: DeskNotice) => void): void {
  const before = useRef(view);
  useEffect(() => {
    const newest = view?.notices[0];
    if (newest && before.current?.notices.every(({ id }) => id !== newest.id)) announce(newest);
    before.current = view;
  }, [view]);
}

/** `onSignOut` is absent on the try-it page, where nobody signs in and no alert is at stake. */
export function Desk({ session, onSignOut }: { session: DeskSession; onSignOut?: () => void }): JSX.Element {
  const words = useWords();
  const [chosen, setTab] = useState<Tab>('board');
  const [answer, setAnswer] = useState<Answer>();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [chosen]);
  const { view, connection, command, imageUrl } = session;
  // What rang the bell may be on another tab, or below the fold. An urgent notice has a place of its own.
  useNewNotice(view, ({ text, urgent }) => {
    if (text && !urgent) setAnswer((shown) => (shown && shown.kind !== 'toast' ? shown : { kind: 'toast', text }));
  });
  if (!view)
    return (
      <p class="empty" role="status">
        {connection === 'lost' ? words.lost : words.loading}
      </p>
    );

  const ask: OpenDesk['ask'] = async (text) => {
    const replies = await command(text);
    if (!replies) setAnswer({ kind: 'failed' });
    return replies;
  };
  const run: OpenDesk['run'] = async (text) => {
    const replies = await ask(text);
    if (!replies) return false;
    setAnswer(text.startsWith('/why') ? { kind: 'sheet', replies } : answerOf(replies));
    // Whoever takes a conversation over wants to see it.
    if (/^\/(hold|reply) /.test(text)) setTab('inbox');
    return true;
  };

  const allowed = tabs.filter((tab) => tab !== 'memory' || view.role === 'owner');
  const current = allowed.includes(chosen) ? chosen : 'board';
  const Panel = panels[current];
  const counts = waiting(view);
  return (
    <DeskContext.Provider value={{ view, run, ask, imageUrl }}>
      <div class="desk">
        <Header lost={connection === 'lost'} remindOfSound={onSignOut !== undefined} />
        <nav class="tabs" aria-label={words.desk}>
          {allowed.map((tab) => (
            <button key={tab} type="button" aria-current={tab === current && 'page'} onClick={() => setTab(tab)}>
              <Icon name={tab} />
              {words.tabs[tab]}
              <Badge count={counts[tab] ?? 0} />
            </button>
          ))}
        </nav>
        <div class="panel" ref={panel}>
          <UrgentNotices />
          <Panel onSignOut={onSignOut} />
        </div>
        <AnswerView answer={answer} onDone={() => setAnswer(undefined)} />
      </div>
    </DeskContext.Provider>
  );
}
