import { once } from 'node:events';
import { connect } from 'node:net';
import { expect } from 'chai';
import { Store } from '../../memory/store/store.js';
import { BAKERY, brokenTool, POISON } from '../memory/store/replicas.js';
import { until } from '../stand-ins/channel.js';
import { LineStandIn } from '../stand-ins/line.js';
import { shopFolder, startBot, type RunningBot } from '../support/running-bot.js';
import { post } from './activities.js';

const METRICS_TOKEN = 'a-token-for-the-tests';

describe('a running bot', () => {
  let bot: RunningBot;
  let line: LineStandIn;
  beforeEach(async () => (line = await LineStandIn.start()));
  afterEach(() => bot.close().then(() => line.close()));

  const scrape = (token?: string) =>
    fetch(`${bot.url}/metrics`, { headers: token ? { authorization: `Bearer ${token}` } : {} });

  it('has no metrics until it is given a token', async () => {
    bot = await startBot();
    expect((await scrape()).status).to.equal(404);
    expect((await scrape('undefined')).status).to.equal(404);
  });

  it('shows its metrics to whoever has the token, and to nobody else', async () => {
    bot = await startBot({ shop: shopFolder(BAKERY), env: { METRICS_TOKEN } });
    for (const text of ['a bagel', 'yes']) await post(bot.url, 'Somchai', text);
    for (const token of [undefined, 'wrong', METRICS_TOKEN.slice(0, -1)])
      expect((await scrape(token)).status).to.equal(401);

    const metrics = await (await scrape(METRICS_TOKEN)).text();
    expect(metrics.split('\n')).to.include.members([
      'continuum_messages_total{outcome="stored"} 2',
      'continuum_actions_total{action="placed"} 1',
      'continuum_parcels_total{kind="message",resolver="code"} 2',
      'continuum_waiting{queue="undelivered"} 0',
      'continuum_store_up 1',
    ]);
    expect(metrics).not.to.match(/bagel|Somchai/i);
  });

  it('P11: logs what went wrong, with no secret and nothing that a customer wrote', async () => {
    const lines: string[] = [];
    const write = (fields: object, msg: string) => void lines.push(JSON.stringify({ ...fields, msg }));
    const logger = { info: write, warn: write, error: write };
    bot = await startBot({
      shop: shopFolder(BAKERY),
      tools: [brokenTool],
      logger,
      env: { ...line.env, LOCAL_PORT: '0' },
    });
    line.webhookUrl = `${bot.url}/line/webhook`;
    await post(bot.localUrl!, 'Somchai', POISON);
    line.fail('reply', { status: 401, message: `${line.channelAccessToken} for Somchai` });
    await line.post(line.text('Somchai', 'a bagel'));
    await bot.idle();
    await bot.engine.store.database.write((sql) => sql.run('DROP TABLE continuum_parcel'));
    expect(await line.post(line.text('Somchai', 'a bagel'))).to.equal(503);

    expect(lines.map((text) => JSON.parse(text).msg)).to.include.members([
      'A turn failed',
      'A reply did not leave',
      'Messages are being refused',
    ]);
    expect(lines.join()).not.to.match(/stamp card|bagel|Somchai|stand-in-(secret|token)/i);
  });

  it('is alive while its store is gone, and not ready', async () => {
    bot = await startBot();
    const statuses = () =>
      Promise.all(['healthz', 'readyz'].map(async (path) => (await fetch(`${bot.url}/${path}`)).status));
    expect(await statuses()).to.eql([200, 200]);
    await bot.engine.store.close();
    expect(await statuses()).to.eql([200, 503]);
    expect((await post(bot.url, 'nok', 'hello')).status).to.equal(503);
  });

  it('answers what it has acknowledged before it stops', async () => {
    bot = await startBot({ env: line.env });
    line.webhookUrl = `${bot.url}/line/webhook`;
    const senders = ['U1', 'U2', 'U3'];
    expect(await line.post(...senders.map((from) => line.text(from, 'hello')))).to.equal(200);
    await bot.close();
    for (const from of senders) expect(line.seenIn(from)).not.to.be.empty;
  });

  it('stops in spite of a stalled request and a silent channel, and keeps the reply', async () => {
    bot = await startBot({ env: line.env });
    line.webhookUrl = `${bot.url}/line/webhook`;
    line.fail('reply', {}, {}, {}, {});
    await line.post(line.text('U1', 'hello'));
    const stalled = connect(bot.port, '127.0.0.1')
      .on('error', () => undefined)
      .resume();
    stalled.write('POST /line/webhook HTTP/1.1\r\nHost: a\r\nx-line-signature: a\r\nContent-Length: 9\r\n\r\n{');
    await until('the reply', () => line.callsTo('reply').length);

    await Promise.all([bot.close(), once(stalled, 'close')]);
    const store = await Store.open(bot.env.DATABASE_URL);
    expect(await store.read((sql) => sql.all('outbox', 'WHERE dueAt IS NOT NULL'))).to.have.length(1);
    await store.close();
  });
});
