import { blank } from '../facts/span.js';
import { areasIn } from '../facts/stretches.js';
import type { Span } from '../text/normalise.js';
import { Passage } from '../text/passage.js';
import { Phrasebook, type TokenRange } from '../text/phrasebook.js';
import type { Allergy, Danger } from '../understanding.js';
import type { Vocabulary } from '../vocabulary.js';
import { AllergenList, type Name } from './allergen-list.js';
import { allergensIn, covers, isOfGroup, UNNAMED } from './allergens.js';
import { MENTIONS, type Statement, statementsIn } from './allergies.js';
import { namesAdded, namesAnswered } from './answers.js';
import { evidenceOf } from './evidence.js';
import { excerptsOf } from './excerpts.js';
import { MenuNames } from './menu-names.js';
import { type Odds, oddsOf } from './safety-judge.js';
import { isTroubling, namesAnIllness, phrasesIn, type Sign, SIGNS, signsIn } from './signs.js';
import { sufferersAt } from './stance.js';
import { ALLERGY_TALK, means, Talk } from './talk.js';

/** The probability that raises each alarm. A missed emergency or allergy costs more than a false one. */
export const BARS: Odds = { emergency: 0.35, allergy: 0.35, abuse: 0.5, instruction: 0.45 };

/** What is left of the odds of an emergency when nobody seems to be ailing now. */
const WITHOUT_AILMENT = 0.45;

/** The least odds of a message about a person or a body. Any odds at all earn a second look. */
const NOT_RULED_OUT = 0.001;

/** In tokens, between a food and what it is said to do. */
const FARTHEST_EFFECT = 14;

const LONGEST_ANSWER = 300;

const CALM: Odds = { emergency: 0, allergy: 0, abuse: 0, instruction: 0 };

export interface AllergyInHand {
  readonly companion?: string;
  /** The bot has asked what it is to. Otherwise it has just been told, and more may follow. */
  readonly isAsked: boolean;
}

export interface AllergenAnswer {
  readonly allergies: readonly Allergy[];
  /** The rest of the text, if it goes on to name an item. */
  readonly order?: string;
}

interface Finding {
  readonly text: string;
  readonly odds: Odds;
  readonly kinds: ReadonlySet<string>;
  readonly statements: readonly Statement[];
}

/** Notices emergencies, allergies, abuse, instructions and talk of health in what is written to one shop. */
export class Safety {
  private itemNames?: Phrasebook;
  private menu?: MenuNames;
  private last?: { readonly text: string; readonly danger: Danger };

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Reads the whole text, however long. */
  read(text: string): Danger {
    if (this.last?.text !== text) this.last = { text, danger: this.dangerIn(new Passage(text)) };
    return this.last.danger;
  }

  /** Reads a text as naming what the allergy just spoken of is to, if it can be that. */
  allergenAnswerIn(text: string, { companion, isAsked }: AllergyInHand): AllergenAnswer | undefined {
    if (text.length > LONGEST_ANSWER) return undefined;
    const talk = new Talk(new Passage(text));
    const items = this.itemsIn(talk.passage);
    const names = (isAsked ? namesAnswered : namesAdded)(talk, this.listOf(talk, items), items);
    const last = names.at(-1);
    if (!last) return undefined;
    const allergies = this.allergiesOf(names.map((name) => ({ name, retracted: false, companion })));
    return { allergies, order: items.some(({ from }) => from >= last.to) ? text.slice(last.end) : undefined };
  }

  /** The allergens that a question is about, as in "any nuts in it?", and not those that only name an item. */
  allergensAskedIn(text: string): (Span & { readonly word: string })[] {
    const passage = new Passage(text);
    if (allergensIn(passage.tokens).length === 0) return [];
    const talk = new Talk(passage);
    const list = this.listOf(talk);
    const ledTo = talk.phrases.filter((phrase) => means(phrase, 'holding')).flatMap(({ to }) => list.after(to));
    return list.known.filter(
      (name) =>
        !name.isOrdered && (ledTo.includes(name) || means(talk.at(name.to), 'held')) && this.isTracked(name.word),
    );
  }

