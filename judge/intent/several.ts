import { isDeepStrictEqual } from 'node:util';
import { Passage } from '../text/passage.js';
import type { Token } from '../text/tokens.js';
import type { Finding, Wish } from '../understanding.js';
import { clearsBar } from './bars.js';
import { placesOf, type SaidCue } from './cues.js';
import type { Decision } from './decision.js';
import { chanceOf, type Label, type Odds } from './labels.js';
import { givesDetails, Request } from './request.js';
import { Utterance, withoutDictation } from './utterance.js';
import { dishesAskedAbout } from './wishes/dishes.js';
import { DETAILS, MASKS } from './words.js';

interface Part {
  readonly start: number;
  readonly said: Utterance;
  readonly words: Odds;
}

/** With none of these, a message holds one request at most and is not split. */
const SIGNS_OF_ANOTHER: readonly SaidCue[] = [
  ...(['question', 'price', 'range', 'allergy', 'habit', 'usual', 'pay', 'discount', 'refund'] as const),
  ...(['past', 'fault', 'delight', 'table'] as const),
];

const ABOUT_THE_SHOP: readonly Label[] = [
  'question',
  'hours',
  'delivery_info',
  'payment_info',
  'promotions',
  'menu',
  'recommend',
];
const ABOUT_AN_ITEM: readonly Label[] = ['price', 'availability', 'allergens', 'picture', 'total'];
const STATEMENTS: readonly Label[] = [
  'allergy',
  'preference',
  'usual',
  'pay_by',
  'discount',
  'paid',
  'complaint',
  'refund',
  'booking',
];
/** They name items without ordering them. */
const STORIES: readonly Label[] = ['praise', 'chat', 'stray'];
/** What the rest of a message can be, beside its asides. */
const MAIN_WISHES: readonly Wish['kind'][] = ['order', 'change', 'booking', 'cancel', 'cancel_booking'];

const LIKELY = 0.6;
/** A long message is a list or a story, and is better read whole. */
const MOST_CLAUSES = 12;
/** In letters. Anything shorter, such as "right?", belongs to the words before it. */
const SHORTEST_QUESTION = 8;

/** The requests of a message that holds several, in the order said. Undefined if it is of a piece. */
export async function severalIn(whole: Request, decision: Decision): Promise<Finding[] | undefined> {
  const { situation, readers } = whole;
  const parts = partsOf(whole, decision);
  const [asides, stories] = [parts.filter(isAside), parts.filter(isStory)];
  if (parts.length < 2 || asides.length + stories.length === 0) return undefined;

  const found = new Map<Part, Finding>();
  for (const part of asides) {
    const finding = await decision.about(new Request(part.said, situation, readers));
    // "Could you make it lukewarm?" is for the kitchen, unless the shop has an answer to it.
    const isQuestion = part.said.has('question') && !part.said.has('want', 'favour');
    if (finding.wish.kind === 'complaint' && describesAddOn(part, whole)) continue;
    if (!isMain(finding, part, whole) && (clearsBar(finding) || isQuestion)) found.set(part, finding);
  }
  const rest = parts.filter((part) => !found.has(part) && !stories.includes(part));
  const main = rest.length < parts.length ? await mainOf(rest, [...found.keys()], whole, decision) : undefined;
  if (main && rest[0] && goesWith(main, [...found.values()])) {
    // The order's own summary answers "how much is that?".
    const isAnswered = ({ wish }: Finding): boolean => wish.kind === 'total' && main.wish.kind === 'order';
    return parts
      .flatMap((part) => (part === rest[0] ? main : (found.get(part) ?? [])))
      .filter((one) => !isAnswered(one));
  }
  // A question that is not understood counts as a further one only if it says so, or it may just restate the first.
  const requests = [...found].flatMap(([{ said }, one]) => (clearsBar(one) || said.has('further') ? one : []));
  const distinct = requests.filter(
    ({ wish }, at) => at === requests.findIndex((one) => isDeepStrictEqual(one.wish, wish)),
  );
  const isGrievance = distinct.some(({ wish }) => wish.kind === 'complaint' || wish.kind === 'refund');
  return distinct.length > 1 && distinct.some(clearsBar) && !isGrievance ? distinct : undefined;
}

async function mainOf(
  rest: readonly Part[],
  asides: readonly Part[],
  whole: Request,
  decision: Decision,
): Promise<Finding | undefined> {
  const { situation, readers } = whole;
  const said = new Utterance(rest.map((part) => part.said.text.trim()).join(' '), readers.orders);
  if (!said.namesAnything && !said.has('want', 'edit', 'table', 'cancel', 'agreement')) return undefined;
  // "If I took twenty" and "I might take twenty" only lead up to the question.
  if (situation.lines.length === 0 && isOnlySupposed(said)) return undefined;
  // In "Any brownies? I'll take two", the aside says of what.
  const topic = asides.flatMap((part) => part.said.mentions.items);
  const dishes = asides.flatMap((part) =>
    part.said.namesItem ? dishesAskedAbout({ said: part.said, situation, readers }) : [],
  );
  const finding = await decision.about(
    new Request(said, topic.length > 0 ? { ...situation, topic, dishes } : situation, readers),
  );
  const isOutright =
    finding.wish.kind !== 'order' ||
    situation.lines.length > 0 ||
    said.has('want', 'counted') ||
    (said.isExplained && topic.length === 0);
  // "I forgot to say" sounds like a change, and only leads up to the aside.
  const reading = 'reading' in finding.wish ? finding.wish.reading : undefined;
  const isEdit = finding.wish.kind === 'order' || finding.wish.kind === 'change';
  const saysNothing =
    isEdit && !said.namesAnything && !said.has('placed', 'want') && !(reading && givesDetails(reading));
  return clearsBar(finding) && isOutright && !saysNothing ? finding : undefined;
}

