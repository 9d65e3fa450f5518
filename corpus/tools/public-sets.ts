// Turns public data sets that people wrote into a shop and scripts for `npm run measure`. Nothing learns from them.
//
//   npx tsx corpus/tools/public-sets.ts clinc150 data_full.json FOLDER
//   npx tsx corpus/tools/public-sets.ts wisesight valid.jsonl FOLDER
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { seededShuffle } from '../../judge/classifier/shuffle.js';
import { loadShop } from '../../shop/load.js';
import type { LabelledStep } from './scripts.js';

interface Labelled {
  readonly text: string;
  /** Null for a question that is out of scope. */
  readonly label: string | null;
}

const DESK = { rows: 30, questionsARow: 2 };
/** These ask no question, or ask for what the bot does by itself, so no owner would give them a row. */
const NOT_FOR_A_ROW =
  /^(?:yes|no|maybe|greeting|goodbye|thank_you|cancel|repeat|order|order_status|\w+_reservations?)$/;
const POSTS = 800;
const SHOP_FOR_POSTS = 'examples/kitchen';
const OPEN = '2027-01-05T12:30:00+07:00';

const shuffle = seededShuffle();
const [set, file, folder] = process.argv.slice(2);
const write = set === 'clinc150' ? writeHelpDesks : set === 'wisesight' ? writePosts : undefined;
if (!write || !file || !folder) throw new Error('Give clinc150 or wisesight, its file, and a folder to write.');
await write(readFileSync(file, 'utf8'), folder);
console.log(`Now run: npm run measure -- ${folder}`);

/** Each intent is a row of one desk, with two of its questions. Its others are asked, and so are those out of scope. */
function writeHelpDesks(source: string, to: string): void {
  const all = clincRows(source);
  const textsOf = (wanted: string | null): string[] => all.flatMap(({ text, label }) => (label === wanted ? text : []));
  const intents = shuffle(
    [...new Set(all.flatMap(({ label }) => label ?? []))].filter((one) => !NOT_FOR_A_ROW.test(one)).sort(),
  );
  for (let desk = 1; intents.length >= DESK.rows; desk++) {
    const shop = join(to, `desk-${desk}`);
    // The answer is a number, so that it gives the matcher no hint.
    const rows = intents.splice(0, DESK.rows).map((id, at) => {
      const asked = shuffle(textsOf(id));
      return { id, questions: asked.splice(0, DESK.questionsARow).join('|'), answer: `[answer ${at + 1}]`, asked };
    });
    mkdirSync(shop, { recursive: true });
    writeFileSync(join(shop, 'shop.yaml'), 'name: Help Desk\nlanguages: [en]\n');
    writeFileSync(join(shop, 'faq.csv'), stringify(rows, { header: true, columns: ['id', 'questions', 'answer'] }));
    writeScript(
      join(shop, 'answered.jsonl'),
      rows.flatMap(({ asked, answer }) => asked.map((text) => ({ text, expect: { says: [answer] } }))),
    );
    writeScript(
      join(shop, 'unanswered.jsonl'),
      textsOf(null).map((text) => ({ text, expect: { never: ['[answer '] } })),
    );
  }
}

/** The validation split of the published file, or JSON Lines of `text` and `label`. */
function clincRows(source: string): Labelled[] {
  if (/^\s*\{\s*"text"/.test(source)) return linesOf<Labelled>(source);
  const { val, oos_val: outOfScope } = JSON.parse(source) as Record<'val' | 'oos_val', [string, string][]>;
  return [...val.map(([text, label]) => ({ text, label })), ...outOfScope.map(([text]) => ({ text, label: null }))];
}

/** Posts from social media, sent to a kitchen. None should start an order or draw an answer from its FAQ. */
async function writePosts(source: string, to: string): Promise<void> {
  const posts = linesOf<{ text?: string; texts?: string }>(source).map(({ text, texts }) => text ?? texts ?? '');
  cpSync(SHOP_FOR_POSTS, to, { recursive: true });
  const never = [...(await loadShop(to)).faqs.values()].flatMap(({ answer, answerEn }) => [answer, answerEn ?? answer]);
  const sample = shuffle(posts.filter((text) => text.trim())).slice(0, POSTS);
  writeScript(
    join(to, 'strays.jsonl'),
    sample.map((text) => ({ text, expect: { draft: null, never } })),
  );
}

function linesOf<Row>(source: string): Row[] {
  return source.split('\n').flatMap((line) => (line.trim() ? (JSON.parse(line) as Row) : []));
}

function writeScript(path: string, steps: readonly LabelledStep[]): void {
  const lines = steps.map((step, at) => JSON.stringify({ case: String(at), at: OPEN, from: 'c1', ...step }));
  writeFileSync(path, `${lines.join('\n')}\n`);
}
