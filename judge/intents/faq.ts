import { singular } from '../reading/atoms.js';
import type { FaqWords } from '../vocabulary.js';
import type { Clause } from './clause.js';
import type { Intent } from './examples.js';
import { shippedJudge } from './shipped.js';
import { namesWayToPay, synonymsIn, topicView } from './topics.js';

export interface FaqFit {
  readonly id: string;
  /** From 0 to 1. */
  readonly score: number;
}

/** A row that scores this much is worth naming, though not answering with. */
export const PLAUSIBLE_FAQ = 0.3;

/** Words that any question may hold. */
const EVERYDAY = new Set(
  `ไหม มี ได้ ที่ ร้าน นี้ นั้น นี่ อะไร ยัง ไง ยังไง หรือ เปล่า หรือเปล่า เหรอ บ้าง ขอ หน่อย ให้ ด้วย ไป มา จะ ต้อง เป็น คือ ของ กับ และ แล้ว ก็ ว่า ใน การ ความ ไม่ เลย อยาก
  ทราบ รู้ ถาม สอบถาม รบกวน พี่ น้อง ป้า ลุง เฮีย เจ๊ หนู ผม เรา ฉัน คุณ ทาง ถ้า พอดี อยู่ ไหน ตรง แบบ อัน เอา ใช่ สามารถ เท่า ไหร่ เท่าไหร่ กี่ แค่ วันนี้ ตอน ทำ รับ ใช้ สั่ง ๆ แต่ จาก ถึง
  สวัสดี ขอบคุณ สำหรับ ไว้ กัน เอง อีก มาก ดี บริการ พอ ประมาณ ปกติ เค้า มัน ที่นี่ คน ช่วย วัน แก้ว ชิ้น ขาย หน้า เข้า ออก
  a an the is are am be was do does did you your yours i me my we our us it its it's this that there they them can could may will would should have has had any some anything
  something of for to in on at by with from and or but if so not no yes what what's which who how when where please hi hello hey thanks thank get got need want like know tell
  about also just ok okay shop store place here guys offer possible available use take much many kind sort i'm i'd i'll don't as up out one make order usually really sell come go bring
  all every someone somebody anyone love guy thing things still too very right then than into over after before being been were able allowed wondering am going gonna
  ลูกค้า กิน ทาน ซื้อ นิด นึง หนึ่ง จัง มั้ง อ่ะ ตัว เวลา ควร ไหว พวก เพราะ กว่า ก่อน เมื่อ เคย เห็น`.split(/\s+/),
);

/** How much each kind of term tells. A word inside a topic's synonym only breaks ties: the topic stands for it. */
const WEIGHTS = { topic: 2, meaning: 1.5, word: 1, hint: 0.8, item: 0.6, synonym: 0.3 };
const ANSWER_WORTH = 0.6;
/** One common or faint term proves little, even if it is all that a text has. */
const LEAST_EVIDENCE = 1.3;
const HINTED_WORTH = 0.75;
/** "I left my credit card there" is about nothing but the loss, and "what's your cat's name?" not about pets. */
const OVERRIDING = ['#lost', '#jobs', '#trivia', '#proposal'];
/** The least probability of a topic that is named outright, unless it is only a manner of asking, as "how long" is. */
const NAMED = 0.35;
const WAY_TO_PAY = 0.6;
const IN_PASSING = 0.7;
const KEYWORD = 0.22;
const SURELY_ABOUT = 0.8;
const MANNERS = ['wait', 'notice', 'minimum', 'express', 'madeOf', 'origin', 'location'];
/** People wrap a question in reasons, so a term that no row knows counts for little against a row. */
const STRANGE_TERM_WORTH = 0.4;
/** A row that asks what a built-in answer would settle is the shop's own answer to it. */
const REPLACEABLE: readonly Intent[] = ['payment_info', 'recommend'];

const segmenter = new Intl.Segmenter('th', { granularity: 'word' });

type Terms = ReadonlyMap<string, number>;

