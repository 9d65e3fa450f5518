import type { JSX } from 'preact';
import type { Language } from '../../../../judge/vocabulary.js';
import { MAX_TEXT_LENGTH } from '../../../../memory/messages.js';
import { AlertSwitch } from '../alerts/alert-switch.js';
import { Caption, Segments, Switch } from '../parts/controls.js';
import { Entry } from '../parts/entry.js';
import { useWords } from '../wording/language.js';
import { PagesUnder } from './navigation.js';
import { useDesk } from './session.js';
import type { Tab } from './tab.js';

const BUSY_MINUTES = [0, 15, 30, 45, 60];
const languages = [
  ['th', <span lang="th">ไทย</span>],
  ['en', <span lang="en">English</span>],
] as const;

export function LanguageSwitch({
  language,
  send,
}: {
  language: Language;
  send: (command: string) => void;
}): JSX.Element {
  return (
    <Segments<Language>
      label={useWords().shop.language}
      options={languages}
      value={language}
      onChoose={(chosen) => send(`/language ${chosen}`)}
    />
  );
}

function Shop(): JSX.Element {
  const words = useWords().shop;
  const { view, run, ask, onSignOut } = useDesk();
  const { closedEarly, busyMinutes } = view.shop;
  return (
    <div class="column">
      <PagesUnder tab="shop" />
      {onSignOut && <AlertSwitch language={view.language} />}
      <section class="card">
        <Caption title={words.busy} hint={words.busyHint} />
        <Segments
          label={words.busy}
          options={BUSY_MINUTES.map((minutes) => [minutes, minutes || words.normal])}
          value={busyMinutes}
          onChoose={(minutes) => run(`/busy ${minutes}`)}
        />
      </section>
      <section class="card setting">
        <Caption title={words.orders} hint={words.ordersHint} />
        <Switch label={words.orders} on={!closedEarly} onToggle={() => run(closedEarly ? '/open' : '/close')} />
      </section>
      <section class="card setting">
        <h2>{words.language}</h2>
        <LanguageSwitch language={view.language} send={ask} />
      </section>
      <section class="card">
        <Caption title={words.command} hint={words.commandHint} />
        <Entry label={words.command} longest={MAX_TEXT_LENGTH} keptAs="command" onSubmit={(text) => run(text, true)} />
      </section>
      {onSignOut && (
        <button type="button" class="button danger" onClick={onSignOut}>
          {words.signOut}
        </button>
      )}
    </div>
  );
}

export const shopTab: Tab = {
  id: 'shop',
  icon: 'shop',
  title: { en: 'Shop', th: 'ร้าน' },
  Panel: Shop,
};
