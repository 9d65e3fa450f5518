import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Details } from '../facts/facts.js';
import { blank, overlap, type Span } from '../facts/span.js';
import { countsDays } from '../facts/time.js';
import type { Line } from '../line.js';
import { Passage } from '../text/passage.js';
import type { OrderReading, Situation } from '../understanding.js';
import type { Vocabulary } from '../vocabulary.js';
import { answerAlike, answerWhich, isSubstitute, withoutCorrection } from './answers.js';
import { certaintyOf, type Sign, signsOf } from './certainty.js';
import { cutPhrases } from './cutting.js';
import { detailsIn } from './details.js';
import { applyPhrases } from './editing/edits.js';
import { MOST_QUESTIONS, Workbench } from './editing/workbench.js';
import { termsOf } from './lexicon/lattice.js';
import type { Lexicon } from './lexicon/lexicon.js';
import { lexiconOf, prepareLexicon } from './lexicon/prepared.js';
import { type Mentions, mentionsOf } from './mentions.js';
import { Menu } from './menu.js';
import { withoutAccidents } from './names/strangers.js';
import { type Edit, outcomeOf, stillAsking } from './questions.js';
import { COUNT_STAGES, NAME_STAGES, OPTION_STAGES, ORDER_STAGES } from './stages.js';
import { quotesIn } from './talk/quotes.js';
import { inTurn, is, quote, type Setting, type Term } from './terms.js';

export { CATEGORY_MASK, ITEM_MASK, type Mentions, NUMBER_MASK, OPTION_MASK } from './mentions.js';

/** Which words are a time does not depend on the day. */
const NO_SITUATION: Situation = { lines: [], now: { date: '2000-01-01', minutes: 0 } };
/** Each reading of a question costs an edit, so a message of more terms than these gets one question, or none. */
const LONGEST_WITH_QUESTIONS = [120, 40];
const SHORTEST_WITH_REPETITIONS = 300;

interface Split {
  readonly passage: Passage;
  readonly terms: readonly Term[];
  plain?: Message;
}

/** A message without its details, its counts read. */
export interface Message {
  /** Of the whole text, and of what is left without the details and the words to be copied. */
  readonly words: readonly Term[];
  readonly rest: readonly Term[];
  readonly terms: readonly Term[];
  readonly details: Details;
  readonly setting: Setting;
}

/**
 * Reads orders against one shop's words. The text is split into terms, and `stages.ts` gives each its meaning. The
 * terms are then cut into phrases, which edit the draft.
 */
export class OrderReader {
  private readonly menu: Menu;
  private readonly lexicon: Lexicon;
  /** `mentions` and `read` usually get the same message, whole and with its details blanked. */
  private readonly recent = new LRUCache<string, Split>({ max: 4, memoMethod: (text) => this.split(text) });

  constructor(vocabulary: Vocabulary) {
    this.lexicon = lexiconOf(vocabulary);
    this.menu = new Menu(vocabulary);
  }

  /** Does the constructor's slow work beforehand, in short slices, so that a large menu stalls nobody. */
  static prepare(vocabulary: Vocabulary): Promise<void> {
    return prepareLexicon(vocabulary);
  }

  /** What the text names, whether it orders, asks or complains. */
  mentions(text: string): Mentions {
    const { words, rest, terms, setting } = this.messageOf(text, NO_SITUATION);
    const senses = withoutAccidents(inTurn(NAME_STAGES, terms, setting));
    // Items count as known, so that "no latte today" still names one.
    const drafted = [...new Set(senses.flatMap(({ ids }) => ids.slice(0, 1)))];
    return mentionsOf(words, rest, inTurn(OPTION_STAGES, senses, { ...setting, drafted }), this.menu);
  }

  /** The whole draft after the text, without defaults. Undefined when the text holds nothing for an order. */
  read(text: string, situation: Situation, onSigns?: (signs: readonly Sign[]) => void): OrderReading | undefined {
    const { terms, details, setting } = this.messageOf(text, situation);
    const alike = answerAlike(terms, situation, this.menu);
    if (alike) return { lines: alike, notes: [], unlisted: [], ...details };
    const question = situation.asked?.about === 'which' ? situation.asked.ambiguity : undefined;
    const answer = question && answerWhich(terms, question, situation.lines, this.menu);
    const [chosen, ...others] = answer?.readings ?? [];
    const editOf = (lines: readonly Line[], said = answer?.rest ?? terms, replaced?: Line): Edit =>
      this.edit(text, said, { ...situation, lines }, setting.passage, { subject: chosen?.line, replaced });

    const open = others.length > 0 ? { ...question!, readings: answer!.readings } : chosen ? chosen.next : question;
    let edit = editOf((others.length > 0 ? situation : (chosen ?? situation)).lines);
    if (open && !chosen && isSubstitute(terms, edit, situation))
      edit = editOf(situation.lines, withoutCorrection(terms, situation), open.readings[0]?.line);
    else if (open && (edit.ambiguity || terms.length > LONGEST_WITH_QUESTIONS[1]!))
      edit = { ...edit, unlisted: [open.phrase, ...edit.unlisted] };
    else if (open) edit = stillAsking(open, edit, editOf);

    const { understood, signs, ...reading } = edit;
    onSigns?.(signs);
    const unread = repetitionsIn(text).map(({ start, end }) => text.slice(start, Math.min(end, start + 60)).trim());
    if (understood) reading.unlisted = [...reading.unlisted, ...unread];
    const hasNotes = reading.notes.length > 0 && reading.lines.length > 0;
    return understood || chosen || hasNotes || Object.keys(details).length > 0 ? { ...reading, ...details } : undefined;
  }

