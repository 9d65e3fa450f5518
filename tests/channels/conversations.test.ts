import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { DATABASES, type TestDatabase } from '../support/databases.js';
import { CHANNELS, useStall, wordsOf } from './stall.js';

for (const channel of CHANNELS) {
  describe(`conversations on ${channel}`, () => {
    const openStall = useStall();
    const inGroup = (user: string) => ({ user, group: 'office' });

    it('takes a Thai order with a typed yes, and spends no push', async () => {
      const stall = await openStall();
      const nok = stall.person(channel, 'nok');
      expect(wordsOf(await nok.say('ขอน้ำลำไย 2 กับโรตี 1 ค่ะ')))
        .to.include('น้ำลำไย')
        .and.include('โรตี')
        .and.include('85');
      expect(await stall.totals()).to.be.empty;
      expect(wordsOf(await nok.say('ตกลงค่ะ'))).to.match(/#1[^]*85/);
      expect(await stall.totals()).to.deep.equal(['placed 85']);
      expect(stall.line.usage).to.equal(0);
    });

    it('takes an order by buttons, the fifth choice included', async () => {
      const stall = await openStall();
      const nok = stall.person(channel, 'nok');
      await nok.say('2 pancakes please');
      expect(wordsOf(await nok.tap(/Cheese/))).to.match(/Total\s.*100/);
      await nok.tap(/Confirm/);
      expect(await stall.totals()).to.deep.equal(['placed 100']);
    });

    it('shows the menu with its prices', async () => {
      const stall = await openStall();
      const menu = wordsOf(await stall.person(channel, 'nok').say('menu'));
      expect(menu)
        .to.match(/Roti\s.*25/)
        .and.match(/Longan juice\s.*30/);
    });

    it('orders nothing from an outdated button', async () => {
      const stall = await openStall();
      const nok = stall.person(channel, 'nok');
      await nok.say('1 roti');
      const outdated = nok.button(/Confirm/);
      await nok.say('add 1 longan juice');
      expect(wordsOf(await nok.send(stall[channel].tap('nok', outdated)))).to.include('55');
      expect(await stall.totals()).to.be.empty;
    });

    it('answers a redelivered message once (P4)', async () => {
      const stall = await openStall();
      const [nok, message] = [stall.person(channel, 'nok'), stall[channel].text('nok', '2 roti')];
      expect(await nok.send(message)).not.to.be.empty;
      expect(await nok.send(message)).to.be.empty;
      await nok.say('yes');
      expect(await stall.totals()).to.deep.equal(['placed 50']);
    });

    for (const ownersChannel of ['line', 'msteams'] as const) {
      it(`asks an owner on ${ownersChannel} about a large order, and brings back the answer`, async () => {
        const stall = await openStall();
        const [owner, nok] = [await stall.owner(ownersChannel), stall.person(channel, 'nok')];
        await nok.say('16 roti');
        await nok.tap(/Confirm/);
        expect(await stall.totals()).to.deep.equal(['awaiting_owner 400']);
        const known = nok.seen().length;
        await owner.tap(/Approve/);
        expect(await stall.totals()).to.deep.equal(['placed 400']);
        expect(wordsOf(nok.seen().slice(known))).to.include('#1');
      });
    }

    it("relays a customer's words to an owner on Teams as they were typed, and the reply back (P3)", async () => {
      const stall = await openStall();
      const [owner, nok] = [await stall.owner('msteams'), stall.person(channel, 'nok')];
      await nok.say('I want to talk to a person');
      const words = '**Lost** my [umbrella](https://shop.example) <b>here</b>';
      await nok.say(words);
      expect(wordsOf(owner.seen())).to.include(words);
      await owner.say('/reply It is behind the counter');
      expect(nok.seen().at(-1)!.text).to.include('It is behind the counter');
    });

    it('speaks in a group only when mentioned, and keeps a draft for each sender', async () => {
      const stall = await openStall();
      const [nok, pim] = [stall.person(channel, inGroup('nok')), stall.person(channel, inGroup('pim'))];
      expect(await nok.say('4 roti for lunch, anyone?')).to.be.empty;
      await nok.mention('2 roti');
      // LINE does not say who tapped.
      if (channel !== 'line') await pim.tap(/Confirm/);
      await pim.mention('yes');
      expect(await stall.totals()).to.be.empty;
      await pim.mention('1 longan juice');
      await nok.mention('yes');
      await pim.tap(/Confirm/);
      expect(await stall.totals()).to.deep.equal(['placed 50', 'placed 30']);
    });

    it('shows nothing personal in a group (P11)', async () => {
      const stall = await openStall({ yaml: 'delivery: { fee: 10 }' });
      const [alone, withOthers] = [stall.person(channel, 'nok'), stall.person(channel, inGroup('nok'))];
      for (const text of ['I am allergic to egg', '2 roti, deliver to 88 Nimman Road', 'yes']) await alone.say(text);
      expect(wordsOf(await alone.say('my data')))
        .to.include('Nimman')
        .and.include('egg');
      for (const text of ['my data', '1 roti, delivery please']) expect(await withOthers.mention(text)).not.to.be.empty;
      expect(JSON.stringify(withOthers.seen())).not.to.match(/Nimman|egg/);
    });

    it('follows an edit of the message that made the draft', async () => {
      const stall = await openStall();
      const nok = stall.person(channel, inGroup('nok'));
      const [first, edited] = ['2 roti', '4 roti'].map((text) => stall[channel].mention(inGroup('nok'), text));
      await nok.send(first);
      await nok.send(
        channel === 'line'
          ? { ...edited, type: 'messageEdited', message: { ...edited.message, id: first.message.id } }
          : { ...edited, type: 'messageUpdate', id: first.id },
      );
      await nok.tap(/Confirm/);
      expect(await stall.totals()).to.deep.equal(['placed 100']);
    });

    it('removes its copy of a message that was taken back, in silence', async () => {
      const stall = await openStall();
      await stall.owner('msteams');
      const folder = dirname(stall.bot().env.DATABASE_URL.replace('sqlite:', ''));
      const isOnDisk = () => readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes('xylophone'));
      const [nok, message] = [
        stall.person(channel, 'nok'),
        stall[channel].text('nok', 'did I leave my xylophone there'),
      ];
      await nok.send(message);
      expect(isOnDisk()).to.equal(true);
      const takenBack =
        channel === 'line'
          ? stall.line.event('nok', 'unsend', { unsend: { messageId: message.message.id } })
          : stall[channel].activity('nok', { type: 'messageDelete', id: message.id });
      expect(await nok.send(takenBack)).to.be.empty;
      expect(isOnDisk()).to.equal(false);
    });
  });
}

