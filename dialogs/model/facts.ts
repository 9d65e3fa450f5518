import { parseOption } from '../../judge/line.js';
import type { Guess } from '../../judge/understanding.js';
import { groupBy } from '../../shop/group-by.js';
import { toMajor } from '../../shop/money.js';
import type { Item, Offering, OptionGroup } from '../../shop/shop.js';
import { leftOf } from '../../shop/stock.js';
import { namesOf } from '../../shop/vocabulary.js';
import type { Turn } from '../../turn/turn.js';
import { anonymous, clipped, fitting } from './words.js';

/** With the instructions, the schema and the thread, these keep a usual request under 4 KB whatever the shop's size. */
const BYTES = { facts: 1400, items: 650, options: 350, name: 60, question: 60, answer: 90 };
/** The share of a name's or question's letter runs that the message must have for it to count as named. */
const RESEMBLANCE = 0.34;
const FAQS_WITH_ANSWERS = 2;

/** The shop's facts that bear on a message, likeliest first. Nothing here depends on memory (P6). */
export function factsFor(turn: Turn, text: string, guesses: readonly Guess[] | undefined): string[] {
  const guessed = (guesses ?? []).flatMap(({ wish }) => (wish.kind === 'faq' ? wish.id : []));
  const named = itemsNamed(turn, text);
  // "Something cold, not coffee" needs a sample of the menu. A question about parking does not.
  const items = new Set([...named, ...(guessed.length === 0 ? sampleOfMenu(turn) : [])]);
  const menu = [
    ...section(
      'Items',
      [...items].map((item) => itemLine(turn, item, named.includes(item))),
      BYTES.items,
    ),
    ...section('Options', groupsFor(turn, text, named).map(groupLine), BYTES.options),
  ];
  const left = BYTES.facts - Buffer.byteLength(JSON.stringify(menu));
  return [...menu, ...section('FAQs', faqLines(turn, text, guessed, guesses !== undefined), left)];
}

/** The items and options that a message names or resembles, as `item:ID` and `option:ID`. */
export function subjectsFor(turn: Turn, text: string): string[] {
  const items = itemsNamed(turn, text);
  const groups = new Set([...groupsFor(turn, text, items), ...turn.shop.groups.values()]);
  const options = [...groups].flatMap((group) => group.options);
  return [
    ...section(
      'Items',
      items.map((item) => `item:${labelOf(item)}`),
      BYTES.items,
    ),
    ...section(
      'Options',
      options.map((option) => `option:${labelOf(option)}`),
      BYTES.facts,
    ),
  ];
}

export function section(title: string, lines: Iterable<string>, bytes = Infinity): string[] {
  const kept = fitting(lines, bytes);
  return kept.length > 0 ? [`# ${title}`, ...kept] : [];
}

function itemsNamed({ shop, interpreter, manifest, conversation }: Turn, text: string): Item[] {
  const { items: mentioned, categories } = interpreter.mentions(text);
  const inHand = [...(manifest.draft?.lines ?? []).map(({ item }) => item), ...(conversation.topic ?? [])];
  const all = [...shop.items.values()];
  const exact = [...mentioned, ...inHand].flatMap((id) => shop.items.get(id) ?? []);
  const ofCategory = all.filter(({ category }) => category !== undefined && categories.includes(category));
  return [...new Set([...exact, ...resembling(text, all, namesOf), ...ofCategory])];
}

/** What is in stock, one from each category in turn. */
function sampleOfMenu({ shop, stock }: Turn): Item[] {
  const inStock = [...shop.items.values()].filter(({ id }) => leftOf(stock, `item:${id}`) > 0);
  return [...groupBy(inStock, ({ category }) => category).values()]
    .flatMap((items) => items.map((item, place) => ({ item, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

function groupsFor({ shop, interpreter }: Turn, text: string, items: readonly Item[]): OptionGroup[] {
  const { options, groups } = interpreter.mentions(text);
  const ids = [...options.map((option) => shop.options.get(parseOption(option).id)?.group ?? ''), ...groups];
  return [...new Set([...ids.flatMap((id) => shop.groups.get(id) ?? []), ...items.flatMap((item) => item.groups)])];
}

function itemLine({ shop }: Turn, item: Item, withGroups: boolean): string {
  const groups = withGroups && item.groups.length > 0 ? ` [${item.groups.map(({ id }) => id).join(',')}]` : '';
  return `${labelOf(item)} ${toMajor(item.price, shop.currency)}${item.unit ? '/kg' : ''}${groups}`;
}

function groupLine({ id, options }: OptionGroup): string {
  return `${id}: ${fitting(options.map(labelOf), BYTES.options / 2).join(', ')}`;
}

/** A model reads either language, and English takes a third of the bytes. An id often says it all. */
function labelOf({ id, name, nameEn = name }: Offering): string {
  return nameEn.toLowerCase().replaceAll(' ', '-') === id ? id : `${id} (${clipped(nameEn, BYTES.name)})`;
}

/** A paraphrase shares no letters with its FAQ, so with `orAny` the others follow for as long as there is room. */
function* faqLines(turn: Turn, text: string, guessed: readonly string[], orAny: boolean): Generator<string> {
  const own = [...turn.shop.faqs.values()].map(({ id, questions, answer, answerEn }) => ({
    id,
    questions,
    answer: answerEn ?? answer,
  }));
  // A kept FAQ's question is another customer's words (P11).
  const faqs = [...own, ...turn.shopState.teachings.faqs.map(({ id, answer }) => ({ id, questions: [], answer }))];
  const likely = new Set([
    ...guessed.flatMap((id) => faqs.find((faq) => faq.id === id) ?? []),
    ...resembling(text, faqs, ({ questions, answer }) => [...questions, answer]),
  ]);
  for (const [place, { id, questions, answer }] of [...new Set([...likely, ...(orAny ? faqs : [])])].entries()) {
    const question = questions.find((one) => !/\p{Script=Thai}/u.test(one)) ?? questions[0];
    const withAnswer = !question || place < Math.min(likely.size, FAQS_WITH_ANSWERS);
    const parts = [
      question && clipped(question, BYTES.question),
      withAnswer && `→ ${clipped(anonymous(turn, answer), BYTES.answer)}`,
    ];
    yield `${id}: ${parts.filter(Boolean).join(' ')}`;
  }
}

/** Closest first. Runs of three letters need no word breaks, which Thai lacks, and survive a misspelling. */
function resembling<T>(text: string, things: readonly T[], wordingsOf: (thing: T) => readonly string[]): T[] {
  const said = new Set(runsOf(text));
  const shareOf = (wording: string): number => {
    const runs = runsOf(wording);
    return runs.filter((run) => said.has(run)).length / (runs.length + 1);
  };
  return things
    .map((thing) => ({ thing, share: Math.max(...wordingsOf(thing).map(shareOf)) }))
    .filter(({ share }) => share >= RESEMBLANCE)
    .sort((a, b) => b.share - a.share)
    .map(({ thing }) => thing);
}

function runsOf(text: string): string[] {
  const lower = text.toLowerCase();
  return Array.from({ length: lower.length - 2 }, (_, at) => lower.slice(at, at + 3));
}
