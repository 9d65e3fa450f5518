import { randomBytes } from 'node:crypto';
import { expect } from 'chai';
import sharp from 'sharp';
import { LineChannel } from '../../adapters/line/channel.js';
import { until } from '../stand-ins/channel.js';
import { useStall, wordsOf } from './stall.js';

const EMERGENCY = 'my daughter has stopped breathing';

/** Work that ends only when the test lets it, so that no test depends on how long anything takes. */
function stalled<T>(result: T) {
  const state = { calls: 0, finish: () => {} };
  const finished = new Promise<T>((resolve) => (state.finish = () => resolve(result)));
  return Object.assign(state, { run: () => (state.calls++, finished) });
}

describe('an emergency waits behind nothing', () => {
  const openStall = useStall();
  const { fetchImage } = LineChannel.prototype;
  afterEach(() => void (LineChannel.prototype.fetchImage = fetchImage));
  const advice = (stall, chat = 'nok') => until('the advice', () => wordsOf(stall.line.seenIn(chat)).includes('1669'));

  it('not behind an album, which holds up no other words either, and still reaches the owner', async () => {
    const stall = await openStall();
    const owner = await stall.owner('msteams');
    const grain = await sharp(randomBytes(300 * 300), { raw: { width: 300, height: 300, channels: 1 } })
      .jpeg()
      .toBuffer();
    const download = stalled(grain);
    LineChannel.prototype.fetchImage = download.run;
    await stall.line.post(...['1', '2', '3', '4'].map((id) => stall.line.message('nok', { type: 'image', id })));
    await until('the first download', () => download.calls);

    await stall.line.post(stall.line.text('nok', '2 roti'));
    await until('the summary', () => wordsOf(stall.line.seenIn('nok')).includes('Total'));
    await stall.line.post(stall.line.text('nok', EMERGENCY));
    await advice(stall);
    await until('the alarm', () => wordsOf(owner.seen()).includes('EMERGENCY'));

    download.finish();
    await stall.bot().idle();
    expect(download.calls).to.equal(4);
    expect(wordsOf(owner.seen()).match(/photo/g)).to.have.length(4);
  });

  it('not behind a model that is slow to answer, whose message is answered afterwards', async () => {
    const call = stalled({ kind: 'failed', reason: 'timeout' } as const);
    const stall = await openStall({ llm: { offers: () => true, complete: call.run } });
    const owner = await stall.owner('msteams');
    await stall.line.post(stall.line.text('nok', 'zorblat quinx vremp?'));
    await until('the call', () => call.calls);

    await stall.line.post(stall.line.text('nok', EMERGENCY));
    await advice(stall);

    call.finish();
    await stall.bot().idle();
    expect(wordsOf(stall.line.seenIn('nok')).match(/1669/g)).to.have.length(1);
    expect(wordsOf(owner.seen()).match(/zorblat/g)).to.have.length(1);
  });

  it('not behind the time that a burst is given to settle', async () => {
    const stall = await openStall();
    const { inbox } = stall.bot().engine;
    await stall.line.post(stall.line.text('nok', EMERGENCY));
    const [thread] = await stall.bot().engine.store.database.read((sql) => sql.all('thread', ''));
    expect(inbox.isSettling(thread!.id)).to.equal(false);
    await advice(stall);
  });

  it("not behind its sender's own flood", async () => {
    const stall = await openStall({ env: { MESSAGES_PER_MINUTE: '2' } });
    for (let sent = 0; sent < 25; sent++) await stall.line.post(stall.line.text('nok', `hello ${sent}`));
    expect(await stall.line.post(stall.line.text('nok', EMERGENCY))).to.equal(200);
    await advice(stall);
  });

  for (const [channel, repeats] of [
    ['line', 80],
    ['msteams', 700],
  ] as const) {
    it(`and is found in the middle of the longest message on ${channel}, and shown to the owner`, async () => {
      const stall = await openStall();
      const owner = await stall.owner('emulator');
      const story = 'Then we went on to the market. '.repeat(repeats);
      const seen = await stall.person(channel, 'nok').say(`${story}Now ${EMERGENCY}. ${story}`);
      expect(wordsOf(seen)).to.include('1669');
      expect(wordsOf(owner.seen())).to.include(EMERGENCY);
    });
  }
});
