import type { JSX } from 'preact';
import { Icon } from '../parts/icon.js';
import { useWords } from '../wording/language.js';
import { CommandButton } from './actions.js';
import { useBell } from './bell.js';
import { useDesk } from './session.js';
import { BANNERS } from './tabs.js';

/** `remindOfSound`: this page may be the only place where alerts arrive, so silence deserves a warning. */
export function Header({ lost, remindOfSound }: { lost: boolean; remindOfSound: boolean }): JSX.Element {
  const { header: words, lost: lostWords } = useWords();
  const { view, ask } = useDesk();
  const bell = useBell(view);
  const { name, open, paused, busyMinutes } = view.shop;
  return (
    <header class="desk-top">
      <div class="bar">
        <div class="who">
          <h2>{name}</h2>
          <p class={open ? 'state open' : 'state'}>
            {open ? words.open : words.closed}
            {busyMinutes > 0 && ` · ${words.busy(busyMinutes)}`}
          </p>
        </div>
        <button
          type="button"
          role="switch"
          class="button round bell"
          aria-label={words.sound}
          title={words.sound}
          aria-checked={bell.on}
          onClick={bell.toggle}
        >
          <Icon name={bell.on ? 'sound' : 'muted'} />
        </button>
        <CommandButton class={paused ? 'button primary' : 'button'} onPress={() => ask(paused ? '/resume' : '/pause')}>
          <Icon name={paused ? 'play' : 'pause'} />
          {paused ? words.resume : words.pause}
        </CommandButton>
      </div>
      {lost && (
        <p class="banner bad" role="alert">
          <Icon name="warning" />
          {lostWords}
        </p>
      )}
      {paused && (
        <p class="banner" role="status">
          <Icon name="pause" />
          {words.paused}
        </p>
      )}
      {remindOfSound && !bell.on && (
        <button type="button" class="banner" onClick={bell.toggle}>
          <span>{words.silent}</span>
          <b>{words.turnOn}</b>
        </button>
      )}
      {BANNERS.map((Banner) => (
        <Banner />
      ))}
    </header>
  );
}
