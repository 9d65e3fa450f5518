import { isDeepStrictEqual } from 'node:util';
import { Interpreter } from '../judge/interpreter.js';
import { type Encoder, NO_ENCODER } from '../judge/meaning/encoder.js';
import { Faqs } from '../judge/meaning/faqs.js';
import { OrderReader } from '../judge/order/reader.js';
import type { Lesson } from '../judge/understanding.js';
import type { FaqWords, Vocabulary } from '../judge/vocabulary.js';
import type { Teachings } from '../memory/store/shop-state.js';
import type { Shop } from '../shop/shop.js';
import { TOOL_FAQ_PREFIX, type Tool } from '../shop/tool.js';
import { vocabularyOf } from '../shop/vocabulary.js';

/** A shop's files as the judge reads them, before any teaching. */
interface Untaught {
  readonly vocabulary: Vocabulary;
  readonly encoder: Encoder;
  readonly faqs: Faqs;
  interpreter?: Interpreter;
}

const MOST_LESSONS_OF_A_ROW = 20;

/** Shared between engines, since `replay` starts a new one for every case. */
const untaught = new WeakMap<Shop, Untaught>();

/** Gives the judge for a shop and what it has been taught. When either changes, only the new texts are read. */
export class Interpreters {
  private last?: { shop: Shop; teachings: Teachings; interpreter: Interpreter };
  private menu?: Pick<Vocabulary, 'items' | 'groups'>;

  constructor(
    private readonly tools: readonly Tool[],
    private readonly encoder: Encoder = NO_ENCODER,
  ) {}

  /** Reads a shop's FAQs and menu ahead of its first turn, without holding up the turns in hand. */
  async prepare(shop: Shop): Promise<void> {
    if (this.known(shop)) return;
    const [vocabulary, { encoder }] = [this.withKnownMenu(vocabularyOf(shop)), this];
    const faqs = await Faqs.prepare(vocabulary.faqs, { encoder, earlier: this.earlier() });
    await OrderReader.prepare(vocabulary);
    untaught.set(shop, { vocabulary, encoder, faqs });
  }

  for(shop: Shop, teachings: Teachings): Interpreter {
    if (this.last?.shop !== shop || this.last.teachings !== teachings)
      this.last = { shop, teachings, interpreter: this.build(shop, teachings) };
    return this.last.interpreter;
  }

  private build(shop: Shop, { faqs: kept, lessons }: Teachings): Interpreter {
    const { encoder } = this;
    const base = this.known(shop) ?? this.readAtOnce(shop);
    const extra = [
      ...kept.map(({ id, question, answer }) => ({ id, questions: question ? [question] : [], answers: [answer] })),
      ...this.tools.flatMap(({ name, phrases }) =>
        phrases?.length ? { id: TOOL_FAQ_PREFIX + name, questions: phrases, answers: [] } : [],
      ),
    ];
    if (extra.length === 0 && lessons.length === 0)
      return (base.interpreter ??= new Interpreter(base.vocabulary, [], encoder, base.faqs));
    const rows = withLessons([...base.vocabulary.faqs, ...extra], lessons);
    const faqs = new Faqs(rows, { encoder, earlier: [base.faqs, ...this.earlier()], quotesCustomers: true });
    return new Interpreter({ ...base.vocabulary, faqs: rows }, lessons, encoder, faqs, this.last?.interpreter);
  }

  /** The order reader knows a menu by its arrays, and takes seconds over a large one. Most saves leave it as it was. */
  private withKnownMenu(vocabulary: Vocabulary): Vocabulary {
    const { items, groups } = vocabulary;
    if (!isDeepStrictEqual(this.menu, { items, groups })) this.menu = { items, groups };
    return { ...vocabulary, ...this.menu };
  }

  private readAtOnce(shop: Shop): Untaught {
    const [vocabulary, { encoder }] = [vocabularyOf(shop), this];
    const base = { vocabulary, encoder, faqs: new Faqs(vocabulary.faqs, { encoder, earlier: this.earlier() }) };
    untaught.set(shop, base);
    return base;
  }

  private known(shop: Shop): Untaught | undefined {
    const base = untaught.get(shop);
    return base?.encoder === this.encoder ? base : undefined;
  }

  private earlier(): Faqs[] {
    return this.last ? [this.last.interpreter.faqs] : [];
  }
}

/** A lesson about a row is one more way to ask it. Lessons come newest first. */
function withLessons(rows: readonly FaqWords[], lessons: readonly Lesson[]): FaqWords[] {
  const taught = new Map<string, string[]>();
  for (const { label, text } of lessons) {
    const texts = taught.get(label) ?? [];
    if (texts.length < MOST_LESSONS_OF_A_ROW) taught.set(label, [...texts, text]);
  }
  return rows.map((row) => {
    const texts = taught.get(`faq:${row.id}`);
    return texts ? { ...row, questions: [...row.questions, ...texts] } : row;
  });
}
