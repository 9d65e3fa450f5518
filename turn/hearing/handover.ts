import { factsIn } from '../../judge/facts/facts.js';
import { findContinuation } from '../../judge/facts/reference.js';
import {
  asksForTheFirst,
  findByPost,
  isOnlyPolite,
  isQuestion,
  isRefusal,
  nameAnswered,
} from '../../judge/facts/selling.js';
import { findPartOfDay } from '../../judge/facts/time.js';
import type { Asked, OrderReading } from '../../judge/understanding.js';
import { localTime } from '../../shop/calendar.js';
import { BESIDE_PIN, isPostable } from '../../shop/handover.js';
import { pinIn } from '../../shop/zones.js';
import type { Task } from '../task.js';
import type { Turn } from '../turn.js';
import { orderOf } from './hear.js';

const SHORT_ANSWER = 30;
const MEANS_NOTHING: readonly Task['kind'][] = ['unknown', 'chat'];
/** What the judge makes of an answer when it forgets the question. A name may well be that of a fruit. */
const MISTAKEN_FOR: Partial<Record<Asked['about'], readonly Task['kind'][]>> = {
  recipient: ['order', 'availability', 'price', 'praise'],
  time: ['booking'],
};

/** Context first: with a draft in hand, words that the judge has no better use for answer the bot's question. */
export function asAnswer(turn: Turn, tasks: readonly Task[]): readonly Task[] {
  const { manifest, text } = turn;
  const { asked, offers = [] } = manifest.questions.find((question) => question.asked) ?? {};
  const first =
    asked?.about === 'time' && text.length <= SHORT_ANSWER ? offers.find(({ task }) => isTime(task)) : undefined;
  if (first && !tasks.some(isTime) && asksForTheFirst(text)) return [first.task];
  const loose = [...MEANS_NOTHING, ...((asked && MISTAKEN_FOR[asked.about]) ?? [])];
  if (!text || !manifest.draft || tasks.length !== 1 || !tasks.every(({ kind }) => loose.includes(kind))) return tasks;
  const details = answerIn(turn, asked, tasks[0]?.kind === 'unknown');
  return details ? [orderOf(manifest.draft.lines, details)] : tasks;
}

function isTime(task: Task): boolean {
  return task.kind === 'order' && task.reading.when !== undefined;
}

function answerIn(
  { text, shop, now }: Turn,
  asked: Asked | undefined,
  isUnknown: boolean,
): Partial<OrderReading> | undefined {
  const { details, rest } = factsIn(text, { now: localTime(shop.timezone, now), asked });
  const isAll = Object.keys(details).length > 0 && isOnlyPolite(rest) && asked?.about !== 'address';
  const isShort = text.length <= SHORT_ANSWER;
  if (shop.post && isShort && isUnknown && findByPost(text) !== undefined && !isQuestion(text)) return {};
  switch (asked?.about) {
    case 'recipient': {
      const { adds, changes } = findContinuation(text);
      const name = details.address || details.handover || adds || changes ? undefined : nameAnswered(rest);
      return name ? { ...details, recipient: details.recipient ?? name } : isAll ? details : undefined;
    }
    case 'time': {
      const around = shop.rounds.length > 0 && isShort ? findPartOfDay(text) : undefined;
      if (details.when) return isAll || (isShort && !isRefusal(text)) ? details : undefined;
      return around === undefined || isRefusal(text) ? undefined : { when: { around } };
    }
    // Anything but a pin leaves the fee to the owner, who reads the words on the ticket.
    case 'pin':
      return isAll ? details : { notes: isUnknown ? [text] : [] };
    default:
      return isAll && isUnknown ? details : undefined;
  }
}

/** A pin says how far it is, and the first words after it say which door, unless they change the place. */
export function withEarlierPin({ manifest: { draft }, text }: Turn, reading: OrderReading): OrderReading {
  const { address, byPost } = reading;
  const pin = draft?.address;
  if (!address || !pin || byPost || draft.post || pinIn(address) || !pinIn(pin)) return reading;
  const isElsewhere = pin.includes(BESIDE_PIN) || findContinuation(text).changes;
  return isElsewhere ? reading : { ...reading, address: pin + BESIDE_PIN + address };
}

/** Beside a phone number, words that name no place are whom the parcel is for. */
export function withRecipient({ manifest: { draft } }: Turn, reading: OrderReading): OrderReading {
  const { address, recipient, phone } = reading;
  const isName = draft?.post && phone && address && !recipient && !isPostable(address) && !/\p{Nd}/u.test(address);
  return isName ? { ...reading, address: undefined, recipient: draft.recipient ?? address } : reading;
}

/** Which way it is to be sent matters only to a shop that sends parcels. */
export function withWayOfSending({ shop, text }: Turn, reading: OrderReading): OrderReading {
  const byPost = shop.post && reading.handover !== 'pickup' ? findByPost(text) : undefined;
  return byPost === undefined ? reading : { ...reading, handover: 'delivery', byPost };
}
