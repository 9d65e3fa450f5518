import { createHash } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { exactWishOf } from '../../judge/intent/exact.js';
import { type Intent, INTENTS, type Label } from '../../judge/intent/labels.js';
import type { Readers } from '../../judge/intent/readers.js';
import { Request } from '../../judge/intent/request.js';
import { Utterance } from '../../judge/intent/utterance.js';
import type { Encoder } from '../../judge/meaning/encoder.js';
import { Faqs } from '../../judge/meaning/faqs.js';
import { OrderReader } from '../../judge/order/reader.js';
import { Safety } from '../../judge/safety/safety.js';
import { readLines, type Sections } from '../../judge/text/language-data.js';
import type { Situation } from '../../judge/understanding.js';
import type { Language, Named, Vocabulary } from '../../judge/vocabulary.js';
import { vocabularyOf } from '../../shop/vocabulary.js';
import type { Expectation } from './expectations.js';
import { madeUpTrial, writtenExamples as faqExamples } from './faq-examples.js';
import { IDLE, type Pick, sceneFor, situationAfter } from './scenes.js';
import { casesOf, scriptsIn, shopOf } from './scripts.js';

/** A message to learn from, in its shop and situation. */
export interface IntentExample {
  readonly request: Request;
  readonly intent: Intent;
  /** A template's first wording stands for it where naturalness matters, and the others are `variant`s. */
  readonly source: 'corpus' | 'example' | 'template' | 'variant' | 'help desk' | 'subject';
  /** Examples of one origin are too alike to test each other. */
  readonly origin: string;
  /** The row that answers it, null if none does, and undefined if that is not known. */
  readonly row?: string | null;
}

const WORDINGS = { example: 2, template: 7 };
/** People tell their reasons beside a request, so some wordings get a line of `[_story]`. */
const STORY_FRAMES = ['<_story> *', '<_story> *', '* <_story>'];
/** Beside a story, these would mean something else or nothing. */
const WITHOUT_STORY: readonly Intent[] = ['yes', 'no', 'enough', 'greeting', 'thanks', 'praise', 'chat', 'stray'];
const NUMBERS = {
  th: ['1', '2', '2', '3', '4', '5', '10', 'สอง', 'สาม'],
  en: ['2', '2', '3', '4', '6', 'one', 'two', 'three'],
};
/** Subjects of the FAQ that the bot also answers by itself, or that are said as part of an order. */
const BUILT_IN_SUBJECTS =
  /^(?:cash|ways-to-pay|promotions|minimum|delivery-fee|how-long|collection|pickup|time-slot|inscription|candles|packed-apart|cutlery|photo-first|new-stock|how-to-order|gluten|dairy-free|sweetness|spice|hours|ice|ingredients|extras|cancelling|late-arrival|chefs-choice)$/;
/** Beside another label, these are asides that the whole message is not about. */
const ASIDES = ['greeting', 'thanks', 'praise', 'allergy', 'complaint'];

export async function shopsIn(folder: string, encoder: Encoder): Promise<Map<string, Readers>> {
  const shops = new Map<string, Readers>();
  for (const script of scriptsIn([folder])) {
    if (shops.has(dirname(script))) continue;
    shops.set(dirname(script), await readersOf(vocabularyOf(await shopOf(script)), encoder));
  }
  return shops;
}

async function readersOf(vocabulary: Vocabulary, encoder: Encoder): Promise<Readers> {
  const faqs = new Faqs(vocabulary.faqs, { encoder });
  await faqs.encoded();
  return { vocabulary, faqs, orders: new OrderReader(vocabulary), safety: new Safety(vocabulary) };
}

/** The labelled messages of the shops' conversations. */
export function corpusExamples(shops: ReadonlyMap<string, Readers>): IntentExample[] {
  const examples: IntentExample[] = [];
  for (const [origin, readers] of shops) {
    for (const script of scriptsIn([origin])) {
      for (const steps of casesOf(script)) {
        let situation = IDLE;
        for (const { text, means, from, expect } of steps) {
          if (!text || from === 'owner') continue;
          const request = new Request(new Utterance(text, readers.orders), situation, readers);
          const labels = means?.split('+') ?? [sceneSetBy(request)];
          const [label = '', another] = labels.length > 1 ? labels.filter((one) => !ASIDES.includes(one)) : labels;
          const intent = intentOf(label, situation, basename(script), expect);
          const row = label.startsWith('faq:')
            ? label.slice('faq:'.length)
            : label === 'other' || label === 'stray'
              ? null
              : undefined;
          if (means && intent && !another) examples.push({ request, intent, source: 'corpus', origin, row });
          situation = situationAfter(
            labels.length > 1 && labels.includes('order') ? 'order' : (intent ?? 'other'),
            request,
          );
        }
      }
    }
  }
  return examples;
}

