import type { JSX } from 'preact';
import type { Choice } from '../../../../../memory/messages.js';
import type { DeskOrder } from '../../../desk-contract.js';
import { Icon } from '../../parts/icon.js';
import { useWords } from '../../wording/language.js';
import { Actions, CommandButton, verbOf } from '../actions.js';
import { undoIn } from '../answer.js';
import { useDesk } from '../session.js';
import { Ticket } from '../ticket.js';
import { Since } from '../time.js';
import { OrderBody } from './order-body.js';
import { OrderMenu, STEPS } from './order-menu.js';

/** A deposit is a payment that names an amount. */
const isDeposit = ({ value }: Choice): boolean => /^\/paid \d+ \d/.test(value);

function StepButton({ choice, isNext }: { choice: Choice; isNext?: boolean }): JSX.Element {
  const { ask, present } = useDesk();
  const take = async (): Promise<void> => {
    const replies = await ask(choice.value);
    // The ticket shows a step that was taken. Only a refusal needs words.
    if (replies?.length && !undoIn(replies)) present(replies);
  };
  return (
    <CommandButton class={isNext ? 'button primary' : 'button'} onPress={take}>
      {choice.label}
    </CommandButton>
  );
}

/** Ready, Paid and Handed over each keep their place, and show a tick once taken. */
function Steps({ order: { actions, stage, payment } }: { order: DeskOrder }): JSX.Element {
  const words = useWords().order.steps;
  const isTaken = { ready: stage !== 'to_make', paid: payment === 'paid', done: stage === 'handed_over' };
  const steps = STEPS.map((step) => ({
    step,
    choice: actions.find((one) => verbOf(one.value) === `/${step}` && !isDeposit(one)),
  }));
  const next = actions.some(isDeposit) ? undefined : steps.find(({ choice }) => choice)?.step;
  return (
    <div class="steps">
      {steps.map(({ step, choice }) =>
        choice ? (
          <StepButton key={step} choice={choice} isNext={step === next} />
        ) : (
          <button key={`${step} taken`} type="button" class={isTaken[step] ? 'button taken' : 'button'} disabled>
            {isTaken[step] && <Icon name="check" />}
            {words[step]}
          </button>
        ),
      )}
    </div>
  );
}

/** Its bar runs out when the customer is told. After that an undo sends them a correction. */
function Undo({ order: { number, undo, paidBy } }: { order: DeskOrder }): JSX.Element | null {
  const words = useWords().order;
  const { run, view } = useDesk();
  if (!undo) return null;
  const isQuiet = undo.move !== 'done' && view.now < undo.quietUntil;
  const other = undo.move === 'pay' && paidBy && (paidBy === 'cash' ? 'transfer' : 'cash');
  return (
    <>
      <CommandButton
        key={undo.command}
        class={isQuiet ? 'button quiet undo running' : 'button quiet undo'}
        onPress={() => run(undo.command)}
      >
        <Icon name="undo" />
        {words.undo[undo.move]}
      </CommandButton>
      {other && (
        <CommandButton class="button quiet" onPress={() => run(`/method ${number} ${other}`)}>
          {words.itWas[other]}
        </CommandButton>
      )}
    </>
  );
}

export function OrderStanding({ order: { stage, status, payment, paidBy } }: { order: DeskOrder }): JSX.Element {
  const { board, order: words } = useWords();
  if (stage === 'to_approve' || stage === 'called_off') return <span class="tag">{board.status[status]}</span>;
  const isPaid = payment === 'paid';
  return (
    <span class={isPaid ? 'tag good' : 'tag'}>{isPaid && paidBy ? words.paidBy[paidBy] : board.payment[payment]}</span>
  );
}

export function OrderTicket({ order }: { order: DeskOrder }): JSX.Element {
  const words = useWords().order;
  const { openSheet } = useDesk();
  const { number, customer, stage } = order;
  const deposit = order.actions.find(isDeposit);
  return (
    <Ticket
      number={number}
      customer={customer}
      tone={order.status}
      about={<Since at={order.placedAt} />}
      corner={<OrderStanding order={order} />}
    >
      <OrderBody order={order}>{deposit && <StepButton choice={deposit} isNext />}</OrderBody>
      {stage === 'to_approve' ? <Actions actions={order.actions} /> : stage !== 'called_off' && <Steps order={order} />}
      <footer>
        <Undo order={order} />
        <button
          type="button"
          class="button quiet more"
          onClick={() => openSheet(`#${number}`, <OrderMenu key={number} order={order} />)}
        >
          {words.more}
          <Icon name="next" />
        </button>
      </footer>
    </Ticket>
  );
}
