import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Store } from '../../memory/store/store.js';
import { CustomerMemories } from '../../memory/tiers/customer-memories.js';
import { habitsOf } from '../../memory/tiers/filling.js';
import { outlookOf } from '../../memory/tiers/outlook.js';
import type { Shop } from '../../shop/shop.js';
import { Dice } from './dice.js';

const PER_CUSTOMER = 10;
const ROUNDS = 2000;
/** Each memory has these, so that every group has a history over three items. */
const CHOICES = ['latte', 'mocha', 'cocoa'].flatMap((item) => [0, 1, 2].map((at) => ({ at, item, how: 'chose' })));

/** Milliseconds for what a turn does to recall: read one customer's rows from a SQLite file, and weigh them. */
export async function timeRecall(shop: Shop, memories: number): Promise<Record<'median' | 'p95' | 'cpu', number>> {
  const folder = await mkdtemp(join(tmpdir(), 'continuum-recall-'));
  const store = await Store.open(`sqlite:${join(folder, 'recall.db')}`);
  try {
    const customers = memories / PER_CUSTOMER;
    const subjects = JSON.stringify([...shop.options.keys()].map((id) => `option:${id}`));
    // One customer's rows lie far apart, as they do when they are learnt over months.
    await store.database.write((sql) =>
      sql.run(
        `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${memories})
        INSERT INTO continuum_memory (id, personId, subject, polarity, tier, positive, negative, unopposed, streak,
          streakSince, judged, strength, trusted, tools, usedAt, createdAt, answers, choices)
        SELECT printf('m%022d', i), printf('p%022d', i % ${customers}), ? ->> (i / ${customers}), 'prefer', 'L2',
          3, 0, 0, 3, 0, 0.5, 0, 1, '{}', 0, 0, 0, ? FROM n`,
        subjects,
        JSON.stringify(CHOICES),
      ),
    );
    const outlook = outlookOf(shop, { judges: {}, tools: new Map() }, 0);
    const dice = new Dice(1);
    const times: number[] = [];
    const started = process.cpuUsage();
    for (let round = 0; round < ROUNDS; round++) {
      const id = `p${String(Math.floor(dice.next() * customers)).padStart(22, '0')}`;
      const start = performance.now();
      const rows = await store.read((db) => db.memories.of(id));
      habitsOf(new CustomerMemories(id, rows, shop, outlook), shop, { item: 'latte', quantity: 1, options: [] });
      times.push(performance.now() - start);
      if (rows.length === 0) throw new Error('Nothing was recalled.');
    }
    const { user, system } = process.cpuUsage(started);
    times.sort((a, b) => a - b);
    return { median: times[ROUNDS / 2]!, p95: times[ROUNDS * 0.95]!, cpu: (user + system) / 1000 / ROUNDS };
  } finally {
    await store.close();
    await rm(folder, { recursive: true });
  }
}
