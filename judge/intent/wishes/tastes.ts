import { type Line, parseOption } from '../../line.js';
import { Passage } from '../../text/passage.js';
import { tokenise } from '../../text/tokens.js';
import type { Preference } from '../../understanding.js';
import type { GroupWords, Vocabulary } from '../../vocabulary.js';
import { cuesIn } from '../cues.js';
import type { Readers } from '../readers.js';
import { Utterance } from '../utterance.js';
import { DETAILS, MASKS } from '../words.js';
import { sensationsIn } from './sensations.js';

type Taste = Omit<Preference, 'probability'>;

/** The lasting tastes that the words state, each subject with its own polarity. */
export function tastesIn(said: Utterance, readers: Readers): Taste[] {
  const { vocabulary } = readers;
  const parts = stretchesOf(said, readers);
  const namesOption = parts.some(({ mentions }) => mentions.options.length > 0);
  const found = new Map<string, Taste>();
  let isAgainst = false;
  for (const [at, part] of parts.entries()) {
    // A bare name goes on with the list before it.
    if (
      !part.isExplained ||
      part.plain.tokens.some((_, token) => part.plain.isNegated(token)) ||
      part.details.has('outranked')
    )
      isAgainst = part.details.has('outranked') ? !isAgainst : turnsAgainst(part, parts[at + 1]);
    for (const taste of tastesOf(part, isAgainst, namesOption, vocabulary)) {
      // Said again, it moves to the end, where it outranks its rivals.
      found.delete(taste.subject);
      found.set(taste.subject, taste);
    }
  }
  // Of two options that exclude each other, the one named in full is meant, or else the one said last.
  const isExact = ({ subject }: Taste): number =>
    Number(said.spellsOut(groupOf(subject, vocabulary)?.options.find(({ id }) => subject === `option:${id}`)));
  const ranked = [...found.values()].sort((a, b) => isExact(a) - isExact(b));
  return [...found.values()].filter(
    (taste) => !ranked.slice(ranked.indexOf(taste) + 1).some((better) => rivals(taste, better, vocabulary)),
  );
}

/** A taste stated beside an order counts for that order, wherever the order leaves it open. */
export function withTastes(lines: readonly Line[], tastes: readonly Taste[], vocabulary: Vocabulary): Line[] {
  const takes = (line: Line, group: GroupWords): boolean =>
    vocabulary.items.some(({ id, groups }) => id === line.item && groups.includes(group.id));
  return lines.map((line) =>
    tastes.reduce((result, { subject, polarity, item = line.item }) => {
      if (item !== line.item) return result;
      const group = groupOf(subject, vocabulary);
      if (!group || !takes(result, group) || (polarity === 'avoid' && group.choose !== 'any')) return result;
      const wanted = subject.slice('option:'.length);
      const settledBy = group.choose === 'any' ? [wanted] : group.options.map(({ id }) => id);
      if (result.options.some((option) => settledBy.includes(parseOption(option).id))) return result;
      return { ...result, options: [...result.options, polarity === 'avoid' ? `no:${wanted}` : wanted] };
    }, line),
  );
}

/** The stretches of one polarity, without those that only give a reason for another. */
function stretchesOf({ plain }: Utterance, { orders }: Readers): Utterance[] {
  const turns = DETAILS.findAll(plain.tokens);
  const cuts = [
    ...plain.clauses.filter(
      ({ from }) => !turns.some((one) => one.meanings.includes('after-all') && one.from <= from && from < one.to),
    ),
    ...turns.filter(
      ({ from, meanings }) => meanings.includes('outranked') && !turns.some((one) => one.from < from && from < one.to),
    ),
  ];
  const starts = [...new Set([0, ...cuts.map(({ start }) => start)])].sort((a, b) => a - b);
  const parts = starts.map((start, at) => new Utterance(plain.raw.slice(start, starts[at + 1]), orders));
  const wishes = parts.filter((part) => part.has('habit') || !(part.details.has('reason') || part.has('fault')));
  return wishes.some(({ namesAnything }) => namesAnything) ? wishes : parts;
}

