import { rangeOf, type TokenRange } from '../text/phrasebook.js';
import type { AllergenList, Name } from './allergen-list.js';
import { stanceOf, sufferersAt } from './stance.js';
import { companionIn, means, type Phrase, type Talk } from './talk.js';

/** One person's allergy to one thing, or with no `name` to something that they did not say. */
export interface Statement {
  readonly name?: Name;
  readonly retracted: boolean;
  /** Absent for the writer. */
  readonly companion?: string;
}

export const MENTIONS = ['allergic', 'allergy', 'faint', 'condition'];

/** The allergies that a passage calls by that name, in order. It errs towards noticing one (P9). */
export function statementsIn(talk: Talk, list: AllergenList): Statement[] {
  const statements: Statement[] = [];
  let previous: readonly Name[] = [];
  for (const mention of talk.phrases.filter((phrase) => means(phrase, ...MENTIONS))) {
    const beside = namesBeside(talk, list, mention);
    if (!beside) continue;
    const ranges = [mention, ...beside];
    const said = rangeOf(
      talk.passage.tokens,
      Math.min(...ranges.map(({ from }) => from)),
      Math.max(...ranges.map(({ to }) => to)),
    );
    const stance = stanceOf(talk, said, mention);
    const retracted = stance === 'retracted';
    const turns = retracted && beside[0] ? turnsAfter(talk, beside[0]) : [];
    const own = beside.filter(({ from }) => from < (turns[0]?.from ?? Infinity));
    const names = own.length > 0 ? own : namesMeant(talk, list, mention, previous, retracted);
    previous = names;
    for (const companion of stance === 'supposed' ? [] : sufferersAt(talk, mention.from)) {
      statements.push(...names.map((name) => ({ name, retracted, companion })));
      if (names.length === 0 && (retracted || isSomebodys(talk, mention))) statements.push({ retracted, companion });
    }
    for (const name of turns.flatMap((turn) => namesInstead(talk, list, turn)))
      statements.push(...sufferersAt(talk, name.from).map((companion) => ({ name, retracted: false, companion })));
    statements.push(...echoesOf(talk, said, names));
  }
  return statements;
}

/** Undefined when the word has another sense here: แพ้ is also "to lose" and "to have a weakness for". */
function namesBeside(talk: Talk, list: AllergenList, mention: Phrase): Name[] | undefined {
  if (means(mention, 'condition')) return list.known.filter(({ from }) => from === mention.from);
  const isNoun = talk.passage.tokens[mention.from]?.script === 'latin' && !means(mention, 'allergic');
  const before = isNoun ? list.before(mention.from) : [];
  const isFollowed = !before.some(({ isKnown }) => isKnown) || means(talk.at(mention.to), 'filler');
  const after = isFollowed ? list.after(mention.to) : [];
  const isLedTo = !isNoun || mention.to - mention.from > 1 || after[0]?.from !== mention.to;
  const names = [
    ...before.filter(({ isKnown }) => isKnown || means(mention, 'allergy')),
    ...after.filter(({ isKnown }) => isKnown || (isLedTo && before.length === 0)),
  ];
  if (names.some(({ isKnown }) => isKnown)) return names;

  const sentence = talk.sentenceAt(mention.from);
  const isNotServed =
    list.isNotServed(mention.to) || talk.within(sentence, 'not served').some(({ to }) => isNoun && to === mention.from);
  const isOtherSense = talk.has(sentence, 'other sense') || (names.length > 0 && talk.has(sentence, 'laughter'));
  if (means(mention, 'faint') || isOtherSense || (isNotServed && names.length === 0)) return undefined;
  return names;
}

/** The words at which a denial stops denying, up to the next mention: the "only" of "not milk, only soy". */
function turnsAfter(talk: Talk, denied: Name): Phrase[] {
  const next = talk.phrases.find((phrase) => phrase.from >= denied.to && means(phrase, ...MENTIONS));
  return talk.within({ from: denied.to, to: next?.from ?? talk.passage.tokens.length }, 'instead');
}

/** The allergens that such a word leads straight to, if their clause says nothing else of them. */
function namesInstead(talk: Talk, list: AllergenList, turn: Phrase): Name[] {
  const names = list.after(turn.to);
  const [first, last] = [names[0], names.at(-1)];
  if (!last || !first?.isKnown || first.from !== turn.to || first.isOrdered) return [];
  const end = talk.skip(last.to, 'filler', 'likewise');
  return end >= talk.passage.clauseAt(last.to - 1).to || talk.passage.tokens[end]?.script === 'sign' ? names : [];
}

/** The allergens of a mention that has none beside it: "Is there egg in it? I'm allergic." */
function namesMeant(
  talk: Talk,
  list: AllergenList,
  mention: Phrase,
  previous: readonly Name[],
  retracted: boolean,
): readonly Name[] {
  // "I'm not allergic to anything else" takes nothing back.
  const isAboutOthers = means(talk.at(talk.skip(mention.to, 'filler')), 'anything');
  if (retracted) return isAboutOthers || talk.has(talk.passage.clauseAt(mention.from), 'anything') ? [] : previous;
  if (previous.length > 0) return previous;
  const loose = list.known.filter(({ isOrdered }) => !isOrdered);
  const earlier = loose.filter(({ to }) => to <= mention.from);
  const nearest = earlier.at(-1) ?? (isSomebodys(talk, mention) ? loose[0] : undefined);
  return nearest ? loose.filter(({ from }) => talk.sentenceAt(from).from === talk.sentenceAt(nearest.from).from) : [];
}

/** "I have an allergy", but not "allergy" as a subject. */
function isSomebodys(talk: Talk, mention: Phrase): boolean {
  if (means(talk.at(talk.skip(mention.to, 'filler')), 'anything')) return false;
  const sentence = talk.sentenceAt(mention.from);
  const hasPerson = talk.people.some((one) => one.from >= sentence.from && one.to <= mention.from);
  // Any other subject has lost a match.
  const hasNoSubject =
    talk.skip(talk.passage.clauseAt(mention.from).from, 'filler', 'between', 'not a name') >= mention.from;
  return (
    hasPerson || (hasNoSubject && (means(mention, 'allergic') || talk.passage.tokens[sentence.to - 1]?.text !== '?'))
  );
}

/** "…but my son is": the next clause gives the same allergy to somebody else, and says no more. */
function echoesOf(talk: Talk, said: TokenRange, names: readonly Name[]): Statement[] {
  const { passage } = talk;
  const { to: end } = passage.clauseAt(said.to - 1);
  const reach = { from: said.to, to: end < passage.tokens.length ? passage.clauseAt(end).to : end };
  return talk.people.flatMap((person) => {
    const companion = companionIn(person);
    if (person.from < reach.from || person.to > reach.to || (companion === undefined && !means(person, 'self')))
      return [];
    const clause = passage.clauseAt(person.from);
    const rest = talk.skip(person.to, 'likewise', 'filler');
    const saysNoMore = rest >= clause.to || passage.tokens[rest]?.script === 'sign';
    const isLikewise = talk.has({ from: person.from - 2, to: rest }, 'likewise');
    if (!saysNoMore || !isLikewise || (clause.from > said.from && passage.isNegated(person.from))) return [];
    return names.map((name) => ({ name, retracted: false, companion }));
  });
}
