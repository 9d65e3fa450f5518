// Times the interpreter on the customers' messages in each shop folder's scripts, read with no conversation under way.
//
//   npx tsx bench/interpreter.ts FOLDER...
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Interpreter } from '../judge/interpreter.js';
import { loadShop } from '../shop/load.js';
import { vocabularyOf } from '../shop/vocabulary.js';

const ROUNDS = 12;
const situation = { lines: [], now: { date: '2027-01-06', minutes: 9 * 60 } };

function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

async function messagesIn(folder: string): Promise<string[]> {
  const scripts = (await readdir(folder)).filter((name) => name.endsWith('.jsonl'));
  const rows = (await Promise.all(scripts.map((name) => readFile(join(folder, name), 'utf8')))).join('\n').split('\n');
  const steps = rows.filter(Boolean).map((row) => JSON.parse(row) as { from?: string; text?: string });
  return [...new Set(steps.flatMap(({ from, text }) => (text && from !== 'owner' ? text : [])))];
}

const results = [];
for (const folder of process.argv.slice(2)) {
  const vocabulary = vocabularyOf(await loadShop(folder));
  const messages = await messagesIn(folder);
  const before = process.cpuUsage();
  const interpreter = new Interpreter(vocabulary);
  const { user, system } = process.cpuUsage(before);
  const rounds = Array.from({ length: ROUNDS }, () =>
    messages.map((text) => millisecondsOf(() => [interpreter.danger(text), interpreter.understand(text, situation)])),
  );
  // Each message's best round, which leaves out warming up and other processes.
  const times = messages.map((_, at) => Math.min(...rounds.map((round) => round[at]!))).sort((a, b) => a - b);
  const microseconds = (share: number): number => Math.round(1000 * times[Math.floor(share * (times.length - 1))]!);
  results.push({
    folder,
    messages: messages.length,
    'construction, CPU ms': Math.round((user + system) / 1000),
    'median µs': microseconds(0.5),
    'p95 µs': microseconds(0.95),
    'slowest µs': microseconds(1),
  });
}
console.table(results);
