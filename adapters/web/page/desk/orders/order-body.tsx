import type { ComponentChildren, JSX } from 'preact';
import { linksOf } from '../../../../../memory/messages.js';
import type { DeskOrder } from '../../../desk-contract.js';
import { Icon } from '../../parts/icon.js';
import { CardLines } from '../../parts/reply.js';
import { useWords } from '../../wording/language.js';
import { useDesk } from '../session.js';

function Slip({ imageId, seenBefore }: DeskOrder['slips'][number]): JSX.Element {
  const words = useWords().board;
  const url = useDesk().imageUrl(imageId);
  return (
    <a class={seenBefore ? 'slip seen' : 'slip'} href={url} target="_blank" rel="noreferrer">
      <img src={url} alt="" loading="lazy" />
      <span>
        <b>
          {seenBefore && <Icon name="warning" />} {seenBefore ? words.seenBefore : words.slip}
        </b>
        <small>{words.slipHint}</small>
      </span>
    </a>
  );
}

/** All three are always there, so that a payment changes figures and moves nothing. */
function Balance({ order: { money, owed } }: { order: DeskOrder }): JSX.Element {
  const words = useWords().order.money;
  return (
    <dl class="balance">
      {(['received', 'owed', 'refunded'] as const).map((name) => (
        <div class={name === 'owed' && owed > 0 ? 'due' : undefined}>
          <dt>{words[name]}</dt> <dd>{money[name]}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What was ordered and what has been paid, for its own ticket and for a request that is about it. */
export function OrderBody({ order, children }: { order: DeskOrder; children?: ComponentChildren }): JSX.Element {
  return (
    <>
      <div class={order.allergic ? 'lines allergic' : 'lines'}>
        <CardLines card={order.card} />
        {linksOf({ text: '', card: order.card }).map(({ label, url }) => (
          <a href={url} target="_blank" rel="noreferrer">
            {label}
          </a>
        ))}
      </div>
      {order.slips.map((slip) => (
        <Slip key={slip.imageId} {...slip} />
      ))}
      {children}
      {order.stage !== 'to_approve' && <Balance order={order} />}
    </>
  );
}
