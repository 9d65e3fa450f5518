// Turns per second of one and of two replicas on one MySQL, in interleaved rounds, with no sticky routing:
//   npm run build && TEST_MYSQL_URL=mysql://root@127.0.0.1:3306 npx tsx bench/faults-replicas.ts
// The load, the replicas and MySQL share this machine, so a second replica helps only where there are spare cores.
import { Fleet } from '../tests/faults/fleet.js';
import { BAKERY } from '../tests/memory/store/replicas.js';
import { post } from '../tests/operations/activities.js';
import { DATABASES } from '../tests/support/databases.js';
import { shopFolder } from '../tests/support/running-bot.js';

const CONVERSATIONS = 64;
const ROUNDS = 3;
const SCRIPT = ['hello', 'a latte', 'iced', 'add a bagel', 'yes', 'how much is a bagel', 'thanks'];

const database = await DATABASES.find(({ name }) => name === 'MySQL')?.create();
if (!database) throw new Error('Set TEST_MYSQL_URL.');
const fleet = new Fleet(shopFolder(BAKERY), { DATABASE_URL: database.url });
let customers = 0;

async function turnsPerSecond(urls: readonly string[]) {
  const start = performance.now();
  let answered = 0;
  const conversations = Array.from({ length: CONVERSATIONS }, async (_, seat) => {
    for (let visit = 0; visit < 2; visit++) {
      const from = `U${customers++}`;
      for (const [step, text] of SCRIPT.entries()) {
        const { status } = await post(urls[(seat + step) % urls.length]!, from, text);
        if (status === 200) answered++;
      }
    }
  });
  await Promise.all(conversations);
  return Math.round((answered * 1000) / (performance.now() - start));
}

try {
  const urls = (await Promise.all([fleet.add(), fleet.add()])).map(({ url }) => url);
  await turnsPerSecond(urls);
  for (let round = 1; round <= ROUNDS; round++) {
    const [one, two] = [await turnsPerSecond(urls.slice(1)), await turnsPerSecond(urls)];
    console.log(`Round ${round}: one replica ${one} turns/s, two ${two} turns/s (${(two / one).toFixed(2)}×)`);
  }
} finally {
  fleet.close();
  await database.drop();
}
