import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Choice, Reply } from '../../../../memory/messages.js';
import type { DeskView } from '../../desk-contract.js';
import { Entry, type EntryProps } from '../parts/entry.js';
import { ReplyView } from '../parts/reply.js';
import type { Wording } from '../wording/en.js';
import { useWords } from '../wording/language.js';
import { useDesk, type OpenDesk } from './session.js';

const CONFIRM_MS = 4000;
const tones: Partial<Record<string, string>> = {
  '/approve': 'primary',
  '/ready': 'primary',
  '/reject': 'danger',
  '/forget': 'danger',
  '/hold': 'minor',
  '/cancel': 'minor danger',
};

export function verbOf(command: string): string {
  return command.replace(/ .*/s, '');
}

/** What a command wants typed after it, if anything. */
function boxFor(
  { label, value }: Choice,
  { requests }: DeskView,
  { board }: Wording,
): Omit<EntryProps, 'onSubmit'> | undefined {
  if (/^\/reply \S+$/.test(value)) return { label: board.message };
  if (/^\/reject \d+$/.test(value)) return { label: board.reason, optional: true, action: label };
  const needsAmount = requests.some((request) => request.needsAmount && value === `/approve ${request.number}`);
  return needsAmount ? { label: board.amount, format: 'amount', action: label } : undefined;
}

/** Cancelling cannot be undone, and a cook's thumb slips: it takes two taps. */
function ActionButton({ action, onPress }: { action: Choice; onPress: () => void }): JSX.Element {
  const words = useWords();
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = armed ? setTimeout(() => setArmed(false), CONFIRM_MS) : undefined;
    return () => clearTimeout(timer);
  }, [armed]);
  const verb = verbOf(action.value);
  const press = verb === '/cancel' && !armed ? () => setArmed(true) : onPress;
  return (
    <button type="button" class={`button ${tones[verb] ?? ''} ${armed ? 'armed' : ''}`} onClick={press}>
      {armed ? words.board.sure : action.label}
    </button>
  );
}

/** `send` runs the commands, where their answers are to be shown in some other way than the desk's usual. */
export function Actions({ actions, send }: { actions: readonly Choice[]; send?: OpenDesk['run'] }): JSX.Element {
  const words = useWords();
  const desk = useDesk();
  const run = send ?? desk.run;
  const [typing, setTyping] = useState<Choice>();
  const box = typing && boxFor(typing, desk.view, words);
  if (box) {
    // With its #, the number cannot be taken for the start of the message.
    const command = typing.value.replace(/^\/reply (?=\d)/, '/reply #');
    return <Entry {...box} onSubmit={(text) => run(`${command} ${text}`)} onClose={() => setTyping(undefined)} />;
  }
  return (
    <div class="actions">
      {actions.map((action) => (
        <ActionButton
          key={action.value}
          action={action}
          onPress={() => (boxFor(action, desk.view, words) ? setTyping(action) : run(action.value))}
        />
      ))}
    </div>
  );
}

export function BotReply({ reply, send }: { reply: Reply; send?: OpenDesk['run'] }): JSX.Element {
  return (
    <ReplyView reply={reply}>
      <Actions actions={reply.choices ?? []} send={send} />
    </ReplyView>
  );
}
