import { dishKey, type Line, parseOption, toTheGram } from '../line.js';
import type { Ambiguity, OrderReading, Situation } from '../understanding.js';
import type { Reading } from './questions.js';
import { holds, overlap } from './ids.js';
import type { Menu } from './menu.js';
import { before, is, marked, type Term } from './terms.js';

interface Answer {
  readonly readings: readonly Reading[];
  readonly rest: Term[];
}

/** The readings that an answer to "which one?" leaves, and the terms that say something else. */
export function answerWhich(
  terms: readonly Term[],
  question: Ambiguity,
  draft: readonly Line[],
  menu: Menu,
): Answer | undefined {
  // "Remove the mocha" names one of the choices, and does not choose it.
  if (terms.some((term) => is(term, 'remove', 'away'))) return undefined;
  // Asked for a weight, "six pieces" and "six avocados" give none.
  const countsPieces = terms.some(
    (term, at) => is(term, 'count') && (term.unit ?? terms[at + 1]?.entry?.inItems.length),
  );
  const isWeighed = question.readings.every(({ line }) => menu.item(line.item)?.unit);
  if (countsPieces && isWeighed) return undefined;
  const answer =
    (isWeighed ? weighed(terms, question) : undefined) ?? divided(terms, question, draft) ?? narrow(terms, question);
  const [chosen, ...others] = answer?.readings ?? [];
  // One message may answer the next question too.
  const further = answer && chosen?.next && others.length === 0 ? narrow(answer.rest, chosen.next) : undefined;
  return further?.readings.length === 1 ? further : answer;
}

/** The draft after "the same", in answer to "hot or iced?": the line gets what its nearest neighbour has. */
export function answerAlike(terms: readonly Term[], { asked, lines }: Situation, menu: Menu): Line[] | undefined {
  const words = terms.filter((term) => !is(term, 'filler', 'stop', 'want', 'the', 'it', 'change'));
  if (asked?.about !== 'option' || words.length === 0 || !words.every((term) => is(term, 'same', 'also')))
    return undefined;
  const line = lines[asked.line];
  const option = [...lines.slice(0, asked.line).reverse(), ...lines.slice(asked.line + 1)]
    .flatMap(({ options }) => options)
    .find((id) => menu.groupOf(id)?.id === asked.group);
  return line && option ? lines.with(asked.line, { ...line, options: [...line.options, option] }) : undefined;
}

/** A new item, in answer to "which one?" and with no "and", is ordered in place of the unclear one. */
export function isSubstitute(terms: readonly Term[], edit: OrderReading, { lines }: Situation): boolean {
  const isNew =
    edit.ambiguity !== undefined || edit.lines.some(({ item }) => !lines.some((line) => line.item === item));
  const [opener] = terms.filter((term) => !is(term, 'filler', 'stop', 'oops'));
  const adds = is(opener, 'and') || terms.some((term) => is(term, 'add', 'also', 'more', 'another'));
  return (isNew && !adds) || terms.some((term) => is(term, 'restart', 'only'));
}

/** The "instead" of such an answer is about the unclear item, not about a line in the draft. */
export function withoutCorrection(terms: readonly Term[], { lines }: Situation): readonly Term[] {
  const drafted = lines.map(({ item }) => item);
  const namesLine = terms.some(({ entry }) => overlap(entry?.items ?? [], drafted));
  return namesLine ? terms : terms.filter((term) => !is(term, 'instead', 'becomes', 'change', 'swap', 'oops', 'to'));
}

function narrow(terms: readonly Term[], { readings }: Ambiguity): Answer | undefined {
  const words = terms.filter((term) => !is(term, 'filler', 'stop', 'want', 'the', 'it', 'unit'));
  const isAboutCount = new Set(readings.map(({ line }) => [line.item, line.options].join())).size === 1;
  const count = isAboutCount ? words.find((term) => is(term, 'count')) : undefined;
  if (count) return recounted(readings, count, terms);
  const [only] = words;
  const isBareNumber = words.length === 1 && is(only, 'count') && only?.manner === 'bare';
  const place = isBareNumber ? only : words.find((term) => is(term, 'ordinal'));
  const placed = place?.value ? readings.at(place.value > 0 ? place.value - 1 : place.value) : undefined;
  if (placed) return { readings: [placed], rest: terms.filter((term) => term !== place) };

  let left = readings;
  const used = new Set<Term | undefined>();
  terms.forEach((term, at) => {
    const named = namedBy(term, left);
    const lead = before(terms, at, 'the', 'want', 'filler');
    const isRuledOut = (is(lead, 'no') || marked(lead, 'denies')) && named.length < left.length;
    if (named.length === 0) return;
    left = isRuledOut ? left.filter((reading) => !named.includes(reading)) : named;
    used.add(term).add(isRuledOut ? lead : undefined);
  });
  return left.length < readings.length ? { readings: left, rest: terms.filter((term) => !used.has(term)) } : undefined;
}

