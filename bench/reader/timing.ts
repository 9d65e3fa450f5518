import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Interpreter } from '../../judge/interpreter.js';
import { ROLES } from '../../judge/order/language.js';
import { OrderReader } from '../../judge/order/reader.js';
import type { Situation } from '../../judge/understanding.js';
import type { Vocabulary } from '../../judge/vocabulary.js';
import { MAX_TEXT_LENGTH } from '../../memory/messages.js';
import { loadShop } from '../../shop/load.js';
import { starterDir } from '../../shop/files/starter.js';
import { vocabularyOf } from '../../shop/vocabulary.js';
import { largeMenu } from './large-menu.js';
import { seededPicker } from './shops.js';

const now = { date: '2027-01-06', minutes: 9 * 60 };

/** Two that the reader explains in full, and two with talk and a typo. */
const ORDINARY = {
  'starter café': [
    'hi, can I get 2 iced lattes with oat milk please',
    'ขอลาเต้เย็นหวานน้อย 2 แก้วค่ะ',
    'long day at work! 2 iced lattes and a hot americno, no straw please',
    'เพิ่งเลิกงานค่ะ ขอลาเต้เย็น 2 แก้ว กับอเมริกาโน่ร้อนแก้วนึง ไม่เอาหลอดนะคะ',
  ],
  '5,000 items': [
    'hi, can I get 2 large royal mango cream cakes please',
    'ขอเค้กครีมมะม่วงหลวงใหญ่ 2 ชิ้นค่ะ',
    'long day at work! 2 large royal mango cream cakes and a small taro jely tea, no straw please',
    'เพิ่งเลิกงานค่ะ ขอเค้กครีมมะม่วงหลวงใหญ่ 2 ชิ้น กับชาเยลลี่เผือกเล็กแก้วนึง ไม่เอาหลอดนะคะ',
  ],
};

const TWO_WORDS = ['mango cake ', 'เค้กมะม่วง', 'hot iced ', 'ร้อนเย็น'];
/** What each reader finds hardest. `#` stands for a number that changes, so that no two stretches are the same. */
// prettier-ignore
const HARD = [
  'no ', 'ก', '1', '# ', '#:30 ', '# cakes, ', '# mango cream cake\n', 'latte # ', 'ลาเต้เย็น # แก้ว ', 'hot # iced ',
  'tomorrow at #pm ', 'พรุ่งนี้บ่าย # โมง ', '08# ', '0812345# ', 'deliver to #/8 Soi 3, Oak Road ',
  'ส่งที่ #/8 ซอย 3 ต.ในเมือง ', 'is it #? yes, but no. ', 'มีไหม # ราคาเท่าไหร่ ', 'my son is allergic to nuts # ',
  'แพ้กุ้ง # หายใจไม่ออก ', 'mangp# cakr ', 'เคกมะมวง# ', 'one for me # for her ',
];

/** Times ordinary messages through the whole interpreter, and searches repeated and random words for the slowest. */
export async function timeReader(trials: number): Promise<void> {
  const large = largeMenu(5000);
  await timePreparing(large);
  await timeShop('5,000 items', large, trials);
  await timeShop('starter café', vocabularyOf(await loadShop(starterDir())), trials);
}

async function timePreparing(vocabulary: Vocabulary): Promise<void> {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const start = process.cpuUsage();
  await OrderReader.prepare(vocabulary);
  delay.disable();
  const [cpu, pause, resident] = [process.cpuUsage(start).user / 1e3, delay.max / 1e6, process.memoryUsage.rss() / 1e6];
  console.log(
    `5,000 items take ${cpu.toFixed(0)} ms of CPU; longest pause ${pause.toFixed(0)} ms; ${resident.toFixed(0)} MB resident`,
  );
}

async function timeShop(name: keyof typeof ORDINARY, vocabulary: Vocabulary, trials: number): Promise<void> {
  const interpreter = new Interpreter(vocabulary);
  const cost = (text: string, rounds: number, lines: Situation['lines'] = []): Promise<number> =>
    cpuMilliseconds(interpreter, text, { lines, now }, rounds);
  console.log(`\n${name}`);
  let ordinary = 0;
  for (const text of ORDINARY[name]) await cost(text, 500);
  for (const text of ORDINARY[name]) {
    const milliseconds = await cost(text, 300);
    ordinary += milliseconds / ORDINARY[name].length;
    console.log(`${milliseconds.toFixed(2)} ms  ${text}`);
  }

  const drafted = vocabulary.items.slice(0, 20).map(({ id }) => ({ item: id, quantity: 2, options: [] }));
  const timed: { piece: string; milliseconds: number }[] = [];
  for (const [at, piece] of [...TWO_WORDS, ...HARD, ...randomPieces(vocabulary, trials)].entries()) {
    const once = (): Promise<number> => cost(filled(piece), 1, at % 2 ? drafted : []);
    timed.push({ piece, milliseconds: Math.min(await once(), await once(), await once(), await once()) });
  }
  const others = timed.slice(TWO_WORDS.length).sort((a, b) => b.milliseconds - a.milliseconds);
  for (const { piece, milliseconds } of [...timed.slice(0, TWO_WORDS.length), ...others.slice(0, 6)]) {
    const ratio = (milliseconds / ordinary).toFixed(0);
    console.log(`${milliseconds.toFixed(1)} ms, or ${ratio} of those: ${JSON.stringify(piece.slice(0, 50))} repeated`);
  }
  console.log(
    `${others[others.length >> 1]?.milliseconds.toFixed(1)} ms: the median of ${others.length} such messages`,
  );
}

function randomPieces({ items }: Vocabulary, count: number): string[] {
  const pick = seededPicker();
  const names = items.slice(0, 600).flatMap(({ names }) => names.flatMap((name) => [name, ...name.split(' ')]));
  const grammar = [...ROLES.values()].map((words) => [...words.slice(0, 4), ...words.slice(-4)]);
  const word = (): string => pick([pick(names), pick(pick(grammar)), pick(HARD).trim()]) + pick([' ', ' ', '']);
  return Array.from({ length: count }, () => Array.from({ length: pick([2, 3, 6, 150]) }, word).join(''));
}

function filled(piece: string): string {
  let text = '';
  for (let count = 1; text.length < MAX_TEXT_LENGTH; count++) text += piece.replaceAll('#', String(count));
  return text.slice(0, MAX_TEXT_LENGTH - 16);
}

let sent = 0;

/** Spaces at the end keep a round from finding an earlier one's work. */
async function cpuMilliseconds(
  interpreter: Interpreter,
  text: string,
  situation: Situation,
  rounds: number,
): Promise<number> {
  const start = process.cpuUsage();
  for (let round = 0; round < rounds; round++) {
    const message = text + ' '.repeat(sent++ % 16);
    interpreter.danger(message);
    await interpreter.understand(message, situation);
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / rounds;
}
