import type { Clause } from './intents/clause.js';
import { withAllergiesInEnglish } from './intents/danger/romanised.js';
import { MessageReading } from './intents/message.js';
import { FOR_OTHERS, ONE_OFF } from './intents/occasions.js';
import { plain, respell } from './intents/plain.js';
import { preferencesIn } from './intents/preferences.js';
import { Readers } from './intents/readers.js';
import { type Reply, replyOf } from './intents/replies.js';
import { setPhraseIn } from './intents/set-phrases.js';
import { SHIPPED_FINGERPRINT } from './intents/shipped.js';
import { languageOf } from './language.js';
import { type Encoder, NO_ENCODER } from './meaning/encoder.js';
import { Faqs } from './meaning/faqs.js';
import type { Mentions } from './order/reader.js';
import { Safety } from './safety/safety.js';
import type { Danger, Lesson, Preference, Situation, Understanding, Wish } from './understanding.js';
import type { Vocabulary } from './vocabulary.js';

export type { Mentions };

const LIKELY_TASTE = 0.5;

/** Says what a Thai or English message wants of one shop, or abstains. */
export class Interpreter {
  /** Of the shipped judges. Lessons and the shop's words leave it as it is. */
  readonly fingerprint = SHIPPED_FINGERPRINT;
  private readonly readers: Readers;
  readonly safety: Safety;
  /** `danger` and `understand` get the same text in turn. */
  private last?: { readonly text: string; readonly clause: Clause };

  constructor(
    vocabulary: Vocabulary,
    lessons: readonly Lesson[] = [],
    readonly encoder: Encoder = NO_ENCODER,
    readonly faqs = new Faqs(vocabulary.faqs, { encoder }),
  ) {
    this.readers = new Readers(vocabulary, lessons);
    this.safety = new Safety(vocabulary);
  }

  /** What must be noticed in every message, whatever else becomes of it. */
  danger(text: string): Danger {
    return this.safety.read(text);
  }

  understand(text: string, situation: Situation): Understanding {
    const reply = this.answersWithAnOption(text, situation) ? undefined : replyOf(respell(text));
    const evident = reply ? wishOfReply(reply, situation) : setPhraseIn(plain(text));
    if (evident) {
      return { language: languageOf(text, text), wishes: [evident], confidence: 1, forOthers: false, oneOff: false };
    }
    const whole = this.whole(text);
    const findings = new MessageReading(whole, situation, this.readers).findings();
    return {
      language: languageOf(text, whole.mentions.masked),
      wishes: findings.map(({ wish }) => wish),
      confidence: Math.min(...findings.map(({ confidence }) => confidence)),
      forOthers: FOR_OTHERS.test(whole.masked),
      oneOff: ONE_OFF.test(whole.plain),
    };
  }

  /** The tastes in a free-text note, such as "Takes oat milk in lattes". None if it is about anything else. */
  preferences(text: string): Preference[] {
    const found = preferencesIn(this.whole(text), this.readers);
    return found.filter(({ probability }) => probability >= LIKELY_TASTE);
  }

  mentions(text: string): Mentions {
    return this.whole(text).mentions;
  }

  /** An option's name may sound like a yes, as แจ่ว does. */
  private answersWithAnOption(text: string, { asked }: Situation): boolean {
    if (asked?.about !== 'option') return false;
    const whole = this.whole(text);
    const group = this.readers.vocabulary.groups.find(({ id }) => id === asked.group);
    return group?.options.some((option) => whole.spellsOut(option)) ?? false;
  }

  private whole(text: string): Clause {
    if (this.last?.text !== text) this.last = { text, clause: this.readers.clauseOf(withAllergiesInEnglish(text)) };
    return this.last.clause;
  }
}

/** "That's all" agrees to nothing, so the draft is shown again as it stands. */
function wishOfReply(reply: Reply, { lines }: Situation): Wish {
  if (reply !== 'enough') return { kind: reply };
  return lines.length > 0 ? { kind: 'order', reading: { lines, notes: [], unlisted: [] } } : { kind: 'chat' };
}
