import { addColumn, addIndex, dropColumn, rewriteRows, type Migration, type StoredRow } from './steps.js';

interface OldDraft {
  readonly delivery: boolean;
  readonly replaces?: number;
  readonly discount?: { readonly amount: number; readonly onGoods: number };
  readonly prepaid?: number;
}

interface OldQuote {
  readonly deliveryFee: number;
  readonly discount: number;
  readonly total: number;
}

interface OldTerms {
  readonly draft: OldDraft;
  readonly quote: OldQuote;
}

interface OldOrder {
  readonly number: number;
  readonly status: string;
  readonly paid: number;
  readonly refunded: number;
  readonly draft: string;
  readonly quote: string;
  readonly dueAt: number;
  readonly placedAt: number;
}

/** Format 1 had a fee and one discount on a quote, and a flag and two sums where there is now a ledger. */
export const orderLedger: Migration = {
  name: 'OrderLedger',
  steps: [
    ...['ledger json', 'marks json', 'readyNote text?', 'isOpen flag', 'updatedAt time'].map((column) =>
      addColumn('order', column),
    ),
    rewriteRows<OldOrder>('order', 'number', upgradeOrder),
    ...['paid', 'refunded', 'held'].map((column) => dropColumn('order', column)),
    addIndex('order', 'isOpen updatedAt'),
    addIndex('booking', 'status endsAt'),
    rewriteRows<{ id: string; state: string }>('thread', 'id', (thread) => {
      const state = JSON.parse(thread.state) as { order?: OldTerms };
      return state.order && { state: JSON.stringify({ ...state, order: upgradeUnplaced(state.order) }) };
    }),
    rewriteRows<{ number: number; matter: string }>('request', 'number', (request) => {
      const matter = JSON.parse(request.matter) as OldTerms & { kind: string };
      return matter.kind === 'change' ? { matter: JSON.stringify(upgradeUnplaced(matter)) } : undefined;
    }),
  ],
};

function upgradeOrder(row: OldOrder): StoredRow {
  const old = { draft: JSON.parse(row.draft), quote: JSON.parse(row.quote) } as OldTerms;
  const { draft, quote } = upgradeTerms(old);
  const { status } = row;
  const [refunded, at] = [Number(row.refunded), Number(row.placedAt)];
  const paid = Number(row.paid) ? old.quote.total : (old.draft.prepaid ?? 0);
  const isCalledOff = status === 'cancelled' || status === 'rejected';
  const ledger = [
    { kind: 'payment', amount: paid, at },
    { kind: isCalledOff ? 'return' : 'refund', amount: refunded, at },
  ].filter(({ amount }) => amount > 0);
  // Format 1 had no word for "handed over": ready and paid was as far as an order went.
  const isServed = status === 'ready' && paid >= old.quote.total;
  const isRefunded = refunded > 0 && refunded >= old.quote.total;
  return {
    draft: JSON.stringify(draft),
    quote: JSON.stringify(quote),
    ledger: JSON.stringify(ledger),
    marks: JSON.stringify(
      status === 'ready' ? [{ move: 'ready', from: 'placed', at: Number(row.dueAt), entries: ledger.length }] : [],
    ),
    isOpen: isCalledOff || isServed || isRefunded ? 0 : 1,
    updatedAt: at,
  };
}

/** A draft that changes an order now takes the discount from that order's bill. */
function upgradeUnplaced(old: OldTerms): object {
  const { draft, quote } = upgradeTerms(old);
  const { discount, replaces } = old.draft;
  const discounts =
    discount && replaces === undefined ? [{ kind: 'discount', ...discount, amount: -discount.amount }] : undefined;
  return { ...old, draft: { ...draft, discounts }, quote };
}

function upgradeTerms({
  draft,
  quote: { deliveryFee, discount, ...quote },
}: OldTerms): Record<'draft' | 'quote', object> {
  const adjustments = [
    ...(draft.delivery ? [{ kind: 'delivery', amount: deliveryFee }] : []),
    ...(discount > 0 ? [{ kind: 'discount', amount: -discount, onGoods: draft.discount?.onGoods }] : []),
  ];
  return { draft: { ...draft, discount: undefined, prepaid: undefined }, quote: { ...quote, adjustments } };
}
