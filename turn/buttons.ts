import type { Choice } from '../memory/messages.js';
import { splitKey } from '../shop/stock.js';
import type { OpenQuestion } from './open-question.js';
import type { Task } from './task.js';

/** Buttons that mean the same whenever they are tapped. A tap's value can be forged, so none of these consents. */
const STANDING = {
  menu: (category) => ({ kind: 'menu', category: category || undefined }),
  hours: () => ({ kind: 'hours' }),
  usual: () => ({ kind: 'usual' }),
  booking: () => ({ kind: 'booking', change: false }),
  person: () => ({ kind: 'person' }),
  back_to_bot: () => ({ kind: 'back_to_bot' }),
  erase: () => ({ kind: 'erase' }),
  stop_remembering: () => ({ kind: 'stop_remembering' }),
  remember_again: () => ({ kind: 'remember_again' }),
  keep_allergies: (at) => ({ kind: 'keep_allergies', statedAt: Number(at) }),
  remove_allergies: (at) => ({ kind: 'remove_allergies', statedAt: Number(at) }),
} satisfies Record<string, (argument: string) => Task>;

/** `add` puts one of an item in the draft, and `deliver` has it delivered, whatever the draft holds by then. */
export type StandingTap = keyof typeof STANDING | 'add' | 'deliver';

export function standing(label: string, name: StandingTap, argument: string | number = ''): Choice {
  return { label, value: `${name}:${argument}` };
}

export function standingTask(value: string): Task | undefined {
  const [name, argument] = splitKey(value);
  return Object.hasOwn(STANDING, name) ? STANDING[name as keyof typeof STANDING](argument) : undefined;
}

/** Buttons that are good only while their question is open. */
export function choicesOf({ id, offers }: OpenQuestion): Choice[] {
  return offers.map(({ label }, index) => ({ label, value: `#${id}#${index}` }));
}

export function offerOf(questions: readonly OpenQuestion[], value: string): OpenQuestion['offers'][number] | undefined {
  const [, id, index] = value.split('#');
  return questions.find((question) => question.id === id)?.offers[Number(index)];
}
