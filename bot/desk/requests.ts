import type { DeskOrder, DeskRequest } from '../../adapters/web/desk-contract.js';
import { feeChoices, summaryCard } from '../../dialogs/cards.js';
import { requestChoices, requestText } from '../../dialogs/requests.js';
import type { Voice } from '../../dialogs/wording/voice.js';
import type { Card } from '../../memory/messages.js';
import type { Repositories } from '../../memory/store/repositories/index.js';
import type { OrderRow, RequestRow } from '../../memory/store/rows.js';
import { toMajor } from '../../shop/money.js';
import { awaitsFee, receivedFor, refundableOf } from '../../shop/order/index.js';
import { ticketsOf } from './tickets.js';

export async function requestsOf(
  db: Repositories,
  voice: Voice,
  requests: readonly RequestRow[],
  who: (request: RequestRow) => string,
  now: number,
): Promise<DeskRequest[]> {
  const orders = await db.books.numbered(requests.map(subjectOf));
  const tickets = await ticketsOf(db, voice, orders, now);
  const shown: DeskRequest[] = [];
  for (const request of requests) {
    const isSubject = ({ number }: DeskOrder | OrderRow): boolean => number === subjectOf(request);
    const amount = amountOf(voice, request, orders.find(isSubject));
    // The last of them rejects it, as one of the request's own choices does.
    const atZoneFees = amount?.isFee ? feeChoices(voice, request.number).slice(0, -1) : [];
    shown.push({
      number: request.number,
      customer: who(request),
      kind: request.matter.kind,
      openedAt: request.openedAt,
      text: requestText(voice, request, who(request)),
      order: tickets.find(isSubject),
      card: await draftOf(db, voice, request),
      amount,
      actions: [...atZoneFees, ...requestChoices(voice, request)],
    });
  }
  return shown;
}

/** An order that needs approval has its request's number. */
function subjectOf({ number, matter }: RequestRow): number {
  return ('number' in matter ? matter.number : undefined) ?? number;
}

async function draftOf(db: Repositories, voice: Voice, { matter, threadId }: RequestRow): Promise<Card | undefined> {
  if (matter.kind !== 'discount' || matter.number !== undefined) return undefined;
  const open = (await db.threads.byId(threadId))?.state.order;
  return open && summaryCard(voice, voice.words.draftTitle, open.draft, open.quote);
}

function amountOf({ shop }: Voice, { matter }: RequestRow, order: OrderRow | undefined): DeskRequest['amount'] {
  if (matter.kind === 'order' && order && awaitsFee(order.quote)) return { isFee: true };
  if (matter.kind !== 'discount' && matter.kind !== 'refund') return undefined;
  const major = (amount: number | undefined): number | undefined =>
    amount ? toMajor(amount, shop.currency) : undefined;
  if (matter.kind === 'discount') return { suggested: major(matter.amount), most: major(order?.quote.total) };
  const most = order && refundableOf(order);
  const suggested = Math.min(matter.amount ?? (order ? receivedFor(order) : 0), most ?? Infinity);
  return { suggested: major(suggested), most: major(most) };
}
