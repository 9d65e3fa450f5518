import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Reply } from '../../../../memory/messages.js';
import { useWords } from '../wording/language.js';
import { BotReply, verbOf } from './actions.js';

const TOAST_MS = 4000;
const GLANCE_CHARACTERS = 160;
/** In chat, an acknowledgement offers these as next steps. The desk has a control of its own for each. */
const ON_THE_DESK = new Set([
  '/ready',
  '/paid',
  '/done',
  '/undo',
  '/hold',
  '/cancel',
  '/release',
  '/restock',
  '/open',
  '/resume',
]);

/** What came of the last command, or what has just arrived. */
export type Answer =
  | { readonly kind: 'failed' }
  | { readonly kind: 'toast'; readonly text: string }
  | { readonly kind: 'sheet'; readonly replies: readonly Reply[] };

/** A short acknowledgement passes by itself; anything to read or to choose from stays until closed. */
export function answerOf(replies: readonly Reply[]): Answer | undefined {
  const [first, second] = replies;
  if (!first) return undefined;
  const { text, card, imageUrl, choices = [] } = first;
  const brief = !second && !card && !imageUrl && text.length <= GLANCE_CHARACTERS;
  const asks = choices.some(({ value }) => !ON_THE_DESK.has(verbOf(value)));
  return brief && !asks ? { kind: 'toast', text } : { kind: 'sheet', replies };
}

function Sheet({ replies, onClose }: { replies: readonly Reply[]; onClose: () => void }): JSX.Element {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={words.inbox.notices}
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <div tabIndex={-1} autofocus>
        {replies.map((reply) => (
          <BotReply reply={reply} />
        ))}
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          {words.close}
        </button>
      </div>
    </dialog>
  );
}

export function AnswerView({ answer, onDone }: { answer: Answer | undefined; onDone: () => void }): JSX.Element {
  const words = useWords();
  useEffect(() => {
    const timer = answer && answer.kind !== 'sheet' ? setTimeout(onDone, TOAST_MS) : undefined;
    return () => clearTimeout(timer);
  }, [answer]);
  return (
    <>
      <div class="toasts" role="status">
        {answer?.kind === 'failed' && <p class="toast bad">{words.notSent}</p>}
        {answer?.kind === 'toast' && <p class="toast">{answer.text}</p>}
      </div>
      {answer?.kind === 'sheet' && <Sheet replies={answer.replies} onClose={onDone} />}
    </>
  );
}
