import { MAX_TEXT_LENGTH } from '../memory/messages.js';
import type { CommitRecord } from '../memory/store/entities/record.js';
import { messageKey } from '../memory/message-ids.js';
import type { ObservationRow, OutboxRow } from '../memory/store/rows.js';
import type { Turn } from './turn.js';

/** L1: the last few days of each conversation. */

/** Keeps a customer's words, unless they were turned away. */
export function observe(turn: Turn): void {
  const { manifest, message, text } = turn;
  if (!message || !text || manifest.role !== 'customer' || !isWanted(turn)) return;
  const admitted = manifest.verdicts.some(({ gate }) => gate === 'thread');
  if (admitted && !manifest.tasks.some(({ kind }) => kind === 'command'))
    keep(turn, { id: turn.parcel.id, messageId: message.messageId, author: 'customer', text });
}

/**
 * Keeps what the shop says, under the id of its outbox row. Once that has left, the store copies it under each id
 * that the channel gave it, by which it can be quoted. Of an alert, all that is kept is the id of its customer's Thread.
 */
export function observeOutbox(turn: Turn, outbox: readonly OutboxRow[], records: readonly CommitRecord[]): void {
  const { address, context, person, shopState, isGroup } = turn;
  if (shopState.pairings.has(person.id) && !isGroup) return;
  const byOwner = records.some(({ detail }) => detail.actions?.some(({ did }) => did === 'replied'));
  for (const { id, threadId, personId, replies } of outbox) {
    if (threadId !== address.threadId) {
      if (personId === person.id) keep(turn, { id, threadId, author: 'bot', text: address.threadId });
    } else if (isWanted(turn)) {
      const text = replies.flatMap((reply) => (reply.confidential ? [] : context.channels.textOf(reply))).join('\n');
      if (text) keep(turn, { id, author: byOwner ? 'owner' : 'bot', text });
    }
  }
}

export function quotedId({ message }: Turn): string | undefined {
  return message?.content.kind === 'text' ? message.content.quotes : undefined;
}

/** A customer's quoted words or, for one of the team, the Thread that a quoted alert was about. */
export async function quotedBy(turn: Turn): Promise<string | undefined> {
  const { context, address, manifest } = turn;
  const quotes = quotedId(turn);
  if (quotes === undefined) return undefined;
  const by = manifest.role === 'customer' ? 'customer' : 'team';
  const found = await context.store.read((db) => db.observations.quoted(address, messageKey(quotes), by));
  return found?.text;
}

/** Of somebody who asked not to be remembered, only what a person who holds the conversation must read on the desk. */
function isWanted({ person, isHeld }: Turn): boolean {
  return !person.profile.optedOut || isHeld;
}

function keep(turn: Turn, said: Pick<ObservationRow, 'id' | 'author' | 'text'> & Partial<ObservationRow>): void {
  const { threadId, personId } = turn.address;
  const row = { threadId, personId, at: turn.now, ...said, text: said.text.slice(0, MAX_TEXT_LENGTH) };
  turn.change({ kind: 'put', table: 'observation', row });
}
