import { Safety } from '../../judge/safety/safety.js';
import { type Inbound, MAX_TEXT_LENGTH } from '../../memory/messages.js';

/** More than LINE or Teams will carry. Of a longer text, the two ends are read. */
const LONGEST_READ = 100_000;

/** It knows no shop, so it may take an item's name for a sign. That only hurries a turn: gate 5 decides. */
const safety = new Safety({ items: [], groups: [], faqs: [], allergens: [] });

export interface Triaged {
  readonly message: Inbound;
  /** It reads as an emergency, and must wait behind nothing. */
  readonly isUrgent: boolean;
}

/** Reads a message whole before it is stored. Of one that is too long, its ends and what tells of danger are kept. */
export function triage(message: Inbound): Triaged {
  const { content } = message;
  if (!('text' in content)) return { message, isUrgent: false };
  const { text } = content;
  const { emergency, telling = '' } = safety.read(
    text.length > LONGEST_READ ? endsOf(text, LONGEST_READ).join('\n') : text,
  );
  const isUrgent = emergency && !text.startsWith('/');
  if (text.length <= 2 * MAX_TEXT_LENGTH) return { message, isUrgent };
  const [start, end] = endsOf(text, MAX_TEXT_LENGTH);
  const kept = [start, telling.slice(0, MAX_TEXT_LENGTH), end].join('\n').toWellFormed();
  return { message: { ...message, content: { ...content, text: kept } }, isUrgent };
}

function endsOf(text: string, length: number): [string, string] {
  return [text.slice(0, length / 2), text.slice(-length / 2)];
}
