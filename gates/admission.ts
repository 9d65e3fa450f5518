import type { MessageForm } from '../memory/form.js';
import { digestOf } from '../memory/ids.js';
import { DESK_CHANNEL, MAX_TEXT_LENGTH } from '../memory/messages.js';
import type { Turn } from '../turn/turn.js';
import { Gate, pass, stop } from './gate.js';

/** Gate 1. New, within size and rate, and meant for us? The inbox has already turned away known ids. */
export const admission = new Gate('admission', (turn) => {
  const { message } = turn;
  if (!message) return pass();
  if (isResent(turn, message)) return stop('duplicate');
  turn.arrivals.stamp(message);
  const isChange = message.content.kind === 'unsend' || message.content.kind === 'edit';
  if (!isChange && turn.state.unsent?.includes(message.messageId ?? '')) return stop('unsent');
  if (!message.addressed) return stop('unaddressed');

  // Only the team can reach the desk, and in a rush they tap faster than anybody types.
  if (turn.address.channel === DESK_CHANNEL && message.content.kind === 'tap') return pass();

  const rate = turn.arrivals.count(turn.context.messagesPerMinute);
  if (rate === 'flood') return stop('flood');
  if (rate === 'flood_begins') return stop('flood', { kind: 'notice', about: 'slow_down' });

  return turn.text.length > MAX_TEXT_LENGTH ? stop('too_long', { kind: 'notice', about: 'too_long' }) : pass();
});

function isResent(turn: Turn, { content, sentAt, freeReply, receivedAt }: MessageForm): boolean {
  const answersQuestion = content.kind === 'tap' && content.value.startsWith('#');
  // The same words twice are two messages, unless they bear one timestamp. A free reply of its own proves a new event.
  const comparable = answersQuestion || (sentAt !== undefined && !freeReply);
  const digest = comparable ? digestOf(JSON.stringify(content), answersQuestion ? '' : String(sentAt)) : undefined;
  return turn.arrivals.isRepeat(digest, receivedAt);
}
