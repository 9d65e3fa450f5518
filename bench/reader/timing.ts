import { monitorEventLoopDelay } from 'node:perf_hooks';
import { ROLES } from '../../judge/order/language.js';
import { OrderReader } from '../../judge/order/reader.js';
import type { Situation } from '../../judge/understanding.js';
import { largeMenu } from './large-menu.js';
import { seededPicker } from './shops.js';

const LONGEST_MESSAGE = 2000;
const now = { date: '2027-01-06', minutes: 9 * 60 };
const ORDINARY = {
  'English, explained': 'hi, can I get 2 large royal mango cream cakes please',
  'Thai, explained': 'ขอเค้กครีมมะม่วงหลวงใหญ่ 2 ชิ้นค่ะ',
  'English, chatty': 'long day at work! 2 large royal mango cream cakes and a small taro jely tea, no straw please',
  'Thai, chatty': 'เพิ่งเลิกงานค่ะ ขอเค้กครีมมะม่วงหลวงใหญ่ 2 ชิ้น กับชาเยลลี่เผือกเล็กแก้วนึง ไม่เอาหลอดนะคะ',
};
const REPEATED = [
  'mango cake ',
  'เค้กมะม่วง',
  'hot iced ',
  'ร้อนเย็น',
  '2 cakes, ',
  'royal mango cream cake 1\n',
  'no ',
  'ก',
];

/** Of `mentions` and `read`. A number at the end keeps the reader's cache from helping. */
function cpuMilliseconds(
  reader: OrderReader,
  text: string,
  rounds: number,
  situation: Situation = { lines: [], now },
): number {
  const start = process.cpuUsage();
  for (let round = 0; round < rounds; round++) {
    const message = text + ' '.repeat(round % 8);
    reader.mentions(message);
    reader.read(message, situation);
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / rounds;
}

function filled(piece: string): string {
  return piece.repeat(Math.floor(LONGEST_MESSAGE / piece.length));
}

/** Times ordinary messages, and searches repeated and random words for the slowest message, on a menu of 5,000 items. */
export async function timeReader(trials: number): Promise<void> {
  const vocabulary = largeMenu(5000);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const start = process.cpuUsage();
  await OrderReader.prepare(vocabulary);
  const reader = new OrderReader(vocabulary);
  delay.disable();
  console.log(
    `prepared in ${Math.round(process.cpuUsage(start).user / 1000)} ms of CPU; longest pause ${Math.round(delay.max / 1e6)} ms`,
  );

  for (const [name, text] of Object.entries(ORDINARY)) {
    cpuMilliseconds(reader, text, 1500);
    console.log(`${cpuMilliseconds(reader, text, 500).toFixed(2)} ms  ${name}`);
  }
  const pick = seededPicker();
  const names = vocabulary.items.slice(0, 600).flatMap(({ names }) => [...names, ...names[0]!.split(' ')]);
  const grammar = [...ROLES.values()].map((words) => [...words.slice(0, 4), ...words.slice(-4)]);
  const word = (): string =>
    pick([pick(names), pick(pick(grammar)), pick(['2', 'hot', 'ใหญ่', 'mangp', 'เคกมะมวง', ',', '\n'])]);
  const random = Array.from({ length: trials }, () =>
    Array.from({ length: pick([2, 3, 6, 150]) }, () => word() + pick([' ', ' ', ''])).join(''),
  );
  const drafted = reader.read(
    vocabulary.items
      .slice(0, 20)
      .map(({ id }) => `2 ${id}`)
      .join(', '),
    { lines: [], now },
  )!;
  const timed = [...REPEATED, ...random].flatMap((piece, at) => {
    const [text, situation] = [filled(piece.slice(0, LONGEST_MESSAGE)), { lines: at % 2 ? drafted.lines : [], now }];
    return {
      piece,
      cost: Math.min(...[1, 2].map((extra) => cpuMilliseconds(reader, text + '.'.repeat(extra), 1, situation))),
    };
  });
  const slowest = timed.slice(REPEATED.length).sort((a, b) => b.cost - a.cost);
  for (const { piece, cost } of [...timed.slice(0, REPEATED.length), ...slowest.slice(0, 5)])
    console.log(`${cost.toFixed(1)} ms  ${JSON.stringify(piece.slice(0, 60))} repeated`);
  console.log(`${slowest[slowest.length >> 1]?.cost.toFixed(1)} ms  the median of ${trials} random messages`);
}
