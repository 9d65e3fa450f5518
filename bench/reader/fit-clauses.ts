import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseOption } from '../../judge/line.js';
import { isThai, nameWords } from '../../judge/order/language.js';
import { ORDER_STAGES } from '../../judge/order/stages.js';
import { clausesOf, needsJudging, setAsideTalk } from '../../judge/order/talk/clauses.js';
import { featuresOf, languageOf, probabilityOf, type Question, type Stretch } from '../../judge/order/talk/model.js';
import { leftoversOf } from '../../judge/order/talk/wishes.js';
import { CONTENT, inTurn, is, type Term } from '../../judge/order/terms.js';
import { readLines } from '../../judge/text/language-data.js';
import { tokenise, wordsOf } from '../../judge/text/tokens.js';
import type { Language, Named } from '../../judge/vocabulary.js';
import type { Step } from './conversations.js';
import { fitLogistic, type Row } from './logistic.js';
import { type PracticeShop, seededPicker } from './shops.js';

type Label = 'order' | 'stranger' | 'talk' | 'wish' | 'whole';

interface Example {
  readonly shop: PracticeShop;
  /** An order that is said first, for the example to stand beside. */
  readonly lead: string;
  readonly text: string;
  readonly label: Label;
  readonly weight: number;
  /** The pattern or the message that it came from. Those of one source are held out together. */
  readonly source: number;
  /** The ids in the order that a message of the corpus led to. */
  readonly ordered?: readonly string[];
}

const LANGUAGES: readonly Language[] = ['th', 'en'];
const LEADS = {
  th: ['', '<item> <n> ', 'ขอ<item>', '<item><option> '],
  en: ['', 'a <item>, ', '<n> <item> ', 'a <option> <item> '],
};
const TAILS = {
  th: ['(ของ|ให้)(ลูก|แฟน|แม่|เพื่อน)', '(บ้าง|มั่ง|เถอะ|เนาะ)'],
  en: [' (beautiful|awesome|lovely|mate|honestly|somehow)'],
};
const NUMBERS = { th: ['1', '2', '3', '5', 'สอง', 'สาม'], en: ['2', '3', 'one', 'two', 'four'] };
const TALK = /^(stray|chat|praise|thanks|greeting|yes|price|availability|hours|recommend|menu|status|payment_info)$/;
const PULL = 1;
/** Of each pattern, for each choice in it. With few, the luck of the draw decides close cases. */
const DRAWS = 8;
const pick = seededPicker();

function writtenExamples(shops: readonly PracticeShop[]): Example[] {
  let source = 0;
  return LANGUAGES.flatMap((language) => {
    const namesOf = (things: readonly Named[]): string[] =>
      things.flatMap(({ names }) => names).filter((name) => isThai(name) === (language === 'th'));
    const suited = shops.filter(({ vocabulary }) => namesOf(vocabulary.items).length > 10);
    const fill = (pattern: string, { vocabulary }: PracticeShop): string =>
      pattern
        .replace(/\(([^()]*)\)/g, (_, choices: string) => pick(choices.split('|')))
        .replace(/<item>/g, () => pick(namesOf(vocabulary.items)))
        .replace(/<other>/g, () => pick(namesOf(pick(suited).vocabulary.items)))
        .replace(/<food>/g, () => pick(nameWords('food').filter((word) => isThai(word) === (language === 'th'))))
        .replace(/<option>/g, () => pick(namesOf(vocabulary.groups.flatMap(({ options }) => options))))
        .replace(/<n>/g, () => pick(NUMBERS[language]));
    return [...readLines('order/examples', [language])].flatMap(([label, lines]) =>
      lines
        .flatMap((line) => line.split(' / '))
        .flatMap((pattern) => {
          source++;
          return Array.from({ length: DRAWS * (1 + pattern.split('|').length) }, (): Example => {
            const shop = pick(suited);
            // Any order may end in an aside.
            const tail = label === 'order' && pick([true, false, false]) ? fill(pick(TAILS[language]), shop) : '';
            const lead =
              label === 'order' || label === 'stranger'
                ? ''
                : fill(pick(LEADS[language].slice(0, label === 'talk' ? 2 : 4)), shop);
            return { shop, lead, text: fill(pattern, shop) + tail, label: label as Label, weight: 1.5 / DRAWS, source };
          });
        }),
    );
  });
}

