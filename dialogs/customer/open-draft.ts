import type { RequestKind } from '../../memory/store/rows.js';
import type { Turn } from '../../memory/turn.js';
import type { Draft } from '../../shop/draft.js';
import { goodsOf, type Quote } from '../../shop/quote.js';
import { closeRequest } from '../requests.js';

const MAX_SOURCES = 20;

export function keepDraft(turn: Turn, draft: Draft, quote: Quote, { remind }: { remind: boolean }): void {
  const before = turn.state.order?.draft.id === draft.id ? turn.state.order : undefined;
  // The owner was asked for a discount on more than this.
  if (before && goodsOf(quote) < goodsOf(before.quote)) dropRequestAboutDraft(turn, 'discount');
  const sources = [...new Set([...(before?.sources ?? []), turn.message?.messageId ?? []].flat())].slice(-MAX_SOURCES);
  const supplied = [...new Set([...(before?.supplied ?? []), ...quote.recalled])];
  turn.state.order = { draft, quote, supplied, sources, allergies: before?.allergies, touchedAt: turn.now, remind };
  turn.state.lastDraft = undefined;
}

export function dropDraft(turn: Turn): void {
  turn.state.order = undefined;
  dropRequestAboutDraft(turn, 'discount', 'allergens');
}

function dropRequestAboutDraft(turn: Turn, ...kinds: readonly RequestKind[]): void {
  const { request } = turn.state;
  if (request && request.about === undefined && kinds.includes(request.kind)) closeRequest(turn);
}
