import type { Example } from '../classifier/judge.js';
import { ASKING } from '../phrases/asking.js';
import { DANGERS, HARMLESS } from '../phrases/dangers.js';
import { ORDERING } from '../phrases/ordering.js';
import { REMARKS, TASTES } from '../phrases/remarks.js';
import { TALKING } from '../phrases/talking.js';
import { type Phrases, templatesOf, wordingsOf } from '../phrases/template.js';
import { TOPICS } from '../phrases/topics.js';
import { UNANSWERABLE } from '../phrases/unanswerable.js';
import { cuesOf } from './cues.js';
import { topicView } from './faq/topics.js';
import { MASKS, plain } from './plain.js';
import { evened, marked } from './views.js';

const INTENTS = { ...ORDERING, ...ASKING, ...TALKING, ...REMARKS, preference: TASTES.prefer + TASTES.avoid };

export type Intent = keyof typeof INTENTS;

/** One typed question: its phrases by label, those that are out of its scope, and how its judge sees a text. */
export interface Question {
  readonly phrases: Phrases;
  readonly outOfScope: string;
  /** `text` is plain, and masked for all questions but the topic. */
  readonly view: (text: string) => string;
}

const TOPIC_PHRASES = Object.fromEntries(Object.entries(TOPICS).map(([name, { phrases }]) => [name, phrases]));
const all = (...phrases: string[]): string => phrases.join('\n');
const withCues = (text: string): string => marked(evened(text), cuesOf(evened(text)));

export const QUESTIONS = {
  intent: { phrases: INTENTS, outOfScope: all(UNANSWERABLE, ...Object.values(TOPIC_PHRASES)), view: withCues },
  topic: {
    phrases: TOPIC_PHRASES,
    outOfScope: all(UNANSWERABLE, ...Object.values(ASKING), ORDERING.status, ORDERING.booking, TALKING.chat),
    view: topicView,
  },
  taste: {
    phrases: TASTES,
    outOfScope: all(ORDERING.edit, TALKING.praise, TALKING.chat, REMARKS.complaint_product, ASKING.availability),
    view: withCues,
  },
  danger: {
    phrases: DANGERS,
    outOfScope: all(
      HARMLESS,
      ORDERING.order,
      ORDERING.edit,
      TALKING.chat,
      TALKING.praise,
      TALKING.person,
      TALKING.erase,
      ...Object.values(REMARKS),
    ),
    view: evened,
  },
} satisfies Record<string, Question>;

export type QuestionName = keyof typeof QUESTIONS;

/** Examples grouped by the template that they come from, at `most` so many of each. */
export function examplesOf({ phrases, outOfScope, view }: Question, most = Infinity): Example[][] {
  const labelled: [string | null, string][] = [...Object.entries(phrases), [null, outOfScope]];
  return labelled.flatMap(([label, templates]) =>
    templatesOf(templates).map((template) =>
      wordingsOf(template)
        .slice(0, most)
        .map((wording) => ({ text: view(plain(withMasks(wording))), label })),
    ),
  );
}

function withMasks(wording: string): string {
  return wording.replace(/\{(item|option|category|n)\}/g, (_, name: keyof typeof MASKS) => MASKS[name]);
}
