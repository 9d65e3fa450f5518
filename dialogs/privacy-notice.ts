import type { Reply } from '../memory/messages.js';
import { KEEP_DAYS } from '../memory/store/lifetimes.js';
import { TRIAL_CHANNELS } from '../shop/promptpay.js';
import type { PendingReply } from '../turn/pending-replies.js';
import type { Task } from '../turn/task.js';
import type { Turn } from '../turn/turn.js';
import type { Voice } from './wording/voice.js';

const NO_TIME_FOR_IT: readonly Task['kind'][] = ['emergency', 'forward', 'unsend', 'command', 'erase_now', 'failed'];
const SLOT = 'privacy_notice';

/** Whether the reply to the message in hand will end with the privacy notice. */
export function getsPrivacyNotice(turn: Turn): boolean {
  const { manifest, form, isGroup } = turn;
  if (form.kind !== 'message' || manifest.role !== 'customer' || isGroup) return false;
  return needsNotice(turn) && !manifest.tasks.some(({ kind }) => NO_TIME_FOR_IT.includes(kind));
}

/** Puts the notice in this turn's reply. It is said past the Resolver, so as not to talk over a question. */
export function addPrivacyNotice(turn: Turn, voice: Voice): void {
  if (!needsNotice(turn)) return;
  turn.changePerson({ profile: { toldOfPrivacy: usesModels(turn) ? 'with_models' : 'plain' } });
  turn.say(noticeOf(turn, voice), 'answer', SLOT);
}

/** Whether an outside model may read this customer's words: the notice that says so has left, or the shop is only being tried. */
export function hasHadNotice(turn: Turn): boolean {
  return TRIAL_CHANNELS.includes(turn.address.channel) || (!needsNotice(turn) && !turn.pendingReplies.has(isNotice));
}

/** Sends the notice now, if the customer has yet to get it. False if it could not go first, and comes with the reply. */
export async function giveNoticeFirst(turn: Turn, voice: Voice): Promise<boolean> {
  addPrivacyNotice(turn, voice);
  if (hasHadNotice(turn)) return true;
  // LINE charges a push to a group once for each member.
  const isSent = !turn.isGroup && (await turn.context.sendAhead(turn.address, noticeOf(turn, voice), turn.parcel.id));
  if (isSent) turn.pendingReplies.withdraw(isNotice);
  return isSent;
}

function needsNotice(turn: Turn): boolean {
  const told = turn.person.profile.toldOfPrivacy;
  return usesModels(turn) ? told !== 'with_models' : !told;
}

function usesModels({ context }: Turn): boolean {
  return context.model !== undefined || context.remoteJudge !== undefined;
}

function noticeOf(turn: Turn, { words }: Voice): Reply {
  return { text: words.privacy(KEEP_DAYS.messages, usesModels(turn)) };
}

function isNotice({ slot }: PendingReply): boolean {
  return slot === SLOT;
}
