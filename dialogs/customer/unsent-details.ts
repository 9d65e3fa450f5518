import { digestOf } from '../../memory/ids.js';
import type { Reply } from '../../memory/messages.js';
import type { OrderRow } from '../../memory/store/rows.js';
import type { Draft } from '../../shop/draft.js';
import { detailsOf, isPending, withoutDetails, type Detail } from '../../shop/order/index.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner } from '../alerts.js';
import { command, ticketCard } from '../cards.js';
import { readRequest } from '../requests.js';
import { sentences, type Voice } from '../wording/voice.js';

/** An address, a phone number, a name or a note outlives its message on an order, so each is traced to where it was said. */

export function traceDetails(turn: Turn, draft: Draft): void {
  const { message, text, state, person } = turn;
  if (message?.messageId === undefined) return;
  const { address, phone } = person.profile;
  const earlier = [address, phone, ...(state.order ? detailsOf(state.order.draft).map(({ words }) => words) : [])];
  const isNew = (words: string): boolean =>
    !earlier.includes(words) && !turn.sources.knowsDetail(digestIn(turn, words));
  const said = detailsOf(draft).filter(({ words }) => text.includes(words) || isNew(words));
  // A pin is added to the address that was typed, and taking back either message takes back both.
  const typed = state.order?.draft.address;
  if (typed && draft.address !== typed && draft.address?.startsWith(typed))
    turn.sources.extendDetail(digestIn(turn, typed), digestIn(turn, draft.address));
  turn.sources.noteDetails(
    message.messageId,
    said.map(({ words }) => digestIn(turn, words)),
  );
}

/** Takes what a message said off the customer's orders, and tells the shop. Gives what to tell the customer. */
export async function takeBackDetails(turn: Turn, voice: Voice, messageId: string): Promise<string> {
  const digests = turn.sources.takeDetails(messageId);
  if (digests.length === 0) return '';
  const isUnsent = (words: string | undefined): boolean =>
    words !== undefined && digests.includes(digestIn(turn, words));
  const unsentIn = (draft: Draft): Detail[] => detailsOf(draft).filter(({ words }) => isUnsent(words));
  for (const field of ['address', 'phone'] as const)
    if (isUnsent(turn.person.profile[field])) turn.changePerson({ profile: { [field]: undefined } });

  const removed = turn.state.order ? unsentIn(turn.state.order.draft) : [];
  for (const { number } of turn.requests.all.filter(({ kind }) => kind === 'change')) {
    const matter = (await readRequest(turn, number))?.matter;
    if (matter?.kind !== 'change') continue;
    removed.push(...unsentIn(matter.draft));
    const set = { matter: withoutDetails(matter, removed) };
    turn.change({ kind: 'update', table: 'request', where: { number }, set });
  }
  const news: string[] = [];
  for (const before of await turn.customerOrders.orders()) {
    const gone = unsentIn(before.draft);
    if (gone.length === 0) continue;
    removed.push(...gone);
    const order = withoutDetails(before, gone);
    await turn.customerOrders.saveOrder(order);
    if (!isPending(order)) continue;
    // It is about no message, or this very unsend would remove it.
    await alertOwner(turn, (owners, who) => ticketWithout(owners, who, order, gone), {
      about: { personId: turn.person.id },
    });
    if (order.threadId === turn.address.threadId)
      news.push(voice.unsent.toCustomer(order.number, namesOf(voice, gone)));
  }
  turn.drafts.dropDetails(removed);
  const isReplaced = (digest: string): boolean => !removed.some(({ words }) => digestIn(turn, words) === digest);
  await dropCopies(turn, removed, { allTickets: digests.some(isReplaced) });
  return sentences(...news);
}

function ticketWithout(voice: Voice, who: string, order: OrderRow, gone: readonly Detail[]): Reply {
  return {
    text: voice.unsent.toOwner(who, order.number, namesOf(voice, gone)),
    card: ticketCard(voice, order),
    choices: [command(voice.owner.buttons.reply, 'reply', order.number)],
  };
}

function namesOf({ unsent }: Voice, details: readonly Detail[]): string {
  return [...new Set(details.map(({ kind }) => unsent.details[kind]))].join(', ');
}

/**
 * Tickets in the desk's feed, and messages that have yet to leave, repeat those words. Of a detail that has since been
 * replaced only the digest is known, so then `allTickets` leave the feed. Their orders stay on the board.
 */
async function dropCopies(turn: Turn, details: readonly Detail[], { allTickets = false }): Promise<void> {
  const { id: personId } = turn.person;
  const repeats = (replies: unknown): boolean =>
    details.some(({ words }) => JSON.stringify(replies).includes(JSON.stringify(words).slice(1, -1)));
  const [notices, alerts] = await turn.context.store.read(
    async (db) => [await db.notices.about(personId), await db.outbox.about(personId)] as const,
  );
  for (const { id, reply } of notices)
    if (repeats(reply) || (allTickets && reply.card)) turn.change({ kind: 'remove', table: 'notice', where: { id } });
  for (const { id, replies } of alerts)
    if (repeats(replies)) turn.change({ kind: 'remove', table: 'outbox', where: { id } });
  turn.dropUndelivered(({ replies }) => repeats(replies));
}

function digestIn({ person }: Turn, words: string): string {
  return digestOf(person.secret, words);
}
