import { countOf } from '../../../shop/stock-counts.js';
import { randomUUID } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { DataSource, type TableColumnOptions } from 'typeorm';
import { connect } from '../../../memory/store/connection.js';
import { parseColumn } from '../../../memory/store/migrations/steps.js';
import { sqlitePath } from '../../../memory/store/location.js';
import { definitionOf, TABLE_NAMES } from '../../../memory/store/entities.js';
import { Store } from '../../../memory/store/store.js';
import { verifyProvenance } from '../../../memory/store/verify.js';
import { onMysql } from '../../faults/mysql.js';
import { inbound, onEachDatabase } from './replicas.js';

function hostSource(url: string) {
  const database = sqlitePath(url);
  return new DataSource(database ? { type: 'better-sqlite3', database } : { type: 'mysql', url }).initialize();
}

async function tablesOn(source: DataSource) {
  return (await source.query<object[]>('SHOW TABLES')).flatMap((row) => Object.values(row));
}

onEachDatabase('the schema', (site) => {
  it('is what the entities say it is', async () => {
    const { source, dialect, log } = await connect(site.url);
    const runner = source.createQueryRunner();
    const tables = (await runner.getTables(dialect === 'mysql' ? await tablesOn(source) : undefined)).filter(
      ({ name }) => /^continuum_(?!migrations)/.test(name),
    );
    await runner.release();
    await log?.close();
    await source.destroy();
    expect(tables.map(({ name }) => name)).to.have.members(TABLE_NAMES.map((name) => `continuum_${name}`));

    const shape = ({ name, type, length, isNullable, isPrimary }: TableColumnOptions) =>
      `${name} ${type}(${length ?? ''})${isNullable ? '?' : ''}${isPrimary ? '!' : ''}`;
    for (const name of TABLE_NAMES) {
      const made = tables.find((table) => table.name === `continuum_${name}`)!;
      const { columns, indexes = [] } = definitionOf(name);
      const described = Object.entries(columns).map(([column, { kind, nullable, primary }]) =>
        parseColumn(`${column} ${kind}${nullable ? '?' : primary ? '!' : ''}`, dialect),
      );
      expect(made.columns.map(shape), `the columns of ${name}`).to.have.members(described.map(shape));
      expect(
        made.indices.map(({ isUnique, columnNames }) => (isUnique ? 'unique ' : '') + columnNames.toSorted().join(' ')),
        `the indexes of ${name}`,
      ).to.have.members(
        indexes.map((index) =>
          index.replace(/^(unique )?(.*)/, (_, unique = '', rest) => unique + rest.split(' ').sort().join(' ')),
        ),
      );
    }
  });

  if (site.name === 'SQLite') {
    it('is in files that only their owner can read', async () => {
      await site.start();
      for (const ending of ['', '-wal']) expect(statSync(sqlitePath(site.url) + ending).mode & 0o077).to.equal(0);
    });
  } else {
    it('opens for a user with a password, whom the server has not seen before', async () => {
      const [username, password] = [`u${randomUUID().slice(0, 8)}`, 'p@ss/word'];
      const url = Object.assign(new URL(site.url), { username, password: encodeURIComponent(password) });
      await onMysql(site.url, `CREATE USER ${username} IDENTIFIED BY '${password}'`);
      try {
        await onMysql(site.url, `GRANT ALL ON ${url.pathname.slice(1)}.* TO ${username}`);
        const store = await Store.open(`${url.href}?allowPublicKeyRetrieval=${url.hostname !== '127.0.0.1'}`);
        expect(await store.drawNumber().finally(() => store.close())).to.equal(1);
      } finally {
        await onMysql(site.url, `DROP USER ${username}`);
      }
    });
  }

  it('keeps tone marks, letter case and emoji apart', async () => {
    const { store, say, rows } = await site.start();
    const ids = ['ข้าว', 'ข่าว', 'ขาว', 'Uabc', 'UABC', '🍣', '🍺'];
    await store.database.write((sql) =>
      sql.insert(
        'stock',
        ids.map((id) => countOf(new Map(), id)),
      ),
    );
    for (const id of ids) {
      const found = await store.read((sql) => sql.all('stock', 'WHERE id = ?', id));
      expect(found.map((row) => row.id)).to.eql([id]);
      await say(id, 'hello');
    }
    expect((await rows('person')).map(({ userId }) => userId)).to.have.members([...ids, 'owner']);
  });

  it('gives back any text as it was stored', async () => {
    const { store } = await site.start();
    const odd = fc.constantFrom('\0', '\ud83d', '\ude00', '?', "'", '\\', '\x1a', '%', '่', '😀', ' ', 'a');
    const property = fc.asyncProperty(fc.string({ unit: odd }), async (text) => {
      await store.database.write(async (sql) => {
        await sql.upsert('faq', [{ id: 'a', question: text, answer: '' }]);
        await sql.upsert('setting', [{ id: 'a', value: { text } }]);
      });
      expect((await store.read((sql) => sql.one('faq', '')))?.question).to.equal(text.toWellFormed());
      expect((await store.read((sql) => sql.one('setting', "WHERE id = 'a'")))?.value).to.eql({ text });
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('answers a message with odd text, and very long ids and names', async () => {
    const { engine, store, rows } = await site.start();
    const long = `\0\ud83d${'ก😀'.repeat(40_000)}`;
    const ids = { channel: long, conversation: long, eventId: long, messageId: long, senderName: long };
    for (const text of ['a bagel \0 \ud83d', 'yes', long]) {
      const said: string[] = [];
      await engine.inbox.converse(inbound(long, text, { ...ids, eventId: long + text }), async ({ replies }) => {
        said.push(...replies.map((reply) => reply.text));
      });
      expect(said).not.to.be.empty;
    }
    await engine.idle();
    expect((await rows('parcel')).filter(({ attempts }) => attempts > 0)).to.be.empty;
    expect((await verifyProvenance(store)).faults).to.be.empty;
  });

  it("shares a host's database, whose rollback takes none of our rows", async () => {
    const host = await hostSource(site.url);
    await host.query('CREATE TABLE person (name VARCHAR(20))');
    await host.query("INSERT INTO person VALUES ('kept')");
    const store = await Store.open(host);

    const runner = host.createQueryRunner();
    await runner.startTransaction();
    await runner.query("INSERT INTO person VALUES ('undone')");
    const stored = store.accept({ message: inbound('nok', 'hello'), parcelId: 'one', now: 0 }, { claim: false });
    await new Promise((resolve) => setTimeout(resolve, 50));
    await runner.rollbackTransaction();
    await runner.release();
    await stored;
    await store.close();

    expect(await host.query('SELECT name FROM person')).to.eql([{ name: 'kept' }]);
    expect(await host.query('SELECT id FROM continuum_parcel')).to.eql([{ id: 'one' }]);
    await host.destroy();
  });

  it('refuses a database from a newer version, and leaves it untouched', async () => {
    await (await Store.open(site.url)).close();
    const newer = await hostSource(site.url);
    await newer.query(
      "INSERT INTO continuum_migrations (timestamp, name) VALUES (1900000000000, 'Later1900000000000')",
    );
    await newer.query('DROP TABLE continuum_faq');
    const path = sqlitePath(site.url);
    if (path) await newer.destroy();
    const look = async () =>
      path
        ? readFileSync(path).toString('hex')
        : newer.query('CHECKSUM TABLE continuum_migrations, continuum_faq, continuum_setting');
    const before = await look();

    const refusal = await site.start().catch((error: Error) => error.message);
    expect(refusal).to.contain('newer version');
    expect(await look()).to.eql(before);
    if (!path) await newer.destroy();
  });
});
