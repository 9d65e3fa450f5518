import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { LOCAL_OWNER } from '../../bot/desk/desk.js';
import { Store } from '../../memory/store/store.js';
import { TIMING } from '../../turn/timing.js';
import { deadlock, deadlocksSeen, onMysql, setRoom, wireTo } from '../faults/mysql.js';
import { BAKERY, everything, onEachDatabase } from '../memory/store/replicas.js';
import { until } from '../stand-ins/channel.js';
import { MONDAY, shopFolder, startBot, type RunningBot } from '../support/running-bot.js';
import { post } from './activities.js';

onEachDatabase('replicas', (site) => {
  const running: RunningBot[] = [];
  // One clock for all: on a replica whose clock is behind, an instant yes would seem older than its question.
  const offset = MONDAY - Date.now();
  const clock = () => Date.now() + offset;
  const start = async (DATABASE_URL = site.url) => {
    const bot = await startBot({ shop: shopFolder(BAKERY), env: { DATABASE_URL }, clock });
    running.push(bot);
    return bot;
  };
  const stopAll = () => Promise.all(running.splice(0).map((bot) => bot.close()));
  const test = (title: string, body: () => Promise<void>) => it(title, () => body().finally(stopAll));

  it('fire a timer once between them', async () => {
    const bots = [await site.start(), await site.start(), await site.start()];
    await bots[0]!.say('nok', 'a bagel');
    await Promise.all(bots.map(({ rehearsal }) => rehearsal.advanceTo(MONDAY + TIMING.remindCustomer)));
    const outcomes = await Promise.all(bots.map(({ rehearsal }) => rehearsal.outcome()));
    expect(outcomes.flatMap(({ replies }) => replies.map(({ to }) => to))).to.eql(['nok']);
    expect(await bots[0]!.rows('record', "WHERE kind = 'timer'")).to.have.length(1);
  });

  if (site.name !== 'MySQL') return;

  test('start and migrate at once, share a conversation, and show each desk every order', async () => {
    const bots = await Promise.all([start(), start(), start()]);
    const ranTwice = 'SELECT name FROM continuum_migrations GROUP BY name HAVING COUNT(*) > 1';
    expect(await onMysql(site.url, ranTwice)).to.be.empty;
    const said: string[] = [];
    for (const customer of [0, 1, 2]) {
      for (const [step, text] of ['a latte', 'iced', 'yes'].entries()) {
        const { status, body } = await post(bots[(customer + step) % 3]!.url, `U${customer}`, text);
        expect(status, body).to.equal(200);
        said.push(body);
      }
    }
    for (const { desk, engine } of bots) {
      const personId = await engine.pairOwner(LOCAL_OWNER);
      expect((await desk.view({ personId })).orders, said.join('\n')).to.have.length(3);
    }
  });

  test('refuse messages while the database is cut off or hung, and take them again after', async () => {
    const wire = await wireTo(site.url);
    const bot = await start(wire.url);
    const ready = async () => (await fetch(`${bot.url}/readyz`)).ok;
    try {
      for (const state of ['cut', 'hung'] as const) {
        wire.set(state);
        const [{ status }, wasReady] = await Promise.all([post(bot.url, state, 'a bagel'), ready()]);
        expect([status, wasReady]).to.eql([503, false]);
        wire.set('up');
        await until('readiness', ready);
        expect((await post(bot.url, 'nok', 'hello')).status).to.equal(200);
      }
    } finally {
      await stopAll();
      wire.close();
    }
  });

  test('are not ready from the first write that meets a full disk until there is room', async () => {
    const bot = await start();
    const readiness = async () => (await fetch(`${bot.url}/readyz`)).status;
    await setRoom(site.url, false);
    expect((await post(bot.url, 'nok', 'hello')).status).to.equal(503);
    expect([await readiness(), await readiness()]).to.eql([503, 503]);
    await setRoom(site.url, true);
    expect(await readiness()).to.equal(200);
  });

  it('P4: commit a turn that MySQL chose as the victim of a deadlock', async () => {
    const bot = await site.start();
    await bot.say('nok', 'a brownie');
    const before = await deadlocksSeen(site.url);
    const blocked =
      "SELECT 1 FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT * FROM continuum_stock%'";
    let answered: Promise<unknown> | undefined;
    await deadlock(site.url, async () => {
      answered = bot.say('nok', 'yes');
      await until('the turn to wait', async () => (await onMysql(site.url, blocked)).length);
      await sleep(50);
    });
    await answered;
    expect(await deadlocksSeen(site.url)).to.be.above(before);
    expect(await bot.rows('order')).to.have.length(1);
  });

  it('do not keep their locks when they freeze in a transaction', async () => {
    const [frozen, other] = [await Store.open(site.url), await site.start()];
    let thaw: (() => void) | undefined;
    const stuck = frozen.database
      .write(async (sql) => {
        await sql.upsert('counter', [{ id: 'budget', value: 1000 }]);
        // The write is held back, and takes no lock, until a read sends it.
        await sql.all('counter');
        await new Promise<void>((resolve) => (thaw = resolve));
      })
      .catch(({ name }) => name);
    await until('the lock', () => thaw);
    expect(await other.store.reserve([{ id: 'budget', limit: 1 }])).to.be.true;
    thaw!();
    expect(await stuck).to.equal('StoreError');
    expect((await everything(frozen)).counter).to.have.nested.property('0.value', 1);
    await frozen.close();
  });
});