interface Row {
  readonly id: string;
  readonly questions: readonly Terms[];
  /** How well the row covers each of its terms, from 0 to 1. */
  readonly worth: ReadonlyMap<string, number>;
  /** The shipped topics and intents that its questions are about: 1 for the main ones, less for those named in passing. */
  readonly subjects: ReadonlyMap<string, number>;
}

/** Matches a message to a shop's FAQ by the rows' own words, and by the shipped topics that they turn out to be about. */
export class FaqMatcher {
  private readonly rows: readonly Row[];
  /** Lower for a term that several rows share. */
  private readonly rarity = new Map<string, number>();

  constructor(faqs: readonly FaqWords[], clauseOf: (text: string) => Clause) {
    this.rows = faqs.map(({ id, questions, answers }) => rowOf(id, questions.map(clauseOf), answers.map(clauseOf)));
    const spread = new Map<string, number>();
    for (const [term, worth] of this.rows.flatMap((row) => [...row.worth])) {
      spread.set(term, (spread.get(term) ?? 0) + worth ** 2);
    }
    for (const [term, rows] of spread) this.rarity.set(term, Math.max(1, rows) ** -0.5);
  }

  /** Best first. */
  fits(clause: Clause): FaqFit[] {
    if (this.rows.length === 0) return [];
    const terms = termsOf(clause, (term) => this.rarity.has(term));
    const subjects = subjectsOf(clause);
    // A row on how to pay answers for any one way of paying.
    if (namesWayToPay(clause)) subjects.set('payment_info', WAY_TO_PAY);
    const overriding = OVERRIDING.find((topic) => terms.get(topic) === WEIGHTS.topic);
    return this.rows
      .filter((row) => !overriding || row.subjects.has(overriding))
      .map((row) => {
        let [agreeing, differing] = [0, 0];
        for (const [subject, probability] of subjects) {
          const worth = row.subjects.get(subject) ?? (row.worth.get(subject) ?? 0) / 2;
          const isNamed = !subject.startsWith('#') || terms.get(subject) === WEIGHTS.topic;
          agreeing += probability * worth * (isNamed ? 1 : HINTED_WORTH);
          if (worth === 0) differing += probability;
        }
        const byWords = this.overlap(terms, row) * (1 - 0.4 * Math.min(1, differing));
        const bySubject = 0.75 * Math.min(1, agreeing);
        return { id: row.id, score: 1 - (1 - byWords) * (1 - bySubject) * (1 - this.keyword(terms, row)) };
      })
      .sort((a, b) => b.score - a.score);
  }

  /** What it tells that the message and the row's question share a meaning, however much else either says. */
  private keyword(terms: Terms, { questions }: Row): number {
    const shared = [...terms].filter(
      ([term, weight]) => weight === WEIGHTS.meaning && questions.some((question) => question.has(term)),
    );
    return KEYWORD * Math.max(0, ...shared.map(([term]) => this.rarity.get(term) ?? 0));
  }

  /** How much of the message the row explains, and how much of the row's nearest question the message repeats. */
  private overlap(terms: Terms, { questions, worth }: Row): number {
    const share = (all: Terms, worthOf: (term: string) => number): number => {
      let [found, total] = [0, 0];
      for (const [term, weight] of all) {
        const telling = weight * (this.rarity.get(term) ?? STRANGE_TERM_WORTH);
        found += telling * worthOf(term);
        total += telling;
      }
      return found / Math.max(total, LEAST_EVIDENCE);
    };
    const explained = share(terms, (term) => worth.get(term) ?? 0);
    if (explained === 0) return 0;
    const repeats = questions.map((question) =>
      share(question, (term) => Math.min(1, (terms.get(term) ?? 0) / (question.get(term) ?? 1))),
    );
    return Math.sqrt(explained * Math.max(...repeats, explained / 3));
  }
}

