import type { When } from '../judge/when.js';
import type { Choice, Shortcut } from '../memory/messages.js';
import { splitKey } from '../shop/stock.js';
import type { OpenQuestion } from './open-question.js';
import type { Task } from './task.js';

/** Buttons that mean the same whenever they are tapped. A tap's value can be forged, so none of these consents. */
const STANDING = {
  menu: (category) => ({ kind: 'menu', category: category || undefined }),
  hours: () => ({ kind: 'hours' }),
  usual: () => ({ kind: 'usual' }),
  booking: () => ({ kind: 'booking', change: false }),
  booking_time: (moment) => ({ kind: 'booking', when: pickedTime(moment), change: false }),
  pay_by: (method) => ({ kind: 'pay_by', method: method === 'cash' ? 'cash' : 'transfer' }),
  status: () => ({ kind: 'status' }),
  person: () => ({ kind: 'person' }),
  back_to_bot: () => ({ kind: 'back_to_bot' }),
  erase: () => ({ kind: 'erase' }),
  stop_remembering: () => ({ kind: 'stop_remembering' }),
  remember_again: () => ({ kind: 'remember_again' }),
  keep_allergies: (at) => ({ kind: 'keep_allergies', statedAt: Number(at) }),
  remove_allergies: (at) => ({ kind: 'remove_allergies', statedAt: Number(at) }),
} satisfies Record<string, (argument: string) => Task>;

/** These act on whatever the draft holds by then. */
const ON_THE_DRAFT = ['add', 'deliver', 'order_time'] as const;

export type StandingTap = keyof typeof STANDING | (typeof ON_THE_DRAFT)[number];

export function standing(label: string, name: StandingTap, argument: string | number = ''): Choice {
  return { label, value: `${name}:${argument}` };
}

export function timePicker(label: string, name: 'order_time' | 'booking_time'): Shortcut {
  return { kind: 'time', label, value: `${name}:` };
}

/** Reads `2027-01-04T14:30`. */
export function pickedTime(moment: string): When | undefined {
  const [, date, hours, minutes] = /^(\d{4}-\d\d-\d\d)T(\d\d):(\d\d)$/i.exec(moment) ?? [];
  return date && Date.parse(date) ? { date, minutes: [Number(hours) * 60 + Number(minutes)] } : undefined;
}

/** Whether Continuum could have offered a button with this value: a question's, a command, or a standing one. */
export function isOwnButton(value: string): boolean {
  const [name] = splitKey(value);
  return /^[#/]/.test(value) || (value.includes(':') && [...Object.keys(STANDING), ...ON_THE_DRAFT].includes(name));
}

export function standingTask(value: string): Task | undefined {
  const [name, argument] = splitKey(value);
  return Object.hasOwn(STANDING, name) ? STANDING[name as keyof typeof STANDING](argument) : undefined;
}

/** Where a screen shows no buttons, people type their labels, in any case and with a keyboard's apostrophe. */
export function buttonTyped<Button extends Pick<Choice, 'label'>>(
  buttons: readonly Button[],
  text: string,
): Button | undefined {
  const plain = (words: string): string => words.trim().toLowerCase().replaceAll('’', "'");
  const typed = plain(text);
  return buttons.find(({ label }) => plain(label) === typed);
}

/** Buttons that are good only while their question is open. */
export function choicesOf({ id, offers }: OpenQuestion): Choice[] {
  return offers.map(({ label }, index) => ({ label, value: `#${id}#${index}` }));
}

export function offerOf(questions: readonly OpenQuestion[], value: string): OpenQuestion['offers'][number] | undefined {
  const [, id, index] = value.split('#');
  return questions.find((question) => question.id === id)?.offers[Number(index)];
}