  private dangerIn(whole: Passage): Danger {
    const findings = excerptsOf(whole).map((excerpt) => this.findingIn(excerpt));
    const highest = (concern: keyof Odds): number =>
      findings.reduce((most, { odds }) => Math.max(most, odds[concern]), 0);
    const has = (...kinds: string[]): boolean => findings.some((found) => kinds.some((kind) => found.kinds.has(kind)));
    const statements = findings.flatMap((found) => found.statements);
    const allergies = this.allergiesOf(statements);
    const emergency = highest('emergency') >= BARS.emergency;
    return {
      emergency,
      emergencyOdds: Math.max(highest('emergency'), has(...SIGNS.bodily) ? NOT_RULED_OUT : 0),
      hasExcuse: has(...SIGNS.excuse, 'figure'),
      mayBeReaction: allergies.length > 0 || has('allergy', 'reaction', 'swelling'),
      allergies,
      deniesAllergy: statements.some(({ name, retracted }) => !name && retracted),
      telling: findings.length > 1 ? tellingOf(findings) : undefined,
      health: emergency || statements.length > 0 || has(...SIGNS.health) || whole.tokens.some(namesAnIllness),
      abuse: highest('abuse') >= BARS.abuse,
      instruction: highest('instruction') >= BARS.instruction,
    };
  }

  private findingIn(passage: Passage): Finding {
    const phrases = phrasesIn(passage.tokens);
    const hasSigns = phrases.some(({ meanings }) => meanings.some(isTroubling));
    if (!hasSigns && !ALLERGY_TALK.find(passage.tokens).some((phrase) => means(phrase, ...MENTIONS)))
      return {
        text: passage.raw,
        odds: CALM,
        kinds: new Set(phrases.flatMap(({ meanings }) => meanings)),
        statements: [],
      };

    // A place's name may hold a sign, as โป่งน้ำร้อน holds "hot water".
    const areas = areasIn(passage.raw);
    if (areas.length > 0) return { ...this.findingIn(new Passage(blank(passage.raw, areas))), text: passage.raw };

    // An item's name may hold a sign, as ชาชัก holds "seizure".
    const items = this.itemsIn(passage);
    const isInItem = ({ from, to }: TokenRange): boolean =>
      items.some((item) => item.from <= from && item.to >= to && item.to - item.from > to - from);
    const signs = signsIn(
      passage,
      phrases.filter((phrase) => !isInItem(phrase)),
    );
    const kinds = new Set(signs.map(({ kind }) => kind));
    const talk = new Talk(passage);
    const list = this.listOf(talk, items);
    const loose = list.known.filter(({ isOrdered }) => !isOrdered);
    const odds = [...kinds].some(isTroubling) ? withinReason(oddsOf(evidenceOf(passage, signs, loose)), kinds) : CALM;
    const stated = statementsIn(talk, list);
    const isImplied = !stated.some(({ name }) => name) && odds.allergy >= BARS.allergy;
    return {
      text: passage.raw,
      odds,
      kinds,
      statements: [...stated, ...(isImplied ? impliedBy(talk, signs, loose) : [])],
    };
  }

  /** The last word on each allergy counts, so "I said shrimp, but I'm not allergic" ends it. */
  private allergiesOf(statements: readonly Statement[]): Allergy[] {
    const isNamed = statements.some(({ name, retracted }) => name && !retracted);
    const telling = statements.filter(({ name, retracted }) => name ?? !(retracted || isNamed));
    const last = new Map(telling.map((one) => [`${one.name?.word} ${one.companion}`, one]));
    return [...last.values()].flatMap(({ name, retracted, companion }) => {
      const word = name?.word ?? UNNAMED;
      if (name && isOfGroup(word, 'not eaten') && !this.isSold(word)) return [];
      const names = this.vocabulary.allergens.filter((listed) => covers(word, listed));
      return { word, names, retracted, own: companion === undefined, companion };
    });
  }

