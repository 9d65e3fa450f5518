import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Reply } from '../../../../memory/messages.js';
import { BotReply } from './actions.js';
import { useDesk } from './session.js';

/** An exchange with the bot in place: its latest answer, whose choices lead to the next. */
export function useDialogue(): [answer: JSX.Element, say: (text: string) => Promise<boolean>] {
  const { ask } = useDesk();
  const [replies, setReplies] = useState<readonly Reply[]>([]);
  const say = async (text: string): Promise<boolean> => {
    const answer = await ask(text);
    if (answer) setReplies(answer);
    return answer !== undefined;
  };
  const answer = (
    <div class="dialogue" aria-live="polite">
      {replies.map((reply) => (
        <BotReply reply={reply} send={say} />
      ))}
    </div>
  );
  return [answer, say];
}
