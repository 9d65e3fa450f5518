import { isAct, type Task } from '../memory/manifest.js';
import { withoutModel } from '../memory/tasks/fallback.js';
import { Gate, pass } from './gate.js';

/** Gate 10. Which is the cheapest Resolver that can do it: code, then an LLM, then a person? */
export const route = new Gate('route', (turn) => {
  const { manifest } = turn;
  const beyondCode = manifest.tasks.find(({ kind }) => kind === 'unknown' || kind === 'recommend');
  if (beyondCode && manifest.mayCallModel) {
    const unknown = beyondCode.kind === 'unknown' ? beyondCode : { text: turn.text, guesses: undefined };
    const asked: Task = { kind: 'ask_model', text: unknown.text, guesses: unknown.guesses };
    manifest.tasks = manifest.tasks.map((task) => (task === beyondCode ? asked : task));
  }
  manifest.tasks = withoutModel(turn, manifest.tasks);

  const needsPerson = (task: Task): boolean =>
    task.kind === 'ask_owner' || task.kind === 'person' || (isAct(task) && task.needs === 'owner');
  if (manifest.tasks.some(({ kind }) => kind === 'ask_model')) return pass((manifest.resolver = 'llm'));
  return pass(manifest.tasks.some(needsPerson) ? 'person' : 'code');
});
