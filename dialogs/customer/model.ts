import type { Guess } from '../../judge/understanding.js';
import { fallbackFor } from '../../turn/hearing/fallback.js';
import type { Turn } from '../../turn/turn.js';
import { answerPrompt } from '../model/answer.js';
import { callModel } from '../model/call.js';
import { proposalOf } from '../model/proposal.js';
import { studyAside } from '../model/study.js';
import { Words } from '../model/words.js';
import { giveNoticeFirst } from '../privacy-notice.js';
import { Resolver, type Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';
import { guessing } from './guessing.js';
import { askOwner } from './hand-over.js';

/** P2: the model only proposes. Its wishes pass the gates again, and the other Resolvers word them. */
export const model = new Resolver('llm', {
  ask_model: async ({ text, guesses }, turn, voice) => {
    const { context, address } = turn;
    if (!(await giveNoticeFirst(turn, voice))) return asWithoutModel(turn, voice, text, guesses);
    context.channels.showWorking(address.channel, address.route);
    const words = new Words(turn, text);
    const completion = await callModel(turn, await answerPrompt(turn, words, guesses));
    turn.change({ kind: 'check_unpaused' });
    if (completion.kind === 'failed') return asWithoutModel(turn, voice, text, guesses);

    // A stated preference is studied already.
    if (!turn.manifest.tasks.some(({ kind }) => kind === 'preference')) studyAside(turn, []);
    const { tasks, isComplete } = proposalOf(turn, words, completion.value);
    if (tasks.length === 0) return asWithoutModel(turn, voice, text, guesses);
    turn.conversation.clearMisses();
    return { ...(!isComplete && (await askOwner(turn, voice, text))), propose: tasks };
  },
});

function asWithoutModel(
  turn: Turn,
  voice: Voice,
  text: string,
  guesses?: readonly Guess[],
): Resolution | Promise<Resolution> {
  if (!guesses) {
    turn.conversation.clearMisses();
    return { propose: [{ kind: 'suggest', items: [] }] };
  }
  const task = fallbackFor(turn, { text, guesses }, turn.manifest.tasks.length === 1);
  return task.kind === 'guess' ? guessing.resolves.guess(task, turn, voice) : askOwner(turn, voice, text);
}