/** Only what leads up to the first name counts, or trails it alone: "I always take it iced, no need to ask". */
function turnsAgainst({ masked }: Utterance, next: Utterance | undefined): boolean {
  const { tokens } = masked;
  const mask = masked.raw.includes(MASKS.option) ? MASKS.option : MASKS.item;
  const named = tokens.findIndex(({ text }) => text === mask);
  const name = named < 0 ? tokens.length - 1 : named;
  const words = DETAILS.findAll(tokens);
  const lastBefore = (section: string): number =>
    words.findLast(({ to, meanings }) => to <= name + Number(named < 0) && meanings.includes(section))?.to ?? -1;
  const refusal = Math.max(name < 0 ? -1 : (masked.negationOf(name)?.to ?? -1), lastBefore('dislike'));
  const trails = words.some(({ from, meanings }) => from > name && meanings.includes('dislike-after'));
  const isTakenBack =
    !!next && !next.namesAnything && next.details.has('dislike-after') && !next.details.has('after-all');
  return refusal > lastBefore('after-all') || (named >= 0 && (trails || isTakenBack));
}

function tastesOf(part: Utterance, isAgainst: boolean, namesOption: boolean, { groups }: Vocabulary): Taste[] {
  const taste = (subject: string, avoided: boolean): Taste => ({ subject, polarity: avoided ? 'avoid' : 'prefer' });
  const options = part.mentions.options
    .map(parseOption)
    .filter(({ modifier }) => modifier !== 'light' && modifier !== 'no:extra')
    .filter(({ id }) => !isOnlyUsually(id, part, groups));
  // One item takes every option, and several take one each, in order.
  const items = part.isVague ? [] : part.mentions.items;
  if (options.length > 0)
    return options.map(({ id, modifier }, at) => {
      const liked = taste(`option:${id}`, modifier === 'no' || isAgainst);
      const item = items.length === 1 ? items[0] : items.length === options.length ? items[at] : undefined;
      return item !== undefined && liked.polarity === 'prefer' ? { ...liked, item } : liked;
    });

  // "I can't eat spicy food" names no option, but a quality that some options have more of.
  const [sensation] = part.namesItem
    ? []
    : sensationsIn(part, groups).filter((one) => one.groups.length > 0 && !one.isSign);
  if (sensation) {
    const { isExcess, strong, weak } = sensation;
    const none = weak.filter(({ names }) =>
      names.some((name) => new Passage(name).isNegated(tokenise(name).length - 1)),
    );
    if (isAgainst && isExcess && none.length > 0) return none.map(({ id }) => taste(`option:${id}`, false));
    return (isExcess ? strong : []).map(({ id }) => taste(`option:${id}`, isAgainst));
  }
  // In "oat milk in my latte" the item only says where.
  return namesOption || part.isVague ? [] : part.mentions.items.map((item) => taste(`item:${item}`, isAgainst));
}

/** In Thai one word means both "usually" and "regular", and alone it names no option. */
function isOnlyUsually(id: string, part: Utterance, groups: readonly GroupWords[]): boolean {
  const option = groups.flatMap(({ options }) => options).find((one) => one.id === id);
  const soundsLikeHabit = option?.names.some((name) => [...cuesIn(new Passage(name))].includes('habit'));
  return !!soundsLikeHabit && part.has('habit') && !part.spellsOut(option);
}

function rivals(first: Taste, second: Taste, vocabulary: Vocabulary): boolean {
  const group = groupOf(first.subject, vocabulary);
  if (first.item && second.item && first.item !== second.item) return false;
  const bothPreferred = first.polarity === 'prefer' && second.polarity === 'prefer';
  return (
    bothPreferred && group !== undefined && group.choose !== 'any' && group === groupOf(second.subject, vocabulary)
  );
}

function groupOf(subject: string, { groups }: Vocabulary): GroupWords | undefined {
  return groups.find(({ options }) => options.some(({ id }) => subject === `option:${id}`));
}
