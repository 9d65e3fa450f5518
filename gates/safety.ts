import type { Danger } from '../judge/understanding.js';
import { MAX_TEXT_LENGTH } from '../memory/messages.js';
import { isAct, type Task } from '../turn/task.js';
import type { Turn } from '../turn/turn.js';
import { Gate, pass, stop } from './gate.js';

const AFTERMATH_MS = 30 * 60_000;

/** Gate 5. An emergency, an allergy, abuse, or text that tries to instruct the bot? */
export const safety = new Gate('safety', (turn) => {
  const { manifest, text } = turn;
  const danger = dangerIn(turn);
  const tasks = manifest.tasks.filter(({ kind }) => kind !== 'allergy');
  if (danger?.emergency) return stop('emergency', ...urgentTasks(danger, true));

  // Soon after an emergency, "what should I do?" is not a question about the menu.
  const shaken = turn.health.msSinceEmergency < AFTERMATH_MS && danger?.allergies.length === 0;
  if (shaken && tasks.some(({ kind }) => kind === 'unknown' || kind === 'recommend'))
    return stop('emergency', { kind: 'emergency' });

  const allergies = danger ? urgentTasks(danger, false) : [];
  if (danger?.instruction) {
    return stop('instruction', ...allergies, { kind: 'notice', about: 'instruction' }, { kind: 'ask_owner', text });
  }
  // Swearing in an order or a complaint does not cost the customer either.
  const onlyAbuse =
    danger?.abuse && !tasks.some((task) => isAct(task) || task.kind === 'complaint' || task.kind === 'person');
  if (onlyAbuse) return stop('abuse', ...allergies, { kind: 'abuse' });

  const unexplained = allergies.length === 0 && tasks.length === 0 && manifest.tasks.length > 0;
  manifest.tasks = unexplained ? [{ kind: 'ask_owner', text }] : [...allergies, ...tasks];
  // Health is not a matter for an outside model.
  manifest.fitForModel = danger !== undefined && !danger.abuse && allergies.length === 0;
  return pass(allergies.length > 0 ? 'allergy' : undefined);
});

/** For a message that an earlier gate stopped: an emergency, an allergy and an unsend count all the same (P9). */
export function despiteStop(turn: Turn, reason: string | undefined): Task[] {
  if (reason === 'duplicate') return [];
  if (turn.message?.content.kind === 'unsend') return [{ kind: 'unsend' }];
  const danger = dangerIn(turn);
  // What is said to a group and not to us is not ours to keep.
  return danger ? urgentTasks(reason === 'unaddressed' ? { ...danger, allergies: [] } : danger, true) : [];
}

function dangerIn({ manifest, form, text, interpreter }: Turn): Danger | undefined {
  if (form.kind === 'proposal' || manifest.role !== 'customer' || !text) return undefined;
  const parts =
    text.length > MAX_TEXT_LENGTH ? [text.slice(0, MAX_TEXT_LENGTH / 2), text.slice(-MAX_TEXT_LENGTH / 2)] : [text];
  return interpreter.danger(parts.join('\n'));
}

function urgentTasks({ allergies, emergency }: Danger, quietly: boolean): Task[] {
  const tasks: Task[] =
    allergies.length > 0
      ? [
          { kind: 'note_allergies', allergies, quietly },
          { kind: 'recheck_orders', quietly },
        ]
      : [];
  return emergency ? [...tasks, { kind: 'emergency' }] : tasks;
}
