import { encodeForm } from '../../form.js';
import { digestOf, newId } from '../../ids.js';
import { messageKey } from '../../message-ids.js';
import type { Inbound } from '../../messages.js';
import { newPerson, personLookup } from '../../person.js';
import { newThread } from '../../thread.js';
import type { ParcelRow, PersonRow, ThreadRow } from '../rows.js';
import type { Sql } from './sql.js';

export interface Arrival {
  readonly message: Inbound;
  readonly parcelId: string;
  readonly now: number;
  readonly isUrgent?: true;
  /** Set when the sender is already known, as at the desk. */
  readonly personId?: string;
}

export interface Receipt {
  readonly threadId: string;
}

function threadLookup({ message }: Arrival): string {
  return digestOf(message.channel, message.conversation, message.sender);
}

type KnownThread = Readonly<Record<'id' | 'lookup' | 'route', string>>;

const MAX_NAME_LENGTH = 80;

/** Puts messages in the inbox. A duplicate gets no Receipt, and leaves no trace. */
export async function receive(sql: Sql, arrivals: readonly Arrival[]): Promise<(Receipt | undefined)[]> {
  const ids = arrivals.map(({ parcelId }) => parcelId);
  const [stored, known] = await Promise.all([
    sql.query<{ id: string }>('SELECT id FROM continuum_parcel WHERE id IN (?)', ids),
    sql.query<KnownThread>(
      'SELECT id, lookup, route FROM continuum_thread WHERE lookup IN (?)',
      arrivals.map(threadLookup),
    ),
  ]);
  const seen = new Set(stored.map(({ id }) => id));
  const fresh = arrivals.filter(({ parcelId }) => !seen.has(parcelId) && seen.add(parcelId));

  const threadIds = await findThreads(sql, fresh, known);
  const receipts = new Map<Arrival, Receipt>();
  const parcels = fresh.map((arrival, index): ParcelRow => {
    const { message, parcelId, now, isUrgent } = arrival;
    const { content, addressed, sentAt, freeReply } = message;
    const messageId = message.messageId && messageKey(message.messageId);
    const form = encodeForm({
      kind: 'message',
      content,
      messageId,
      addressed,
      isUrgent,
      sentAt,
      freeReply,
      receivedAt: now,
    });
    const threadId = threadIds[index] ?? '';
    receipts.set(arrival, { threadId });
    // Due at once on every replica, whatever their clocks say.
    return { id: parcelId, threadId, form, dueAt: 0, attempts: 0, createdAt: now };
  });
  await sql.insert('parcel', parcels);
  return arrivals.map((arrival) => receipts.get(arrival));
}

/** Each arrival's Thread, made if it is the first. */
async function findThreads(sql: Sql, arrivals: readonly Arrival[], known: readonly KnownThread[]): Promise<string[]> {
  const lookups = arrivals.map(threadLookup);
  const threads = new Map(known.map((thread) => [thread.lookup, thread]));
  const people = await findPeople(
    sql,
    arrivals.filter((_, index) => !threads.has(lookups[index] ?? '')),
  );

  const made: ThreadRow[] = [];
  const ids: string[] = [];
  for (const [index, arrival] of arrivals.entries()) {
    const lookup = lookups[index] ?? '';
    const { channel, route, group } = arrival.message;
    const thread = threads.get(lookup) ?? { id: newId(), lookup, route: JSON.stringify(route) };
    if (!threads.has(lookup)) {
      threads.set(lookup, thread);
      made.push(
        newThread({ ...thread, personId: people.get(arrival), channel, route, isGroup: group, activeAt: arrival.now }),
      );
    } else if (thread.route !== JSON.stringify(route)) {
      await sql.update('thread', { route }, 'WHERE id = ?', thread.id);
    }
    ids.push(thread.id);
  }
  await sql.insert('thread', made);
  return ids;
}

async function findPeople(sql: Sql, arrivals: readonly Arrival[]): Promise<Map<Arrival, string>> {
  if (arrivals.length === 0) return new Map();
  const lookupOf = ({ message }: Arrival): string => personLookup(message.channel, message.sender);
  const known = await sql.query<{ id: string; lookup: string }>(
    'SELECT id, lookup FROM continuum_person WHERE lookup IN (?)',
    arrivals.map(lookupOf),
  );
  const ids = new Map(known.map(({ id, lookup }) => [lookup, id]));
  const made: PersonRow[] = [];
  const found = new Map<Arrival, string>();
  for (const arrival of arrivals) {
    const lookup = lookupOf(arrival);
    let id = arrival.personId ?? ids.get(lookup);
    if (id === undefined) {
      id = newId();
      ids.set(lookup, id);
      const { channel, sender, senderName } = arrival.message;
      const name = senderName?.slice(0, MAX_NAME_LENGTH).toWellFormed();
      made.push(newPerson({ id, lookup, channel, userId: sender, name }));
    }
    found.set(arrival, id);
  }
  await sql.insert('person', made);
  return found;
}
