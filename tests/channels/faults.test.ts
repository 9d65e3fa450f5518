import { randomUUID } from 'node:crypto';
import { expect } from 'chai';
import sharp from 'sharp';
import { until } from '../stand-ins/channel.js';
import { CHANNELS, useStall, wordsOf } from './stall.js';

describe('faults that a channel can cause', () => {
  const openStall = useStall();

  it('a signed body with an escaped emoji is taken, and one changed byte has no effect', async () => {
    const { line, bot } = await openStall();
    const body = JSON.stringify({ events: [line.text('nok', '2 roti FACE')] }).replace('FACE', '\\uD83E\\uDD28');
    expect((await line.postRaw(body.replace('2 roti', '3 roti'), line.sign(body))).status).to.equal(401);
    await bot().idle();
    expect(await bot().engine.store.read((sql) => sql.all('parcel', ''))).to.be.empty;
    expect(line.calls).to.be.empty;

    expect((await line.postRaw(body)).status).to.equal(200);
    await bot().idle();
    expect(wordsOf(line.seenIn('nok'))).to.match(/Total\s.*50/);
  });

  it('a reply token that expires during slow work still gives exactly one answer', async () => {
    const stall = await openStall();
    const photo = sharp({ create: { width: 8, height: 8, channels: 3, background: 'white' } });
    stall.line.contents.set('9', await photo.png().toBuffer());
    const { contents } = stall.line;
    const fetchPhoto = contents.get.bind(contents);
    // Fetching the photo takes over a minute, by the clock that the bot and LINE share.
    contents.get = (id) => (stall.skip(65_000), fetchPhoto(id));
    expect(
      await stall.person('line', 'nok').send(stall.line.message('nok', { type: 'image', id: '9' })),
    ).to.have.length(1);
    await until('the loading animation', () => stall.line.callsTo('loading').length === 1);
    expect(
      stall.line.calls.filter(({ body }) => body?.messages).map(({ endpoint, status }) => `${endpoint} ${status}`),
    ).to.deep.equal(['reply 400', 'push 200']);
    stall.skip(600_000);
    await stall.bot().advance(0);
    expect(stall.line.usage).to.equal(1);
  });

  it('with the quota spent, one reply carries six texts, a card and buttons', async () => {
    const stall = await openStall();
    stall.line.usage = 300;
    const [owner, nok] = [await stall.owner('msteams'), stall.person('line', 'nok')];
    await nok.say('I want to talk to a person');
    for (let n = 1; n <= 6; n++) await owner.say(`/reply Text ${n}`);
    await owner.say('/release');
    const replies = stall.line.callsTo('reply').length;

    const seen = await nok.say('2 roti');
    expect(stall.line.callsTo('reply')).to.have.length(replies + 1);
    expect(wordsOf(seen)).to.match(/Text 1[^]*Text 2[^]*Text 3[^]*Text 4[^]*Text 5[^]*Text 6[^]*Total\s.*50/);
    expect(seen.at(-1)!.buttons.map(({ label }) => label)).to.include('Confirm');
    expect(stall.line.usage).to.equal(300);
  });

  for (const channel of CHANNELS) {
    it(`one Confirm that arrives three times on ${channel}, once with a new id, gives one order and one notice`, async () => {
      const stall = await openStall();
      const [owner, nok] = [await stall.owner('msteams'), stall.person(channel, 'nok')];
      await nok.say('2 roti');
      const [ownerKnew, nokKnew] = [owner.seen().length, nok.seen().length];
      const confirm = stall[channel].tap('nok', nok.button(/Confirm/));
      const renamed = { ...confirm, [channel === 'line' ? 'webhookEventId' : 'id']: randomUUID() };
      await Promise.all([nok.send(confirm), nok.send(confirm)]);
      await nok.send(renamed);
      expect(await stall.totals()).to.deep.equal(['placed 50']);
      expect([owner.seen().length - ownerKnew, nok.seen().length - nokKnew]).to.deep.equal([1, 1]);
    });
  }

  it("a connector that stores a message and answers 502 gives one order, and only the SDK's four attempts", async () => {
    const stall = await openStall();
    const { msteams } = stall;
    const nok = stall.person('msteams', 'nok');
    await nok.say('2 roti');
    msteams.fail(...Array(20).fill({ status: 502, afterStoring: true }));
    const yes = msteams.text('nok', 'yes');
    const first = nok.send(yes);
    // Teams loses patience and sends the activity again.
    await until('the first attempt', () => msteams.calls.length > 1);
    await Promise.all([first, nok.send(yes)]);
    stall.skip(600_000);
    await stall.bot().advance(0);
    expect(await stall.totals()).to.deep.equal(['placed 50']);
    expect(msteams.calls.filter(({ status }) => status === 502)).to.have.length(4);
  });
});
