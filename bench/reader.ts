// Scores the order reader alone on the `orders.jsonl` of each shop folder, then times it on a 500-item menu.
//
//   npx tsx bench/reader.ts [--failures] [--no-timing] FOLDER...
//
// A case passes when the draft is exactly right after each of its messages. The intent judge is not involved: a step
// that expects an order or a null draft ends the draft, and talk that expects the draft unchanged is skipped too.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { parseOption, type Line } from '../judge/line.js';
import { OrderReader } from '../judge/order/reader.js';
import type { Asked, OrderReading } from '../judge/understanding.js';
import type { GroupWords, Vocabulary } from '../judge/vocabulary.js';
import { loadShop } from '../shop/load.js';
import { vocabularyOf } from '../shop/vocabulary.js';

interface Step {
  readonly case?: string;
  readonly text?: string;
  readonly expect?: {
    readonly draft?: readonly Line[] | null;
    readonly ordered?: unknown;
    readonly notes?: readonly string[];
  };
}

const now = { date: '2027-01-06', minutes: 9 * 60 };

function openGroups(line: Line, { items, groups }: Vocabulary): GroupWords[] {
  const taken = items.find(({ id }) => id === line.item)?.groups ?? [];
  const chosen = line.options.map((option) => parseOption(option).id);
  return taken
    .flatMap((id) => groups.filter((group) => group.id === id))
    .filter(({ choose, options }) => choose !== 'any' && !options.some(({ id }) => chosen.includes(id)));
}

function withDefaults(line: Line, vocabulary: Vocabulary): Line {
  const defaults = openGroups(line, vocabulary).flatMap(({ options }) => options.filter(({ isDefault }) => isDefault));
  return { ...line, options: [...line.options, ...defaults.map(({ id }) => id)] };
}

/** What the bot would ask next. */
function questionAfter(reading: OrderReading, needsAddress: boolean, vocabulary: Vocabulary): Asked {
  if (reading.ambiguity) return { about: 'which', ambiguity: reading.ambiguity };
  for (const [index, line] of reading.lines.entries()) {
    const group = openGroups(withDefaults(line, vocabulary), vocabulary).find(({ choose }) => choose === 'one');
    if (group) return { about: 'option', line: index, group: group.id };
  }
  return { about: needsAddress ? 'address' : 'confirm' };
}

function tally(lines: readonly Line[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { item, quantity, options = [] } of lines) {
    const key = [item, ...options.toSorted()].join(' ');
    counts[key] = (counts[key] ?? 0) + quantity;
  }
  return counts;
}

/** The first message of the case that left a wrong draft, if any did. */
function firstFault(steps: readonly Step[], reader: OrderReader, vocabulary: Vocabulary) {
  let lines: readonly Line[] = [];
  let notes = '';
  let asked: Asked | undefined;
  let topic: string[] | undefined;
  let needsAddress = false;
  for (const { text, expect } of steps) {
    if (text === undefined) continue;
    const { items, leftoverShare } = reader.mentions(text);
    const drafted = lines.map((line) => withDefaults(line, vocabulary));
    // A question about an item leaves the draft alone, which is for the intent judge to see.
    const isAside = expect?.draft && leftoverShare > 0 && isDeepStrictEqual(tally(expect.draft), tally(drafted));
    const isUnchecked = expect?.draft === undefined && !expect?.ordered;
    if (isUnchecked ? leftoverShare > 0 : !expect?.draft || (isAside && !expect.notes && asked?.about !== 'address')) {
      if (!expect?.draft && !isUnchecked) [lines, notes, asked] = [[], '', undefined];
      topic = items;
      continue;
    }
    const reading = reader.read(text, { lines, now, asked, topic });
    topic = undefined;
    if (reading) {
      lines = reading.lines;
      notes += reading.notes.join('\n').toLowerCase();
      needsAddress = !reading.address && (reading.handover ? reading.handover === 'delivery' : needsAddress);
      asked = questionAfter(reading, needsAddress, vocabulary);
    }
    if (!expect?.draft) continue;
    const [got, wanted] = [tally(lines.map((line) => withDefaults(line, vocabulary))), tally(expect.draft)];
    const hasNotes = (expect.notes ?? []).every((note) =>
      note
        .toLowerCase()
        .split('|')
        .some((one) => notes.includes(one)),
    );
    if (!isDeepStrictEqual(got, wanted) || !hasNotes) {
      return { text, wanted, got, reading, asks: asked?.about !== 'confirm' || Boolean(reading?.unlisted.length) };
    }
  }
  return undefined;
}