function namedBy(term: Term, readings: readonly Reading[]): Reading[] {
  const { items = [], options = [], inItems = [], inOptions = [] } = (is(term, 'menu') && term.entry) || {};
  const fitting = (itemIds: readonly string[], optionIds: readonly string[]): Reading[] =>
    readings.filter(
      ({ line }) =>
        holds(itemIds, line.item) || line.options.some((option) => optionIds.includes(parseOption(option).id)),
    );
  const whole = fitting(items, options);
  if (whole.length > 0) return whole;
  return items.length > 0 && fitting(inItems, []).length !== 1 ? [] : fitting(inItems, inOptions);
}

/** "Two pork and one shrimp", "one of each" and "both" take several of the items that were offered. */
function divided(terms: readonly Term[], { readings }: Ambiguity, draft: readonly Line[]): Answer | undefined {
  const size = (lines: readonly Line[]): number => lines.reduce((sum, { quantity }) => sum + quantity, 0);
  const [first] = readings;
  const areNewItems =
    new Set(readings.map(({ line }) => line.item)).size === readings.length &&
    readings.every(({ line, lines, next }) => !next && size(lines) === size(draft) + line.quantity);
  if (!first || !areNewItems) return undefined;
  const names = terms.filter((term) => namedBy(term, readings).length === 1);
  const named = [...new Set(names.flatMap((term) => namedBy(term, readings)))];
  const counts = terms.filter((term) => is(term, 'count'));
  const takesAll = named.length === 0 && terms.some((term) => term.each === true || marked(term, 'pair'));
  const taken = takesAll ? readings : named;
  const isDenial = terms.some((term) => is(term, 'no', 'or', 'oops', 'insteadOf'));
  if (taken.length < 2 || isDenial || counts.some(({ value }) => !Number.isSafeInteger(value) || !value))
    return undefined;
  const even = first.line.quantity % taken.length === 0 ? first.line.quantity / taken.length : 1;
  const each = counts.find((count) => count.each)?.value;
  if (each === undefined && counts.length > 0 && counts.length !== taken.length) return undefined;
  const lines = taken.map(({ line }, at) => ({ ...line, quantity: each ?? counts[at]?.value ?? even }));
  const rest = terms.filter((term) => !names.includes(term) && !is(term, 'count', 'all'));
  return { readings: [{ line: first.line, lines: [...draft, ...lines] }], rest };
}

/** The answer to "five or six?". Any other number then corrects the first reading. */
function recounted(readings: readonly Reading[], count: Term, terms: readonly Term[]): Answer {
  const chosen = readings.find(({ line }) => line.quantity === count.value);
  return chosen
    ? { readings: [chosen], rest: terms.filter((term) => term !== count) }
    : { readings: readings.slice(0, 1), rest: [...terms] };
}

/** Any weight answers "how many kilos?", offered or not, and holds however the next question is answered. */
function weighed(terms: readonly Term[], { readings }: Ambiguity): Answer | undefined {
  const [first] = readings;
  const weight = terms.find((term) => term.measures === 'kilos' || (is(term, 'count') && term.manner === 'bare'));
  const kilos = weight?.value ?? 0;
  if (!first || kilos <= 0 || readings.some(({ line }) => dishKey(line) !== dishKey(first.line))) return undefined;
  // "A kilo of longan" may be about another item.
  if (terms.some(({ entry }) => entry?.items.length && !entry.items.includes(first.line.item))) return undefined;
  const reweigh = (line: Line): Line =>
    dishKey(line) === dishKey(first.line)
      ? { ...line, quantity: toTheGram(line.quantity - first.line.quantity + kilos) }
      : line;
  const carried = ({ line, lines, next }: Reading): Reading => ({
    line,
    lines: lines.map(reweigh),
    ...(next && { next: { ...next, readings: next.readings.map(carried) } }),
  });
  const rest = terms.filter((term) => term !== weight && !term.entry?.items.length);
  return { readings: [{ ...carried(first), line: reweigh(first.line) }], rest };
}
