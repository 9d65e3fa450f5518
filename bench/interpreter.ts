// Times the interpreter on the customers' messages in each shop folder's scripts, read with no conversation under way.
//
//   npx tsx bench/interpreter.ts FOLDER...
import { TO_STDERR } from '../bot/commands/stderr-log.js';
import { loadedEncoder } from '../bot/encoder.js';
import { casesOf, scriptsIn } from '../corpus/tools/scripts.js';
import { Interpreter } from '../judge/interpreter.js';
import { type Encoder, NO_ENCODER } from '../judge/meaning/encoder.js';
import { loadShop } from '../shop/load.js';
import { vocabularyOf } from '../shop/vocabulary.js';

const ROUNDS = 6;
const situation = { lines: [], now: { date: '2027-01-06', minutes: 9 * 60 } };

const loaded = (await loadedEncoder(process.env, TO_STDERR)) ?? NO_ENCODER;
const encoded = new Set<string>();
let current = '';
const encoder: Encoder = {
  isStandard: loaded.isStandard,
  // `encode` would answer later rounds from its cache.
  encode: (text) => (encoded.add(current), loaded.encodeWhenIdle(text)),
  encodeWhenIdle: (text, options) => loaded.encodeWhenIdle(text, options),
};

const results = [];
for (const folder of process.argv.slice(2)) {
  const interpreter = new Interpreter(vocabularyOf(await loadShop(folder)), [], encoder);
  await interpreter.faqs.encoded();
  const steps = scriptsIn([folder]).flatMap((script) => casesOf(script).map(([first]) => first));
  // Each message's best round, which leaves out warming up and other processes.
  const best = new Map(steps.flatMap((step) => (step?.text && step.from !== 'owner' ? [[step.text, Infinity]] : [])));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [text, least] of best) {
      const start = performance.now();
      current = text;
      await interpreter.understand(text, situation);
      interpreter.danger(text);
      best.set(text, Math.min(least, performance.now() - start));
    }
  }
  const pathOf = (text: string): string =>
    encoded.has(text)
      ? 'with a vector'
      : interpreter.mentions(text).leftoverShare === 0
        ? 'explained in full'
        : 'sure by words';
  for (const path of ['explained in full', 'sure by words', 'with a vector']) {
    const times = [...best].flatMap(([text, time]) => (pathOf(text) === path ? time : [])).sort((a, b) => a - b);
    const at = (share: number): number => Number(times[Math.floor(share * (times.length - 1))]?.toFixed(2));
    results.push({
      folder,
      path,
      messages: times.length,
      'median ms': at(0.5),
      'p95 ms': at(0.95),
      'slowest ms': at(1),
    });
  }
}
console.table(results);
