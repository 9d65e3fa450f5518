import { createHash, randomUUID } from 'node:crypto';
import { findReference } from '../../judge/facts/reference.js';
import { digestOf } from '../../memory/ids.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { DAY_MS } from '../../memory/tiers/belief.js';
import { dueByTransfer, owedFor } from '../../shop/order/index.js';
import { mentionable, openOrders } from '../../turn/open-work.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner } from '../alerts.js';
import { command, orderChoices, ticketCard } from '../cards.js';
import { conversationNumber } from '../requests.js';
import { Resolver } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { chaseTransfers } from './unpaid-orders.js';

/** How long a slip is known again. Only its digest is kept that long. */
const SLIP_MEMORY_MS = 400 * DAY_MS;

/** A slip proves nothing, so nothing here marks an order paid: only the owner does. */
export const payment = new Resolver('payment', {
  paid: async (_, turn, { words }) => {
    const order = await unpaidOrder(turn);
    turn.transfers.noteClaim();
    await alertOwner(turn, (owners, who) => ({
      text: sentences(
        owners.owner.saysPaid(who, order && owners.words.subject.order(order.number)),
        turn.text && `“${turn.text}”`,
      ),
      choices: order && orderChoices(owners, order),
    }));
    return { say: words.paidNoted };
  },

  idle_transfer: (_, turn, voice) => chaseTransfers(turn, voice),

  photo: async (_, turn, voice) => ({ say: await passPhoto(turn, voice) }),
});

/** The order that a payment is most likely for: the one that the message names, or else the newest. */
async function unpaidOrder(turn: Turn): Promise<OrderRow | undefined> {
  const unpaid = mentionable(turn, await openOrders(turn)).filter((order) => owedFor(order) > 0);
  const named = findReference(turn.text).number;
  return unpaid.find(({ number }) => number === named) ?? unpaid[0];
}

/** Shows the owner the photo in hand, beside the order that it may pay for. Gives what to tell the customer. */
export async function passPhoto(turn: Turn, { words }: Voice): Promise<string> {
  const { context, address, message, now } = turn;
  if (message?.content.kind !== 'image') return words.photoUnreadable;
  turn.transfers.noteClaim();
  context.channels.showWorking(address.channel, address.route);
  const photo = await context.channels.photo(address.channel, message.content.source);
  const order = photo && (await unpaidOrder(turn));
  // An answer goes to where the photo came from, which may not be where the order was placed.
  const number = order?.threadId === address.threadId ? order.number : await conversationNumber(turn);

  const slip = photo && `slip:${digestOf(photo.slipKey ?? createHash('sha256').update(photo.jpeg).digest('hex'))}`;
  const seenBefore = slip !== undefined && (await context.store.read((db) => db.counters.countOf(slip))) > 0;
  // The id is all that guards the photo's link, so it is wholly random.
  const id = randomUUID();
  if (photo && slip) {
    if (!seenBefore)
      turn.change({ kind: 'add', table: 'counter', row: { id: slip, value: 1, expiresAt: now + SLIP_MEMORY_MS } });
    const whose = { personId: address.personId, messageId: message.messageId };
    turn.change({
      kind: 'add',
      table: 'photo',
      row: { id, orderNumber: order?.number, seenBefore, jpeg: photo.jpeg, at: now, ...whose },
    });
  }
  turn.manifest.resolver = 'person';
  await alertOwner(turn, (owners, who, channel) => {
    const { owner } = owners;
    const news = order
      ? owner.slip(who, order.number, owners.money(dueByTransfer(order) || owedFor(order)))
      : `#${number} ${owner.wrote(who, owner.sent.image)}`;
    return {
      text: sentences(seenBefore && (!!order || !!photo?.slipKey) && owner.slipSeenBefore, news),
      card: order && ticketCard(owners, order),
      imageUrl: photo && context.links.photo(id, channel),
      choices: [...(order ? orderChoices(owners, order) : []), command(owner.buttons.reply, 'reply', number)],
    };
  });
  if (!photo) return words.photoUnreadable;
  return order ? words.slipReceived(order.number) : words.photoReceived;
}
