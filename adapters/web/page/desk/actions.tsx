import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_TEXT_LENGTH, type Choice, type Reply } from '../../../../memory/messages.js';
import type { DeskView } from '../../desk-contract.js';
import { AMOUNT, Entry, type EntryProps } from '../parts/entry.js';
import { ReplyView } from '../parts/reply.js';
import { hasTyped } from '../parts/typed.js';
import type { Wording } from '../wording/en.js';
import { useWords } from '../wording/language.js';
import { useDesk } from './session.js';

const tones: Partial<Record<string, string>> = {
  '/approve': 'primary',
  '/ready': 'primary',
  '/reject': 'danger',
  '/forget': 'danger',
  '/cancel': 'danger',
};

export function verbOf(command: string): string {
  return command.replace(/ .*/s, '');
}

/** What a command wants typed after it, if anything. Cancelling cannot be undone, so its box is also a second chance. */
function boxFor(
  { label, value }: Choice,
  { requests }: DeskView,
  { board }: Wording,
): Omit<EntryProps, 'onSubmit'> | undefined {
  if (/^\/reply \S+$/.test(value)) return { label: board.message, keptAs: value.replace('#', '') };
  if (/^\/(reject|cancel) \d+$/.test(value))
    return { label: board.reason, optional: true, action: label, isFinal: true, keptAs: value };
  const amount = requests.find(({ number }) => value === `/approve ${number}`)?.amount;
  return (
    amount && {
      label: amount.isFee ? board.fee : board.amount,
      number: { ...AMOUNT, most: amount.most, mayBeZero: amount.isFee },
      initial: String(amount.suggested ?? ''),
      action: label,
    }
  );
}

/** A button that rests until its command has been answered, however slow the line is. */
export function CommandButton({
  onPress,
  ...rest
}: JSX.HTMLAttributes<HTMLButtonElement> & { onPress: () => unknown }): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const press = async (): Promise<void> => {
    setBusy(true);
    await onPress();
    setBusy(false);
  };
  return <button type="button" {...rest} aria-busy={isBusy} onClick={isBusy ? undefined : press} />;
}

/** `resumes`: a reply that was left half typed is open again. */
export function Actions({ actions, resumes }: { actions: readonly Choice[]; resumes?: boolean }): JSX.Element {
  const words = useWords();
  const { run, view } = useDesk();
  const isHalfTyped = (action: Choice): boolean => verbOf(action.value) === '/reply' && hasTyped(action.value);
  const [typing, setTyping] = useState(() => (resumes ? actions.find(isHalfTyped) : undefined));
  const box = typing && boxFor(typing, view, words);
  if (box) {
    // With its #, the number cannot be taken for the start of the message.
    const command = typing.value.replace(/^\/reply (?=\d)/, '/reply #');
    return <Entry {...box} onSubmit={(text) => run(`${command} ${text}`)} onClose={() => setTyping(undefined)} />;
  }
  return (
    <div class="actions">
      {actions.map((action) => (
        <CommandButton
          key={action.value}
          class={`button ${tones[verbOf(action.value)] ?? ''}`}
          onPress={() => (boxFor(action, view, words) ? setTyping(action) : run(action.value))}
        >
          {action.label}
        </CommandButton>
      ))}
    </div>
  );
}

export function BotReply({ reply }: { reply: Reply }): JSX.Element {
  const words = useWords();
  const { run } = useDesk();
  return (
    <ReplyView reply={reply}>
      <Actions actions={reply.choices ?? []} />
      {reply.awaitsWords && (
        <Entry label={words.board.yourAnswer} longest={MAX_TEXT_LENGTH} onSubmit={(text) => run(text, true)} />
      )}
    </ReplyView>
  );
}
