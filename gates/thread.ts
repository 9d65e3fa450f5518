import { buttonTyped } from '../turn/buttons.js';
import type { Turn } from '../turn/turn.js';
import { Gate, pass, stop } from './gate.js';
import { readHeld } from './held-chat.js';

/** Gate 3. What question is open, and does a person hold the conversation? */
export const thread = new Gate('thread', async (turn) => {
  const { manifest, questions } = turn;
  noteFollowing(turn);
  const tapped = buttonTyped(questions.takeButtons(), turn.text);
  if (tapped) manifest.typedTap = { kind: 'tap', value: tapped.value };

  const held = (turn.isHeld || turn.shopState.paused) && manifest.role === 'customer' ? await readHeld(turn) : 'past';
  if (held !== 'past') {
    questions.talkOver();
    if (held.wantsAnswer) turn.hold.noteMissed({ parcelId: turn.parcel.id, messageId: turn.message?.messageId });
    return stop(turn.isHeld ? 'held' : 'paused', { kind: 'forward' }, ...held.tasks);
  }
  manifest.questions = questions.open;
  questions.dropPassing();
  const open = manifest.questions[0];
  return pass(open && (open.asked?.about ?? 'question'));
});

/** Whether they have blocked the shop's account. Events may come out of order, so the latest to be sent decides. */
function noteFollowing(turn: Turn): void {
  const { message, person, isGroup, address } = turn;
  if (!message || isGroup || address.channel !== person.channel) return;
  const { kind } = message.content;
  const [known, now] = [
    person.profile.following,
    { is: kind !== 'unfollow', at: message.sentAt ?? message.receivedAt },
  ];
  const isNews = kind === 'follow' || kind === 'unfollow' || (known?.is === false && kind !== 'unsend');
  if (isNews && now.at >= (known?.at ?? 0)) turn.changePerson({ profile: { following: now } });
}