async function score(folder: string, showFailures: boolean): Promise<void> {
  const vocabulary = vocabularyOf(await loadShop(folder));
  const reader = new OrderReader(vocabulary);
  const cases = new Map<string | number, Step[]>();
  for (const [index, row] of (await readFile(join(folder, 'orders.jsonl'), 'utf8')).trim().split('\n').entries()) {
    const step = JSON.parse(row) as Step;
    cases.set(step.case ?? index, [...(cases.get(step.case ?? index) ?? []), step]);
  }
  const scored = [...cases.values()].filter((steps) => steps.some(({ expect }) => expect?.draft));
  const faults = scored.flatMap((steps) => {
    const fault = firstFault(steps, reader, vocabulary);
    return fault
      ? [
          {
            ...fault,
            earlier: steps.slice(
              0,
              steps.findIndex(({ text }) => text === fault.text),
            ),
          },
        ]
      : [];
  });
  for (const { earlier, text, wanted, got, reading } of showFailures ? faults : []) {
    const { notes, unlisted, ambiguity } = reading ?? {};
    console.log([...earlier.map((step) => step.text), text].join(' ⏎ '));
    console.log(
      `  want ${JSON.stringify(wanted)}\n  got  ${JSON.stringify([got, notes, unlisted, ambiguity?.phrase])}`,
    );
  }
  const passed = scored.length - faults.length;
  const share = ((100 * passed) / scored.length).toFixed(1);
  const silent = faults.filter(({ asks }) => !asks).length;
  console.log(`${folder}: ${passed} of ${scored.length} (${share}%), ${silent} wrong with no question`);
}

function largeMenu(): Vocabulary {
  const [flavours, styles, bases] = [
    'mango มะม่วง,lychee ลิ้นจี่,taro เผือก,melon เมลอน,peach พีช,honey น้ำผึ้ง,coconut มะพร้าว,ginger ขิง,pandan ใบเตย,sesame งา',
    'butter เนย,cream ครีม,jelly เยลลี่,yogurt โยเกิร์ต,custard สังขยา',
    'tea ชา,cake เค้ก,toast ขนมปัง,waffle วาฟเฟิล,soda โซดา,pie พาย,roll โรล,tart ทาร์ต,pudding พุดดิ้ง,crepe เครป',
  ].map((words) => words.split(',').map((pair) => pair.split(' ')));
  const items = flavours!.flatMap((flavour) =>
    styles!.flatMap((style) =>
      bases!.map((base) => {
        const names = [`${flavour[0]} ${style[0]} ${base[0]}`, `${base[1]}${style[1]}${flavour[1]}`];
        return { id: names[0]!, names, price: 60, category: base[0], groups: ['size'] };
      }),
    ),
  );
  const options = [
    ['small', 'เล็ก'],
    ['large', 'ใหญ่'],
  ].map((names) => ({ id: names[0]!, names, price: 0, isDefault: false }));
  return { items, groups: [{ id: 'size', choose: 'one', options }], faqs: [], allergens: [] };
}

function cpuMilliseconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function time(): void {
  let reader!: OrderReader;
  console.log(
    `500 items: built in ${cpuMilliseconds(() => (reader = new OrderReader(largeMenu()))).toFixed(0)} ms of CPU`,
  );
  const messages = {
    English: 'hi, can I get 2 large mango cream cakes and a small taro jely tea, no straw please. ',
    Thai: 'ขอเค้กครีมมะม่วงใหญ่ 2 ชิ้น กับชาเยลลี่เผือกเล็กแก้วนึง ไม่เอาหลอดนะคะ ',
  };
  for (const [language, message] of Object.entries(messages)) {
    for (const repeats of [1, 5, 24]) {
      const rounds = Math.ceil(2000 / repeats);
      const readAll = () => {
        for (let round = 0; round < rounds; round++) {
          // The count varies, so that the reader's cache does not help.
          const text = message.replace('2', String(2 + (round % 7))).repeat(repeats);
          reader.mentions(text);
          reader.read(text, { lines: [], now });
        }
      };
      readAll();
      const each = (cpuMilliseconds(readAll) / rounds).toFixed(2);
      console.log(`${language}, ${message.length * repeats} characters: ${each} ms of CPU for mentions and read`);
    }
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { failures: { type: 'boolean', default: false }, 'no-timing': { type: 'boolean' } },
});
for (const folder of positionals) await score(folder, values.failures);
if (!values['no-timing']) time();
