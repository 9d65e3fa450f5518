/**
 * Most pressing first. `farewell` is the last trace of somebody erased, and `passing` is not worth keeping if it
 * cannot be delivered.
 */
const OF_REPLIES = ['farewell', 'urgent', 'outcome', 'answer'] as const;

/**
 * For the team: an emergency, a `warning` about the bot itself, ordinary news, a `relay` of what a customer wrote to
 * a person, and a `tip` that is not worth keeping.
 */
export const ALERT_URGENCIES = ['alarm', 'warning', 'alert', 'relay', 'tip'] as const;

const IN_ORDER = [...OF_REPLIES, ...ALERT_URGENCIES, 'passing'] as const;

export type Urgency = (typeof IN_ORDER)[number];
export type AlertUrgency = (typeof ALERT_URGENCIES)[number];

interface Ranked {
  readonly urgency: Urgency;
}

export function strongestOf(first: Ranked, ...others: readonly Ranked[]): Urgency {
  return IN_ORDER.find((one) => [first, ...others].some(({ urgency }) => urgency === one)) ?? first.urgency;
}

export function isAlert({ urgency }: Ranked): boolean {
  return ALERT_URGENCIES.some((one) => one === urgency);
}

export function isWorthKeeping({ urgency }: Ranked): boolean {
  return urgency !== 'passing' && urgency !== 'tip' && urgency !== 'farewell';
}
