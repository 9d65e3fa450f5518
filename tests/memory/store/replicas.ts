import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Rehearsal, type RehearsalOptions } from '../../../bot/replay/rehearsal.js';
import type { Inbound } from '../../../memory/messages.js';
import { TABLE_NAMES } from '../../../memory/store/entities.js';
import type { Rows, TableName } from '../../../memory/store/rows.js';
import type { Store } from '../../../memory/store/store.js';
import { inspectShop } from '../../../shop/load.js';
import { defineTool } from '../../../shop/tool.js';
import { DATABASES, type TestDatabase } from '../../support/databases.js';
import { MONDAY, shopFolder } from '../../support/running-bot.js';

export const BAKERY = {
  'shop.yaml': `name: Test Bakery
languages: [en, th]
timezone: Asia/Bangkok
delivery: { fee: 20 }
booking: { seats: 6, minutes: 60 }
mandate: { order: auto, booking: auto, cancel: auto, tools: { stamps: auto } }`,
  'menu.csv':
    'id,name,price,options,allergens,stock\nbagel,Bagel,40,,none,\nbrownie,Brownie,50,,none,1\nlatte,Latte,60,heat,milk,',
  'options.csv': 'group,id,name,choose\nheat,hot,Hot,one\nheat,iced,Iced,one',
};

export const POISON = 'check my stamp card';

/** A host's tool with a bug: every message that asks for it throws, with the customer's words in the error. */
export const brokenTool = defineTool({
  name: 'stamps',
  fingerprint: '1',
  phrases: [POISON, 'how many stamps are on my stamp card'],
  input: z.string(),
  read(trigger) {
    throw new Error(`Cannot read ${JSON.stringify(trigger)}`);
  },
  run: async () => ({}),
});

export type Replica = Awaited<ReturnType<typeof startReplica>>;

export async function startReplica(url: string, options: Partial<RehearsalOptions> = {}) {
  const shop = (await inspectShop(shopFolder(BAKERY))).shop!;
  const rehearsal = await Rehearsal.start({ shop, now: MONDAY, database: url, ...options });
  const { engine } = rehearsal;
  const say = (from: string, text: string, more?: Partial<Inbound>) =>
    rehearsal.send(from, { kind: 'text', text }, { eventId: randomUUID(), ...more });
  return {
    rehearsal,
    engine,
    store: engine.store,
    say,
    rows: <Table extends TableName>(table: Table, clause = ''): Promise<Rows[Table][]> =>
      engine.store.read((sql) => sql.all(table, clause)),
    run: (statement: string) => engine.store.database.write((sql) => sql.run(statement)),
    async order(from: string, text: string) {
      await say(from, text);
      await say(from, 'yes');
    },
  };
}

export function inbound(sender: string, text: string, more: Partial<Inbound> = {}): Inbound {
  const envelope = { channel: 'replay', conversation: sender, sender, group: false, addressed: true };
  return { ...envelope, eventId: randomUUID(), content: { kind: 'text', text }, route: { to: sender }, ...more };
}

/** Every row of every table, in the order of its key. */
export async function everything(store: Store) {
  const tables = TABLE_NAMES.map(async (name) => [name, await store.read((sql) => sql.all(name, 'ORDER BY 1'))]);
  return Object.fromEntries(await Promise.all(tables)) as { [Table in TableName]: Rows[Table][] };
}

export interface Site {
  readonly name: string;
  /** Of a database that is empty at the start of each test. */
  readonly url: string;
  /** The engine on that database. It is closed after the test. */
  start(options?: Partial<RehearsalOptions>): Promise<Replica>;
}

/** Describes the same tests once for each kind of database. */
export function onEachDatabase(title: string, define: (site: Site) => void) {
  for (const { name, create } of DATABASES) {
    describe(`${title}, on ${name}`, () => {
      let database: TestDatabase;
      const replicas: Replica[] = [];
      beforeEach(async () => (database = await create()));
      afterEach(async () => {
        await Promise.all(replicas.splice(0).map(({ rehearsal }) => rehearsal.close()));
        await database.drop();
      });
      define({
        name,
        get url() {
          return database.url;
        },
        async start(options) {
          const replica = await startReplica(database.url, options);
          replicas.push(replica);
          return replica;
        },
      });
    });
  }
}
