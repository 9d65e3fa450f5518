import { digestOf } from '../memory/ids.js';
import type { MessageForm } from '../memory/parcel.js';
import { MAX_TEXT_LENGTH } from '../memory/messages.js';
import type { Turn } from '../memory/turn.js';
import { Gate, pass, stop } from './gate.js';

/** Teams resends a slow activity within 15 s, sometimes under a new id. */
const RESEND_MS = 20_000;

/** Gate 1. New, within size and rate, and meant for us? The inbox has already turned away known ids. */
export const admission = new Gate('admission', (turn) => {
  const { message } = turn;
  if (!message) return pass();
  if (isResent(turn, message)) return stop('duplicate');
  const isChange = message.content.kind === 'unsend' || message.content.kind === 'edit';
  if (!isChange && turn.state.unsent?.includes(message.messageId ?? '')) return stop('unsent');
  if (!message.addressed) return stop('unaddressed');

  const { messagesPerMinute } = turn.context;
  const last = turn.state.allowance ?? { tokens: messagesPerMinute, at: turn.now, warned: false };
  const tokens = Math.min(
    messagesPerMinute,
    last.tokens + (Math.max(0, turn.now - last.at) * messagesPerMinute) / 60_000,
  );
  if (tokens < 1) {
    turn.state.allowance = { tokens, at: turn.now, warned: true };
    return last.warned ? stop('flood') : stop('flood', { kind: 'notice', about: 'slow_down' });
  }
  turn.state.allowance = { tokens: tokens - 1, at: turn.now, warned: last.warned && tokens < messagesPerMinute / 2 };

  return turn.text.length > MAX_TEXT_LENGTH ? stop('too_long', { kind: 'notice', about: 'too_long' }) : pass();
});

function isResent(turn: Turn, { content, sentAt, ticket, receivedAt }: MessageForm): boolean {
  const answersQuestion = content.kind === 'tap' && content.value.startsWith('#');
  // The same words twice are two messages, unless they bear one timestamp. A ticket of its own proves a new event.
  const comparable = answersQuestion || (sentAt !== undefined && !ticket);
  const digest = comparable ? digestOf(JSON.stringify(content), answersQuestion ? '' : String(sentAt)) : undefined;
  const last = turn.state.lastSeen;
  if (last && last.digest === digest && receivedAt - last.at < RESEND_MS) return true;
  turn.state.lastSeen = digest === undefined ? undefined : { digest, at: receivedAt };
  return false;
}