/** The examples and templates of the language files, each said in one of the shops. */
export function writtenExamples(shops: readonly Readers[]): IntentExample[] {
  return (['th', 'en'] as const).flatMap((language) =>
    (['example', 'template'] as const).flatMap((source) => {
      const sections = new Map([
        ...readLines(`intent/${source}s`, [language]),
        ...readLines('intent/stories', [language]),
      ]);
      return [...sections].flatMap(([heading, patterns]) => {
        const [name, scene] = heading.split(' @');
        const intent = INTENTS.find((one) => one === name);
        if (!intent && !heading.startsWith('_')) throw new Error(`[${heading}] in ${source}s.txt is no intent.`);
        if (!intent) return [];
        return patterns.flatMap((origin) => {
          const pick = pickerFor(origin);
          return Array.from(
            { length: source === 'template' && intent === 'question' ? 2 : WORDINGS[source] },
            (_, turn): IntentExample => {
              const readers = pick(shops);
              const situation = sceneFor(intent, scene, turn === 0, readers.vocabulary, pick);
              const isInStory = turn % 2 === 1 && !WITHOUT_STORY.includes(intent) && pick([true, true, false]);
              const pattern = isInStory ? pick(STORY_FRAMES).replace('*', origin) : origin;
              const wording = chosen(pattern, sections, pick);
              const text = filled(wording, language, readers.vocabulary, situation, intent, pick);
              const request = new Request(new Utterance(text, readers.orders), situation, readers);
              return { request, intent, origin, source: source === 'template' && turn > 0 ? 'variant' : source };
            },
          );
        });
      });
    }),
  );
}

/** What the FAQ matcher learns from also shows what a question about a shop is, and what only sounds like one. */
export function subjectExamples(shops: readonly Readers[]): IntentExample[] {
  const said = (intent: Intent, text: string): IntentExample => {
    const readers = pickerFor(text)(shops);
    return {
      request: new Request(new Utterance(text, readers.orders), IDLE, readers),
      intent,
      source: 'subject',
      origin: text,
    };
  };
  return [
    ...faqExamples('subjects').flatMap(({ text, subject }) =>
      BUILT_IN_SUBJECTS.test(subject) ? [] : said('question', text),
    ),
    ...faqExamples('near-misses')
      .map(({ text }) => said('other', text))
      .filter(({ request }) => !request.said.has('fault', 'refund')),
  ];
}

/** Questions to made-up help desks, whose rows are about things that no shop sells and the judges never learn. */
export async function helpDeskExamples(shop: Vocabulary, encoder: Encoder): Promise<IntentExample[]> {
  const written = faqExamples('other-trades');
  const examples: IntentExample[] = [];
  const noMenu = { items: [], groups: [], allergens: [] };
  for (const [menu, size] of [
    [shop, 15],
    [noMenu, 40],
  ] as const) {
    const { rows, messages } = madeUpTrial(written, written, size);
    const readers = await readersOf({ ...menu, faqs: rows }, encoder);
    for (const { text, row = null } of messages) {
      const request = new Request(new Utterance(text, readers.orders), IDLE, readers);
      examples.push({ request, intent: 'question', source: 'help desk', origin: text, row });
    }
  }
  return examples;
}

/** The labels that would be right for an example, given the row that fits it best. */
export function rightLabels(
  { intent, row, request }: IntentExample,
  best?: { id: string; probability: number },
): Label[] {
  const { lines, asked, yesWould } = request.situation;
  if (yesWould === 'undo' && (intent === 'yes' || intent === 'cancel')) return ['yes', 'cancel'];
  if (row) return [best?.id === row ? 'faq' : 'question'];
  if (intent === 'question') return row === null ? ['question', 'other', 'stray'] : ['question', 'faq'];
  if (intent === 'other' || intent === 'stray') return ['other', 'stray', 'question'];
  if ((intent === 'order' || intent === 'edit') && lines.length > 0) return ['order', 'edit'];
  if (intent.endsWith('booking') && intent !== 'cancel_booking' && asked?.about === 'booking')
    return ['booking', 'rebooking'];
  const mayBeARow =
    ['delivery_info', 'payment_info', 'promotions', 'availability'].includes(intent) && (best?.probability ?? 0) > 0.5;
  return mayBeARow ? [intent, 'faq'] : [intent];
}

