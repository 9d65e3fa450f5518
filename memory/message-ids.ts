import { digestOf } from './ids.js';
import type { Inbound } from './messages.js';

/** The same for every delivery of one event (P4). */
export function parcelIdOf({ channel, conversation, eventId }: Inbound): string {
  return digestOf(channel, conversation, eventId);
}

/** A channel's message id, short enough for its column. */
export function messageKey(messageId: string): string {
  return messageId.length > 200 ? digestOf(messageId) : messageId;
}
