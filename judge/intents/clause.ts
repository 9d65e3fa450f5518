import type { Classifier } from '../classifier/judge.js';
import type { Mentions, OrderReader } from '../order/reader.js';
import type { Named } from '../vocabulary.js';
import { type Cue, cuesOf } from './cues.js';
import { withDictationCovered } from './dictation.js';
import type { Intent } from './examples.js';
import { topicsTouched, type Touch } from './faq/topics.js';
import { MASKS, plain } from './plain.js';
import { evened, marked } from './views.js';

export interface Odds {
  readonly intent: Intent;
  readonly probability: number;
}

const USUALLY =
  /(?:โดย|ตาม|เป็น)ปกติ|(?<=^|\s|แล้วก็|คือ|เพราะ|แต่)ปกติ(?:แล้ว)?(?= ?(?:ผม|เรา|หนู|ฉัน|พี่|เค้า|จะ|ไม่|กิน|ดื่ม|ทาน|สั่ง|ชอบ|เอา|ใช้|ใส่|เป็นคน))/g;
const ALWAYS = /ตลอด|เสมอ|(?<!เหมือน|แบบ|อย่าง)ทุก(?:ครั้ง|ที|รอบ)|(?:เป็น)?(?<!ชุด|เมนู|ลูกค้า|ขา|ออเดอร์|เจ้า|ร้าน|ของ)ประจำ/g;

const ONCE = /\bone[- ]off\b/gi;
/** A longer match for a topic is a phrase, which may have an item's name inside it. */
const LONGEST_WORD = 8;
const LAUGHTER = /(?<![\d/-])5{3,}\+?(?![\d/-])/g;

/**
 * Keeps the reader from masking what the judge needs: ปกติ is "usually" as well as the regular size, a short name
 * before ตลอด would pass for part of a longer word, "one-off" takes nothing off, and 555 is a laugh.
 */
function disambiguated(text: string): string {
  return withDictationCovered(text)
    .replace(ONCE, 'single')
    .replace(USUALLY, 'ทุกที')
    .replace(ALWAYS, ' $& ')
    .replace(LAUGHTER, ' haha ');
}

/** A message or a part of one, with what is known of it before any decision. Each fact is worked out at most once. */
export class Clause {
  /** Plain, with the shop's names and numbers masked. */
  readonly masked: string;
  readonly plain: string;
  readonly cues: ReadonlySet<Cue>;
  readonly mentions: Mentions;
  private touches?: readonly Touch[];
  private ranking?: readonly Odds[];

  constructor(
    readonly text: string,
    reader: OrderReader,
    private readonly judge: Classifier,
  ) {
    this.plain = plain(withDictationCovered(text));
    this.mentions = reader.mentions(disambiguated(text));
    this.masked = evened(plain(this.mentions.masked));
    this.cues = cuesOf(this.masked);
  }

  get topics(): readonly Touch[] {
    return (this.touches ??= topicsTouched(this.plain).filter(({ words }) => !this.isInAnItemsName(words)));
  }

  get namedTopics(): string[] {
    return this.topics.filter(({ clarity }) => clarity === 'named').map(({ topic }) => topic);
  }

  get namesTopic(): boolean {
    return this.namedTopics.length > 0;
  }

  /** What the intent and taste judges read. */
  get view(): string {
    return marked(this.masked, this.cues);
  }

  /** Likeliest first. What is missing from 1 is out of scope. */
  get odds(): readonly Odds[] {
    if (!this.ranking) {
      const probabilities = this.judge.probabilities(this.view);
      this.ranking = this.judge.labels
        .map((label, at) => ({ intent: label as Intent, probability: probabilities[at] ?? 0 }))
        .sort((a, b) => b.probability - a.probability);
    }
    return this.ranking;
  }

  get namesItem(): boolean {
    return this.mentions.items.length > 0;
  }

  /** A word such as "cake" fits several items, and may mean none of them. */
  get isVague(): boolean {
    return this.mentions.items.length >= this.masked.split(MASKS.item).length;
  }

  get namesAnything(): boolean {
    const { items, options, groups, categories } = this.mentions;
    return items.length + options.length + groups.length + categories.length > 0;
  }

  /** Whether one of the names stands whole in the text, and was not guessed from a part or through a typo. */
  spellsOut(named: Named | undefined): boolean {
    return named?.names.some((name) => this.plain.includes(plain(name))) ?? false;
  }

  has(...cues: Cue[]): boolean {
    return cues.some((cue) => this.cues.has(cue));
  }

  /** The protein ball asks nothing about nutrition. */
  private isInAnItemsName(word: string): boolean {
    const isWord = word.length <= LONGEST_WORD && !word.includes(' ');
    const isPartOfMore = this.plain.length - this.masked.length > word.length;
    return this.namesItem && !this.isVague && isWord && isPartOfMore && !this.masked.includes(word);
  }

  probabilityOf(intents: readonly Intent[]): number {
    return this.odds.reduce((sum, { intent, probability }) => sum + (intents.includes(intent) ? probability : 0), 0);
  }
}
