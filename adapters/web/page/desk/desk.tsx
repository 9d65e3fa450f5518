import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DeskNotice, DeskView } from '../../desk-contract.js';
import { useWords } from '../wording/language.js';
import { answerOf, AnswerView, type Answer } from './answer.js';
import { boardTab } from './board.js';
import { Header } from './header.js';
import { UrgentNotices } from './inbox.js';
import { PageTitle, TabBar } from './navigation.js';
import { DeskContext, type DeskSession, type OpenDesk } from './session.js';
import { tabsFor } from './tabs.js';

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
  const [chosen, setTab] = useState(boardTab.id);
  const [answer, setAnswer] = useState<Answer>();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [chosen]);
  const { view, connection, command } = session;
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

  const tabs = tabsFor(view);
  const current = tabs.find(({ id }) => id === chosen) ?? boardTab;
  const toast = (text: string): void => setAnswer({ kind: 'toast', text });
  return (
    <DeskContext.Provider value={{ ...session, view, tabs, show: setTab, toast, run, ask, onSignOut }}>
      <div class="desk">
        <Header lost={connection === 'lost'} remindOfSound={onSignOut !== undefined} />
        <TabBar current={current} />
        <div class="panel" ref={panel}>
          <UrgentNotices />
          <PageTitle tab={current} />
          <current.Panel />
        </div>
        <AnswerView answer={answer} onDone={() => setAnswer(undefined)} />
      </div>
    </DeskContext.Provider>
  );
}
