import { matches } from '../../facts/pattern.js';
import { SYNONYMS } from '../../phrases/synonyms.js';
import { TOPICS } from '../../phrases/topics.js';
import { pattern } from '../patterns.js';
import { isAWord } from './words.js';

/** How clearly a text touches a topic: by a name for it, by several hints, or by one. */
export type Clarity = 'named' | 'implied' | 'hinted';

export interface Touch {
  readonly topic: string;
  readonly words: string;
  readonly clarity: Clarity;
}

const patternOf = (words: string): RegExp => pattern(`(?<![a-z])(?:${words})`, 'g');

/** A Thai word up to this long is often found by chance across others, as รถ is in สามารถ. */
const SHORT_WORD = 3;

function wordsFound(words: RegExp, text: string): string[] {
  return matches(words, text)
    .filter(({ 0: word, index }) => word.length > SHORT_WORD || isAWord(text, index, index + word.length))
    .map(([word]) => word);
}

const PATTERNS = Object.entries(TOPICS).map(([topic, { words, hints }]) => ({
  topic,
  words: patternOf(words),
  hints: hints === undefined ? undefined : patternOf(hints),
}));

/** The shipped topics that a plain text names or hints at. */
export function topicsTouched(text: string): Touch[] {
  const touches = PATTERNS.flatMap(({ topic, words, hints }): Touch | [] => {
    const [name] = wordsFound(words, text);
    if (name) return { topic, words: name, clarity: 'named' };
    const found = [...new Set(hints && wordsFound(hints, text))];
    return found.length > 0 ? { topic, words: found.join(' '), clarity: found.length > 1 ? 'implied' : 'hinted' } : [];
  });
  // Beside a topic that is named, hints at another only give the reason for asking.
  if (!touches.some(({ clarity }) => clarity === 'named')) return touches;
  return touches.map((touch) => (touch.clarity === 'implied' ? { ...touch, clarity: 'hinted' } : touch));
}

const SETS = SYNONYMS.trim().split(/\n\s*/).map(patternOf);

/** The sets of synonyms that a plain text draws on, by their place in the list. */
export function synonymsIn(text: string): { set: number; words: string }[] {
  return SETS.flatMap((synonyms, set) => {
    const [words] = wordsFound(synonyms, text);
    return words ? { set, words } : [];
  });
}

const MARKS: Readonly<Record<Clarity, readonly string[]>> = { named: ['q', 'x'], implied: ['q', 'y'], hinted: ['q'] };

/** What the topic judge reads: the text, and made-up words for each topic that it touches. */
export function topicView(text: string, touches: readonly Touch[] = topicsTouched(text)): string {
  const marks = touches.flatMap(({ topic, clarity }) => MARKS[clarity].map((mark) => mark + topic + mark));
  return [text, ...marks].join(' ').toLowerCase();
}

const WAYS_TO_PAY = ['cards', 'wallets', 'cash'];

export function namesWayToPay({ namedTopics }: { readonly namedTopics: readonly string[] }): boolean {
  return namedTopics.some((topic) => WAYS_TO_PAY.includes(topic));
}
