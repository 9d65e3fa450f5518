import { TOPICS } from '../phrases/topics.js';

const PATTERNS = Object.entries(TOPICS).map(
  ([topic, { words }]) => [topic, new RegExp(`(?<![a-z])(?:${words})`)] as const,
);

/** The topics that a plain text names, each with the words that name it. */
export function topicsNamed(text: string): Map<string, string> {
  const named = new Map<string, string>();
  for (const [topic, pattern] of PATTERNS) {
    const words = pattern.exec(text)?.[0];
    if (words) named.set(topic, words);
  }
  return named;
}
