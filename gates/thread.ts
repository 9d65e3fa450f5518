import { standingTask } from '../turn/buttons.js';
import { parseCommand } from '../turn/commands.js';
import type { Turn } from '../turn/turn.js';
import { Gate, pass, stop } from './gate.js';

/** Gate 3. What question is open, and does a person hold the conversation? */
export const thread = new Gate('thread', (turn) => {
  const { manifest, questions } = turn;
  // Where a screen shows no buttons, people type their labels.
  const typed = turn.text.trim().toLowerCase().replaceAll("'", '’');
  const tapped = questions.takeButtons().find(({ label }) => label.toLowerCase() === typed);
  if (tapped) manifest.typedTap = { kind: 'tap', value: tapped.value };

  const held = turn.isHeld || turn.shopState.paused;
  if (held && manifest.role === 'customer' && !getsPastHold(turn)) {
    questions.talkOver();
    return stop(turn.isHeld ? 'held' : 'paused', { kind: 'forward' });
  }
  manifest.questions = questions.open;
  questions.dropPassing();
  const open = manifest.questions[0];
  return pass(open && (open.asked?.about ?? 'question'));
});

function getsPastHold(turn: Turn): boolean {
  const content = turn.manifest.typedTap ?? turn.message?.content;
  if (content?.kind === 'unfollow' || content?.kind === 'unsend') return true;
  if (content?.kind !== 'tap') return parseCommand(turn.text)?.name === 'pair';
  // A customer may stop waiting for a person who has not come, but not walk out on one who has.
  const stopsWaiting = standingTask(content.value)?.kind === 'back_to_bot';
  return stopsWaiting && turn.state.request !== undefined && !turn.shopState.paused;
}
