import { expect } from 'chai';
import { RATE_LIMIT } from '../stand-ins/line.js';
import { useStall, wordsOf } from './stall.js';

describe('the shop on LINE', () => {
  const openStall = useStall();

  it('gives quick successive messages one answer', async () => {
    const { line, bot } = await openStall();
    // However slow the machine, these arrive within the settle time, which `idle` then cuts short.
    Object.assign(bot().engine.inbox['channelOf']('line')!, { settleMs: 600_000 });
    for (const text of ['hello', '2 roti', 'and 1 longan juice']) await line.post(line.text('nok', text));
    await bot().idle();
    expect(wordsOf(line.seenIn('nok'))).to.match(/Total\s.*80/);
    expect([line.callsTo('reply').length, line.callsTo('push').length]).to.deep.equal([1, 0]);
  });

  it('answers by itself once no more messages come', async () => {
    const { line } = await openStall();
    await line.post(line.text('nok', '2 roti'));
    expect(wordsOf(await line.nextIn('nok', 0))).to.match(/Total\s.*50/);
  });

  it('keeps what was not delivered when the reply that carried it fails too', async () => {
    const stall = await openStall({ yaml: 'pushes_per_month: 0' });
    const [owner, nok] = [await stall.owner('msteams'), stall.person('line', 'nok')];
    for (const text of ['2 roti', 'yes']) await nok.say(text);
    await owner.say('/ready');
    stall.line.fail('reply', { status: 400, message: 'Invalid reply token' });
    expect(await nok.say('/pair WRONG')).to.be.empty;
    expect(wordsOf(await nok.say('hello'))).to.include('#1 is ready');
  });

  it('answers each customer in one body apart (P11)', async () => {
    const { line, bot } = await openStall();
    await line.post(line.text('nok', '2 roti'), line.event('pim', 'hologram'), line.text('pim', '1 longan juice'));
    await bot().idle();
    expect(wordsOf(line.seenIn('nok')))
      .to.include('Roti')
      .and.not.include('Longan');
    expect(wordsOf(line.seenIn('pim')))
      .to.include('Longan')
      .and.not.include('Roti');
  });

  it('greets a new friend, answers a sticker and a voice message, and is silent in standby', async () => {
    const { line, person } = await openStall();
    const nok = person('line', 'nok');
    expect(wordsOf(await nok.send(line.event('nok', 'follow')))).to.include('Roti Corner');
    expect(await nok.send(line.message('nok', { type: 'sticker' }))).not.to.be.empty;
    expect(await nok.send(line.message('nok', { type: 'audio' }))).not.to.be.empty;
    expect(await nok.send({ ...line.text('nok', 'menu'), mode: 'standby', replyToken: undefined })).to.be.empty;
    expect(await nok.send(line.event('nok', 'unfollow'))).to.be.empty;
    expect(line.callsTo('push')).to.be.empty;
  });

  it('takes a location pin as the address', async () => {
    const { line, person, bot } = await openStall({ yaml: 'delivery: { fee: 10 }' });
    const nok = person('line', 'nok');
    await nok.say('2 roti, delivery please');
    await nok.send(line.message('nok', { type: 'location', latitude: 18.8, longitude: 98.9, address: '7 Canal Road' }));
    await nok.tap(/Confirm/);
    expect((await bot().orders())[0]!.draft.address).to.include('7 Canal Road');
  });

  it("lets a member whom LINE does name confirm nobody else's draft", async () => {
    const { line, person, totals } = await openStall();
    const nok = person('line', { user: 'nok', group: 'office' });
    await nok.mention('2 roti');
    const postback = { data: nok.button(/Confirm/).action.data };
    expect(await nok.send(line.event({ user: 'pim', group: 'office' }, 'postback', { postback }))).not.to.be.empty;
    expect(await totals()).to.be.empty;
  });

  it('knows which of its messages a customer quotes', async () => {
    const { line, person } = await openStall();
    const nok = person('line', 'nok');
    await nok.say('how much is the longan juice');
    const quotedMessageId = line.seenIn('nok').at(-1)!.id;
    await nok.say('how much is the roti');
    const summary = await nok.send(line.message('nok', { type: 'text', text: 'I will take two', quotedMessageId }));
    expect(wordsOf(summary)).to.include('2 × Longan juice');
  });

  it('sends the payment code as an image that LINE can fetch', async () => {
    const { person, bot } = await openStall({
      yaml: 'promptpay: "0800000000"',
      env: { PUBLIC_URL: 'https://shop.example' },
    });
    const nok = person('line', 'nok');
    await nok.say('2 roti');
    const [image] = (await nok.say('yes')).flatMap(({ images }) => images);
    const response = await fetch(image!.replace('https://shop.example', bot().url));
    expect(response.headers.get('content-type')).to.equal('image/png');
  });

  it('waits out a rate limit and still replies free', async () => {
    const { line, person } = await openStall();
    line.fail('reply', RATE_LIMIT);
    await person('line', 'nok').say('hello');
    expect(line.seenIn('nok').map(({ via }) => via)).to.deep.equal(['reply']);
  });

  it('keeps the last pushes of the month for order outcomes', async () => {
    const stall = await openStall({ yaml: 'pushes_per_month: 5' });
    const [owner, nok, pim] = [await stall.owner('msteams'), stall.person('line', 'nok'), stall.person('line', 'pim')];
    for (const text of ['16 roti', 'yes']) await nok.say(text);
    await pim.say('I want to talk to a person');
    for (let n = 1; n <= 6; n++) await owner.say(`/reply 2 Message ${n}`);
    expect(stall.line.usage).to.equal(4);
    await owner.say('/approve 1');
    expect(stall.line.usage).to.equal(5);
    expect(stall.line.seenIn('nok').at(-1)).to.include({ via: 'push' });
  });

  const dryWells = {
    'the budget is spent': { yaml: 'pushes_per_month: 0', usage: 0, quotaUnknown: false, attempts: 0 },
    "LINE's quota is known to be spent": { yaml: '', usage: 300, quotaUnknown: false, attempts: 0 },
    'LINE answers that its quota is spent': { yaml: '', usage: 300, quotaUnknown: true, attempts: 1 },
  };
  for (const [when, { yaml, usage, quotaUnknown, attempts }] of Object.entries(dryWells)) {
    it(`shows the owner what is undelivered and sends it with the next reply, when ${when}`, async () => {
      const stall = await openStall({ yaml });
      stall.line.usage = usage;
      if (quotaUnknown) stall.line.fail('quota', { status: 500 }, { status: 500 });
      const [owner, nok] = [await stall.owner('msteams'), stall.person('line', 'nok')];
      for (const text of ['2 roti', 'yes']) await nok.say(text);
      await owner.say('/ready 1');
      expect(stall.line.callsTo('push')).to.have.length(attempts);
      expect((await stall.desk()).undelivered.map(({ text }) => text).join()).to.include('#1 is ready');

      expect(wordsOf(await nok.say('menu'))).to.match(/#1 is ready[^]*Longan/);
      expect((await stall.desk()).undelivered).to.be.empty;
      expect(wordsOf(await nok.say('menu'))).not.to.include('is ready');
    });
  }
});
