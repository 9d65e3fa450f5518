import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { probabilityOf, type Weights } from '../../judge/order/talk/model.js';
import { tokenise, wordsOf } from '../../judge/text/tokens.js';
import { conversationsOf, play, type Step } from './conversations.js';
import { fitLogistic, type Row } from './logistic.js';
import { type PracticeShop, seededPicker } from './shops.js';

const COPIES = { train: 8, dev: 1 };
const pick = seededPicker();

/** The reader has been tuned on the corpus and fails less there than with strangers, so its messages are made harder. */
function roughened(text: string, asides: readonly string[]): string {
  const words = wordsOf(tokenise(text)).filter(({ script }) => script === 'thai' || script === 'latin');
  if (words.length === 0) return text;
  const { start, end, script } = pick(words);
  const aside = pick(asides.filter((one) => tokenise(one)[0]?.script === script).concat(''));
  const joint = script === 'thai' ? ' ' : pick([', ', '. ', ' ']);
  const middle = (start + end) >> 1;
  return pick([
    aside + joint + text,
    text + joint + aside,
    text.slice(0, middle) + text.slice(middle + 1),
    text.slice(0, end) + (script === 'thai' ? '' : ' ') + (wordsOf(tokenise(aside))[1]?.text ?? '') + text.slice(end),
  ]);
}

/** A row for each reading. When a conversation went wrong, its readings share the blame. */
function rowsOf(steps: readonly Step[], { reader, vocabulary }: PracticeShop): Row[] {
  const { outcome, isOpen, reads } = play(steps, reader, vocabulary);
  return (isOpen ? [] : reads).flatMap(({ signs }) => {
    const features = ['bias', ...signs.map(({ name }) => name)];
    const blame = outcome === 'right' ? 0 : 1 / reads.length;
    return [
      { features, isTrue: false, weight: blame },
      { features, isTrue: true, weight: 1 - blame },
    ].filter(({ weight }) => weight > 0);
  });
}

/** Each conversation as it was written, and so many harder copies. */
async function practiceRows(shop: PracticeShop, count: number): Promise<Row[]> {
  const strays = (await readFile(join(shop.folder, 'strays.jsonl'), 'utf8')).trim().split('\n');
  const asides = strays.flatMap((row) => (JSON.parse(row) as Step).text ?? []).filter(({ length }) => length < 60);
  return (await conversationsOf(shop.folder)).flatMap((steps) => {
    const copies = Array.from({ length: count }, () => {
      const step = pick(steps.filter(({ means }) => means?.includes('order')));
      return steps.map((one) => (one === step ? { ...one, text: roughened(one.text!, asides) } : one));
    });
    return [steps, ...copies].flatMap((conversation) => rowsOf(conversation, shop));
  });
}

/** The weights come from the training shops. Only their scale and the bias are set on the others. No sign adds certainty. */
export async function fitCertainty(train: readonly PracticeShop[], dev: readonly PracticeShop[]): Promise<void> {
  const learnt = fitLogistic(await rowsOfAll(train, COPIES.train), 3);
  const tuning = await rowsOfAll(dev, COPIES.dev);
  const scaled = (scale: number, bias: number): Weights => ({
    ...Object.fromEntries(
      Object.entries(learnt).map(([name, weight]) => [name, Number((Math.min(0, weight) * scale).toFixed(2))]),
    ),
    bias,
  });
  const lossOf = (weights: Weights): number =>
    tuning.reduce((sum, { features, isTrue, weight }) => {
      const probability = probabilityOf(weights, features);
      return sum - weight * Math.log(isTrue ? probability : 1 - probability);
    }, 0);
  const candidates = [0.6, 0.8, 1, 1.2].flatMap((scale) =>
    Array.from({ length: 30 }, (_, at) => scaled(scale, 2 + at / 8)),
  );
  const [best] = candidates.sort((a, b) => lossOf(a) - lossOf(b));
  await writeFile('judge/order/certainty.json', `${JSON.stringify(best, undefined, 2)}\n`);
}

/** One shop after another, so that the picks are the same on every run. */
async function rowsOfAll(shops: readonly PracticeShop[], count: number): Promise<Row[]> {
  const rows: Row[] = [];
  for (const shop of shops) rows.push(...(await practiceRows(shop, count)));
  return rows;
}
