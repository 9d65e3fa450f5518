import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Choice, Reply } from '../../../../memory/messages.js';
import { verbOf } from './actions.js';
import { useDesk } from './session.js';

const TOAST_MS = 6000;
const GLANCE_CHARACTERS = 130;
/** In chat, an acknowledgement offers these as next steps. The desk has a control of its own for each. */
const ON_THE_DESK = new Set(
  '/ready /paid /done /undo /hold /cancel /release /keep /restock /open /resume /unblock'.split(' '),
);

export interface Toast {
  readonly text: string;
  readonly isBad?: boolean;
  readonly undo?: Choice;
}

export function undoIn(replies: readonly Reply[]): Choice | undefined {
  return replies.flatMap(({ choices = [] }) => choices).find(({ value }) => verbOf(value) === '/undo');
}

/** A short acknowledgement passes by itself. Anything to read or to choose from is no toast, and stays until closed. */
export function toastOf(replies: readonly Reply[]): Toast | undefined {
  const [first, second] = replies;
  if (!first || second || first.card || first.imageUrl || first.awaitsWords) return undefined;
  const { text, choices = [] } = first;
  const isBrief = text.length <= GLANCE_CHARACTERS && text.split('\n').length <= 3;
  return isBrief && choices.every(({ value }) => ON_THE_DESK.has(verbOf(value)))
    ? { text, undo: undoIn(replies) }
    : undefined;
}

/** It lies over the shop's name, where it hides no ticket and no box that is being typed in. */
export function ToastView({ toast, onDone }: { toast: Toast | undefined; onDone: () => void }): JSX.Element {
  const { run } = useDesk();
  useEffect(() => {
    const timer = toast && setTimeout(onDone, TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  const undo = toast?.undo;
  return (
    <div class="toasts" role="status">
      {toast && (
        <div class={toast.isBad ? 'toast bad' : 'toast'}>
          <button type="button" onClick={onDone}>
            <span>{toast.text}</span>
          </button>
          {undo && (
            <button type="button" class="undo" onClick={() => run(undo.value)}>
              {undo.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
