// How often a model is called, and how much it is sent: npx tsx bench/models.ts SHOP-FOLDER...
// It plays each folder's *.jsonl scripts against a stand-in that always answers "ask the owner".
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { modelsFrom } from '../bot/models.js';
import { OWNER, Rehearsal } from '../bot/replay/rehearsal.js';
import { play } from '../bot/replay/script.js';
import { loadShop } from '../shop/load.js';
import { enlarged } from '../tests/models/large-shop.js';
import { OpenAiStandIn, type ModelCall } from '../tests/stand-ins/openai.js';
import { SILENT } from '../turn/log.js';

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error('Name at least one shop folder that holds *.jsonl scripts.');

const standIn = await OpenAiStandIn.start();
const models = await modelsFrom(standIn.env, { log: SILENT, clock: Date.now });

function sizes(calls: readonly ModelCall[]) {
  const bytes = calls.map((call) => call.bytes).sort((a, b) => a - b);
  return calls.length > 0 ? `${bytes[bytes.length >> 1]} / ${bytes.at(-1)} (${calls.length} calls)` : 'no calls';
}

async function measure(folder: string) {
  const shop = await loadShop(folder);
  const scripts = (await readdir(folder)).filter((name) => name.endsWith('.jsonl'));
  const asked: string[] = [];
  let messages = 0;
  for (const script of scripts) {
    for await (const { step, from, result } of play(join(folder, script), { shop, ...models })) {
      if (from !== OWNER && (step.text ?? step.tap ?? step.sticker ?? step.image ?? step.location)) messages++;
      if (result.llmCalls > 0) asked.push(step.text ?? '');
    }
  }
  if (messages === 0) throw new Error(`${folder} has no customer messages in *.jsonl scripts.`);
  const calls = standIn.calls.splice(0);

  const large = await Rehearsal.start({ shop: enlarged(shop), now: Date.now(), ...models });
  for (const [customer, text] of asked.entries()) await large.send(String(customer), { kind: 'text', text });
  await large.close();

  const per100 = (amount: number) => (100 * amount) / messages;
  return {
    messages,
    'cause a call': `${per100(asked.length).toFixed(1)}%`,
    'calls per 100': Number(per100(calls.length).toFixed(1)),
    'bytes per 100': Math.round(per100(calls.reduce((sum, { bytes }) => sum + bytes, 0))),
    'request bytes, median / largest': sizes(calls),
    'with 500 items': sizes(standIn.calls.splice(0)),
  };
}

try {
  const rows: Record<string, object> = {};
  for (const folder of folders) rows[folder] = await measure(folder);
  console.table(rows);
  console.log('Bytes are whole request bodies, schema included. No live model was measured.');
} finally {
  await standIn.close();
}
