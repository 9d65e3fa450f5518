import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { request } from 'undici';
import { ConnectorStandIn } from '../stand-ins/connector.js';
import { MENU, rotiFolder } from '../support/roti-shop.js';
import { startBot, type RunningBot } from '../support/running-bot.js';

const LINE = { LINE_CHANNEL_SECRET: 'secret', LINE_CHANNEL_ACCESS_TOKEN: 'token' };

describe('the server', () => {
  let bot: RunningBot;
  let emulator: ConnectorStandIn;

  beforeEach(async () => (emulator = await ConnectorStandIn.start('emulator')));
  afterEach(() => Promise.all([bot.close(), emulator.close()]));

  async function status(url: string, body?: object, headers = {}) {
    const post = body && { method: 'POST' as const, body: JSON.stringify(body) };
    const response = await request(url, { ...post, headers: { 'content-type': 'application/json', ...headers } });
    await response.body.dump();
    return response.statusCode;
  }

  it('with no credentials, serves this machine alone, and has LINE off', async () => {
    bot = await startBot({ env: { HOST: '0.0.0.0' } });
    const messages = `${bot.url}/api/messages`;
    const hello = () => emulator.text('ann', 'hello');
    for (const headers of [
      { host: 'shop.example' },
      { origin: 'https://shop.example' },
      { 'x-forwarded-for': '127.0.0.1' },
    ]) {
      expect([await status(messages, hello(), headers), await status(`${bot.url}/`, undefined, headers)]).to.eql([
        403, 403,
      ]);
    }
    expect(await status(`${bot.url}/line/webhook`, { events: [] })).to.equal(404);
    expect(emulator.seenIn('ann')).to.eql([]);
    expect(await status(messages, hello())).to.equal(200);
  });

  it('with a real channel, takes no anonymous activity and shows no try-it page on that port', async () => {
    bot = await startBot({ env: { ...LINE, LINE_API_BASE_URL: emulator.serviceUrl, LOCAL_PORT: '0' } });
    expect(await status(`${bot.url}/api/messages`, emulator.text('ann', 'hello'))).to.equal(403);
    expect([
      await status(`${bot.url}/`),
      await status(`${bot.url}/try/samples`),
      await status(`${bot.url}/healthz`),
    ]).to.eql([404, 404, 200]);
    expect(emulator.seenIn('ann')).to.eql([]);
    expect(await status(`${bot.localUrl}/api/messages`, emulator.text('ann', 'hello'))).to.equal(200);
  });

  it('follows an edit to the shop’s files, and keeps the last good shop through a broken one', async () => {
    bot = await startBot({ shop: rotiFolder() });
    emulator.botUrl = `${bot.url}/api/messages`;
    await emulator.post(emulator.text('boss', `/pair ${await bot.continuum.pairingCode()}`));
    await emulator.post(emulator.text('ann', 'hello'));
    const priceAfter = async (menu: string) => {
      writeFileSync(join(bot.shop, 'menu.csv'), menu);
      for (let beats = 0; beats < 2; beats++) await bot.advance(1000);
      await emulator.post(emulator.text('ann', 'how much is a roti?'));
      return emulator.seenIn('ann').at(-1)?.raw.text;
    };
    expect(await priceAfter(MENU.replace(',30,', ',135,'))).to.include('135');
    expect(await priceAfter(MENU.replace(',30,', ',cheap,'))).to.include('135');
    expect(emulator.seenIn('boss').at(-1)?.raw.text).to.include('menu.csv').and.include('cheap');
    expect(await priceAfter('name,price\n')).to.include('135');
    expect(emulator.seenIn('boss').at(-1)?.raw.text).to.include('เมนูไม่มีรายการ');
  });
});
