import type { Line } from '../line.js';
import type { OrderReading, Situation } from '../understanding.js';
import type { Vocabulary } from '../vocabulary.js';
import { answerWhich, isSubstitute, withoutCorrection } from './answers.js';
import { cutPhrases } from './cutting.js';
import { takeDetails } from './details.js';
import { applyPhrases } from './editing/edits.js';
import { Workbench } from './editing/workbench.js';
import { Lexicon } from './lexicon/lexicon.js';
import { type Mentions, mentionsOf } from './mentions.js';
import { Menu } from './menu.js';
import { joinAlternatives } from './names/alternatives.js';
import { joinNames } from './names/joins.js';
import { chooseSenses } from './names/senses.js';
import { findStrangers, withoutAccidents } from './names/strangers.js';
import { notesOf, quote } from './notes.js';
import { readCounts } from './numbers/counts.js';
import { countPortions } from './numbers/portions.js';
import { readRelativeCounts } from './numbers/shares.js';
import { readKilos, readSums } from './numbers/sums.js';
import { settleLinks, swapIngredients } from './options/links.js';
import { bindModifiers } from './options/modifiers.js';
import { settleRefusals } from './options/refusals.js';
import { markSelectors } from './options/selectors.js';
import { type Edit, outcomeOf, stillAsking } from './questions.js';
import { markCorrections } from './talk/corrections.js';
import { noteFallback } from './talk/fallbacks.js';
import { protectQuotes } from './talk/quotes.js';
import { setAsideRemarks } from './talk/remarks.js';
import { inTurn, type Setting, type Stage, type Term, termOf } from './terms.js';
import { type Token, tokenise } from './tokens.js';

export { CATEGORY_MASK, ITEM_MASK, type Mentions, NUMBER_MASK, OPTION_MASK } from './mentions.js';

/** Which words are a time does not depend on the day. */
const NO_SITUATION: Situation = { lines: [], now: { date: '2000-01-01', minutes: 0 } };

/** An open question costs an edit for each of its readings. Past so many terms, its words go to the kitchen instead. */
const LONGEST_ASIDE = 60;

const NAME_STAGES: readonly Stage[] = [joinNames, chooseSenses];
const OPTION_STAGES: readonly Stage[] = [
  markSelectors,
  settleRefusals,
  countPortions,
  bindModifiers,
  settleLinks,
  swapIngredients,
];
const ORDER_STAGES: readonly Stage[] = [
  ...NAME_STAGES,
  readRelativeCounts,
  noteFallback,
  setAsideRemarks,
  joinAlternatives,
  markCorrections,
  ...OPTION_STAGES,
  readSums,
  readKilos,
  findStrangers,
];

/**
 * Reads orders against one shop's words, in small stages, filed under `names/`, `numbers/`, `options/` and `talk/`.
 * The text is cut into atoms and tokens, and its details and counts are read. `ORDER_STAGES` then give each term its
 * meaning, and the terms are cut into phrases, which edit the draft. What is left over becomes notes.
 */
export class OrderReader {
  private readonly menu: Menu;
  private readonly lexicon: Lexicon;
  /** The last message, whole and with its details blanked, since `mentions` and `read` usually get the same one. */
  private readonly recent = new Map<string, Token[]>();

  constructor(vocabulary: Vocabulary) {
    this.menu = new Menu(vocabulary);
    this.lexicon = new Lexicon(vocabulary);
  }

  /** What the text names, whether it orders, asks or complains. */
  mentions(text: string): Mentions {
    const tokens = this.tokens(text);
    const understood = this.tokens(takeDetails(text, tokens, NO_SITUATION).rest);
    const setting = this.setting(NO_SITUATION);
    const senses = inTurn(NAME_STAGES, readCounts(understood.map(termOf)), setting);
    // Items count as known, so that "no latte today" still names one.
    const terms = inTurn(OPTION_STAGES, withoutAccidents(senses), {
      ...setting,
      drafted: senses.flatMap(({ ids }) => ids),
    });
    return mentionsOf(tokens, understood, terms, this.menu);
  }

  /** The whole draft after the text, without defaults. Undefined when the text holds nothing for an order. */
  read(text: string, situation: Situation): OrderReading | undefined {
    const { details, rest } = takeDetails(text, this.tokens(text), situation);
    const counted = readCounts(protectQuotes(this.tokens(rest).map(termOf)));
    const question = situation.asked?.about === 'which' ? situation.asked.ambiguity : undefined;
    const answer = question && answerWhich(counted, question, situation.lines);
    const [chosen, ...others] = answer?.readings ?? [];
    if (question && answer && others.length > 0) {
      return {
        lines: situation.lines,
        ambiguity: { ...question, readings: answer.readings },
        notes: [],
        unlisted: [],
        ...details,
      };
    }
    const editOf = (lines: readonly Line[], terms: readonly Term[] = answer?.rest ?? counted): Edit =>
      this.edit(rest, terms, { ...situation, lines }, chosen?.line);
    let outcome = editOf((chosen ?? situation).lines);
    const open = chosen ? chosen.next : question;
    if (open && !chosen && isSubstitute(counted, outcome, situation))
      outcome = editOf(situation.lines, withoutCorrection(counted, situation));
    else if (open && (outcome.ambiguity || counted.length > LONGEST_ASIDE))
      outcome = { ...outcome, notes: [open.phrase, ...outcome.notes] };
    else if (open) outcome = stillAsking(open, outcome, editOf);
    const { understood, ...edit } = outcome;
    const hasNotes = edit.notes.length > 0 && edit.lines.length > 0;
    return understood || chosen || hasNotes || Object.keys(details).length > 0 ? { ...edit, ...details } : undefined;
  }

  private edit(text: string, counted: readonly Term[], situation: Situation, subject?: Line): Edit {
    const setting = this.setting(situation);
    const terms = inTurn(ORDER_STAGES, counted, setting);
    const phrases = cutPhrases(terms, this.menu);
    const run = (ways: readonly number[]): Workbench => {
      const bench = new Workbench(this.menu, situation, ways);
      if (subject) bench.focus = bench.draft.rows.findLast(({ item }) => item === subject.item);
      applyPhrases(phrases, bench);
      return bench;
    };
    const bench = run([]);
    const outcome = outcomeOf(text, bench, run);
    return {
      ...outcome,
      notes: notesOf(text, terms, bench.unplaced),
      unlisted: bench.unlisted.map((words) => quote(text, words)),
      understood: bench.touched.size + bench.unlisted.length + bench.forks.length > 0,
    };
  }

  private setting({ lines, topic = [], asked }: Situation): Setting {
    const askedGroup = asked?.about === 'option' ? asked.group : undefined;
    const quantity = lines.length === 1 ? lines[0]?.quantity : undefined;
    const drafted = lines.map(({ item }) => item);
    const chosen = lines.flatMap(({ options }) => options);
    return { menu: this.menu, lexicon: this.lexicon, drafted, chosen, quantity, topic, askedGroup };
  }

  private tokens(text: string): Token[] {
    const tokens = this.recent.get(text) ?? tokenise(text, this.lexicon);
    this.recent.delete(text);
    this.recent.set(text, tokens);
    if (this.recent.size > 3) this.recent.delete(this.recent.keys().next().value ?? '');
    return tokens;
  }
}