/** The corpus labels whole messages. One that asks for no order is talk throughout, and an order says what it came to. */
async function corpusExamples(shop: PracticeShop): Promise<Example[]> {
  const scripts = ['orders', 'service', 'strays'].map((name) => readFile(join(shop.folder, `${name}.jsonl`), 'utf8'));
  const steps = (await Promise.all(scripts))
    .flatMap((script) => script.trim().split('\n'))
    .map((row) => JSON.parse(row) as Step);
  return steps.flatMap(({ text, means = '', case: name }, source): Example | [] => {
    const lines = steps.slice(source).find((step) => step.case === name && step.expect?.ordered)?.expect?.ordered;
    const ordered = lines?.flatMap(({ item, options }) => [item, ...options.map((option) => parseOption(option).id)]);
    if (text && means === 'order' && ordered)
      return { shop, lead: '', text, label: 'order', weight: 1, source, ordered };
    return text && TALK.test(means) ? { shop, lead: '', text, label: 'talk', weight: 0.15, source } : [];
  });
}

function rowsOf({ shop, lead, text, label, weight, source, ordered }: Example) {
  const { terms, setting } = shop.reader.messageOf(lead + text, {
    lines: [],
    now: { date: '2027-01-06', minutes: 600 },
  });
  const cut = ORDER_STAGES.indexOf(setAsideTalk);
  const named = inTurn(ORDER_STAGES.slice(0, cut), terms, setting);
  const isExample = ({ terms, to }: Stretch): boolean => terms[to - 1]!.end > lead.length;
  const hasContent = ({ terms, from, to }: Stretch): boolean =>
    terms.slice(from, to).some((term) => is(term, ...CONTENT));
  const clauses = clausesOf(named, setting).filter((clause) => isExample(clause) && needsJudging(clause));
  const leftovers = leftoversOf(inTurn(ORDER_STAGES.slice(cut + 1, -1), named, setting)).filter(isExample);
  const isWish = label === 'wish' || label === 'whole';
  const row = (question: Question, isTrue: boolean) => (stretch: Stretch) => ({
    question,
    language: languageOf(stretch),
    features: featuresOf(question, stretch),
    isTrue,
    weight,
    source,
  });
  if (ordered) {
    // A clause that alone names something that was ordered is no talk. Nothing is known of the others.
    const isOnlyMention = (term: Term): boolean =>
      term.whole === true &&
      ordered.includes(term.ids[0]!) &&
      !named.some((other) => other !== term && other.ids[0] === term.ids[0]);
    return clauses.filter(({ from, to }) => named.slice(from, to).some(isOnlyMention)).map(row('talk', false));
  }
  return [
    ...clauses.filter((clause) => label !== 'order' || hasContent(clause)).map(row('talk', label === 'talk')),
    // Leftovers of plain talk are seldom asked about, since their clause has been set aside.
    ...leftovers
      .filter(() => label !== 'stranger')
      .map(row('wish', isWish))
      .map((one) => (label === 'talk' ? { ...one, weight: weight / 3 } : one)),
    ...(isWish ? leftovers.map(row('whole', label === 'whole')) : []),
  ];
}

/** One strange word does not make talk of an order. */
function withStrangeWords(examples: readonly Example[]): Example[] {
  const talk = examples.filter(({ label }) => label === 'talk').flatMap(({ text }) => wordsOf(tokenise(text)));
  return examples.flatMap((example) => {
    const words = example.ordered ? wordsOf(tokenise(example.text)) : [];
    if (words.length === 0 || !/latin|thai/.test(words[0]!.script)) return [];
    const suited = talk.filter(({ script, text }) => script === words[0]!.script && text.length > 3);
    return [1, 2].map(() => {
      const { end, script } = pick(words);
      const word = script === 'thai' ? pick(suited).text : ` ${pick(suited).text}`;
      return { ...example, weight: 0.3, text: example.text.slice(0, end) + word + example.text.slice(end) };
    });
  });
}

/** Learns the three questions of judge/order/talk/model.ts, and reports on a fifth of the patterns, held out. */
export async function fitClauses(shops: readonly PracticeShop[]): Promise<void> {
  const examples = [...writtenExamples(shops), ...(await Promise.all(shops.map(corpusExamples))).flat()];
  const all = [...examples, ...withStrangeWords(examples)].flatMap(rowsOf);
  for (const language of LANGUAGES) {
    const models = (['talk', 'wish', 'whole'] as const).map((question) => {
      const rows = all.filter((row) => row.language === language && row.question === question);
      const trial = fitLogistic(
        rows.filter(({ source }) => source % 5 > 0),
        PULL,
      );
      const isRight = ({ features, isTrue }: Row): boolean => probabilityOf(trial, features) > 0.5 === isTrue;
      const heldOut = rows.filter(({ source }) => source % 5 === 0);
      console.log(
        `${language} ${question}: ${heldOut.filter(isRight).length} of ${heldOut.length} held-out rows right`,
      );
      return [question, fitLogistic(rows, PULL)];
    });
    await writeFile(`judge/lang/${language}/order/weights.json`, `${JSON.stringify(Object.fromEntries(models))}\n`);
  }
}
