import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parseDecimal } from '../../../../shop/files/numbers.js';
import type { Wording } from '../wording/en.js';
import { useWords } from '../wording/language.js';
import { Icon } from './icon.js';
import { useTyped } from './typed.js';

/** With its command in front, it is still one LINE message. */
export const LONGEST_TEXT = 4900;

export interface NumberFormat {
  readonly decimals: number;
  readonly mayBeZero?: boolean;
  readonly most?: number;
}

export const AMOUNT: NumberFormat = { decimals: 2 };

export interface EntryProps {
  readonly label: string;
  /** It takes a number, and not words. */
  readonly number?: NumberFormat;
  readonly longest?: number;
  readonly optional?: boolean;
  readonly initial?: string;
  readonly autofocus?: boolean;
  /** The name under which half-typed text is kept. */
  readonly keptAs?: string;
  /** The button's words; without them it is an arrow. */
  readonly action?: string;
  /** What it does cannot be undone. */
  readonly isFinal?: boolean;
  /** Resolves to whether it got through, or to why it was refused. Unless true, the text comes back. */
  readonly onSubmit: (text: string) => Promise<boolean | string>;
  /** For a box that a button opened: it takes the focus, and closes when done or left. */
  readonly onClose?: () => void;
}

/** What is wrong with the text, if anything. */
export function problemWith(
  text: string,
  { number, longest = LONGEST_TEXT }: Pick<EntryProps, 'number' | 'longest'>,
  { entry }: Wording,
): string | undefined {
  if (!number) return text.length > longest ? entry.tooLong(text.length - longest) : undefined;
  const value = parseDecimal(text, number.decimals);
  if (value === undefined) return number.decimals === 0 ? entry.notWhole : entry.notNumber;
  if (value === 0 && !number.mayBeZero) return entry.notZero;
  return value > (number.most ?? Infinity) ? entry.atMost(number.most ?? 0) : undefined;
}

export function Problem({ children }: { children: ComponentChildren }): JSX.Element | null {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** One box and its button. A box for words grows with them. */
export function Entry(props: EntryProps): JSX.Element {
  const { label, number, optional, initial, autofocus, keptAs, action, onSubmit, onClose } = props;
  const words = useWords();
  const { text, type, submit } = useTyped(keptAs, initial);
  const [problem, setProblem] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const box = (): HTMLElement | null | undefined => form.current?.querySelector('input, textarea');
  useEffect(() => {
    // A sheet takes the focus as it opens, so this waits until it has.
    if ((onClose ?? autofocus) && text === (initial ?? '')) box()?.focus();
  }, []);
  useLayoutEffect(() => fitHeight(box()), [text]);

  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    const typed = text.trim();
    if (!optional && !typed) return;
    const wrong = problemWith(typed, props, words);
    setProblem(wrong);
    if (wrong) return;
    const outcome = await submit(() => onSubmit(typed));
    if (outcome === true) onClose?.();
    else setProblem(outcome || words.entry.kept);
  };
  const shared = {
    'aria-label': label,
    placeholder: label,
    autocomplete: 'off',
    enterkeyhint: 'send',
    value: text,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void => {
      type(currentTarget.value);
      setProblem(undefined);
    },
  } as const;

  return (
    <form class="entry" ref={form} onSubmit={send}>
      {onClose && (
        <button type="button" class="button round quiet" aria-label={words.back} onClick={onClose}>
          <Icon name="cross" />
        </button>
      )}
      {number ? (
        <input
          {...shared}
          inputMode={number.decimals > 0 ? 'decimal' : 'numeric'}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      ) : (
        <textarea
          {...shared}
          rows={1}
          onKeyDown={(key) => key.key === 'Enter' && !key.shiftKey && !key.isComposing && send(key)}
        />
      )}
      <button
        class={action ? `button ${props.isFinal ? 'armed' : 'primary'}` : 'button primary round'}
        aria-label={action ?? words.send}
        data-repeats={onClose ? undefined : ''}
      >
        {action ?? <Icon name="send" />}
      </button>
      <Problem>{problem}</Problem>
    </form>
  );
}

function fitHeight(box: HTMLElement | null | undefined): void {
  if (!(box instanceof HTMLTextAreaElement)) return;
  box.style.height = '';
  if (box.value) box.style.height = `${box.scrollHeight + 2}px`;
}
