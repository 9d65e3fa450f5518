import type { Task, TaskOf } from '../task.js';
import { stillFresh } from '../timing.js';
import type { Turn } from '../turn.js';

/** What a model would do better than code. It gets one call a message, so what was not understood comes first. */
export function beyondCode(tasks: readonly Task[]): Task[] {
  const unknown = tasks.filter(({ kind }) => kind === 'unknown');
  return unknown.length > 0 ? unknown : tasks.filter(isOpenRecommendation);
}

/** One with a condition, such as a budget, is for code, which keeps to it exactly. */
function isOpenRecommendation({ kind, ...conditions }: Task): boolean {
  return kind === 'recommend' && Object.keys(conditions).length === 0;
}

export function withModel({ text }: Turn, tasks: readonly Task[]): Task[] {
  return replacing(tasks, beyondCode(tasks), { kind: 'ask_model', ...(missIn(tasks) ?? { text }) });
}

/** What was not understood gets the bot's best guesses once, and otherwise a person (P3). */
export function withoutModel(turn: Turn, tasks: readonly Task[]): Task[] {
  const miss = missIn(tasks);
  return miss ? replacing(tasks, beyondCode(tasks), fallbackFor(turn, miss, tasks.length === 1)) : [...tasks];
}

type Miss = Omit<TaskOf<'unknown'>, 'kind'>;

/** Guesses are buttons, which would push aside those of anything else in the answer: hence `isAlone`. */
export function fallbackFor({ state, now }: Turn, miss: Miss, isAlone: boolean): TaskOf<'guess' | 'ask_owner'> {
  const mayGuess = miss.guesses.length > 0 && isAlone && !stillFresh(state.misses, now);
  return mayGuess ? { ...miss, kind: 'guess' } : { ...miss, kind: 'ask_owner' };
}

function missIn(tasks: readonly Task[]): Miss | undefined {
  const unknown = tasks.filter((task) => task.kind === 'unknown');
  return unknown[0] && { text: unknown.map(({ text }) => text).join('\n'), guesses: unknown[0].guesses };
}

function replacing(tasks: readonly Task[], old: readonly Task[], replacement: Task): Task[] {
  return tasks.flatMap((task) => (task === old[0] ? replacement : old.includes(task) ? [] : task));
}
