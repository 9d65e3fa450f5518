import { digestOf, newId } from '../../memory/ids.js';
import { CHAIN_START, hashOf } from '../../memory/chain.js';
import type { Rows } from '../../memory/store/rows.js';
import { Store } from '../../memory/store/store.js';
import { newThread } from '../../memory/thread.js';
import { emptyDraft } from '../../shop/draft.js';
import { accept, billOf, closeAsServed, newOrder } from '../../shop/order/index.js';

const PARCELS_EACH = 10;
const CUSTOMERS_PER_WRITE = 1000;
const GATES = [
  'admission',
  'identity:customer',
  'thread',
  'clarity:order',
  'safety',
  'memory',
  'constraint:auto',
  'consent:customer',
  'budget:free',
  'route:code',
];

/** Made-up customers, each with ten finished Parcels in a chain that verifies, a finished order and two memories. */
export async function fillStore(url: string, customers: number) {
  const store = await Store.open(url);
  // Recent enough that retention keeps all of it.
  const at = Date.now() - 2 * 86_400_000;
  for (let first = 0; first < customers; first += CUSTOMERS_PER_WRITE) {
    const rows = { person: [], thread: [], parcel: [], record: [], order: [], memory: [] } as {
      [Table in keyof Rows]?: Rows[Table][];
    };
    for (let number = first + 1; number <= Math.min(customers, first + CUSTOMERS_PER_WRITE); number++) {
      const [personId, threadId, userId] = [newId(), newId(), `stored-${number}`];
      const person = { id: personId, lookup: digestOf('msteams', userId), channel: 'msteams', userId, name: userId };
      rows.person!.push({ ...person, secret: newId(), blocked: false, profile: {}, version: 0 });
      let hash = CHAIN_START;
      for (let seq = 1; seq <= PARCELS_EACH; seq++) {
        const id = digestOf(userId, String(seq));
        const detail = { parcel: id, digest: id, gates: GATES, resolvers: ['order'] };
        const record = { threadId, seq, at, kind: 'message', resolver: 'code', llmCalls: 0, microUsd: 0 } as const;
        hash = hashOf({ ...record, detail: JSON.stringify(detail) }, hash);
        rows.record!.push({ ...record, detail, hash });
        rows.parcel!.push({ id, threadId, attempts: 0, createdAt: at });
      }
      const thread = { id: threadId, lookup: digestOf('msteams', userId, userId), personId, channel: 'msteams' };
      rows.thread!.push({
        ...newThread({ ...thread, route: {}, isGroup: false, activeAt: at }),
        headSeq: PARCELS_EACH,
        headHash: hash,
      });

      const lines = [{ item: 'latte', quantity: 2, options: ['iced'], amount: 13_000 }];
      const quote = { ...billOf(lines, []), gaps: [], recalled: [] };
      const order = accept(newOrder({ draft: { ...emptyDraft(threadId), lines }, quote }, at), at);
      const books = { currency: 'THB', timezone: 'Asia/Bangkok', description: '2 × Latte', allergies: [] };
      rows.order!.push({ ...closeAsServed(order, 'cash'), ...books, number, threadId, personId, draftId: threadId });
      const sums = {
        positive: 0.8,
        negative: 0,
        unopposed: 0,
        streak: 1,
        streakSince: at,
        judged: 0.5,
        strength: 0,
        trusted: false,
      };
      for (const subject of ['item:latte', 'option:iced']) {
        rows.memory!.push({
          answers: 0,
          id: newId(),
          personId,
          subject,
          polarity: 'prefer',
          tier: 'L2',
          ...sums,
          tools: {},
          usedAt: at,
          createdAt: at,
        });
      }
    }
    await store.database.write(async (sql) => {
      for (const [table, list] of Object.entries(rows)) await sql.insert(table as keyof Rows, list);
      await sql.upsert('number', [{ value: customers }]);
    });
  }
  await store.close();
}
