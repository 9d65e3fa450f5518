import type { JSX } from 'preact';
import { Caption } from '../parts/controls.js';
import { Entry } from '../parts/entry.js';
import { useWords } from '../wording/language.js';
import { useDialogue } from './dialogue.js';
import { PagesUnder } from './navigation.js';
import { useDesk } from './session.js';
import type { Tab } from './tab.js';

function Memory(): JSX.Element {
  const words = useWords().memory;
  const { doubts } = useDesk().view;
  const [answer, say] = useDialogue();
  return (
    <div class="column">
      <section class="card">
        <Caption title={words.doubts(doubts)} hint={words.hint} />
        <div class="actions">
          <button type="button" class={doubts > 0 ? 'button primary' : 'button'} onClick={() => say('/review')}>
            {words.review}
          </button>
          <button type="button" class="button" onClick={() => say('/memory')}>
            {words.customers}
          </button>
        </div>
        <Entry label={words.search} onSubmit={(name) => say(`/memory ${name}`)} />
      </section>
      {answer}
      <PagesUnder tab="memory" />
    </div>
  );
}

export const memoryTab: Tab = {
  id: 'memory',
  icon: 'memory',
  title: { en: 'Memory', th: 'ความจำ' },
  Panel: Memory,
  isForOwners: true,
  waiting: ({ doubts }) => doubts,
};
