import { expect } from 'chai';
import sharp from 'sharp';
import { nodesIn, until } from '../stand-ins/channel.js';
import { useStall, wordsOf } from './stall.js';

const PUBLIC = { PUBLIC_URL: 'https://shop.example' };
const YAML = 'promptpay: "0812345678"\ndelivery: { fee: 10 }\nbooking: { seats: 10 }\n';

describe('at home on LINE', () => {
  const openStall = useStall();
  const inGroup = (user: string) => ({ user, group: 'office' });

  it('gives a tap in a group, which names nobody, to whom the button was offered', async () => {
    const stall = await openStall();
    const [nok, pim] = [stall.person('line', inGroup('nok')), stall.person('line', inGroup('pim'))];
    expect(wordsOf(await nok.mention('2 roti'))).to.contain('mention me');
    const confirm = nok.button(/confirm/i);
    await pim.mention('1 longan juice');
    await nok.send(stall.line.tap(inGroup('nok'), confirm));
    expect(await stall.totals()).to.eql(['placed 50']);
  });

  it('greets a group that it joins', async () => {
    const stall = await openStall();
    const seen = await stall.person('line', inGroup('nok')).send(stall.line.event({ group: 'office' }, 'join'));
    expect(wordsOf(seen)).to.contain('Roti Corner').and.to.contain('mention me');
  });

  it('marks as read what it answers, and leaves a held chat unread', async () => {
    const stall = await openStall();
    const [owner, nok] = [await stall.owner('msteams'), stall.person('line', 'nok')];
    const hello = stall.line.text('nok', 'hello');
    await nok.send(hello);
    await until('the mark', () => stall.line.callsTo('read').length > 0);
    await owner.say('/hold');
    await nok.say('are you there?');
    expect(stall.line.callsTo('read').map(({ body }) => body.markAsReadToken)).to.eql([hello.message.markAsReadToken]);
  });

  it('books the time that was picked', async () => {
    const stall = await openStall({ yaml: YAML });
    const nok = stall.person('line', 'nok');
    await nok.say('I would like to book a table for 3');
    const picked = stall.line.tap('nok', nok.button(/pick a time/i), { datetime: '2027-01-09T18:30' });
    expect(wordsOf(await nok.send(picked))).to.match(/3 people.*9 Jan.*18:30/s);
  });

  it('offers a pin for the address, the id to copy and the slip, and gives the owner the map', async () => {
    const stall = await openStall({ yaml: YAML });
    const [owner, nok] = [await stall.owner('line'), stall.person('line', 'nok')];
    await nok.say('2 roti, delivery please');
    expect(nok.button(/location/i).action.type).to.equal('location');
    await nok.send(stall.line.message('nok', { type: 'location', latitude: 13.75, longitude: 100.5 }));
    await nok.say('yes');
    expect(nok.button(/copy/i).action).to.include({ type: 'clipboard', clipboardText: '0812345678' });
    expect(nok.button(/slip/i).action.type).to.equal('cameraRoll');
    expect(owner.button(/map/i).action).to.include({ type: 'uri', uri: 'https://maps.google.com/?q=13.75,100.5' });
  });

  it("takes a button of the shop's own rich menu as its words", async () => {
    const stall = await openStall();
    const tap = stall.line.event('nok', 'postback', { postback: { data: 'menu' } });
    expect(wordsOf(await stall.person('line', 'nok').send(tap))).to.contain('Longan juice');
  });

  it("opens the desk in the phone's own browser", async () => {
    const owner = await (await openStall({ env: PUBLIC })).owner('line');
    await owner.say('/desk');
    expect(owner.button(/open the desk/i).action.uri).to.match(/\/desk\/sign-in\?openExternalBrowser=1#./);
  });
});

describe('at home on Teams', () => {
  const openStall = useStall();

  it('greets whoever installs it', async () => {
    const stall = await openStall();
    const install = stall.msteams.activity('nok', { type: 'installationUpdate', action: 'add' });
    expect(wordsOf(await stall.person('msteams', 'nok').send(install))).to.contain('Roti Corner');
  });

  it('makes the desk link a button', async () => {
    const owner = await (await openStall({ env: PUBLIC })).owner('msteams');
    await owner.say('/desk');
    const { type, url } = owner.button(/open the desk/i).action;
    expect([type, url.split('#')[0]]).to.eql(['Action.OpenUrl', 'https://shop.example/desk/sign-in']);
  });

  for (const status of [412, 429]) {
    it(`sends an alert again after a ${status} that names no wait`, async () => {
      const stall = await openStall();
      const [owner, nok] = [await stall.owner('msteams'), stall.person('line', 'nok')];
      await nok.say('2 roti');
      stall.msteams.fail({ status });
      await nok.say('yes');
      expect(wordsOf(owner.seen())).to.contain('2 × Roti');
    });
  }

  it('answers a tap while its reply is still being retried, and the reply arrives once', async () => {
    const stall = await openStall();
    const nok = stall.person('msteams', 'nok');
    await nok.say('2 roti');
    const known = nok.seen().length;
    stall.msteams.fail({ status: 429, headers: { 'retry-after': '6' } });
    const { status, body } = await stall.msteams.post(stall.msteams.tap('nok', nok.button(/confirm/i)));
    expect([status, body.value, nok.seen().length]).to.eql([200, '✓', known]);
    await stall.bot().idle();
    await nok.say('thanks');
    expect(wordsOf(nok.seen()).match(/#1/g)).to.have.length(1);
  });

  it('shows a slip at a size that a card takes, and lets it be opened', async () => {
    const stall = await openStall({ env: PUBLIC });
    const [owner, nok] = [await stall.owner('msteams'), stall.person('line', 'nok')];
    const photo = stall.line.message('nok', { type: 'image' });
    const blank = sharp({ create: { width: 900, height: 2000, channels: 3, background: 'white' } });
    stall.line.contents.set(photo.message.id, await blank.jpeg().toBuffer());
    await nok.send(photo);
    const image = await until('the slip', () => nodesIn(owner.seen()).find(({ type }) => type === 'Image'));
    const served = await fetch(stall.bot().url + new URL(image.url).pathname);
    expect((await sharp(await served.arrayBuffer()).metadata()).height).to.equal(1024);
    expect(image.msTeams).to.eql({ allowExpand: true });
  });
});