function rowOf(id: string, questions: readonly Clause[], answers: readonly Clause[]): Row {
  const worth = new Map<string, number>();
  const cover = (terms: Terms, clear: number, faint: number): void => {
    for (const [term, weight] of terms) {
      const isFaint = term.startsWith('#')
        ? weight === WEIGHTS.hint
        : weight === WEIGHTS.synonym && !term.startsWith('@');
      worth.set(term, Math.max(worth.get(term) ?? 0, isFaint ? faint : clear));
    }
  };
  const asked = questions.map((question) => termsOf(question));
  for (const terms of asked) cover(terms, 1, 1 / 3);
  for (const answer of answers) cover(termsOf(answer), ANSWER_WORTH, 0);
  const subjects = new Map<string, number>();
  for (const question of questions) {
    const all = [...subjectsOf(question)];
    const hasMain = all.some(([subject, odds]) => odds > NAMED && worth.get(subject) === 1);
    for (const [subject, odds] of all) {
      if (odds < (worth.get(subject) === 1 ? NAMED : SURELY_ABOUT)) continue;
      subjects.set(subject, Math.max(subjects.get(subject) ?? 0, hasMain && odds === NAMED ? IN_PASSING : 1));
    }
  }
  if (questions.every(namesWayToPay)) subjects.delete('payment_info');
  return { id, questions: asked, worth, subjects };
}

/** The probability of each topic (`#wifi`) and replaceable intent that is at all likely. */
function subjectsOf(clause: Clause): Map<string, number> {
  const judge = shippedJudge('topic');
  const probabilities = judge.probabilities(topicView(clause.plain, clause.topics));
  // The judge picks one topic, but a message may name another as its reason.
  const floorOf = (name: string): number =>
    !MANNERS.includes(name) && clause.topics.some(({ topic, isHint }) => topic === name && !isHint) ? NAMED : 0;
  const subjects = [
    ...judge.labels.map((topic, at) => [`#${topic}`, Math.max(probabilities[at] ?? 0, floorOf(topic))] as const),
    ...REPLACEABLE.map((intent) => [intent, clause.probabilityOf([intent])] as const),
  ];
  return new Map(subjects.filter(([, probability]) => probability > 0.02));
}

/** A text's telling words, its sets of synonyms (`~7`), its topics (`#wifi`), and its items and options (`@latte`), which have one id in both languages. */
function termsOf(
  { plain, masked, topics, mentions }: Clause,
  matters: (meaning: string) => boolean = () => true,
): Terms {
  const meanings = synonymsIn(plain).filter(({ set }) => matters(`~${set}`));
  const synonyms = [...topics.filter(({ isHint }) => !isHint), ...meanings].map(({ words }) => words).join(' ');
  // Inside an item's name a synonym may stand by chance, so there it is only a hint.
  const terms = new Map(
    meanings.map(({ set, words }) => [`~${set}`, WEIGHTS[masked.includes(words) ? 'meaning' : 'hint']]),
  );
  for (const word of wordsOf(masked)) {
    if (word.length > 1 && !EVERYDAY.has(word))
      terms.set(stem(word), WEIGHTS[synonyms.includes(word) ? 'synonym' : 'word']);
  }
  for (const { topic, isHint } of topics) terms.set(`#${topic}`, WEIGHTS[isHint ? 'hint' : 'topic']);
  for (const item of mentions.items) terms.set(`@${item}`, WEIGHTS.item / mentions.items.length);
  for (const category of mentions.categories) terms.set(`@${category}`, WEIGHTS.item);
  for (const option of mentions.options) terms.set(`@${option}`, WEIGHTS.item);
  return terms;
}

function wordsOf(text: string): string[] {
  return (text.match(/[a-z']+|[ก-๎]{1,200}/g) ?? []).flatMap((run) =>
    /^[a-z']/.test(run) ? run : Array.from(segmenter.segment(run), ({ segment }) => segment),
  );
}

function stem(word: string): string {
  return singular(word)
    .replace(/(?<=[a-z]{3})(?:ing|ed|able|ie|e)$/, '')
    .replace(/(?<=^[a-z]{6}).+/, '');
}