/** The same choices for the same seed, so that adding an example changes no other. */
export function pickerFor(seed: string): Pick {
  let state = createHash('sha1').update(seed).digest().readUInt32LE();
  return (things) =>
    things[Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * things.length)]!;
}

function intentOf(
  label: string,
  { lines, asked, booked }: Situation,
  script: string,
  expect?: Expectation,
): Intent | undefined {
  if (label.startsWith('faq:') || (label === 'other' && script === 'faq.jsonl')) return 'question';
  if (label === 'emergency') return 'other';
  // The scripts call "never mind" at a summary a no, and expect the draft to go.
  if (label === 'no' && lines.length > 0 && expect?.draft === null) return 'cancel';
  if (label === 'change' || (label === 'order' && lines.length > 0)) return 'edit';
  if (label === 'booking' && (booked || asked?.about === 'booking')) return 'rebooking';
  return INTENTS.find((intent) => intent === label);
}

/** Steps that only set the scene carry no label, and are plain. */
function sceneSetBy(request: Request): string {
  if (exactWishOf(request)?.kind === 'yes') return 'yes';
  if (request.said.has('allergy')) return 'allergy';
  return request.said.namesItem ? 'order' : request.said.has('reserve', 'table') ? 'booking' : 'other';
}

function chosen(pattern: string, lists: Sections, pick: Pick): string {
  const slot = /\(([^()]*)\)|<(\w+)>/.exec(pattern);
  if (!slot) return pattern.replace(/ +/g, ' ').trim();
  return chosen(pattern.replace(slot[0], pick(slot[1]?.split('|') ?? lists.get(slot[2]!) ?? [''])), lists, pick);
}

function filled(
  text: string,
  language: Language,
  vocabulary: Vocabulary,
  { lines, placed, asked, total = 200 }: Situation,
  intent: Intent,
  pick: Pick,
): string {
  const nameOf = ({ names }: Named): string => {
    const own = names.filter((name) => /\p{Script=Thai}/u.test(name) === (language === 'th'));
    return pick(own.length > 0 ? own : names).toLowerCase();
  };
  const inHand = vocabulary.items.filter(({ id }) => [...lines, ...(placed ?? [])].some(({ item }) => item === id));
  const withOptions = vocabulary.items.filter(({ groups }) => groups.length > 0 || !text.includes('{option}'));
  const isOfTheOrder =
    inHand.length > 0 && intent !== 'order' && (intent !== 'edit' || !text.includes('{item}') || pick([true, false]));
  let item = pick(isOfTheOrder ? inHand : withOptions);
  let isFirst = true;
  const isOrdering = intent === 'order' || intent === 'edit' || text.includes('{option}');
  const optionOf = (): string | undefined => {
    const groups = vocabulary.groups.filter(({ id }) =>
      asked?.about === 'option' ? id === asked.group : item.groups.includes(id),
    );
    return groups.length > 0 ? nameOf(pick(pick(groups).options)) : undefined;
  };
  return text.replace(/\{(\w+)\}/g, (_, slot: string) => {
    if (slot === 'n') return pick(NUMBERS[language]);
    if (slot === 'offer') return String(Math.floor((total * pick([0.8, 0.85, 0.9, 0.95])) / 5) * 5);
    if (slot === 'draft')
      return lines.map((line) => `${line.quantity} ${nameOf(inHand.find(({ id }) => id === line.item)!)}`).join(', ');
    if (slot === 'category') return item.category ?? '';
    if (slot === 'item') {
      [item, isFirst] = [isFirst ? item : pick(withOptions), false];
      // Items are spoken of as fully as they are ordered, or a long name alone would come to mean an order.
      const option = isOrdering || pick([true, false]) ? undefined : optionOf();
      if (!option) return nameOf(item);
      return language === 'th' ? nameOf(item) + option : `${option} ${nameOf(item)}`;
    }
    return optionOf() ?? nameOf(pick(pick(vocabulary.groups).options));
  });
}
