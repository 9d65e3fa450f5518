import { OWNER_ONLY, parseCommand } from '../turn/commands.js';
import { Gate, pass, stop } from './gate.js';

/** Gate 2. Customer, staff, owner or blocked? A role comes from pairing, never from text or a display name. */
export const identity = new Gate('identity', (turn) => {
  const { person, manifest, message, isGroup } = turn;
  if (person.blocked) return stop('blocked');
  const paired = turn.shopState.pairings.get(person.id)?.role;
  // What a command prints is for the shop's eyes, so in a group everybody is a customer (P11).
  manifest.role = paired && !isGroup ? paired : 'customer';

  const command = parseCommand(message?.content.kind === 'tap' ? message.content.value : turn.text);
  if (!command) return pass(manifest.role);
  if (isGroup) return stop('group', { kind: 'notice', about: 'private_only' });
  if (!paired && command.name !== 'pair') return stop('not_paired', { kind: 'notice', about: 'not_paired' });
  if (paired === 'staff' && OWNER_ONLY.has(command.name))
    return stop('owner_only', { kind: 'notice', about: 'owner_only' });
  return pass(manifest.role);
});
