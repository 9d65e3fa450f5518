import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'chai';
import { request } from 'undici';
import { checkBackup } from '../../bot/operations/restore.js';
import { CLI } from '../operations/command.js';
import { needCaddy } from '../support/caddy.js';
import { scratchFolder } from '../support/running-bot.js';
import { useEmptyFolder } from './empty-folder.js';

const CAFE = { name: 'Malee’s', promptpay: '0812345678', from: { trade: 'cafe' } };

describe('the set-up page’s server', function () {
  this.timeout(300_000);
  needCaddy();
  const begin = useEmptyFolder();

  it('answers only its own page on this machine', async () => {
    const { bot, folder } = await begin();
    const own = { 'x-continuum-page': '1', 'content-type': 'application/json' };
    for (const headers of [
      { 'content-type': 'application/json' },
      { ...own, origin: 'https://other.example' },
      { ...own, origin: bot.url, 'sec-fetch-site': 'same-site' },
      { ...own, host: 'other.example' },
      { ...own, 'x-forwarded-for': '127.0.0.1' },
    ]) {
      const { statusCode, body } = await request(`${bot.setupUrl}api/shop`, {
        method: 'POST',
        headers,
        body: JSON.stringify(CAFE),
      });
      await body.dump();
      expect(statusCode, JSON.stringify(headers)).to.equal(403);
    }
    expect(existsSync(join(folder, 'shop.yaml'))).to.equal(false);
  });

  it('names each failure, changes nothing until LINE gets through, and keeps the rest of .env', async () => {
    const { bot, folder, line, behindCaddy } = await begin();
    const caddy = await behindCaddy();
    const before = '\uFEFF# mine\r\nLOG_LEVEL=warn\r\nLINE_CHANNEL_SECRET=\r\n';
    writeFileSync(join(folder, '.env'), before);
    const good = { secret: line.channelSecret, token: line.channelAccessToken, address: caddy.url };
    const failureOf = async (keys: object = {}) =>
      (await bot.api('connection', { ...good, sellsSamples: true, replacesWebhook: true, ...keys })).failure;

    expect(await failureOf()).to.equal('no-shop');
    await bot.api('shop', CAFE);
    expect((await bot.api('shop', CAFE)).failure).to.equal('has-shop');
    line.webhookUrl = 'https://other.example/hook';
    for (const [failure, keys] of Object.entries({
      samples: { sellsSamples: false },
      'secret-shape': { secret: '1650000000' },
      'token-shape': { token: 'a"b#c' },
      token: { token: 'mistaken' },
      address: { address: caddy.url.replace('https', 'http') },
      'other-webhook': { replacesWebhook: false },
      certificate: {},
    }))
      expect(await failureOf(keys)).to.equal(failure);
    line.account.trust(caddy.ca);
    expect(await failureOf({ address: `${caddy.url}/elsewhere` })).to.equal('other-server');
    line.fail('webhook', { status: 500 }, { status: 429 });
    expect([await failureOf(), await failureOf()]).to.eql(['unreachable', 'rate-limit']);

    expect(readFileSync(join(folder, '.env'), 'utf8')).to.equal(before);
    expect(line.webhookUrl).to.equal('https://other.example/hook');
    expect((await fetch(bot.url)).status).to.equal(200);

    expect(await failureOf()).to.equal(undefined);
    expect(await failureOf({ secret: 'mistaken' })).to.equal('secret');
    expect(await line.post()).to.equal(200);
    expect(await failureOf({ secret: '', token: '' })).to.equal(undefined);
    expect(readFileSync(join(folder, '.env'), 'utf8').split('\n')).to.eql([
      '# mine',
      'LOG_LEVEL=warn',
      `LINE_CHANNEL_SECRET=${good.secret}`,
      `LINE_CHANNEL_ACCESS_TOKEN=${good.token}`,
      `PUBLIC_URL=${caddy.url}`,
      'SETUP_PORT=0',
      '',
    ]);
  });

  it('saves no setting that the environment would overrule', async () => {
    const { bot } = await begin({ PUBLIC_URL: 'https://shop.example' });
    await bot.api('shop', CAFE);
    const keys = { secret: 's', token: 't', address: 'other.example', sellsSamples: true, replacesWebhook: false };
    expect(await bot.api('connection', keys)).to.eql({ failure: 'set-elsewhere', detail: 'PUBLIC_URL' });
  });

  it('makes a shop that passes the container’s health check and nightly backup', async () => {
    const { bot, folder } = await begin();
    await bot.api('shop', CAFE);
    writeFileSync(join(folder, '.env'), 'METRICS_TOKEN=a-secret-of-sixteen\n');
    const run = promisify(execFile);
    await run(process.execPath, ['deploy/health.mjs'], { env: { PORT: bot.port } });

    const [backups, bin] = [scratchFolder(), scratchFolder()];
    symlinkSync(CLI, join(bin, 'continuum'));
    for (let day = 10; day < 24; day++) writeFileSync(join(backups, `2020-01-${day}.jsonl.gz`), '');
    const env = { PATH: `${bin}:${process.env.PATH}` };
    await run('sh', [resolve('deploy/nightly-backup.sh'), backups, 'now'], { cwd: folder, env });
    const kept = readdirSync(backups).sort();
    expect([kept.length, kept[0]]).to.eql([15, '2020-01-11.jsonl.gz']);
    const [files, database] = kept.slice(-2).map((name) => join(backups, name));
    expect((await run('tar', ['-tzf', files!])).stdout)
      .to.include('shop.yaml')
      .and.not.match(/\.env|continuum\.db/);
    await checkBackup(database!);
  });
});
