import { singular } from '../reading/atoms.js';
import type { FaqWords } from '../vocabulary.js';
import { QUESTIONS } from './examples.js';
import { plain } from './plain.js';
import { shippedJudge } from './shipped.js';
import { topicsNamed } from './topics.js';

export interface FaqFit {
  readonly id: string;
  /** From 0 to 1. */
  readonly score: number;
}

/** Words that any question may hold. */
const EVERYDAY = new Set(
  `ไหม มี ได้ ที่ ร้าน นี้ นั้น นี่ อะไร ยัง ไง ยังไง หรือ เปล่า หรือเปล่า เหรอ บ้าง ขอ หน่อย ให้ ด้วย ไป มา จะ ต้อง เป็น คือ ของ กับ และ แล้ว ก็ ว่า ใน การ ความ ไม่ เลย อยาก
  ทราบ รู้ ถาม สอบถาม รบกวน พี่ น้อง ป้า ลุง เฮีย เจ๊ หนู ผม เรา ฉัน คุณ ทาง ถ้า พอดี อยู่ ไหน ตรง แบบ อัน เอา ใช่ สามารถ เท่า ไหร่ เท่าไหร่ กี่ แค่ วันนี้ ตอน ทำ รับ ใช้ สั่ง ๆ แต่ จาก ถึง
  สวัสดี ขอบคุณ สำหรับ ไว้ กัน เอง อีก มาก ดี บริการ พอ ประมาณ ปกติ เค้า มัน ที่นี่ คน ช่วย
  a an the is are am be was do does did you your yours i me my we our us it its it's this that there they them can could may will would should have has had any some anything
  something of for to in on at by with from and or but if so not no yes what what's which who how when where please hi hello hey thanks thank get got need want like know tell
  about also just ok okay shop store place here guys offer possible available use take much many kind sort i'm i'd i'll don't as up out one make order usually really`.split(
    /\s+/,
  ),
);

const TOPIC_WEIGHT = 2;
/** A word inside a topic's synonym only breaks ties: the topic already stands for it. */
const SYNONYM_WEIGHT = 0.3;
const ANSWER_WORTH = 0.6;
/** People wrap a question in reasons, so a word that no row knows counts for little against a row. */
const STRANGE_WORD_WEIGHT = 0.5;

const segmenter = new Intl.Segmenter('th', { granularity: 'word' });

type Terms = ReadonlyMap<string, number>;

interface Row {
  readonly id: string;
  readonly questions: readonly Terms[];
  readonly asked: ReadonlySet<string>;
  readonly answered: ReadonlySet<string>;
  /** The shipped topics that the row is about. */
  readonly topics: ReadonlySet<string>;
}

/** Matches a message to a shop's FAQ by the rows' own words, and by the shipped topics that the rows turn out to be about. */
export class FaqMatcher {
  private readonly rows: readonly Row[];
  private readonly rowsAsking = new Map<string, number>();
  private readonly known = new Set<string>();

  /** `itemsIn` gives the ids of the items that a text names, which are the same in both languages. */
  constructor(
    faqs: readonly FaqWords[],
    private readonly itemsIn: (text: string) => readonly string[],
  ) {
    this.rows = faqs.map((faq) => this.rowOf(faq));
    for (const { asked, answered } of this.rows) {
      for (const term of asked) this.rowsAsking.set(term, (this.rowsAsking.get(term) ?? 0) + 1);
      for (const term of [...asked, ...answered]) this.known.add(term);
    }
  }

  /** Best first. `text` is plain. */
  fits(text: string, items: readonly string[]): FaqFit[] {
    if (this.rows.length === 0) return [];
    const terms = termsOf(text, items);
    const topics = topicOdds(text);
    return this.rows
      .map((row) => {
        let [agreeing, differing] = [0, 0];
        for (const [topic, probability] of topics) {
          if (row.topics.has(topic)) agreeing += probability;
          else if (!row.asked.has(`#${topic}`) && !row.answered.has(`#${topic}`)) differing += probability;
        }
        const byWords = this.overlap(terms, row) * (1 - 0.5 * differing);
        return { id: row.id, score: 1 - (1 - byWords) * (1 - 0.7 * agreeing) };
      })
      .sort((a, b) => b.score - a.score);
  }

  /** How much of the message the row explains, and how much of the row's nearest question the message repeats. */
  private overlap(terms: Terms, { questions, asked, answered }: Row): number {
    const weigh = (all: Terms, worth: (term: string) => number): number => {
      let [found, total] = [0, 0];
      for (const [term, weight] of all) {
        const rarity = this.known.has(term) ? (this.rowsAsking.get(term) ?? 1) ** -0.5 : STRANGE_WORD_WEIGHT;
        found += weight * rarity * worth(term);
        total += weight * rarity;
      }
      return total > 0 ? found / total : 0;
    };
    const explained = weigh(terms, (term) => (asked.has(term) ? 1 : answered.has(term) ? ANSWER_WORTH : 0));
    if (explained === 0) return 0;
    const repeated = Math.max(...questions.map((question) => weigh(question, (term) => (terms.has(term) ? 1 : 0))));
    return Math.sqrt(explained * Math.max(repeated, explained / 2));
  }

  private rowOf({ id, questions, answers }: FaqWords): Row {
    const read = (text: string): Terms => termsOf(plain(text), this.itemsIn(text));
    const keysOf = (all: readonly Terms[]): Set<string> => new Set(all.flatMap((terms) => [...terms.keys()]));
    const terms = questions.map(read);
    const topics = questions.map(plain).flatMap((question) => {
      const named = topicsNamed(question);
      const likely = [...topicOdds(question)].filter(([topic, odds]) => odds >= (named.has(topic) ? 0.3 : 0.8));
      return likely.map(([topic]) => topic);
    });
    return { id, questions: terms, asked: keysOf(terms), answered: keysOf(answers.map(read)), topics: new Set(topics) };
  }
}

function topicOdds(text: string): Map<string, number> {
  const judge = shippedJudge('topic');
  const probabilities = judge.probabilities(QUESTIONS.topic.view(text));
  return new Map(
    judge.labels.map((topic, at) => [topic, probabilities[at] ?? 0] as const).filter(([, odds]) => odds > 0.02),
  );
}

/** A text's topics (`#wifi`), items (`@latte`) and telling words, each with its weight. */
function termsOf(text: string, items: readonly string[]): Terms {
  const named = topicsNamed(text);
  const synonyms = [...named.values()].join(' ');
  const terms = new Map<string, number>();
  for (const word of wordsOf(text)) {
    if (word.length > 1 && !EVERYDAY.has(word)) terms.set(stem(word), synonyms.includes(word) ? SYNONYM_WEIGHT : 1);
  }
  for (const topic of named.keys()) terms.set(`#${topic}`, TOPIC_WEIGHT);
  for (const item of items) terms.set(`@${item}`, SYNONYM_WEIGHT / items.length);
  return terms;
}

function wordsOf(text: string): string[] {
  return (text.match(/[a-z']+|[ก-๎]{1,200}/g) ?? []).flatMap((run) =>
    /^[a-z']/.test(run) ? run : Array.from(segmenter.segment(run), ({ segment }) => segment),
  );
}

function stem(word: string): string {
  return singular(word).replace(/(?<=[a-z]{3})(?:ing|ed|able|ie|e)$/, '');
}
