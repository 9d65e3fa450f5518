import type { JSX } from 'preact';
import { Caption } from '../parts/controls.js';
import { useWords } from '../wording/language.js';
import { CommandButton } from './actions.js';
import { Customers } from './customers.js';
import { Results } from './memory-results.js';
import { PagesUnder } from './navigation.js';
import { useDesk } from './session.js';
import type { Tab } from './tab.js';

function Memory(): JSX.Element {
  const words = useWords().memory;
  const {
    view: { doubts },
    run,
  } = useDesk();
  return (
    <div class="column">
      <section class="card setting">
        <Caption title={words.doubts(doubts)} hint={words.hint} />
        <CommandButton class={doubts > 0 ? 'button primary' : 'button'} onPress={() => run('/review')}>
          {words.review}
        </CommandButton>
      </section>
      <Results />
      <PagesUnder tab="memory" />
      <Customers />
    </div>
  );
}

export const memoryTab: Tab = {
  id: 'memory',
  icon: 'team',
  title: { en: 'Customers', th: 'ลูกค้า' },
  Panel: Memory,
  isForOwners: true,
  waiting: ({ doubts }) => doubts,
};
