import { type ComponentChildren, type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../../../judge/vocabulary.js';
import type { Connection, SetupState } from '../../setup-contract.js';
import { CounterCardMaker } from '../line/counter-card.js';
import { useAttempt } from '../line/failures.js';
import { RichMenus } from '../line/rich-menus.js';
import { Segments } from '../parts/controls.js';
import { Icon } from '../parts/icon.js';
import { usePolling } from '../polling.js';
import { get } from '../server.js';
import { InLanguage, useLanguage } from '../wording/language.js';
import { LineStep } from './line-step.js';
import { PairingStep } from './pairing-step.js';
import './setup.css';
import { ShopForm } from './shop-form.js';
import { useSetupWords } from './wording.js';

const POLL_MS = 1500;

/** With no children, it is a step that cannot be taken yet. */
function Step(props: { title: string; isDone: boolean; children: ComponentChildren }): JSX.Element {
  const { title, isDone, children } = props;
  return (
    <li class={`step ${isDone ? 'done' : ''} ${children ? '' : 'later'}`}>
      <section class="stack" aria-label={title}>
        <h2>
          <span class="step-mark">{isDone && <Icon name="check" />}</span>
          {title}
        </h2>
        {children}
      </section>
    </li>
  );
}

function Steps({ state, refresh }: { state: SetupState; refresh: () => Promise<void> }): JSX.Element {
  const words = useSetupWords();
  const { shop, isOnLine, owners, latestOrder, tryItUrl } = state;
  const connection = useAttempt<Connection>();
  const [isNewlyConnected, setNewlyConnected] = useState(false);
  const [hasMenus, setHasMenus] = useState(false);
  const check = (): void => void connection.run(get('api/connection'));
  useEffect(() => {
    if (isOnLine) check();
  }, [isOnLine]);
  const onTried = async (isConnected: boolean): Promise<void> => {
    if (isConnected && !connection.value) setNewlyConnected(true);
    await refresh();
    if (isConnected) check();
  };
  const account = connection.trouble ? undefined : connection.value;
  return (
    <ol>
      <Step title={words.shop.title} isDone={shop !== undefined}>
        {shop ? (
          <p>
            {words.shop.made(shop.name, shop.items)}
            <small>{`${words.shop.keptIn} ${state.folder}`}</small>
          </p>
        ) : (
          <ShopForm onMade={refresh} />
        )}
      </Step>
      <Step title={words.trial.title} isDone={shop !== undefined && (!tryItUrl || latestOrder !== undefined)}>
        {shop && (
          <>
            <p>{tryItUrl ? words.trial.hint : words.trial.over}</p>
            {tryItUrl && (
              <a class="button" href={tryItUrl} target="_blank">
                {words.trial.open}
              </a>
            )}
          </>
        )}
      </Step>
      <Step title={words.line.title} isDone={account?.isActive ?? false}>
        {shop && <LineStep state={state} connection={connection} onCheck={check} onTried={onTried} />}
      </Step>
      <Step title={words.menus} isDone={hasMenus}>
        {account?.isActive && <RichMenus api="api/line" installsAtOnce={isNewlyConnected} onKnown={setHasMenus} />}
      </Step>
      <Step title={words.pairing.title} isDone={owners.length > 0}>
        {account?.isActive && <PairingStep key={owners.join()} owners={owners} />}
      </Step>
      <Step title={words.opening.title} isDone={owners.length > 0 && latestOrder !== undefined}>
        {account && owners.length > 0 && (
          <>
            <p>{latestOrder === undefined ? words.opening.waiting : words.opening.ordered(latestOrder)}</p>
            <CounterCardMaker api="api/line" />
          </>
        )}
      </Step>
    </ol>
  );
}

function Page({ onLanguage }: { onLanguage: (language: Language) => void }): JSX.Element {
  const words = useSetupWords();
  const { value: state, connection, refresh } = usePolling<SetupState>('api/state', POLL_MS);
  const languages = [
    ['th', 'ไทย'],
    ['en', 'English'],
  ] as const;
  return (
    <main class="setup">
      <header>
        <img src="assets/icon.svg" alt="" />
        <h1>{words.title}</h1>
        <Segments<Language> label={words.language} options={languages} value={useLanguage()} onChoose={onLanguage} />
      </header>
      {connection === 'lost' && <p class="trouble">{words.lost}</p>}
      {state && <Steps state={state} refresh={refresh} />}
    </main>
  );
}

function SetupPage(): JSX.Element {
  const [language, setLanguage] = useState<Language>();
  return (
    <InLanguage language={language}>
      <Page onLanguage={setLanguage} />
    </InLanguage>
  );
}

render(<SetupPage />, document.body);
