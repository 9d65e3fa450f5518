import type { Clause } from '../clause.js';
import type { Intent } from '../examples.js';
import { either } from '../patterns.js';
import { shippedJudge } from '../shipped.js';
import { type Clarity, synonymsIn, topicView } from './topics.js';
import { stem, tellingWords } from './words.js';

/** `meaning`: a set of synonyms. `synonym`: a word that its topic or set already stands for. `name`: of something on the menu. */
export type TermKind = Clarity | 'meaning' | 'word' | 'synonym' | 'name';

/** A text's words, its sets of synonyms (`~7`), its topics (`#wifi`), and its items and options (`@latte`), which have one id in both languages. */
export type Terms = ReadonlyMap<string, TermKind>;

/** A name that fits more items than this says too little of any one. */
const MOST_ITEMS = 2;

/** `matters` leaves out the sets of synonyms that no row has, whose words then count as any others. */
export function termsOf(clause: Clause, matters: (meaning: string) => boolean = () => true): Terms {
  const { plain, masked, topics, mentions } = clause;
  const meanings = synonymsIn(plain).filter(({ set }) => matters(`~${set}`));
  const standIns = [...topics.filter(({ clarity }) => clarity === 'named'), ...meanings];
  const synonyms = standIns.map(({ words }) => words).join(' ');
  const terms = new Map<string, TermKind>();
  // Inside an item's name a word may stand by chance, so there it counts for less.
  for (const { set, words } of meanings) terms.set(`~${set}`, masked.includes(words) ? 'meaning' : 'name');
  for (const word of tellingWords(plain)) {
    terms.set(stem(word), synonyms.includes(word) ? 'synonym' : masked.includes(word) ? 'word' : 'name');
  }
  for (const { topic, clarity } of topics) terms.set(`#${topic}`, clarity);
  const items = mentions.items.length > MOST_ITEMS ? [] : mentions.items;
  for (const id of [...items, ...mentions.categories, ...mentions.options]) terms.set(`@${id}`, 'name');
  return terms;
}

/** Topics that are only a manner of asking, as "how long" is: what is asked about stands beside them. */
const MANNERS = ['wait', 'notice', 'minimum', 'express', 'madeOf', 'origin', 'location'];
/** The least probability of a topic that is touched so clearly. The judge picks one, but a message may give another as its reason. */
export const AT_LEAST: Readonly<Record<Clarity, number>> = { named: 0.35, implied: 0.3, hinted: 0 };
/** A row that asks what a built-in answer would settle is the shop's own answer to it. */
const REPLACEABLE: readonly Intent[] = ['payment_info', 'recommend'];
const CONCEIVABLE = 0.02;

/** The probability of each topic (`#wifi`) and replaceable intent that is at all likely. */
export function subjectsOf(clause: Clause): Map<string, number> {
  const judge = shippedJudge('topic');
  const probabilities = judge.probabilities(topicView(clause.plain, clause.topics));
  const floorOf = (name: string): number => {
    const clarity = clause.topics.find(({ topic }) => topic === name)?.clarity;
    return clarity && !(clarity === 'named' && MANNERS.includes(name)) ? AT_LEAST[clarity] : 0;
  };
  const subjects = [
    ...judge.labels.map((topic, at) => [`#${topic}`, Math.max(probabilities[at] ?? 0, floorOf(topic))] as const),
    ...REPLACEABLE.map((intent) => [intent, clause.probabilityOf([intent])] as const),
  ];
  return new Map(subjects.filter(([, probability]) => probability > CONCEIVABLE));
}

/** What a question wants to know of a thing, whatever the thing is. */
const FRAMES = {
  kind: either(
    'ใช้.{1,20}(?:อะไร|ไหน|หรือ(?!เปล่า|ยัง))|แท้|จริง(?:ไหม|หรือ)|ชนิด|พันธุ์|ยี่ห้อ|เป็น.{2,16}หรือ(?!เปล่า|ยัง)|ด้วยอะไร|ใส่อะไร|จาก(?:ไหน|อะไร)',
    "(?:what|which) (?:kind|type|sort|brand)|you use|real|(?:is|are) .{1,30} or|what(?:'s| is| goes) in(?:to)?|made (?:of|from|with)|from\\W*$|^(?:\\w+ ){1,3}or \\w+",
  ),
  sale: either('ขาย|ซื้อ', 'sell|buy|for sale|purchase'),
};

export function framesOf({ plain }: Clause): string[] {
  return Object.entries(FRAMES).flatMap(([frame, words]) => (words.test(plain) ? frame : []));
}
