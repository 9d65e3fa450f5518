import { anonymous, awaitsOwner, callOff, moved } from '../../shop/order/index.js';
import { groupBy } from '../../shop/group-by.js';
import { decodeForm } from '../form.js';
import { newId } from '../ids.js';
import { newPerson } from '../person.js';
import { newThreadState } from '../thread-state.js';
import { newThread } from '../thread.js';
import { FINISHED } from './entities/parcel.js';
import type { PersonRow, ThreadRow } from './rows.js';
import { restamp } from './shop-state.js';
import type { Parameter, Sql } from './batched/sql.js';

/** Removes every copy of some words. An FAQ keeps the owner's answer, and a request its number. */
async function removeWords(sql: Sql, clause: string, ...parameters: Parameter[]): Promise<void> {
  for (const table of ['observation', 'notice', 'outbox', 'photo'] as const)
    await sql.remove(table, clause, ...parameters);
  await sql.update('request', { text: '', messageId: undefined }, clause, ...parameters);
  const untaught =
    (await sql.remove('lesson', clause, ...parameters)) +
    (await sql.update('faq', { question: '', personId: undefined, messageId: undefined }, clause, ...parameters));
  if (untaught > 0) await restamp(sql, ['stamp:teachings']);
}

export async function unsend(sql: Sql, personId: string, messageId: string): Promise<void> {
  // A memory's wording is a quotation.
  const learntFromIt = `WHERE id IN (SELECT e.memoryId FROM continuum_evidence e
    JOIN continuum_observation o ON o.id = e.observationId WHERE e.personId = ? AND o.messageId = ?)`;
  await sql.update('memory', { wording: undefined }, learntFromIt, personId, messageId);
  await removeWords(sql, 'WHERE personId = ? AND messageId = ?', personId, messageId);
}

/** P11. What was sold stays in the books with nobody's name on it, and each chain still verifies. */
export async function erase(sql: Sql, personId: string): Promise<void> {
  const theirs = 'WHERE personId = ?';
  await removeWords(sql, theirs, personId);
  await sql.remove('outbox', 'WHERE recipientId = ?', personId);
  for (const table of ['evidence', 'memory', 'token', 'request'] as const) await sql.remove(table, theirs, personId);
  await sql.remove('counter', 'WHERE id LIKE ?', `%:${personId}`);
  if ((await sql.remove('pairing', theirs, personId)) > 0) await restamp(sql, ['stamp:state']);

  for (const booking of await sql.bookings.ofPerson(personId))
    await sql.upsert('booking', [
      { ...(awaitsOwner(booking) ? moved(booking, 'cancel') : booking), personId: undefined },
    ]);
  for (const order of await sql.orders.ofPerson(personId)) {
    const kept = awaitsOwner(order) ? callOff(order, 'cancel', order.updatedAt) : order;
    await sql.upsert('order', [{ ...anonymous(kept), personId: undefined, allergies: [] }]);
  }

  const threads = await sql.all('thread', theirs, personId);
  const person = await sql.one('person', 'WHERE id = ?', personId);
  const unlinked = {
    lookup: undefined,
    personId: undefined,
    heldUntil: undefined,
    lease: undefined,
    leaseUntil: undefined,
  };
  await sql.update('thread', { ...unlinked, route: {}, state: newThreadState() }, theirs, personId);
  await sql.remove('person', 'WHERE id = ?', personId);
  if (person) await startAfresh(sql, person, threads);
  const threadIds = threads.map(({ id }) => id);
  await sql.update('parcel', FINISHED, 'WHERE threadId IN (?)', threadIds);
}

/** P4: messages that still wait are not lost with their sender. They become a new customer's first. */
async function startAfresh(sql: Sql, erased: PersonRow, threads: readonly ThreadRow[]): Promise<void> {
  const due = await sql.all(
    'parcel',
    'WHERE threadId IN (?) AND dueAt IS NOT NULL',
    threads.map(({ id }) => id),
  );
  const messages = due.filter(({ form }) => {
    const decoded = form && decodeForm(form);
    // A tap is on a button that has gone with the rest.
    return decoded?.kind === 'message' && decoded.content.kind !== 'tap';
  });
  if (messages.length === 0) return;
  const person = newPerson({ ...erased, id: newId() });
  await sql.insert('person', [person]);
  const waiting = groupBy(messages, ({ threadId }) => threadId);
  for (const { id, lookup, channel, route, isGroup, activeAt } of threads) {
    const parcelIds = waiting.get(id)?.map((parcel) => parcel.id);
    if (!parcelIds) continue;
    const thread = newThread({ id: newId(), lookup, personId: person.id, channel, route, isGroup, activeAt });
    await sql.insert('thread', [thread]);
    await sql.update('parcel', { threadId: thread.id }, 'WHERE id IN (?)', parcelIds);
  }
}
