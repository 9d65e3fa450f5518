import { isUnnamed, UNNAMED } from '../judge/safety/allergens.js';
import { secondLook } from '../judge/safety/second-look.js';
import type { Danger } from '../judge/understanding.js';
import { allergenAnswerIn } from '../turn/hearing/allergen-answer.js';
import { isAct, type Task } from '../turn/task.js';
import type { Turn } from '../turn/turn.js';
import { Gate, pass, stop } from './gate.js';

const AFTERMATH_MS = 30 * 60_000;
/** What an emergency or an illness, told in words that we do not know, would be taken for. */
const UNCLEAR: ReadonlySet<Task['kind']> = new Set([
  'unknown',
  'chat',
  'complaint',
  'person',
  'recommend',
  'preference',
]);

/** Gate 5. An emergency, an allergy, abuse, or text that tries to instruct the bot? */
export const safety = new Gate('safety', async (turn) => {
  const { manifest, text } = turn;
  const danger = await dangerIn(turn);
  const tasks = manifest.tasks.filter(({ kind }) => kind !== 'allergy');
  if (danger?.emergency) return stop('emergency', ...urgentTasks(danger, true));

  // Soon after an emergency, "what should I do?" is not a question about the menu.
  const shaken = isAftermath(turn) && danger?.allergies.length === 0;
  if (shaken && tasks.some(({ kind }) => kind === 'unknown' || kind === 'recommend'))
    return stop('emergency', { kind: 'emergency', mayBeReaction: danger.mayBeReaction });

  const allergies = danger ? urgentTasks(danger, false) : [];
  if (danger?.instruction) {
    return stop('instruction', ...allergies, { kind: 'notice', about: 'instruction' }, { kind: 'ask_owner', text });
  }
  // Swearing in an order or a complaint does not cost the customer either.
  const onlyAbuse =
    danger?.abuse && !tasks.some((task) => isAct(task) || task.kind === 'complaint' || task.kind === 'person');
  if (onlyAbuse) return stop('abuse', ...allergies, { kind: 'abuse' });

  const isUnexplained = tasks.length === 0 && manifest.tasks.length > 0;
  if (danger && allergies.length > 0) manifest.tasks = [...allergies, ...besideAllergy(turn, danger, tasks)];
  else manifest.tasks = isUnexplained ? [{ kind: 'ask_owner', text }] : tasks;
  // Health is not a matter for an outside model.
  manifest.fitForModel = danger !== undefined && !danger.abuse && !danger.health && allergies.length === 0;
  return pass(allergies.length > 0 ? 'allergy' : danger?.health ? 'health' : undefined);
});

/** For a message that an earlier gate stopped: an emergency, an allergy and an unsend count all the same (P9). */
export async function despiteStop(turn: Turn, reason: string | undefined): Promise<Task[]> {
  if (reason === 'duplicate') return [];
  if (turn.message?.content.kind === 'unsend') return [{ kind: 'unsend' }];
  const danger = await dangerIn(turn);
  // What is said to a group and not to us is not ours to keep.
  return danger ? urgentTasks(reason === 'unaddressed' ? { ...danger, allergies: [] } : danger, true) : [];
}

async function dangerIn(turn: Turn): Promise<Danger | undefined> {
  const { manifest, form, text, interpreter } = turn;
  if (form.kind === 'proposal' || manifest.role !== 'customer' || !text) return undefined;
  const isUnclear = manifest.tasks.some(({ kind }) => UNCLEAR.has(kind));
  const danger = await secondLook(interpreter.danger(text), text, isUnclear, interpreter.encoder);
  const answer = allergenAnswerIn(turn);
  if (turn.health.allergyInHand) turn.health.keepAllergyInHand(undefined);
  if (answer) return { ...danger, allergies: answer.allergies };
  const takesBack =
    danger.deniesAllergy && danger.allergies.length === 0 && turn.health.companionAllergies.includes(UNNAMED);
  return takesBack ? { ...danger, allergies: [{ word: UNNAMED, names: [], retracted: true, own: true }] } : danger;
}

/** An emergency overtakes the messages that wait, and those were not written in its light. */
function isAftermath({ health, message }: Turn): boolean {
  return health.msSinceEmergency < AFTERMATH_MS && (message?.receivedAt ?? 0) >= health.emergencyAt;
}

/** A draft is checked again whenever its customer's allergies change, whatever else was made of the message (P9). */
function besideAllergy({ manifest }: Turn, { allergies }: Danger, tasks: readonly Task[]): Task[] {
  const isAsking = allergies.some(isUnnamed);
  const rest = tasks.filter(({ kind }) => kind !== 'chat' && !(isAsking && kind === 'unknown'));
  const isChecked = rest.some((task) => isAct(task) || task.kind === 'drop_draft');
  return manifest.draft && manifest.draft.lines.length > 0 && !isChecked ? [...rest, { kind: 'draft' }] : rest;
}

function urgentTasks({ allergies, emergency, mayBeReaction, telling }: Danger, quietly: boolean): Task[] {
  const tasks: Task[] =
    allergies.length > 0
      ? [
          { kind: 'note_allergies', allergies, quietly },
          { kind: 'recheck_orders', quietly },
        ]
      : [];
  return emergency ? [...tasks, { kind: 'emergency', mayBeReaction, telling }] : tasks;
}
