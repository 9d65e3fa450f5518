import type { RequestKind } from '../../memory/matter.js';
import type { Draft } from '../../shop/draft.js';
import { goodsOf } from '../../shop/order/index.js';
import type { Quote } from '../../shop/quote.js';
import type { Turn } from '../../turn/turn.js';
import { closeRequest } from '../requests.js';
import { traceDetails } from './unsent-details.js';

export function keepDraft(turn: Turn, draft: Draft, quote: Quote, { remind }: { remind: boolean }): void {
  const before = turn.state.order?.draft.id === draft.id ? turn.state.order : undefined;
  // The owner was asked for a discount on more than this.
  if (before && goodsOf(quote) < goodsOf(before.quote)) dropRequestAboutDraft(turn, 'discount');
  traceDetails(turn, draft);
  turn.drafts.keepOrder(draft, quote, { remind, messageId: turn.message?.messageId });
}

export function dropDraft(turn: Turn, fate?: 'expired' | 'unsent'): void {
  turn.drafts.endOrder(fate);
  dropRequestAboutDraft(turn, 'discount', 'allergens');
}

function dropRequestAboutDraft(turn: Turn, ...kinds: readonly RequestKind[]): void {
  const { request } = turn.state;
  if (request && request.about === undefined && kinds.includes(request.kind)) closeRequest(turn);
}
