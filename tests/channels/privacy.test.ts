import { randomUUID } from 'node:crypto';
import { expect } from 'chai';
import sharp from 'sharp';
import { post } from '../adapters/web/shop.js';
import { useStall, wordsOf } from './stall.js';

describe('a customer’s data, through real HTTP (P11)', () => {
  const openStall = useStall();

  async function open() {
    const stall = await openStall({ yaml: 'delivery: { fee: 10 }' });
    const everything = async () => {
      const tables = ['person', 'thread', 'order', 'request', 'notice', 'outbox', 'observation'];
      return stall.bot().engine.store.database.read(async (sql) => {
        const rows = [];
        for (const table of tables) rows.push(await sql.query(`SELECT * FROM continuum_${table}`));
        return JSON.stringify(rows);
      });
    };
    return { ...stall, everything, owner: await stall.owner('line'), nok: stall.person('line', 'nok') };
  }

  it('/forget asks first, says what is open, and erases on a yes alone', async () => {
    const { owner, nok, everything } = await open();
    for (const text of ['I am allergic to peanuts', '2 roti, deliver to 7 Canal Road', 'yes']) await nok.say(text);
    await owner.say('/paid 1');
    for (const who of ['nok', '#1']) {
      expect(wordsOf(await owner.say(`/forget ${who}`))).to.match(/#1 2 × Roti.*7 Canal Road.*60.*ALLERGY/);
      await owner.say('wait');
      expect(await everything()).to.include('Canal Road');
    }
    await owner.say('/forget nok');
    expect(wordsOf(await owner.tap(/Yes, erase/))).to.include('has been erased');
    expect(await everything()).not.to.include('Canal Road');
  });

  for (const silence of ['/pause', '/reply 1 Hello']) {
    for (const confirm of ['typed', 'tapped']) {
      it(`shows and erases data after ${silence}, on a ${confirm} yes, and answers nothing else`, async () => {
        const { owner, nok, everything } = await open();
        for (const text of ['2 roti, deliver to 7 Canal Road', 'yes']) await nok.say(text);
        await owner.say(silence);
        expect(wordsOf(await nok.say('my data'))).to.include('Canal Road');
        expect(await nok.say('menu')).to.be.empty;
        expect(wordsOf(await nok.say('erase my data'))).to.include('Go ahead?');
        expect(wordsOf(await (confirm === 'typed' ? nok.say('yes') : nok.tap(/Yes, erase/)))).to.include(
          'has been erased',
        );
        expect(await everything()).not.to.include('Canal Road');
      });
    }
  }

  it('takes the transcript and the slip off the try-it page', async () => {
    const { bot } = await openStall();
    const base = `${bot().localUrl}/try`;
    const headers = { 'x-continuum-page': '1' };
    const send = (customer: string, said: object) => post(`${base}/chats/${customer}`, { id: randomUUID(), said });
    const body = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'white' } })
      .png()
      .toBuffer();
    const upload = await fetch(`${base}/photos`, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'image/png' },
      body,
    });
    const { source } = (await upload.json()) as { source: string };
    for (const customer of ['customer-1', 'customer-2']) await send(customer, { kind: 'text', text: '2 roti' });
    await send('customer-1', { kind: 'image', source });
    for (const text of ['erase my data', 'yes']) await send('customer-1', { kind: 'text', text });
    const transcript = async (customer: string) => (await fetch(`${base}/chats/${customer}`, { headers })).text();
    expect(await transcript('customer-1'))
      .to.include('has been erased')
      .and.not.match(/roti|erase my|"yes"/i);
    expect((await fetch(`${base}/photos/${source}`)).status).to.equal(404);
    expect(await transcript('customer-2')).to.include('2 roti');
  });

  it('follows an unsend that names no user to its author in the group, and to nobody else', async () => {
    const { line, person, everything } = await open();
    const [nok, pim] = ['nok', 'pim'].map((user) => ({ user, group: 'office' }));
    const secret = line.mention(nok!, '2 roti, deliver to 7 Canal Road');
    await person('line', nok!).send(secret);
    await person('line', pim!).mention('1 roti, deliver to 9 Temple Road');
    await person('line', nok!).send(
      line.event({ group: 'office' }, 'unsend', { unsend: { messageId: secret.message.id } }),
    );
    expect(await everything())
      .to.include('Temple Road')
      .and.not.include('Canal Road');
  });

  const addresses = {
    typed: { type: 'text', text: '7 Canal Road' },
    pinned: { type: 'location', latitude: 18.8, longitude: 98.9, address: '7 Canal Road' },
  };
  for (const [how, message] of Object.entries(addresses)) {
    it(`takes an unsent ${how} address off its order, tells both sides, and takes a new one`, async () => {
      const { line, owner, nok, everything, totals, bot } = await open();
      const [first, address] = [line.text('nok', '2 roti, delivery please'), line.message('nok', message)];
      for (const event of [first, address]) await nok.send(event);
      await nok.tap(/Confirm/);
      const unsend = ({ message: { id } }: typeof first) =>
        nok.send(line.event('nok', 'unsend', { unsend: { messageId: id } }));
      await unsend(first);
      expect((await bot().orders())[0]!.draft.address).to.include('Canal Road');

      expect(wordsOf(await unsend(address))).to.include('#1 has lost its address');
      expect(wordsOf(owner.seen())).to.include('#1 has lost its address');
      expect(await everything())
        .to.include('has lost its address')
        .and.not.include('Canal Road');
      expect(await totals()).to.deep.equal(['placed 60']);
      expect(wordsOf(await nok.say('deliver to 9 Temple Road')))
        .to.include('Temple Road')
        .and.include('#1');
    });
  }
});
