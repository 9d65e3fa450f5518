// tsx bench/fuzz.ts [SECONDS]   mutates good input for each parser of ours, for that long each, and looks for a crash
// and for the slowest input.
import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readEvent } from '../adapters/line/events.js';
import { maskPersonal } from '../judge/facts/mask.js';
import { Interpreter } from '../judge/interpreter.js';
import { MAX_TEXT_LENGTH } from '../memory/messages.js';
import { readTaste } from '../memory/taste/format/index.js';
import { inspectShop, loadShop } from '../shop/load.js';
import { vocabularyOf } from '../shop/vocabulary.js';
import { scratchFolder, shopFolder } from '../tests/support/running-bot.js';
import { parseCommand } from '../turn/commands.js';

const seconds = Number(process.argv[2] ?? 20);
const folder = shopFolder();
const interpreter = new Interpreter(vocabularyOf(await loadShop(folder)));

const MESSAGES = [
  'ลาเต้เย็น 2 แก้ว หวานน้อยแก้วนึง ส่งที่ 45/8 ซอย 3 พรุ่งนี้บ่ายสอง โทร 0800000000',
  'two iced lattes, no wait, one hot with oat milk, and a brownie each at 7:30pm on 14/2',
  'หนูแพ้ถั่วนะคะ จองโต๊ะวันเสาร์ 4 คน ลด 10% ได้ไหม',
  '/restock Latte ๑๒',
];
const ODDITIES = [
  '',
  '\0',
  '\n',
  '"',
  ',',
  ';',
  ':',
  '|',
  '-',
  '.',
  '99999999999',
  '๙',
  'ๆ',
  '\ud83e',
  '\uFEFF',
  '__proto__',
  '{',
  '[',
  '*a',
  '&a',
];

/** Cuts, repeats and splices pieces of the samples. */
function mutants(samples: string[]) {
  const pieces = fc
    .tuple(fc.constantFrom(...samples), fc.nat(400), fc.nat(40))
    .map(([text, from, length]) => text.substr(from % text.length, length));
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.oneof(fc.constantFrom(...ODDITIES), pieces, fc.string({ unit: 'binary', maxLength: 4 })),
  );
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 8 }))
    .map(([sample, edits]) =>
      edits.reduce(
        (text, [at, cut, insert]) =>
          text.slice(0, at % (text.length + 1)) + insert + text.slice((at % (text.length + 1)) + cut),
        sample,
      ),
    );
}

/** A piece of a sample, again and again to the length of the longest message. */
function repetitions(samples: string[]) {
  return fc
    .tuple(fc.constantFrom(...samples), fc.nat(), fc.integer({ min: 1, max: 30 }))
    .map(([text, from, length]) => ''.padEnd(MAX_TEXT_LENGTH, text.substr(from % text.length, length)));
}

async function cpuMsOf(work: () => unknown) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function shopFile(name: string): [fc.Arbitrary<string>, (text: string) => Promise<unknown>] {
  const copy = shopFolder();
  return [
    mutants([readFileSync(join(folder, name), 'utf8')]),
    (text) => (writeFileSync(join(copy, name), text), inspectShop(copy)),
  ];
}

const taste = join(scratchFolder(), 'taste.md');
const situation = {
  lines: [{ item: 'latte', quantity: 2, options: ['iced'] }],
  now: { date: '2027-01-04', minutes: 600 },
};
const event = {
  type: 'message',
  webhookEventId: 'e',
  timestamp: 1,
  source: { type: 'user', userId: 'U' },
  message: { type: 'text', id: '1', text: 'hi' },
};
const keys = fc.constantFrom(...Object.keys(event), 'postback', 'unsend', 'mode');

const hear = async (text: string) => [
  interpreter.danger(text),
  await interpreter.understand(text, situation),
  maskPersonal(text),
  parseCommand(text),
];

const targets: Record<string, [fc.Arbitrary<string>, (text: string) => unknown]> = {
  messages: [mutants(MESSAGES), hear],
  'repeated words': [repetitions(MESSAGES), hear],
  ...Object.fromEntries(['shop.yaml', 'menu.csv', 'options.csv', 'faq.csv'].map((name) => [name, shopFile(name)])),
  'taste.md': [
    mutants([
      '# Taste\n\n# Drinks\n- Takes oat milk. Confidence: 0.90\n\n# Cake\nSee [cake/taste.md](cake/taste.md)\n',
    ]),
    (text) => (writeFileSync(taste, text), readTaste(taste)),
  ],
  'LINE events': [
    fc.tuple(keys, fc.jsonValue()).map(([key, value]) => JSON.stringify({ ...event, [key]: value })),
    (text) => readEvent(JSON.parse(text), 'bot', 0),
  ],
};

for (const [name, [inputs, parse]] of Object.entries(targets)) {
  let slowest = { ms: 0, text: '' };
  const property = fc.asyncProperty(inputs, async (text) => {
    if ((await cpuMsOf(() => parse(text))) <= slowest.ms) return;
    // Timed again, in case that was compiling or collecting garbage. A space keeps a cache from answering.
    const ms = Math.min(await cpuMsOf(() => parse(`${text} `)), await cpuMsOf(() => parse(`${text}  `)));
    if (ms > slowest.ms) slowest = { ms, text };
  });
  const run = await fc.check(property, { numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 });
  console.log(`${name}: ${run.numRuns} inputs, seed ${run.seed}`);
  console.log(`  slowest, ${slowest.ms.toFixed(1)} ms of CPU: ${JSON.stringify(slowest.text.slice(0, 60))}`);
  if (!run.counterexample) continue;
  console.log(JSON.stringify(run.counterexample[0]), run.errorInstance);
  process.exitCode = 1;
}
