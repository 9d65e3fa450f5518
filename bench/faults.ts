// The fault harness at full size, on the built code and a real clock:
//   npm run build && npx tsx bench/faults.ts [--seed WORD] [--messages N] [--kills N] [--only SQLite|MySQL]
// For MySQL, FAULTS_MYSQLD names a mysqld that the harness starts, kills and restarts. With TEST_MYSQL_URL in its
// place, only the connections to that server are cut.
import { parseArgs } from 'node:util';
import { runTrial } from '../tests/faults/harness.js';
import { startMysql } from '../tests/faults/mysql.js';
import { DATABASES } from '../tests/support/databases.js';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: 'full' },
    messages: { type: 'string', default: '10000' },
    kills: { type: 'string', default: '50' },
    only: { type: 'string' },
  },
});
const load = { seed: values.seed, messages: Number(values.messages), kills: Number(values.kills) };

for (const name of values.only ? [values.only] : ['SQLite', 'MySQL']) {
  const binary = name === 'MySQL' ? process.env.FAULTS_MYSQLD : undefined;
  const mysql = binary ? await startMysql(binary) : undefined;
  const database = mysql
    ? { url: mysql.url, drop: mysql.kill }
    : await DATABASES.find((one) => one.name === name)?.create();
  if (!database) {
    console.log(`${name} was not run. MySQL needs FAULTS_MYSQLD or TEST_MYSQL_URL.`);
    continue;
  }
  const start = Date.now();
  const replicas = name === 'MySQL' ? 3 : 2;
  const trial = { ...load, url: database.url, mysql, replicas, customersAtOnce: 48, repeats: 2, speed: 1 };
  const { log, ...report } = await runTrial(trial).finally(database.drop);
  const logged: Record<string, number> = {};
  for (const line of log.split('\n').filter((line) => line.startsWith('{') && line.endsWith('}'))) {
    const { msg, reason, code, error } = JSON.parse(line);
    const kind = `${msg}: ${code ?? reason ?? error ?? ''}`;
    logged[kind] = (logged[kind] ?? 0) + 1;
  }
  console.log(name, { seconds: Math.round((Date.now() - start) / 1000), replicas, ...report, logged });
  if (report.violations.length > 0) process.exitCode = 1;
}
