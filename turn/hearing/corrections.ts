import { addressChangeIn } from '../../judge/facts/address-change.js';
import { recipientChangeIn } from '../../judge/facts/recipient-change.js';
import { findWhen } from '../../judge/facts/time.js';
import { timeChangeIn } from '../../judge/facts/time-change.js';
import type { OrderReading } from '../../judge/understanding.js';
import { localTime } from '../../shop/calendar.js';
import type { Draft } from '../../shop/draft.js';
import { BESIDE_PIN, isPostable } from '../../shop/handover.js';
import { pinIn } from '../../shop/zones.js';
import type { Turn } from '../turn.js';
import type { Heard } from './hear.js';

/** What a message does to the draft or order in hand. Undefined if it does not fit that one. */
type Correction = (draft: Draft) => Partial<OrderReading> | undefined;

/** "Sorry, room 21" and "an hour later" mean nothing without the address or the time that they put right. */
export async function hearCorrection(turn: Turn): Promise<Heard | undefined> {
  const { draft, booking } = turn.manifest;
  const inMind = draft || booking ? undefined : turn.drafts.orderInMind;
  if (!draft && !inMind) return undefined;
  const correction =
    (draft?.address || inMind?.isDelivery ? (ofAddress(turn) ?? ofRecipient(turn)) : undefined) ??
    (inMind || draft?.when ? ofTime(turn) : undefined);
  if (!correction) return undefined;
  const inHand = draft ?? (await turn.customerOrders.order(inMind?.number))?.draft;
  const details = inHand && correction(inHand);
  if (!details) return undefined;
  const reading = { lines: inHand.lines, notes: [], unlisted: [], ...details };
  return { tasks: [{ kind: draft ? 'order' : 'change', reading }] };
}

function ofAddress({ shop, text, now }: Turn): Correction | undefined {
  const change = addressChangeIn(text);
  // "12/3" may be a day.
  if (!change || findWhen(text, localTime(shop.timezone, now), false)) return undefined;
  return ({ address: old, lines }) => {
    const isOnlyPin = pinIn(old) && !old?.includes(BESIDE_PIN);
    const counts = lines.map(({ quantity }) => quantity);
    const address = old && !isOnlyPin ? change(old, counts) : undefined;
    return address ? { address, isWholeAddress: true } : undefined;
  };
}

function ofRecipient({ shop, text, now, interpreter }: Turn): Correction | undefined {
  if (!recipientChangeIn(text, true) || findWhen(text, localTime(shop.timezone, now), false)) return undefined;
  if (interpreter.mentions(text).items.length > 0) return undefined;
  return ({ post, address }) => recipientChangeIn(text, post === true && isPostable(address));
}

function ofTime({ shop, text, now, interpreter }: Turn): Correction | undefined {
  const today = localTime(shop.timezone, now);
  const change = timeChangeIn(text, today);
  if (!change || interpreter.mentions(text).items.length > 0) return undefined;
  return ({ when, due }) => {
    if (change.kind === 'at_once') return when && { when: { date: today.date, minutes: [] } };
    if (due === undefined) return undefined;
    const { date, minutes } = localTime(shop.timezone, due + change.minutes * 60_000);
    return { when: { date, minutes: [minutes] } };
  };
}
