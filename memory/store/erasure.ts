import { In, IsNull, Like, Not } from 'typeorm';
import { groupBy } from '../../shop/group-by.js';
import { anonymous, awaitsOwner, callOff, moved } from '../../shop/order/index.js';
import { decodeForm } from '../form.js';
import { newId } from '../ids.js';
import { newPerson } from '../person.js';
import { newThreadState } from '../thread-state.js';
import { newThread } from '../thread.js';
import { FINISHED } from './entities/parcel.js';
import type { AllTables } from './repositories/any-table.js';
import type { PersonRow, ThreadRow } from './rows.js';

/** Removes every copy of some words. An FAQ keeps the owner's answer, and a request its number. */
async function removeWords(db: AllTables, said: { personId: string; messageId?: string }): Promise<void> {
  for (const table of ['observation', 'notice', 'outbox', 'photo', 'unanswered'] as const)
    await db.table(table).delete(said);
  await db.table('request').update(said, { text: '', messageId: undefined });
  const untaught =
    (await db.table('lesson').delete(said)) +
    (await db.table('faq').update(said, { question: '', personId: undefined, messageId: undefined }));
  if (untaught > 0) await db.settings.restamp('stamp:teachings');
}

export async function unsend(db: AllTables, personId: string, messageId: string): Promise<void> {
  // A memory's wording is a quotation.
  const learnt = await db.table('evidence').rows.findBy({ personId, observation: { messageId } });
  await db.table('memory').update({ id: In(learnt.map(({ memoryId }) => memoryId)) }, { wording: undefined });
  await removeWords(db, { personId, messageId });
  await db.settings.noteRemoval('unsend');
}

/** P11. What was sold stays in the books with nobody's name on it, and each chain still verifies. */
export async function erase(db: AllTables, personId: string): Promise<void> {
  const theirs = { personId };
  await removeWords(db, theirs);
  await db.table('outbox').delete({ recipientId: personId });
  for (const table of ['evidence', 'memory', 'token', 'request'] as const) await db.table(table).delete(theirs);
  await db.table('counter').delete({ id: Like(`%:${personId}`) });
  if ((await db.table('pairing').delete(theirs)) > 0) await db.settings.restamp('stamp:state');

  for (const booking of await db.bookings.ofPerson(personId))
    await db
      .table('booking')
      .upsert([
        { ...(awaitsOwner(booking) ? moved(booking, 'cancel') : booking), personId: undefined, allergies: undefined },
      ]);
  for (const order of await db.orders.ofPerson(personId)) {
    const kept = awaitsOwner(order) ? callOff(order, 'cancel', order.updatedAt) : order;
    await db.table('order').upsert([{ ...anonymous(kept), personId: undefined, allergies: [] }]);
  }

  const threads = await db.threads.ofPeople([personId]);
  const person = await db.people.byId(personId);
  const unlinked = {
    lookup: undefined,
    personId: undefined,
    heldUntil: undefined,
    lease: undefined,
    leaseUntil: undefined,
  };
  await db.table('thread').update(theirs, { ...unlinked, route: {}, state: newThreadState() });
  await db.table('person').delete({ id: personId });
  if (person) await keepWaitingMessages(db, person, threads);
  const threadIds = threads.map(({ id }) => id);
  await db.table('parcel').update({ threadId: In(threadIds) }, FINISHED);
  await db.settings.noteRemoval('erasure');
}

/** P4: messages that still wait are not lost with their sender. They become a new customer's first. */
async function keepWaitingMessages(db: AllTables, erased: PersonRow, threads: readonly ThreadRow[]): Promise<void> {
  const due = await db.table('parcel').rows.findBy({ threadId: In(threads.map(({ id }) => id)), dueAt: Not(IsNull()) });
  const messages = due.filter(({ form }) => {
    const decoded = form && decodeForm(form);
    // A tap is on a button that has gone with the rest.
    return decoded?.kind === 'message' && decoded.content.kind !== 'tap';
  });
  if (messages.length === 0) return;
  const person = newPerson({ ...erased, id: newId() });
  await db.table('person').insert([person]);
  const waiting = groupBy(messages, ({ threadId }) => threadId);
  for (const { id, lookup, channel, route, isGroup, activeAt } of threads) {
    const parcelIds = waiting.get(id)?.map((parcel) => parcel.id);
    if (!parcelIds) continue;
    const thread = newThread({ id: newId(), lookup, personId: person.id, channel, route, isGroup, activeAt });
    await db.table('thread').insert([thread]);
    await db.table('parcel').update({ id: In(parcelIds) }, { threadId: thread.id });
  }
}
