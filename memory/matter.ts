import type { Draft } from '../shop/draft.js';
import type { UnknownAllergens } from '../shop/obstacle.js';
import type { Quote } from '../shop/quote.js';
import type { Money } from '../shop/shop.js';

/** What the owner is asked to decide. */
export type Matter =
  | { readonly kind: 'order' | 'booking' }
  | { readonly kind: 'cancel'; readonly of: 'order' | 'booking'; readonly number: number }
  | { readonly kind: 'change'; readonly number: number; readonly draft: Draft; readonly quote: Quote }
  | { readonly kind: 'rebook'; readonly number: number; readonly at: number; readonly people: number }
  /** `amount`: what the customer asked for, if they said. */
  | { readonly kind: 'discount' | 'refund'; readonly number?: number; readonly amount?: Money }
  | ({ readonly kind: 'allergens'; readonly allergies: readonly string[] } & UnknownAllergens)
  | { readonly kind: 'tool'; readonly name: string; readonly input: unknown }
  | { readonly kind: 'question' | 'conversation' | 'emergency' | 'complaint' };

export type RequestKind = Matter['kind'];

/** A question or a hand-over gives way to a request that needs a decision; one of those blocks the next. */
export function awaitsDecision(request: { readonly kind: RequestKind } | undefined): boolean {
  return request !== undefined && !['question', 'conversation', 'emergency', 'complaint'].includes(request.kind);
}

/** The customer is waiting for no answer to it, so it holds up nothing that they ask next. */
export function isAside({ kind, isUnasked }: { readonly kind: RequestKind; readonly isUnasked?: boolean }): boolean {
  return kind === 'complaint' || isUnasked === true;
}

/** It stays on the owner's lists until a person deals with it, whatever the customer asks for next (P12). */
export function isTrouble({ kind }: { readonly kind: RequestKind }): boolean {
  return kind === 'emergency' || kind === 'complaint';
}
