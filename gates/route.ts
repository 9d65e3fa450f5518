import { withModel, withoutModel } from '../turn/hearing/fallback.js';
import { isAct, type Task } from '../turn/task.js';
import { Gate, pass } from './gate.js';

/** Gate 10. Which is the cheapest Resolver that can do it: code, then an LLM, then a person? */
export const route = new Gate('route', (turn) => {
  const { manifest } = turn;
  manifest.tasks = (manifest.mayCallModel ? withModel : withoutModel)(turn, manifest.tasks);
  if (manifest.mayCallModel) return pass((manifest.resolver = 'llm'));

  const needsPerson = (task: Task): boolean =>
    task.kind === 'ask_owner' || task.kind === 'person' || (isAct(task) && task.needs === 'owner');
  return pass(manifest.tasks.some(needsPerson) ? 'person' : 'code');
});
