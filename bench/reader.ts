// Scores the order reader alone on the `orders.jsonl` of each shop folder. With no folder, it times the reader.
//
//   npx tsx bench/reader.ts [--failures] FOLDER...
//   npx tsx bench/reader.ts [--trials 200]
import { parseArgs } from 'node:util';
import { conversationsOf, play, type Played } from './reader/conversations.js';
import { shopIn } from './reader/shops.js';
import { timeReader } from './reader/timing.js';

const BANDS = [0, 0.75, 0.9, 0.97];

async function score(folder: string, showFailures: boolean): Promise<Played[]> {
  const { reader, vocabulary } = await shopIn(folder);
  const played = (await conversationsOf(folder)).map((steps) => play(steps, reader, vocabulary));
  for (const { reads, wanted, got } of showFailures ? played.filter(({ outcome }) => outcome !== 'right') : [])
    console.log(
      `${reads.map(({ text }) => text).join(' ⏎ ')}\n  want ${JSON.stringify(wanted)}\n  got  ${JSON.stringify(got)}`,
    );
  const count = (wanted: Played['outcome']): number => played.filter(({ outcome }) => outcome === wanted).length;
  console.log(
    `${folder}: ${count('right')} of ${played.length} right, ${count('asked')} asked about, ${count('wrong')} silently wrong`,
  );
  return played;
}

/** A conversation is as likely to be right as all of its readings are. */
function reportCalibration(played: readonly Played[]): void {
  const claims = played
    .filter(({ isOpen, reads }) => !isOpen && reads.length > 0)
    .map(({ outcome, reads }) => ({
      isRight: outcome === 'right',
      probability: reads.reduce((all, { reading }) => all * (reading.certainty?.probability ?? 1), 1),
    }));
  for (const [at, least] of BANDS.entries()) {
    const band = claims.filter(({ probability }) => probability >= least && probability < (BANDS[at + 1] ?? Infinity));
    const mean = (values: readonly number[]): string =>
      (values.reduce((sum, value) => sum + value, 0) / band.length).toFixed(3);
    const [claimed, right] = [band.map(({ probability }) => probability), band.map(({ isRight }) => Number(isRight))];
    console.log(`from ${least}: ${band.length} conversations, ${mean(claimed)} claimed, ${mean(right)} right`);
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { failures: { type: 'boolean', default: false }, trials: { type: 'string', default: '200' } },
});
const played: Played[] = [];
for (const folder of positionals) played.push(...(await score(folder, values.failures)));
if (positionals.length > 0) reportCalibration(played);
else await timeReader(Number(values.trials));
