import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect } from 'chai';
import { createConnection } from 'mysql2/promise';
import { exportOrders } from '../../../bot/order-export.js';
import { sqlitePath } from '../../../memory/store/location.js';
import { verifyProvenance } from '../../../memory/store/verify.js';
import { emptyFolder } from '../../shop/folders.js';
import { DATABASES } from '../../support/databases.js';
import { continuum } from './continuum.js';
import { OWNER, teaHouse, teaHouseFolder, teaHouses, textTo, Visits } from './tea-house.js';
import { doubtfulWayToAskForMenu } from '../../support/doubtful.js';

const bytesIn = (folder: string) => readdirSync(folder).map((name) => readFileSync(join(folder, name)));

/** SQLite's files, WAL included, as they lie on disk; or every row of every MySQL table. */
async function dump(url: string) {
  const path = sqlitePath(url);
  if (path) return bytesIn(dirname(path));
  const connection = await createConnection({ uri: url, rowsAsArray: true });
  const rows = async (statement: string) => (await connection.query(statement))[0] as unknown[][];
  const cells = [];
  for (const [table] of await rows('SHOW TABLES')) cells.push(...(await rows(`SELECT * FROM ${table}`)).flat());
  await connection.end();
  return cells.map((cell) => Buffer.from(String(cell)));
}

describe('privacy', () => {
  const open = teaHouses();

  it('gives its notice at first contact, once', async () => {
    const shop = await open();
    expect(await shop.ask('mali', 'hello'))
      .to.include('keeps messages for 7 days')
      .and.include('my data');
    expect(await shop.ask('mali', 'hello again')).not.to.include('keeps messages');
  });

  it('answers a request for one’s own data, inferences included, and only in private', async () => {
    const shop = await open();
    await shop.orderTimes(3, 'mali', '1 blended latte');
    await shop.say('mali', 'I am allergic to shrimp');
    await shop.say('mali', 'I always take it less sweet');
    const data = await shop.ask('mali', 'my data');
    for (const part of ['likes Blended (in use', 'likes Less sweet', 'Allergy', 'Order #1', 'I am allergic to shrimp'])
      expect(data).to.include(part);
    const inGroup = await shop.say('mali', 'my data', { group: true, conversation: 'office' });
    expect(textTo('mali', inGroup)).to.include('private').and.not.include('Blended');
  });

  it('stops remembering when asked, until asked again', async () => {
    const shop = await open();
    await shop.say('mali', 'I always have my drinks hot');
    await shop.say('mali', 'stop remembering me');
    const heard = await shop.rows('observation', "WHERE author = 'customer'");
    expect(await shop.ask('mali', 'I always take it less sweet')).to.include('haven’t kept');
    await shop.orderTimes(3, 'mali', '1 iced latte');
    expect([await shop.rows('memory'), await shop.rows('evidence')]).to.deep.equal([[], []]);
    expect(await shop.rows('observation', "WHERE author = 'customer'")).to.deep.equal(heard);
    await shop.tap('mali', 'Remember me again');
    await shop.say('mali', 'I always take it less sweet');
    expect(await shop.filled('mali')).to.include('less-sweet');
  });

  it('erases only after a confirmation', async () => {
    const shop = await open();
    await shop.say('mali', 'I always have my drinks hot');
    expect(await shop.ask('mali', 'please erase my data')).to.include('Go ahead?');
    await shop.say('mali', 'no');
    await shop.say('mali', 'yes');
    expect(await shop.filled('mali')).to.include('hot');
  });

  it('P11: one customer’s memory reaches neither another customer nor a group', async () => {
    const shop = await open();
    await shop.say('mali', 'I always have my drinks blended');
    await shop.say('mali', 'I am allergic to shrimp');
    await shop.order('mali', '1 latte');
    expect(await shop.offered('noi')).to.deep.equal(['Hot', 'Iced', 'Blended']);
    expect(await shop.ask('noi', 'the usual')).to.include('earlier order');
    expect(await shop.ask('noi', 'my data')).not.to.match(/blended|shrimp|mali/i);
    const group = { group: true, conversation: 'office' };
    expect((await shop.say('mali', '1 latte', group)).replies.at(-1)!.choices).to.deep.equal([
      'Hot',
      'Iced',
      'Blended',
    ]);
    expect(textTo('mali', await shop.say('mali', '1 dumpling', group))).not.to.match(/shrimp|กุ้ง|allerg/i);
  });

  const [USER_ID, NAME] = ['U7f3e91c0b2d84a66', 'Wilaiporn Thongsuk'];
  const TRACES = [USER_ID, NAME, 'Soi Marigold', '0812345678', 'heron', 'ลุงสมบัติ', 'allergen:'];
  const ERASURES = {
    'at their own request': async (shop: Visits) => {
      await shop.say(USER_ID, 'please erase my data');
      await shop.tap(USER_ID, 'Yes, erase it');
    },
    'by the owner': async (shop: Visits) => {
      for (const text of [`/forget ${NAME}`, 'yes']) await shop.say(OWNER, text);
    },
  };

  for (const { name, create } of DATABASES) {
    for (const [how, erase] of Object.entries(ERASURES)) {
      it(`P11: a customer erased ${how} is nowhere in ${name}, the log or an export`, async () => {
        const database = await create();
        const logged: Buffer[] = [];
        const write = (fields: object, message: string) => logged.push(Buffer.from(JSON.stringify([fields, message])));
        const shop = await Visits.start({ database: database.url, log: { info: write, warn: write, error: write } });
        const logAndExports = async () => {
          const [exported, taste] = [[] as Buffer[], emptyFolder()];
          for (const format of ['csv', 'json'] as const) {
            const out = new PassThrough();
            out.on('data', (chunk) => exported.push(chunk));
            await exportOrders(shop.rehearsal.engine.store, format, out);
          }
          expect(
            (await continuum(database.url, 'taste', 'export', taste, '--shop', teaHouseFolder())).failure,
          ).to.equal('');
          expect(Buffer.concat(exported).toString()).to.include('Latte');
          return [...logged, Buffer.concat(exported), ...bytesIn(taste)];
        };
        const doubtful = await doubtfulWayToAskForMenu(await teaHouse());
        const traces = [...TRACES, doubtful];
        const tracesIn = (places: Buffer[]) => traces.filter((trace) => places.some((bytes) => bytes.includes(trace)));
        try {
          await shop.order('bystander', '1 cookie');
          const words = [
            'I am allergic to shrimp',
            '1 hot latte, deliver to 42 Soi Marigold, phone 0812345678',
            'yes',
            'ลุงสมบัติบอกว่าลาเต้หวานเกินไป แย่มาก',
          ];
          await shop.say(USER_ID, doubtful, { senderName: NAME });
          await shop.tap(USER_ID, 'Menu');
          for (const text of words) await shop.say(USER_ID, text, { senderName: NAME });
          await shop.say(USER_ID, 'who painted the heron above your door?');
          await shop.say(OWNER, `/memory ${NAME}`);
          expect(tracesIn(await dump(database.url))).to.deep.equal(traces);

          await erase(shop);
          expect(tracesIn([...(await dump(database.url)), ...(await logAndExports())])).to.deep.equal([]);
          expect((await verifyProvenance(shop.rehearsal.engine.store)).faults).to.deep.equal([]);
          expect(await shop.rows('order')).to.have.length(2);
          expect(await shop.ask('bystander', 'my data')).to.include('Cookie');
        } finally {
          await shop.rehearsal.close();
          await database.drop();
        }
      });
    }
  }
});
