import { MAX_TEXT_LENGTH } from '../messages.js';
import type { Turn } from '../turn.js';

/** L1: keeps a customer's words for a few days, unless they were turned away or asked not to be remembered. */
export function observe(turn: Turn): void {
  const { manifest, message, text, address, person } = turn;
  if (!message || !text || manifest.role !== 'customer') return;
  const admitted = manifest.verdicts.some(({ gate }) => gate === 'thread');
  // A person who holds the conversation must be able to read it on the desk.
  const wanted = !person.profile.optedOut || turn.isHeld;
  if (!admitted || !wanted || manifest.tasks.some(({ kind }) => kind === 'command')) return;
  const whose = { threadId: address.threadId, personId: person.id, messageId: message.messageId };
  const row = {
    id: turn.parcel.id,
    ...whose,
    author: 'customer',
    text: text.slice(0, MAX_TEXT_LENGTH),
    at: turn.now,
  } as const;
  turn.change({ kind: 'put', table: 'observation', row });
}
