import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Choice } from '../../../../memory/messages.js';
import { Entry, type EntryProps } from '../parts/entry.js';
import type { Wording } from '../wording/en.js';
import { useWords } from '../wording/language.js';
import { useDesk } from './session.js';

const CONFIRM_MS = 4000;
const tones: Partial<Record<string, string>> = {
  '/approve': 'primary',
  '/ready': 'primary',
  '/reject': 'danger',
  '/cancel': 'danger',
};

function verbOf({ value }: Choice): string {
  return value.replace(/ .*/s, '');
}

/** What a command wants typed after it, if anything. */
function boxFor(action: Choice, needsAmount: boolean, { board }: Wording): Omit<EntryProps, 'onSubmit'> | undefined {
  const verb = verbOf(action);
  if (verb === '/reply') return { label: board.message };
  if (verb === '/reject') return { label: board.reason, optional: true, action: action.label };
  if (verb === '/approve' && needsAmount) return { label: board.amount, format: 'amount', action: action.label };
  return undefined;
}

/** Cancelling cannot be undone, and a cook's thumb slips: it takes two taps. */
function ActionButton({ action, onPress }: { action: Choice; onPress: () => void }): JSX.Element {
  const words = useWords();
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = armed ? setTimeout(() => setArmed(false), CONFIRM_MS) : undefined;
    return () => clearTimeout(timer);
  }, [armed]);
  const verb = verbOf(action);
  const press = verb === '/cancel' && !armed ? () => setArmed(true) : onPress;
  return (
    <button type="button" class={`button ${tones[verb] ?? ''} ${armed ? 'armed' : ''}`} onClick={press}>
      {armed ? words.board.sure : action.label}
    </button>
  );
}

export function Actions({
  actions,
  needsAmount = false,
}: {
  actions: readonly Choice[];
  needsAmount?: boolean;
}): JSX.Element {
  const words = useWords();
  const { run } = useDesk();
  const [typing, setTyping] = useState<Choice>();
  const box = typing && boxFor(typing, needsAmount, words);
  if (box) {
    return <Entry {...box} onSubmit={(text) => run(`${typing.value} ${text}`)} onClose={() => setTyping(undefined)} />;
  }
  return (
    <div class="actions">
      {actions.map((action) => (
        <ActionButton
          key={action.value}
          action={action}
          onPress={() => (boxFor(action, needsAmount, words) ? setTyping(action) : run(action.value))}
        />
      ))}
    </div>
  );
}