describe('the channels together', () => {
  const openStall = useStall();
  const databases: TestDatabase[] = [];
  after(() => Promise.all(databases.map((database) => database.drop())));

  for (const { name, create } of DATABASES) {
    it(`keep an order from each across a restart, on ${name}`, async () => {
      const database = await create();
      databases.push(database);
      const stall = await openStall({ env: { DATABASE_URL: database.url } });
      const [nok, sam] = [stall.person('line', 'nok'), stall.person('emulator', 'sam')];
      expect(wordsOf(await nok.say('เอาโรตี 2 น้ำลำไย 1 ค่ะ'))).to.include('80');
      await nok.say('ยืนยัน');
      expect(wordsOf(await sam.say('three roti please'))).to.include('75');
      await sam.say('yes');
      await stall.restart();
      expect(await stall.totals()).to.deep.equal(['placed 80', 'placed 75']);
    });
  }

  it('show the ten verdicts in the Emulator alone (P1)', async () => {
    const stall = await openStall();
    for (const channel of CHANNELS) await stall.person(channel, 'nok').say('hello');
    const gates = 'admission identity thread clarity safety memory constraint consent budget route';
    expect(stall.emulator.traces.map(({ name }) => name).join(' ')).to.equal(gates);
    expect(stall.msteams.calls).to.have.length(1);
  });

  it('let a local test client, which is a page on another port, draw the payment code', async () => {
    const stall = await openStall({ yaml: 'promptpay: "0800000000"' });
    const nok = stall.person('msteams', 'nok');
    await nok.say('2 roti');
    const [image] = (await nok.say('yes')).flatMap(({ images }) => images);
    expect((await fetch(image!)).status).to.equal(200);
    const headers = { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'image' };
    expect((await fetch(image!, { headers })).status, 'from a page').to.equal(200);
  });
});
