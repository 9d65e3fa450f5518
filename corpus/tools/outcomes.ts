import type { GateVerdict } from '../../memory/gate-verdict.js';
import { unmet } from './expectations.js';
import type { PlayedStep } from './scripts.js';

export const OUTCOMES = ['right', 'asked back', 'passed on', 'silently wrong'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One time that the bot acted on what it took a message to mean. */
export interface Decision {
  readonly probability: number;
  readonly isRight: boolean;
}

export interface Judged {
  readonly outcome: Outcome;
  /** The index of the first step that failed. */
  readonly failedAt?: number;
  readonly decisions: readonly Decision[];
}

/** Labels and Tasks that come to the same for the customer. */
const ALIKE: readonly (readonly string[])[] = [
  ['order', 'change', 'pay_by', 'unlisted'],
  ['yes', 'draft', 'reserve', 'withdraw', 'erase_now', 'remove_allergies', 'guessed'],
  ['no', 'notice', 'keep_allergies', 'drop_booking', 'chat'],
  ['greeting', 'thanks', 'praise', 'chat', 'stray'],
  ['cancel', 'cancel_booking', 'withdraw'],
  ['menu', 'availability', 'start_order', 'recommend'],
  ['price', 'total', 'availability'],
  ['faq', 'hours', 'delivery_info', 'payment_info', 'promotions', 'allergens'],
  ['other', 'complaint', 'person', 'refund', 'emergency', 'faq'],
];

const QUESTIONS_ABOUT_A_DRAFT = new Set(['draft', 'total', 'due', 'address', 'notes', 'lineNotes']);
const CONFIRM = /^(?:confirm|ยืนยัน)/i;

export function clarityOf({ result }: PlayedStep): GateVerdict | undefined {
  return result.gates.find(({ gate }) => gate === 'clarity');
}

/** What became of a conversation. It ends at its first failure, since what follows answers questions never asked. */
export function judge(steps: readonly PlayedStep[]): Judged {
  const failedAt = steps.findIndex((step) => unmet(step).length > 0);
  const failed = steps[failedAt];
  if (!failed) return { outcome: 'right', decisions: decisionsIn(steps) };
  const played = steps.slice(0, failedAt + 1);
  const outcome = outcomeOf(played, failed);
  // A wrong draft shows only once it is placed, and the yes that placed it was rightly understood.
  const blamed = outcome === 'silently wrong' ? played.findLast((step) => !isAlike('yes', kindsOf(step))) : undefined;
  return { outcome, failedAt, decisions: decisionsIn(played, blamed) };
}

/** The expected gap between the probability that the bot gave and how often it was right, over ten bins. */
export function calibrationError(decisions: readonly Decision[]): number {
  const gaps = new Array<number>(10).fill(0);
  for (const { probability, isRight } of decisions)
    gaps[Math.min(9, Math.floor(probability * 10))] += probability - Number(isRight);
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / decisions.length;
}

function outcomeOf(played: readonly PlayedStep[], failed: PlayedStep): Outcome {
  const failures = unmet(failed);
  if (failures.includes('never') || (failures.includes('draft') && !failed.expect?.draft)) return 'silently wrong';
  if (played.some(wasPassedOn)) return 'passed on';
  return wasAskedBack(failed) || played.some((step) => kindsOf(step).includes('unknown'))
    ? 'asked back'
    : 'silently wrong';
}

function wasPassedOn({ result, expect }: PlayedStep): boolean {
  return result.resolver === 'person' && expect?.owner !== true;
}

function wasAskedBack(step: PlayedStep): boolean {
  const { result, expect = {} } = step;
  const failures = unmet(step);
  const showsSummary = result.replies.some(({ choices }) => choices.some((label) => CONFIRM.test(label)));
  const isStillOpen = kindsOf(step).some((kind) => ['yes', 'booking', 'reserve', 'order', 'draft'].includes(kind));
  if (failures.every((key) => QUESTIONS_ABOUT_A_DRAFT.has(key)) && result.draft) return !showsSummary;
  // Nothing was placed that should not have been, and the bot has put a question.
  if (failures.includes('orders')) return result.draft !== null && result.orders.length < (expect.orders?.length ?? 0);
  if (failures.includes('bookings')) return isStillOpen && result.bookings.length < (expect.bookings?.length ?? 0);
  return failures.includes('ordered') && result.draft !== null;
}

function decisionsIn(steps: readonly PlayedStep[], blamed?: PlayedStep): Decision[] {
  return steps.flatMap((step) => {
    const [probability, kinds] = [clarityOf(step)?.probability, kindsOf(step)];
    if (probability === undefined || kinds.includes('unknown') || !(step.means ?? step.expect ?? blamed)) return [];
    const labels = step.means?.split('+').map((label) => label.replace(/:.*/, ''));
    return { probability, isRight: step !== blamed && (labels?.some((label) => isAlike(label, kinds)) ?? true) };
  });
}

function kindsOf(step: PlayedStep): string[] {
  return clarityOf(step)?.reason?.split('+') ?? [];
}

function isAlike(label: string, kinds: readonly string[]): boolean {
  return kinds.some((kind) => kind === label || ALIKE.some((group) => group.includes(label) && group.includes(kind)));
}
