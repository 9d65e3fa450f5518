import { LINE_SECRET, percentile } from './load.js';
import { NO_ENCODER, startContinuum } from './processes.js';
import { CONVERSATIONS, type Row, type Setup } from './rounds.js';

/** LINE's acknowledgement: by itself, and while the same process is kept saturated through its other port. */
export async function lineUnderLoad({ load, seconds, newDatabase }: Setup): Promise<Row[]> {
  const database = await newDatabase();
  const bot = await startContinuum(database, {
    ...NO_ENCODER,
    LINE_CHANNEL_SECRET: LINE_SECRET,
    LINE_CHANNEL_ACCESS_TOKEN: 'token',
    LINE_API_BASE_URL: load.serviceUrl,
    LOCAL_PORT: '0',
  });
  const [line = '', teams = ''] = bot.urls;
  await load.pairOwner(teams, database);
  const p99 = async (onTeams: number) => {
    const [{ times }] = await Promise.all([
      load.run([line], { conversations: CONVERSATIONS, seconds: 2 * seconds, channel: 'line' }),
      load.run([teams], { conversations: onTeams, seconds: 2 * seconds }),
    ]);
    return percentile(times, 0.99).toFixed(1);
  };

  await p99(CONVERSATIONS);
  const rows: Row[] = [];
  for (const onTeams of [0, CONVERSATIONS]) {
    const measure = `LINE acknowledgement p99 ms, ${CONVERSATIONS} on LINE and ${onTeams} on Teams`;
    rows.push({ measure, continuum: await p99(onTeams) });
  }
  rows.push({ measure: 'resident MB without the encoder', continuum: bot.residentMegabytes().toFixed(0) });
  await bot.stop();
  return rows;
}
