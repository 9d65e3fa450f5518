import type { Lessons } from '../classifier/lessons.js';
import type { Encoder } from '../meaning/encoder.js';
import type { FaqMatch } from '../meaning/faqs.js';
import type { Finding } from '../understanding.js';
import { isBeyondRow } from './abroad.js';
import { clearsBar } from './bars.js';
import { CONCEIVABLE, type Evidence, evidenceOfFaq, evidenceOn } from './evidence.js';
import { findingOf } from './finding.js';
import { chanceOf, type Odds } from './labels.js';
import type { Request } from './request.js';
import { inOrderOfLabels, type IntentModel } from './shipped.js';
import type { Utterance } from './utterance.js';
import { afterVetoes } from './vetoes.js';
import { opinionOn, type Opinions, weigh, type Weights } from './weighing.js';
import { speaksOfCash } from './wishes/money.js';

/** From here up, a sentence vector would seldom change the decision, so nobody waits for one. */
const SURE = 0.95;
const VERBATIM = 0.9;

/** The one calibrated decision about what a request means. */
export class Decision {
  constructor(
    readonly model: IntentModel,
    private readonly encoder: Encoder,
    private readonly lessons: Lessons,
  ) {}

  /** What the linear judge makes of the words alone. */
  byWords({ view }: Utterance): Odds {
    return inOrderOfLabels(this.model.words.labels, this.model.words.probabilities(view));
  }

  mayConcernBooking(said: Utterance): boolean {
    return chanceOf(this.byWords(said), 'booking', 'rebooking', 'cancel_booking') >= CONCEIVABLE;
  }

  withoutVector(request: Request): Finding {
    const words = this.byWords(request.said);
    return this.firstLook(request, evidenceOn(request, words), words);
  }

  /** Cheap first: only a request that is still in doubt gets a sentence vector. */
  async about(request: Request): Promise<Finding> {
    const { said, readers } = request;
    const words = this.byWords(said);
    const evidence = evidenceOn(request, words);
    const first = this.firstLook(request, evidence, words);
    const isSure = first.probability >= SURE || (said.isExplained && said.namesAnything);
    // Shared words are the weakest evidence for a row, so meaning always has its say on one.
    const mayBeRow = first.wish.kind === 'faq' || (first.wish.kind === 'payment_info' && speaksOfCash(request));
    const isSettled = isSure && clearsBar(first) && !mayBeRow;
    const vector = isSettled ? undefined : await this.encoder.encode(said.text);
    // The head was fitted to one encoder's numbers, and another's would mean other things.
    if (!vector || !this.encoder.isStandard) return first;

    const [row] = readers.faqs.match(said.text, vector);
    const { decision, meaning } = this.model;
    return this.weighed(request, decision.withVector, evidence, { words, meaning: opinionOn(vector, meaning) }, row);
  }

  private firstLook(request: Request, evidence: Evidence, words: Odds): Finding {
    return this.weighed(request, this.model.decision.withoutVector, evidence, { words }, rowByWords(request, words));
  }

  /** Lessons only settle what was in doubt, so none can spoil what the shipped judge gets right. */
  private weighed(
    request: Request,
    weights: Weights,
    evidence: Evidence,
    opinions: Opinions,
    best?: FaqMatch,
  ): Finding {
    const row = best && isBeyondRow(request, best.id) ? undefined : best;
    const odds = weigh(weights, { ...evidence, ...evidenceOfFaq(row) }, opinions);
    const decide = (some: Odds): Finding => halfwayTo(row, findingOf(afterVetoes(some, request), request, row));
    const shipped = decide(odds);
    const taught = clearsBar(shipped) ? odds : this.lessons.reweigh(request.said.text, odds);
    return taught === odds ? shipped : decide(taught);
  }
}

/** The decision learnt from shops that the matcher knew too, and so is too sure of a row in any other. */
function halfwayTo(row: FaqMatch | undefined, finding: Finding): Finding {
  if (finding.wish.kind !== 'faq' || !row) return finding;
  return { ...finding, probability: Math.sqrt(finding.probability * row.probability) };
}

/** The row that fits best by words alone. A plain order is not compared with any. */
export function rowByWords(
  { said, readers: { faqs, orders, vocabulary } }: Request,
  words: Odds,
): FaqMatch | undefined {
  if (said.namesItem && chanceOf(words, 'order', 'edit') >= (said.isExplained ? 0.5 : SURE)) return undefined;
  const [row] = faqs.match(said.text);
  // The shop's hours answer a question about hours, unless a row nearly repeats it.
  if (row && row.probability < VERBATIM && chanceOf(words, 'hours') > 0.3)
    return { ...row, probability: row.probability / 2 };
  if (!row || !said.namesItem || row.probability < 0.5) return row;
  // A corn dog is no pet: an item's name counts only for a row that speaks of that item.
  const { questions = [], answers = [] } = vocabulary.faqs.find(({ id }) => id === row.id) ?? {};
  const isAboutIt = orders
    .mentions([...questions, ...answers].join('\n'))
    .items.some((item) => said.mentions.items.includes(item));
  return isAboutIt || said.isVague ? row : faqs.match(said.masked.raw)[0];
}