  /** The first steps of reading, which `bench/reader/fit.ts` also takes with its examples. */
  messageOf(said: string, situation: Situation): Message {
    const text = blank(said, repetitionsIn(said));
    const whole = this.recent.memo(text);
    // With no details in it, a message is the same whatever the day, unless a detail was asked for or it moves one.
    const isAsked = ['address', 'phone', 'time'].includes(situation.asked?.about ?? '');
    const needsContext = isAsked || (situation.agreedDate !== undefined && countsDays(text));
    if (whole.plain && !needsContext) return { ...whole.plain, setting: this.setting(situation, whole.passage) };
    const quotes = quotesIn(whole.terms, whole.passage);
    const { details, spans, namesDay } = detailsIn(text, whole.terms, quotes, situation);
    const { passage, terms: rest } = this.recent.memo(blank(text, spans));
    const setting = this.setting(situation, passage);
    const kept = outside(quotes, rest);
    const placed = quotes.map((one) => ({
      ...one,
      token: passage.tokens.findIndex(({ start }) => start >= one.start),
    }));
    const terms = inTurn(
      COUNT_STAGES,
      [...placed, ...kept].sort((a, b) => a.start - b.start),
      setting,
    );
    const copied = terms.filter((term) => is(term, 'person', 'remark'));
    const message = { words: whole.terms, rest: outside(copied, kept), terms, details, setting };
    if (spans.length === 0 && !namesDay && !needsContext) whole.plain = message;
    return message;
  }

  private edit(
    text: string,
    counted: readonly Term[],
    situation: Situation,
    passage: Passage,
    { subject, replaced }: { readonly subject?: Line; readonly replaced?: Line },
  ): Edit {
    const terms = inTurn(ORDER_STAGES, counted, this.setting(situation, passage));
    const phrases = cutPhrases(terms, this.menu);
    const mostQuestions = Math.min(
      MOST_QUESTIONS,
      LONGEST_WITH_QUESTIONS.filter((most) => terms.length <= most).length,
    );
    const run = (ways: readonly number[]): Workbench => {
      const bench = new Workbench(text, this.menu, situation, ways, mostQuestions);
      bench.focus = bench.rows.all.findLast(({ item }) => item === subject?.item);
      bench.removed = replaced;
      applyPhrases(phrases, bench);
      return bench;
    };
    const bench = run([]);
    const outcome = outcomeOf(bench, run);
    const quoted = (all: readonly (readonly Term[])[]): string[] => [...new Set(all.map((some) => quote(text, some)))];
    const remarks = terms.filter((term) => is(term, 'remark')).map((term) => [term]);
    const isChanged = outcome.ambiguity !== undefined || !isDeepStrictEqual(outcome.lines, situation.lines);
    const signs = signsOf(terms, bench, isChanged || subject !== undefined);
    return {
      ...outcome,
      notes: quoted([...remarks, ...bench.unplaced]),
      unlisted: quoted(bench.unlisted),
      certainty: certaintyOf(text, terms, signs),
      signs,
      understood: bench.touched.size + bench.unlisted.length + bench.forks.length > 0,
    };
  }

  private setting({ lines, topic = [], asked }: Situation, passage: Passage): Setting {
    const askedGroup = asked?.about === 'option' ? asked.group : undefined;
    const quantity = lines.length === 1 ? lines[0]?.quantity : undefined;
    const [drafted, chosen] = [lines.map(({ item }) => item), lines.flatMap(({ options }) => options)];
    return { menu: this.menu, lexicon: this.lexicon, passage, drafted, chosen, quantity, topic, askedGroup };
  }

  private split(text: string): Split {
    const passage = new Passage(text);
    return { passage, terms: termsOf(passage, this.lexicon) };
  }
}

function outside(spans: readonly Span[], terms: readonly Term[]): readonly Term[] {
  return spans.length === 0 ? terms : terms.filter((term) => !spans.some((span) => overlap(span, term)));
}

/** Words that come more than a dozen times in a row. Nobody orders so, and the rest are left for a person to look at. */
function repetitionsIn(text: string): Span[] {
  const runs = text.length > SHORTEST_WITH_REPETITIONS ? [...text.matchAll(/(\S.{0,59}?)\1{12,}/gs)] : [];
  return runs.map(({ 0: run, 1: unit, index }) => ({ start: index + 12 * unit!.length, end: index + run.length }));
}
