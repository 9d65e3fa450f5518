import { SYNONYMS } from '../phrases/synonyms.js';
import { TOPICS } from '../phrases/topics.js';
import { pattern } from './plain.js';

/** The words by which a text touches a topic. */
export interface Touch {
  readonly topic: string;
  readonly words: string;
  readonly isHint: boolean;
}

const patternOf = (words: string): RegExp => pattern(`(?<![a-z])(?:${words})`);

const PATTERNS = Object.entries(TOPICS).map(([topic, { words, hints }]) => ({
  topic,
  words: patternOf(words),
  hints: hints === undefined ? undefined : patternOf(hints),
}));

/** The shipped topics that a plain text names or hints at. */
export function topicsTouched(text: string): Touch[] {
  const touches: Touch[] = [];
  for (const { topic, words, hints } of PATTERNS) {
    const named = words.exec(text)?.[0];
    const found = named ?? hints?.exec(text)?.[0];
    if (found) touches.push({ topic, words: found, isHint: named === undefined });
  }
  return touches;
}

const SETS = SYNONYMS.trim().split(/\n\s*/).map(patternOf);

/** The sets of synonyms that a plain text draws on, by their place in the list. */
export function synonymsIn(text: string): { set: number; words: string }[] {
  return SETS.flatMap((synonyms, set) => {
    const words = synonyms.exec(text)?.[0];
    return words ? { set, words } : [];
  });
}

/** What the topic judge reads. A named topic is marked twice, so that a hint is the weaker half of it. */
export function topicView(text: string, touches: readonly Touch[] = topicsTouched(text)): string {
  const marks = touches.map(({ topic, isHint }) => (isHint ? `q${topic}q` : `q${topic}q x${topic}x`));
  return [text, ...marks].join(' ').toLowerCase();
}

const WAYS_TO_PAY = ['cards', 'wallets', 'cash'];

export function namesWayToPay({ topics }: { readonly topics: readonly Touch[] }): boolean {
  return topics.some(({ topic, isHint }) => !isHint && WAYS_TO_PAY.includes(topic));
}
