import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PaymentMethod } from '../../../../../shop/order/ledger.js';
import type { DeskOrder } from '../../../desk-contract.js';
import { Caption, Segments } from '../../parts/controls.js';
import { AMOUNT, Entry } from '../../parts/entry.js';
import { Icon } from '../../parts/icon.js';
import { useWords } from '../../wording/language.js';
import { Actions, CommandButton, verbOf } from '../actions.js';
import { PrintButtons } from '../print.js';
import { useDesk } from '../session.js';
import { useShopClock } from '../time.js';
import { useOrderWords } from './new-order.js';

/** These have their own buttons on the ticket. */
export const STEPS = ['ready', 'paid', 'done'] as const;
const LONGEST = { note: 500, reason: 100, change: 1000 };

type FormProps = { readonly order: DeskOrder };

function Payment({ order: { number, owed } }: FormProps): JSX.Element {
  const words = useWords();
  const { run } = useDesk();
  const [method, setMethod] = useState<PaymentMethod>('cash');
  const methods = (['cash', 'transfer'] as const).map((one) => [one, words.order.methods[one]] as const);
  return (
    <>
      <Segments label={words.order.forms.payment.title} options={methods} value={method} onChoose={setMethod} />
      <Entry
        label={words.board.amount}
        number={{ ...AMOUNT, most: owed }}
        initial={String(owed)}
        action={words.save}
        onSubmit={(amount) => run(`/paid ${number} ${amount} ${method}`)}
      />
    </>
  );
}

function Note({ order: { number } }: FormProps): JSX.Element {
  const { board, send } = useWords();
  const { run } = useDesk();
  return (
    <Entry
      label={board.message}
      longest={LONGEST.note}
      keptAs={`note ${number}`}
      action={send}
      onSubmit={(note) => run(`/ready ${number} ${note}`)}
    />
  );
}

function Change({ order: { number } }: FormProps): JSX.Element {
  const { order, send } = useWords();
  const tryWords = useOrderWords();
  return (
    <Entry
      label={order.whatChanges}
      longest={LONGEST.change}
      keptAs={`change ${number}`}
      action={send}
      onSubmit={(text) => tryWords(`/edit ${number} ${text}`)}
    />
  );
}

function Adjustment({ order: { number } }: FormProps): JSX.Element {
  const words = useWords();
  const { run } = useDesk();
  const [sign, setSign] = useState<'+' | '-'>('+');
  const [reason, setReason] = useState('');
  const signs = [
    ['+', words.order.charge],
    ['-', words.order.takeOff],
  ] as const;
  return (
    <>
      <Segments label={words.order.forms.adjustment.title} options={signs} value={sign} onChoose={setSign} />
      <input
        aria-label={words.board.reason}
        placeholder={words.board.reason}
        maxLength={LONGEST.reason}
        value={reason}
        onInput={({ currentTarget }) => setReason(currentTarget.value)}
      />
      <Entry
        label={words.board.amount}
        number={AMOUNT}
        action={words.save}
        onSubmit={(amount) => run(`/adjust ${number} ${sign}${amount} ${reason}`)}
      />
    </>
  );
}

const FORMS = {
  payment: { Form: Payment, fits: ({ actions }: DeskOrder) => actions.some(({ value }) => verbOf(value) === '/paid') },
  note: { Form: Note, fits: ({ moves }: DeskOrder) => moves.includes('ready') || moves.includes('renote') },
  change: { Form: Change, fits: ({ moves }: DeskOrder) => moves.includes('change') },
  adjustment: { Form: Adjustment, fits: ({ moves }: DeskOrder) => moves.includes('adjust') },
};

/** All that an order seldom needs. */
export function OrderMenu({ order }: FormProps): JSX.Element {
  const { order: words, board } = useWords();
  const { run } = useDesk();
  const [time, day] = [useShopClock('time'), useShopClock('day')];
  const [chosen, choose] = useState<keyof typeof FORMS>();
  const { number, customer, card, money, placedAt, allergic } = order;
  const title = `#${number} ${customer}`;
  if (chosen) {
    const { Form } = FORMS[chosen];
    return (
      <>
        <Caption title={`${words.forms[chosen].title} · #${number}`} hint={words.forms[chosen].hint} />
        <Form order={order} />
      </>
    );
  }
  const others = order.actions.filter(
    ({ value }) => order.stage !== 'to_approve' && !STEPS.some((step) => verbOf(value) === `/${step}`),
  );
  const balance = `${words.money.received} ${money.received} · ${words.money.owed} ${money.owed}`;
  const [warning, ...notes] = allergic ? (card.footnotes ?? []) : [undefined, ...(card.footnotes ?? [])];
  const footnotes = [...notes, balance, words.orderedAt(`${day(placedAt)} ${time(placedAt)}`)].filter(
    (note) => note !== undefined,
  );
  return (
    <>
      <header class="sheet-title">
        <h2>{title}</h2>
        <CommandButton class="button quiet" onPress={() => run(`/why ${number}`)}>
          {board.why}
        </CommandButton>
      </header>
      <div>
        {(Object.keys(FORMS) as (keyof typeof FORMS)[])
          .filter((name) => FORMS[name].fits(order))
          .map((name) => (
            <button type="button" class="list-row" onClick={() => choose(name)}>
              <div>{words.forms[name].title}</div>
              <Icon name="next" />
            </button>
          ))}
      </div>
      <PrintButtons card={{ ...card, title, footnotes }} warning={warning} />
      <Actions actions={others} />
    </>
  );
}
