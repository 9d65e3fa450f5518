import { findCash } from '../../judge/facts/selling.js';
import type { PaymentMethod } from '../../judge/understanding.js';
import { newId } from '../../memory/ids.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { draftToChange } from '../../shop/amendment.js';
import { newDraft, revise, type Draft } from '../../shop/draft.js';
import { may, takesCash, owedFor } from '../../shop/order/index.js';
import { currentOrders } from '../open-work.js';
import type { Task } from '../task.js';
import type { Turn } from '../turn.js';
import { meant } from './placed.js';

/** "I'll pay cash" goes on the draft, once the rest of the message has shaped it. What no draft takes is answered. */
export async function withWayOfPaying(turn: Turn, tasks: Task[]): Promise<Task[]> {
  const isEdit = tasks.some((task) => task.kind === 'draft' && task.agreedTo === undefined);
  const method = tasks.findLast((task) => task.kind === 'pay_by')?.method ?? (isEdit ? statedIn(turn) : undefined);
  if (!method) return tasks;
  const { manifest, shop } = turn;
  const inCash = method !== 'transfer';
  const found = manifest.draft ?? (await draftAffected(turn, inCash));
  const draft = found && sentAsPaid(turn, found, method);
  if (!draft || (inCash && takesCash(shop, draft) === undefined)) return tasks;
  manifest.draft = { ...draft, inCash };
  const others = tasks.filter(({ kind }) => kind !== 'pay_by' || draft.lines.length === 0);
  return others.some(({ kind }) => kind === 'draft' || kind === 'drop_draft') ? others : [...others, { kind: 'draft' }];
}

function statedIn({ text, shop }: Turn): PaymentMethod | undefined {
  const hasTerms = shop.post !== undefined || shop.payment.cash !== undefined;
  return hasTerms ? findCash(text) : undefined;
}

export async function orderToPay(turn: Turn): Promise<OrderRow | undefined> {
  return meant(
    turn,
    (await currentOrders(turn)).filter((order) => owedFor(order) > 0),
  );
}

/** A parcel's bill changes with the way of paying, so that needs a yes. With nothing ordered, it holds for what comes next. */
async function draftAffected(turn: Turn, inCash: boolean): Promise<Draft | undefined> {
  const { shop } = turn;
  const order = await orderToPay(turn);
  const isChange = order?.draft.post && may(order, 'change') && !!order.draft.inCash !== inCash;
  const draft = order ? isChange && draftToChange(shop, order, newId()) : inCash && newDraft(shop, newId());
  const isStated = shop.payment.cash ?? shop.payment.cashOnDeliveryFee !== undefined;
  return draft && (!inCash || (isStated && takesCash(shop, draft))) ? draft : undefined;
}

/** Asking for cash on delivery is asking for a parcel. */
function sentAsPaid({ shop, now }: Turn, draft: Draft, method: PaymentMethod): Draft {
  if (method !== 'on_delivery' || shop.payment.cashOnDeliveryFee === undefined) return draft;
  if (draft.delivery && takesCash(shop, draft)) return draft;
  return revise(shop, draft, { lines: draft.lines, notes: [], unlisted: [], handover: 'delivery', byPost: true }, now);
}
