import { factsIn } from '../../judge/facts/facts.js';
import { findContinuation } from '../../judge/facts/reference.js';
import { findByPost, nameAnswered } from '../../judge/facts/sending.js';
import type { OrderReading } from '../../judge/understanding.js';
import { localTime } from '../../shop/calendar.js';
import type { Task } from '../task.js';
import type { Turn } from '../turn.js';
import { orderOf } from './hear.js';

/** What the judge makes of words that mean something only as an answer. A name may well be that of a fruit. */
const ASKS_NOTHING: ReadonlySet<Task['kind']> = new Set(['unknown', 'chat']);
const MAY_BE_A_NAME: ReadonlySet<Task['kind']> = new Set([...ASKS_NOTHING, 'order', 'availability', 'price', 'praise']);

/** Context first: the answer to "who is it for?" is a name, and any talk after "can you share a pin?" is a no. */
export function asAnswer(turn: Turn, tasks: readonly Task[]): readonly Task[] {
  const { manifest, text, shop, now } = turn;
  const asked = manifest.questions[0]?.asked;
  if (!text || !manifest.draft) return tasks;
  if (asked?.about === 'pin' && tasks.every(({ kind }) => ASKS_NOTHING.has(kind))) {
    // The words may be directions, or a question.
    return tasks.some(({ kind }) => kind === 'unknown')
      ? [orderOf(manifest.draft.lines, { notes: [text] })]
      : [{ kind: 'draft' }];
  }
  if (asked?.about !== 'recipient' || !tasks.every(({ kind }) => MAY_BE_A_NAME.has(kind))) return tasks;
  const { details, rest } = factsIn(text, { now: localTime(shop.timezone, now), asked });
  const { adds, changes } = findContinuation(text);
  const recipient =
    details.address || details.handover || adds || changes ? undefined : (details.recipient ?? nameAnswered(rest));
  return recipient ? [orderOf(manifest.draft.lines, { recipient, phone: details.phone })] : tasks;
}

/** Which way it is to be sent matters only to a shop that sends parcels. */
export function withWayOfSending({ shop, text }: Turn, reading: OrderReading): OrderReading {
  const byPost = shop.post && reading.handover !== 'pickup' ? findByPost(text) : undefined;
  return byPost === undefined ? reading : { ...reading, handover: 'delivery', byPost };
}
