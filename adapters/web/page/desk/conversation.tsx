import type { JSX } from 'preact';
import type { DeskConversation } from '../../desk-contract.js';
import { Entry } from '../parts/entry.js';
import { Icon } from '../parts/icon.js';
import { useWords } from '../wording/language.js';
import { CommandButton } from './actions.js';
import { AnswerForm } from './kept-answers.js';
import { useDesk } from './session.js';
import { Ticket } from './ticket.js';
import { useShopClock } from './time.js';

const BUBBLES = { customer: 'bubble', owner: 'bubble mine', bot: 'bubble mine bot' };

/** Each of the shop's own replies can be kept, so the owner says which one was the answer. */
function Message({ from, text, answers }: DeskConversation['messages'][number]): JSX.Element {
  const words = useWords();
  const { openSheet } = useDesk();
  const start = answers && { askedIn: answers.id, question: answers.question, answer: text };
  return (
    <>
      <p class={BUBBLES[from]}>
        {from === 'bot' && <small>{words.inbox.bot}</small>}
        {text}
      </p>
      {start && (
        <button
          type="button"
          class="button quiet keep"
          onClick={() => openSheet(words.kept.keep, <AnswerForm start={start} />)}
        >
          <Icon name="bookmark" />
          {words.kept.keep}
        </button>
      )}
    </>
  );
}

export function Conversation({ number, customer, heldUntil, messages }: DeskConversation): JSX.Element {
  const words = useWords();
  const { run } = useDesk();
  const time = useShopClock('time');
  return (
    <Ticket number={number} customer={customer} about={words.inbox.heldUntil(time(heldUntil))}>
      <div class="talk" role="log" tabIndex={0}>
        <div>
          {messages.map((message) => (
            <Message {...message} />
          ))}
        </div>
      </div>
      <Entry
        label={words.board.message}
        keptAs={`/reply ${number}`}
        onSubmit={(text) => run(`/reply #${number} ${text}`)}
      />
      <CommandButton class="button" onPress={() => run(`/release ${number}`)}>
        {words.inbox.release}
      </CommandButton>
    </Ticket>
  );
}
