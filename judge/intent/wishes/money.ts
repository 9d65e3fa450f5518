import { findAmount } from '../../facts/amount.js';
import { withoutReference } from '../../facts/reference.js';
import type { PaymentMethod, Wish } from '../../understanding.js';
import type { Request } from '../request.js';
import { DETAILS } from '../words.js';

const SUM = /\d+(?:,\d{3})*(?:\.\d+)?/g;
/** A smaller number beside a refund is likelier to count the goods. */
const LEAST_REFUND = 10;
/** In the order in which they outrank each other: "cash on delivery" is on delivery. */
const METHODS: readonly PaymentMethod[] = ['on_delivery', 'cash', 'transfer'];

export function discountIn(request: Request): Wish {
  const offer = offerIn(request);
  return { kind: 'discount', ...(findAmount(request.said.text) ?? (offer !== undefined && { to: offer })) };
}

/** A number a little under the draft's total may be a price offered for it. */
export function offerIn({ said, situation: { total = 0 } }: Request): number | undefined {
  return sumsIn(said.text).find((sum) => sum < total && sum >= total / 2);
}

/** With two sums in the message, as in "I sent 500 and not 50", the owner works out what is due. */
export function refundIn({ said }: Request): Wish {
  const [amount, another] = sumsIn(withoutReference(said.text)).filter((sum) => sum >= LEAST_REFUND);
  return { kind: 'refund', ...(amount !== undefined && another === undefined && { amount }) };
}

export function wayOfPayingIn({ said: { plain } }: Request): Wish {
  const named = DETAILS.findAll(plain.tokens).flatMap(({ from, meanings }) => (plain.isNegated(from) ? [] : meanings));
  const method = METHODS.find((one) => named.includes(`pay:${one}`));
  return method ? { kind: 'pay_by', method } : { kind: 'payment_info' };
}

export function speaksOfCash({ said: { details } }: Request): boolean {
  return details.has('pay:cash') || details.has('pay:on_delivery');
}

function sumsIn(text: string): number[] {
  return (text.match(SUM) ?? []).map((digits) => Number(digits.replaceAll(',', '')));
}
