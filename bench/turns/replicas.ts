import { setTimeout as sleep } from 'node:timers/promises';
import { benchShop, NO_ENCODER, startContinuum } from './processes.js';
import { compare, CONVERSATIONS, type Row, type Setup } from './rounds.js';

/** Each replica runs for this much of each period, so that it, and not the shared machine, is the limit. */
const [SHARE, PERIOD_MS] = [0.25, 100];

/** Stops and continues the process, as `cpulimit` does. Gives the way to lift the cap. */
function cap(pid: number) {
  let timer: NodeJS.Timeout;
  const resume = () => (process.kill(pid, 'SIGCONT'), (timer = setTimeout(pause, SHARE * PERIOD_MS)));
  const pause = () => (process.kill(pid, 'SIGSTOP'), (timer = setTimeout(resume, (1 - SHARE) * PERIOD_MS)));
  resume();
  return () => (clearTimeout(timer), process.kill(pid, 'SIGCONT'));
}

/** On one MySQL, with no sticky routing. */
export async function twoReplicas({ load, rounds, seconds, isMysql, newDatabase }: Setup): Promise<Row[]> {
  if (!isMysql) return [];
  const [database, shop] = [await newDatabase(), benchShop()];
  const replicas = await Promise.all([1, 2].map(() => startContinuum(database, NO_ENCODER, shop)));
  const urls = replicas.flatMap((replica) => replica.urls);
  const turnsPerSecond = (count: number) => async () =>
    (await load.run(urls.slice(0, count), { conversations: CONVERSATIONS, seconds })).turnsPerSecond;
  await load.pairOwner(urls[0]!, database);
  await load.run(urls, { conversations: CONVERSATIONS, seconds: 3 * seconds });

  const lifts: (() => unknown)[] = [];
  try {
    for (const { pid } of replicas) {
      lifts.push(cap(pid));
      // Out of step, or they would compete for the cores whenever they ran.
      await sleep(PERIOD_MS / replicas.length);
    }
    const measure = `turns/s, two replicas against one, each running ${100 * SHARE}% of the time`;
    return [await compare(measure, rounds, turnsPerSecond(1), turnsPerSecond(2))];
  } finally {
    for (const lift of lifts) lift();
    await Promise.all(replicas.map((replica) => replica.stop()));
  }
}