function isOnlySupposed(said: Utterance): boolean {
  const { masked } = said;
  const items = masked.tokens.flatMap(({ text }, at) => (text === MASKS.item ? at : []));
  return said.has('might') || (items.length > 0 && masked.clauses.length === 1 && masked.isSupposed(items[0]!));
}

/** A yes must be only a yes, though it may say how the customer will pay (P2). */
function goesWith({ wish }: Finding, asides: readonly Finding[]): boolean {
  // "Too dear, I'll pass" asks for no discount.
  if (wish.kind === 'cancel' && asides.some((one) => one.wish.kind === 'discount')) return false;
  if (wish.kind !== 'yes') return MAIN_WISHES.includes(wish.kind) && !asides.some((one) => one.wish.kind === wish.kind);
  return asides.length > 0 && asides.every((one) => one.wish.kind === 'pay_by' && clearsBar(one));
}

/** Beside a dish that is being ordered, "egg not cooked through" is how they want it. */
function describesAddOn({ said }: Part, { reading, situation }: Request): boolean {
  if (situation.placed || said.has('past') || said.mentions.options.length === 0) return false;
  return reading?.lines.some(({ note }) => note && said.text.trim().startsWith(note)) ?? false;
}

/** A table is a request of its own only beside an order. */
function isMain({ wish }: Finding, { said }: Part, whole: Request): boolean {
  if (wish.kind === 'yes' || wish.kind === 'no') return true;
  return wish.kind === 'booking'
    ? !said.has('table', 'reserve') || !whole.said.namesItem
    : MAIN_WISHES.includes(wish.kind);
}

/** The message's clauses, each that cannot stand alone joined to the one before. */
function partsOf(whole: Request, decision: Decision): Part[] {
  const { said, readers } = whole;
  if (said.details.has('the-order') && !said.has('question')) return [];
  if (!said.has(...SIGNS_OF_ANOTHER) || (said.isExplained && !said.has('usual', 'allergy'))) return [];
  const passage = new Passage(withoutDictation(said.text));
  const joins = !said.namesItem || said.has('usual') ? placesOf('and', passage.tokens).map(({ start }) => start) : [];
  const cuts = [...passage.clauses.slice(1), ...afterCounts(passage)].map(({ start }) => start);
  const starts = [...new Set([0, ...cuts, ...joins])].sort((a, b) => a - b);
  if (starts.length < 2 || starts.length > MOST_CLAUSES) return [];

  const between = (start: number, end: number | undefined): Part => {
    const part = new Utterance(said.text.slice(start, end), readers.orders);
    return { start, said: part, words: decision.byWords(part) };
  };
  const parts: Part[] = [];
  for (const [at, start] of starts.entries()) {
    const [previous, part] = [parts.at(-1), between(start, starts[at + 1])];
    const isDetail = said.has('table', 'reserve') && !/\p{L}/u.test(whole.booking.rest.slice(start, starts[at + 1]));
    if (previous && (isDetail || leansOn(previous.said, part)))
      parts[parts.length - 1] = between(previous.start, starts[at + 1]);
    else parts.push(part);
  }
  return parts;
}

/** Thai also starts afresh after a count. */
function afterCounts({ tokens }: Passage): Token[] {
  const units = DETAILS.findAll(tokens).flatMap(({ from, meanings }) => (meanings.includes('unit') ? from : []));
  return tokens.filter(
    ({ script, spaced }, at) =>
      script === 'thai' && spaced && tokens[at - 1]?.script === 'digit' && !units.includes(at),
  );
}

/** Whether a clause only finishes the one before it, as "how much?" does after a name. */
function leansOn(previous: Utterance, { said, words }: Part): boolean {
  const lacksItsTaste = (one: Utterance): boolean => one.has('habit') && !one.namesAnything;
  if (lacksItsTaste(said) || lacksItsTaste(previous)) return true;
  if (said.details.has('reason') && previous.has('habit', 'liking') && !said.has('allergy')) return true;
  if (!said.has('question', 'price') || said.namesItem || said.has('further')) return false;
  if (said.masked.raw.length < SHORTEST_QUESTION) return true;
  if (previous.has('question', 'want')) return false;
  return !previous.has('counted') || chanceOf(words, ...ABOUT_AN_ITEM) > chanceOf(words, ...ABOUT_THE_SHOP);
}

/** A request of its own, which the order reader must not see. */
function isAside({ said, words }: Part): boolean {
  // An allergy is no edit: the option that was asked for stays, so that the customer is warned about it.
  if (said.has('allergy') && !said.namesItem && !said.has('want', 'counted')) return true;
  // Beside an order, "could you deliver it?" asks for just that.
  if (said.has('favour') && said.has('delivery') && !said.has('price')) return false;
  if (
    said.details.has('the-order') ||
    (said.isExplained && said.namesAnything && said.has('counted', 'want', 'and') && !said.has('price', 'stock'))
  )
    return false;
  if (said.has('further') && said.has('question') && !said.has('want', 'favour', 'edit') && !said.namesAnything)
    return true;
  const asks = said.has('question', 'price', 'want', 'range', 'and');
  return chanceOf(words, ...STATEMENTS, ...(asks ? [...ABOUT_THE_SHOP, ...ABOUT_AN_ITEM] : [])) >= LIKELY;
}

function isStory({ said, words }: Part): boolean {
  return said.namesItem && said.has('past', 'delight') && !said.has('want') && chanceOf(words, ...STORIES) >= LIKELY;
}
