import type { Task } from '../manifest.js';
import { stillFresh } from '../thread.js';
import type { Turn } from '../turn.js';

/** What was not understood gets the bot's best guesses once, and otherwise a person (P3). */
export function withoutModel({ state, now }: Turn, tasks: readonly Task[]): Task[] {
  const unknown = tasks.filter((task) => task.kind === 'unknown');
  const [first] = unknown;
  if (!first) return [...tasks];
  const text = unknown.map((task) => task.text).join('\n');
  // Guesses are buttons, which would push aside those of anything else in the answer.
  const mayGuess = first.guesses.length > 0 && tasks.length === 1 && !stillFresh(state.misses, now);
  const fallback: Task = { kind: mayGuess ? 'guess' : 'ask_owner', text, guesses: first.guesses };
  return tasks.flatMap((task) => (task === first ? fallback : task.kind === 'unknown' ? [] : task));
}
