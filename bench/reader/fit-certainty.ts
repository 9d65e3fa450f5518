import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { probabilityOf, type Weights } from '../../judge/order/talk/model.js';
import { tokenise, wordsOf } from '../../judge/text/tokens.js';
import { conversationsOf, play, type Step } from './conversations.js';
import { fitLogistic, type Row } from './logistic.js';
import { type PracticeShop, seededPicker } from './shops.js';

const COPIES = 8;
const pick = seededPicker();

/** The reader has been tuned on the training shops and seldom fails there, so their messages are made harder. */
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

async function trainingRows(shop: PracticeShop): Promise<Row[]> {
  const strays = (await readFile(join(shop.folder, 'strays.jsonl'), 'utf8')).trim().split('\n');
  const asides = strays.flatMap((row) => (JSON.parse(row) as Step).text ?? []).filter(({ length }) => length < 60);
  return (await conversationsOf(shop.folder)).flatMap((steps) => {
    const copies = Array.from({ length: COPIES }, () => {
      const step = pick(steps.filter(({ means }) => means?.includes('order')));
      return steps.map((one) => (one === step ? { ...one, text: roughened(one.text!, asides) } : one));
    });
    return [steps, ...copies].flatMap((conversation) => rowsOf(conversation, shop));
  });
}

/** The weights come from the training shops. Only their scale and the bias are set on shops that the reader never saw. */
export async function fitCertainty(train: readonly PracticeShop[], dev: readonly PracticeShop[]): Promise<void> {
  const learnt = fitLogistic((await Promise.all(train.map(trainingRows))).flat(), 3);
  const unseen = await Promise.all(
    dev.map(async (shop) => (await conversationsOf(shop.folder)).flatMap((steps) => rowsOf(steps, shop))),
  );
  const scaled = (scale: number, bias: number): Weights => ({
    ...Object.fromEntries(Object.entries(learnt).map(([name, weight]) => [name, Number((weight * scale).toFixed(2))])),
    bias,
  });
  const lossOf = (weights: Weights): number =>
    unseen.flat().reduce((sum, { features, isTrue, weight }) => {
      const probability = probabilityOf(weights, features);
      return sum - weight * Math.log(isTrue ? probability : 1 - probability);
    }, 0);
  const candidates = [0.6, 0.8, 1, 1.2].flatMap((scale) =>
    Array.from({ length: 30 }, (_, at) => scaled(scale, 2 + at / 8)),
  );
  const [best] = candidates.sort((a, b) => lossOf(a) - lossOf(b));
  await writeFile('judge/order/certainty.json', `${JSON.stringify(best, undefined, 2)}\n`);
}
