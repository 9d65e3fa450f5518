import { adapt } from '../classifier/adapt.js';
import type { Classifier, Example } from '../classifier/judge.js';
import { OrderReader } from '../order/reader.js';
import type { Lesson } from '../understanding.js';
import type { Vocabulary } from '../vocabulary.js';
import { Clause } from './clause.js';
import { AllergenNames } from './danger/allergen-names.js';
import { AllergyFinder } from './danger/allergies.js';
import { examplesOf, QUESTIONS } from './examples.js';
import { type FaqFit, FaqMatcher } from './faq/matcher.js';
import { shippedJudge } from './shipped.js';

/** An interpreter is rebuilt for each new lesson, so only the latest are read. */
const MOST_LESSONS = { ofIntents: 200, ofARow: 20 };

/** One shop's means of reading. */
export class Readers {
  readonly orders: OrderReader;
  readonly allergens: AllergenNames;
  readonly allergies: AllergyFinder;
  private readonly judge: Classifier;
  private readonly faqs: FaqMatcher;
  private readonly fits = new WeakMap<Clause, FaqFit[]>();

  constructor(
    readonly vocabulary: Vocabulary,
    lessons: readonly Lesson[],
  ) {
    this.orders = new OrderReader(vocabulary);
    this.allergens = new AllergenNames(vocabulary.allergens);
    this.allergies = new AllergyFinder(this.allergens);
    this.judge = taughtJudge(lessons, this.orders);
    // A lesson about a row is one more way to ask it.
    const rows = vocabulary.faqs.map((faq) => {
      const taught = lessons
        .filter(({ label }) => label === `faq:${faq.id}`)
        .slice(-MOST_LESSONS.ofARow)
        .map(({ text }) => text);
      return { ...faq, questions: [...faq.questions, ...taught] };
    });
    this.faqs = new FaqMatcher(rows, (text) => this.clauseOf(text));
  }

  clauseOf(text: string): Clause {
    return new Clause(text, this.orders, this.judge);
  }

  /** Best first. */
  faqFits(clause: Clause): readonly FaqFit[] {
    const fits = this.fits.get(clause) ?? this.faqs.fits(clause);
    this.fits.set(clause, fits);
    return fits;
  }
}

let mustStillPass: readonly Example[] | undefined;

/** The intent judge after those of a shop's lessons that leave it passing a wording of each shipped template. */
function taughtJudge(lessons: readonly Lesson[], orders: OrderReader): Classifier {
  const shipped = shippedJudge('intent');
  const examples = lessons
    .filter(({ label }) => shipped.labels.includes(label))
    .slice(-MOST_LESSONS.ofIntents)
    .map(({ text, label }) => ({ text: new Clause(text, orders, shipped).view, label }));
  if (examples.length === 0) return shipped;
  mustStillPass ??= examplesOf({ ...QUESTIONS.intent, outOfScope: '' }, 1).flat();
  return adapt(shipped, examples, mustStillPass);
}