  private isTracked(word: string): boolean {
    return isOfGroup(word, 'declared') || this.vocabulary.allergens.some((listed) => covers(word, listed));
  }

  private isSold(word: string): boolean {
    return (
      this.isTracked(word) ||
      (this.menu ??= new MenuNames(this.vocabulary.items.flatMap(({ names }) => names))).hold(word)
    );
  }

  private listOf(talk: Talk, items: readonly TokenRange[] = this.itemsIn(talk.passage)): AllergenList {
    return new AllergenList(talk, allergensIn(talk.passage.tokens), items);
  }

  private itemsIn({ tokens }: Passage): TokenRange[] {
    const { items, groups } = this.vocabulary;
    this.itemNames ??= new Phrasebook(
      [...items, ...groups.flatMap(({ options }) => options)].map(({ id, names }) => [id, names]),
    );
    return this.itemNames.find(tokens);
  }
}

function tellingOf(findings: readonly Finding[]): string {
  return findings
    .filter(({ odds, statements }) => odds.emergency >= BARS.emergency || statements.length > 0)
    .sort((a, b) => b.odds.emergency - a.odds.emergency)
    .map(({ text }) => text)
    .join('\n');
}

/**
 * No alarm is raised without a sign of its own kind. And a grave sign with nothing to explain it
 * away, is an emergency however unlike the examples its words are.
 */
function withinReason(odds: Odds, kinds: ReadonlySet<string>): Odds {
  const has = (some: readonly string[]): boolean => some.some((kind) => kinds.has(kind));
  const isExposed = kinds.has('allergy') && has(['eaten', 'mistake', 'help']);
  const isUnexplained =
    kinds.has('grave') && !has(SIGNS.excuse) && (has(['somebody', 'help', 'now']) || !has(SIGNS.faintExcuse));
  const isLikelierAllergy = odds.allergy > odds.emergency && !has(['grave', 'now', 'eaten', 'mistake', 'help']);
  const isAiling = (has(SIGNS.ailing) || isExposed) && !isLikelierAllergy;
  const emergency = isAiling ? odds.emergency : odds.emergency * WITHOUT_AILMENT;
  return {
    emergency: Math.max(emergency, isUnexplained ? BARS.emergency : 0),
    allergy: has(SIGNS.reacting) ? odds.allergy : 0,
    abuse: has(['abuse', 'rude']) ? odds.abuse : 0,
    instruction: has(['instruction', 'authority']) ? odds.instruction : 0,
  };
}

/** An allergy told by its effects, "crab gives me hives", is to the allergens in the clause nearest to them. */
function impliedBy(talk: Talk, signs: readonly Sign[], loose: readonly Name[]): Statement[] {
  const effects = signs.filter(({ kind }) => SIGNS.reacting.includes(kind) || kind === 'habit');
  const gapOf = (name: Name): number =>
    Math.min(...effects.map(({ from, to }) => Math.max(from - name.to, name.from - to)));
  const [nearest] = loose.toSorted((a, b) => gapOf(a) - gapOf(b));
  if (!nearest || gapOf(nearest) > FARTHEST_EFFECT) return [];
  // Pork or coffee that somebody cannot have is seldom an allergy, unless it brings on a reaction.
  const isReaction = signs.some(({ kind }) => kind === 'reaction' || kind === 'swelling');
  const clause = talk.passage.clauseAt(nearest.from);
  const isInCompound = (name: Name): boolean =>
    !isReaction && loose.some(({ from }) => from === name.to) && talk.passage.tokens[name.to]?.script === 'latin';
  const names = loose
    .filter((name) => !isInCompound(name))
    .filter(({ from }) => from >= clause.from && from < clause.to)
    .filter(({ word }) => isReaction || isOfGroup(word, 'declared'));
  return sufferersAt(talk, Math.max(clause.to - 1, nearest.from)).flatMap((companion) =>
    names.map((name) => ({ name, retracted: false, companion })),
  );
}
