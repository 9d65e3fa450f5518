import type { Task } from '../turn/task.js';
import type { Turn } from '../turn/turn.js';

const NO_TIME_FOR_IT: readonly Task['kind'][] = ['emergency', 'forward', 'unsend', 'command', 'erase_now', 'failed'];

/** Whether the reply to the message in hand will end with the privacy notice. */
export function getsPrivacyNotice({ manifest, form, person, isGroup, context }: Turn): boolean {
  if (form.kind !== 'message' || manifest.role !== 'customer' || isGroup) return false;
  const told = person.profile.toldOfPrivacy;
  const needsNotice = context.model || context.remoteJudge ? told !== 'with_models' : !told;
  return needsNotice && !manifest.tasks.some(({ kind }) => NO_TIME_FOR_IT.includes(kind));
}
