import { withoutModel } from '../../memory/tasks/fallback.js';
import { Resolver } from '../resolver.js';

export const model = new Resolver('llm', {
  ask_model: ({ text, guesses = [] }, turn) => ({ propose: withoutModel(turn, [{ kind: 'unknown', text, guesses }]) }),
});
