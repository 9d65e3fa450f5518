import type { JSX } from 'preact';
import { Caption } from '../../parts/controls.js';
import { Entry, type EntryProps } from '../../parts/entry.js';
import { useWords } from '../../wording/language.js';
import { useDesk } from '../session.js';

/** Sends an order, or a change to one, in the owner's words. Those that the bot refuses stay in their box, with why. */
export function useOrderWords(): EntryProps['onSubmit'] {
  const { ask, present } = useDesk();
  return async (command) => {
    const replies = await ask(command);
    const [first] = replies ?? [];
    if (first && !first.choices?.length && !first.awaitsWords) return first.text;
    if (replies) present(replies);
    return replies !== undefined;
  };
}

/** For a customer on the telephone or at the counter. */
export function NewOrder(): JSX.Element {
  const { board: words, send } = useWords();
  const tryWords = useOrderWords();
  return (
    <>
      <Caption title={words.newOrder} hint={words.newOrderHint} />
      <Entry
        label={words.whatTheyWant}
        longest={1000}
        keptAs="order"
        autofocus
        action={send}
        onSubmit={(text) => tryWords(`/order ${text}`)}
      />
    </>
  );
}
