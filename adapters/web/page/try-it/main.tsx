import { type ComponentChildren, type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CustomerEntry } from '../../transcript.js';
import { Desk } from '../desk/desk.js';
import { type DeskSession, useDeskSession } from '../desk/session.js';
import { LanguageSwitch } from '../desk/shop.js';
import { waitingInAll } from '../desk/tabs.js';
import { Badge, Segments } from '../parts/controls.js';
import '../styles/try-it.css';
import { InLanguage, useWords } from '../wording/language.js';
import { Chat } from './chat.js';
import { useConversation } from './conversation.js';
import { Gates } from './gates.js';

type PaneName = 'chat' | 'gates' | 'desk';

/** A narrow screen shows only the pane that is `shown`; a wide one shows all three. */
function Pane({
  name,
  shown,
  children,
}: {
  name: PaneName;
  shown: PaneName;
  children: ComponentChildren;
}): JSX.Element {
  const title = useWords().tryIt.panes[name];
  return (
    <section class={`pane ${name}-pane ${name === shown ? 'shown' : ''}`} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function TryIt({ session }: { session: DeskSession }): JSX.Element {
  const words = useWords().tryIt;
  const { view } = session;
  const conversation = useConversation(session.refresh);
  const [shown, show] = useState<PaneName>('chat');
  const [picked, pick] = useState<string>();

  const judged = conversation.entries.filter((entry): entry is CustomerEntry => 'verdicts' in entry);
  const inspected = judged.find(({ id }) => id === picked) ?? judged.at(-1);
  useEffect(() => pick(undefined), [judged.at(-1)?.id]);
  const inspect = (id: string): void => {
    pick(id);
    show('gates');
  };

  const forOwner = view ? waitingInAll(view) : 0;
  const panes = [
    ['chat', words.panes.chat],
    ['gates', words.panes.gates],
    [
      'desk',
      <>
        {words.panes.desk} <Badge count={forOwner} />
      </>,
    ],
  ] as const;

  return (
    <div class="try-it">
      <header class="masthead">
        <img src="try/assets/icon.svg" alt="" />
        <h1>Continuum</h1>
        <p>{words.tagline}</p>
        <a class="button primary" href="setup">
          {words.setUp}
        </a>
        {view && <LanguageSwitch language={view.language} send={(text) => session.command(text)} />}
      </header>
      <nav>
        <Segments<PaneName> label="Continuum" options={panes} value={shown} onChoose={show} />
      </nav>
      <main>
        <Pane name="chat" shown={shown}>
          <Chat
            shopName={view?.shop.name ?? ''}
            conversation={conversation}
            inspected={inspected?.id}
            onInspect={inspect}
          />
        </Pane>
        <Pane name="gates" shown={shown}>
          <Gates message={inspected} />
        </Pane>
        <Pane name="desk" shown={shown}>
          <div class="desk-frame">
            <Desk session={session} />
          </div>
        </Pane>
      </main>
    </div>
  );
}

function TryItPage(): JSX.Element {
  const session = useDeskSession('try/desk');
  return (
    <InLanguage language={session.view?.language}>
      <TryIt session={session} />
    </InLanguage>
  );
}

render(<TryItPage />, document.body);
