// npm run bench -- [--only stock,line,replicas] [--database SQLite|MySQL] [--rounds N] [--seconds N]
// MySQL joins in when TEST_MYSQL_URL names a server. The load, the bots and the database share this machine.
import { parseArgs } from 'node:util';
import { DATABASES } from '../tests/support/databases.js';
import { besideStockBot } from './turns/beside-stock-bot.js';
import { lineUnderLoad } from './turns/line-under-load.js';
import { startLoad } from './turns/load.js';
import { twoReplicas } from './turns/replicas.js';
import type { Row, Setup } from './turns/rounds.js';

const PARTS = { stock: besideStockBot, line: lineUnderLoad, replicas: twoReplicas };

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: Object.keys(PARTS).join() },
    database: { type: 'string' },
    rounds: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '4' },
  },
});
const load = await startLoad();

for (const { name, create } of DATABASES.filter(({ name }) => name === (values.database ?? name))) {
  const made: Awaited<ReturnType<typeof create>>[] = [];
  const setup: Setup = {
    load,
    rounds: Number(values.rounds),
    seconds: Number(values.seconds),
    isMysql: name === 'MySQL',
    newDatabase: async () => (made.push(await create()), made.at(-1)!.url),
  };
  const rows: Row[] = [];
  for (const [part, measure] of Object.entries(PARTS))
    if (values.only.split(',').includes(part)) rows.push(...(await measure(setup)));
  for (const database of made) await database.drop();
  console.log(name);
  console.table(rows);
}
load.close();
