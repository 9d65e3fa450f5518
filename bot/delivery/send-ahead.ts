import { hash } from 'node:crypto';
import { timeout, TimeoutStrategy } from 'cockatiel';
import type { Address, Reply } from '../../memory/messages.js';
import { PendingReplies } from '../../turn/pending-replies.js';
import { Dispatcher } from './dispatcher.js';
import type { DeliveryServices } from './services.js';

/** What a turn can spare of its lease, with a model's call still to come. */
const WAIT_MS = 2000;

/** Past the outbox, and without the free reply, which is left for the answer. It gets the least share of the pushes. */
export async function sendAhead(services: DeliveryServices, to: Address, reply: Reply, key: string): Promise<boolean> {
  const pending = new PendingReplies();
  pending.add({ to, reply, urgency: 'passing' });
  const [row] = pending.seal(services.context.clock());
  const delivery = await timeout(WAIT_MS, TimeoutStrategy.Aggressive)
    .execute(() => row && new Dispatcher(services).send({ ...row, id: uuidFrom(key) }))
    .catch(() => undefined);
  return delivery?.kind === 'sent';
}

function uuidFrom(key: string): string {
  return hash('sha256', key).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}
