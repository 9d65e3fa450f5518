import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useWords } from '../wording/language.js';
import { Icon } from './icon.js';

const formats = {
  text: { type: 'text' },
  amount: { type: 'number', inputMode: 'decimal', min: 0.01, step: 0.01 },
  count: { type: 'number', inputMode: 'numeric', min: 0, step: 1 },
} as const;

export interface EntryProps {
  readonly label: string;
  readonly format?: keyof typeof formats;
  readonly optional?: boolean;
  /** The button's words; without them it is an arrow. */
  readonly action?: string;
  /** Resolves to whether it got through. If not, the text comes back, so nothing typed is lost. */
  readonly onSubmit: (text: string) => Promise<boolean>;
  /** For a box that a button opened: it takes the focus, and closes when done or left. */
  readonly onClose?: () => void;
}

/** One box and its button. */
export function Entry({ label, format = 'text', optional, action, onSubmit, onClose }: EntryProps): JSX.Element {
  const words = useWords();
  const [text, setText] = useState('');
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (onClose) input.current?.focus();
  }, []);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!optional && !text.trim()) return;
    setText('');
    if (await onSubmit(text.trim())) onClose?.();
    else setText((typedSince) => typedSince || text);
  };

  return (
    <form class="entry" onSubmit={submit}>
      {onClose && (
        <button type="button" class="button round quiet" aria-label={words.back} onClick={onClose}>
          <Icon name="cross" />
        </button>
      )}
      <input
        ref={input}
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        enterkeyhint="send"
        {...formats[format]}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button class={action ? 'button primary' : 'button primary round'} aria-label={action ?? words.send}>
        {action ?? <Icon name="send" />}
      </button>
    </form>
  );
}
