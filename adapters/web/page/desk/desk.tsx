import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Reply } from '../../../../memory/messages.js';
import type { DeskNotice, DeskView } from '../../desk-contract.js';
import { Problem } from '../parts/entry.js';
import { Sheet } from '../parts/sheet.js';
import { guardTaps } from '../parts/tap-guard.js';
import { useWords } from '../wording/language.js';
import { BotReply, verbOf } from './actions.js';
import { toastOf, ToastView, type Toast } from './answer.js';
import { boardTab } from './board.js';
import { Header } from './header.js';
import { inboxTab, UrgentNotices } from './inbox.js';
import { PageTitle, TabBar } from './navigation.js';
import { DeskContext, type DeskSession, type OpenDesk } from './session.js';
import { tabsFor } from './tabs.js';

/** However short their answers are, they are to be read, or copied. */
const ANSWERED_IN_A_SHEET = new Set(['/why', '/invite']);

interface DeskProps {
  readonly session: DeskSession;
  /** Absent on the try-it page, where nobody signs in and no alert is at stake. */
  readonly onSignOut?: () => void;
}

function useNewNotice(view: DeskView, announce: (notice: DeskNotice) => void): void {
  const before = useRef(view);
  useEffect(() => {
    const [newest] = view.notices;
    if (newest && before.current.notices.every(({ id }) => id !== newest.id)) announce(newest);
    before.current = view;
  }, [view]);
}

function LoadedDesk({ session, view, onSignOut }: DeskProps & { view: DeskView }): JSX.Element {
  const words = useWords();
  const [chosen, show] = useState(boardTab.id);
  const [toast, setToast] = useState<Toast>();
  const [sheet, setSheet] = useState<{ label: string; content: ComponentChildren }>();
  const [root, panel] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => (root.current ? guardTaps(root.current) : undefined), []);
  useLayoutEffect(() => {
    panel.current?.scrollTo(0, 0);
  }, [chosen]);
  // What rang the bell may be on another tab, or below the fold. An urgent notice has a place of its own.
  useNewNotice(view, ({ text, urgent }) => {
    if (text && !urgent) setToast((shown) => (shown?.isBad || shown?.undo ? shown : { text }));
  });

  const closeSheet = (): void => setSheet(undefined);
  const spread = (replies: readonly Reply[]): void =>
    setSheet({ label: words.inbox.notices, content: replies.map((reply) => <BotReply key={reply} reply={reply} />) });
  const present: OpenDesk['present'] = (replies) => {
    // With no replies it has been taken in, and is answered too late or elsewhere.
    const brief = replies.length === 0 ? { text: words.saved } : toastOf(replies);
    setToast(brief);
    if (brief) closeSheet();
    else spread(replies);
  };
  const ask: OpenDesk['ask'] = async (text, isTyped) => {
    const replies = await session.command(text, isTyped);
    setToast((shown) => (replies ? (shown?.isBad ? undefined : shown) : { text: words.noAnswer, isBad: true }));
    return replies;
  };
  const run: OpenDesk['run'] = async (text, isTyped) => {
    const replies = await ask(text, isTyped);
    if (!replies) return false;
    const [verb, [first]] = [verbOf(text), replies];
    if (first && (isTyped || ANSWERED_IN_A_SHEET.has(verb))) spread(replies);
    else if (first?.choices?.some(({ value }) => verbOf(value) === '/release')) {
      // Whoever takes a conversation over wants to see it, and to go on typing.
      show(inboxTab.id);
      closeSheet();
      setToast({ text: first.text });
    } else present(replies);
    return true;
  };

  const tabs = tabsFor(view);
  const current = tabs.find(({ id }) => id === chosen) ?? boardTab;
  const desk: OpenDesk = {
    ...session,
    view,
    tabs,
    show,
    toast: (text) => setToast({ text }),
    openSheet: (label, content) => setSheet({ label, content }),
    closeSheet,
    run,
    ask,
    present,
    onSignOut,
  };
  return (
    <DeskContext.Provider value={desk}>
      <div class="desk" ref={root}>
        <Header lost={session.connection === 'lost'} remindOfSound={onSignOut !== undefined} />
        <TabBar current={current} />
        <div class="panel" ref={panel}>
          <UrgentNotices />
          <PageTitle tab={current} />
          <current.Panel />
        </div>
        <ToastView toast={toast} onDone={() => setToast(undefined)} />
        {sheet && (
          <Sheet label={sheet.label} onClose={closeSheet}>
            {sheet.content}
            <Problem>{toast?.isBad && toast.text}</Problem>
          </Sheet>
        )}
      </div>
    </DeskContext.Provider>
  );
}

export function Desk(props: DeskProps): JSX.Element {
  const words = useWords();
  const { view, connection } = props.session;
  if (view) return <LoadedDesk {...props} view={view} />;
  return (
    <p class="empty" role="status">
      {connection === 'lost' ? words.lost : words.loading}
    </p>
  );
}
