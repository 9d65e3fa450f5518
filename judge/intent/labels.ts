/** What a message can mean. `lang/en/intent/examples.txt` shows each by example. */
export const INTENTS = [
  ...(['order', 'edit', 'usual', 'start_order', 'enough', 'yes', 'no', 'cancel', 'status'] as const),
  ...(['booking', 'rebooking', 'cancel_booking'] as const),
  ...(['menu', 'price', 'total', 'availability', 'allergens', 'recommend', 'picture', 'promotions'] as const),
  ...(['hours', 'delivery_info', 'payment_info', 'pay_by', 'paid', 'discount', 'refund'] as const),
  ...(['complaint', 'person', 'preference', 'allergy', 'my_data', 'stop_remembering', 'erase'] as const),
  ...(['greeting', 'thanks', 'praise', 'chat'] as const),
  // Nothing built in answers these: a question about the shop, news for its owner, and words meant for somebody else.
  ...(['question', 'other', 'stray'] as const),
] as const;

export type Intent = (typeof INTENTS)[number];

/** Words alone cannot tell `faq`: it is a question that one of this shop's rows answers. */
export const LABELS = [...INTENTS, 'faq'] as const;

export type Label = (typeof LABELS)[number];

/** A probability for each label, in the order of `LABELS`. */
export type Odds = Float64Array;

export function chanceOf(odds: Odds, ...labels: readonly Label[]): number {
  return labels.reduce((sum, label) => sum + (odds[LABELS.indexOf(label)] ?? 0), 0);
}

export function isLabel(name: string): name is Label {
  return (LABELS as readonly string[]).includes(name);
}
