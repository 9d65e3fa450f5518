import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'chai';
import { until } from '../stand-ins/channel.js';
import { BAKERY } from '../memory/store/replicas.js';
import { ConnectorStandIn } from '../stand-ins/connector.js';
import { LineStandIn } from '../stand-ins/line.js';
import { scratchFolder, shopFolder } from '../support/running-bot.js';
import { CLI } from './command.js';

const QUIET = { LOG_LEVEL: 'silent', ENCODER: 'off', PORT: '0', HOST: '127.0.0.1' };
const OLD_DATABASE = fileURLToPath(new URL('../fixtures/format-1/shop.db', import.meta.url));

function run(cwd: string, words: string[], env = {}) {
  return new Promise<{ code: unknown; said: string }>((resolve) =>
    execFile(process.execPath, [CLI, ...words], { cwd, env: { ...QUIET, ...env } }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, said: out + err }),
    ),
  );
}

/** Runs `continuum serve` for as long as `work` takes, and gives all that it printed. */
async function serving(cwd: string, words: string[], env = {}, work = async (url: string) => void url) {
  const server = spawn(process.execPath, [CLI, 'serve', ...words], { cwd, env: { ...QUIET, ...env } });
  const closed = once(server, 'close');
  let said = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (said += text));
  try {
    await Promise.race([once(server.stdout, 'data'), closed.then(() => expect.fail(said))]);
    await work(/http:\/\/[\d.:]+/.exec(said)![0]);
  } finally {
    server.kill();
    await closed;
  }
  return said;
}

/** Serves the shop, orders a bagel, and gives the order's number. */
async function orderFrom(cwd: string, shop: string, env = {}) {
  const emulator = await ConnectorStandIn.start('emulator');
  await serving(cwd, ['--shop', shop], env, async (url) => {
    emulator.botUrl = `${url}/api/messages`;
    for (const text of ['a bagel', 'yes']) await emulator.post(emulator.text('ann', text));
  }).finally(() => emulator.close());
  return Number(
    /#(\d+)/.exec(
      emulator
        .seenIn('ann')
        .map(({ text }) => text)
        .join(),
    )?.[1],
  );
}

function withOldDatabase(folder: string) {
  mkdirSync(join(folder, 'data'));
  copyFileSync(OLD_DATABASE, join(folder, 'data', 'continuum.db'));
  return folder;
}

describe("a shop's data", function () {
  this.timeout(120_000);

  it('is found from any folder, by the commands too, and goes with a shop that is moved or copied', async () => {
    const [shop, home] = [shopFolder(BAKERY), scratchFolder()];
    expect(await orderFrom(home, shop)).to.equal(1);
    expect((await run(home, ['orders'])).said).to.include('Bagel');
    expect((await run(scratchFolder(), ['orders', '--shop', shop])).said).to.include('Bagel');

    const copy = join(scratchFolder(), 'copy');
    cpSync(shop, copy, { recursive: true });
    expect(await orderFrom(home, copy)).to.equal(2);
    expect((await run(home, ['pair'])).said).to.include('Several shops');
    renameSync(shop, `${shop}-moved`);
    expect(await orderFrom(`${shop}-moved`, '.')).to.equal(2);
  });

  it("is where DATABASE_URL says, and else where the shop's own .env does", async () => {
    const shop = shopFolder({ ...BAKERY, '.env': 'DATABASE_URL=sqlite:books.db' });
    const cwd = scratchFolder();
    await serving(cwd, ['--shop', shop], { DATABASE_URL: 'sqlite:named.db' });
    expect([existsSync(join(cwd, 'named.db')), existsSync(join(shop, 'books.db'))]).to.eql([true, false]);
    await serving(cwd, ['--shop', shop]);
    expect([existsSync(join(shop, 'books.db')), existsSync(join(shop, 'data/continuum.db'))]).to.eql([true, false]);
  });

  it('stays where 0.1.0 put it, is then found from anywhere, and is not taken by a second shop', async () => {
    const shop = shopFolder(BAKERY);
    const home = withOldDatabase(dirname(shop));
    expect((await run(scratchFolder(), ['serve', '--shop', shop])).said).to.include('may be its data');
    const first = await orderFrom(home, 'shop');
    expect(first).to.be.above(1);
    const moved = join(scratchFolder(), 'moved');
    renameSync(shop, moved);
    expect(await orderFrom(scratchFolder(), moved)).to.equal(first + 1);
    expect(await serving(home, ['--shop', shopFolder(BAKERY)])).to.include('a new database');

    rmSync(join(home, 'data'), { recursive: true });
    expect(await run(home, ['serve', '--shop', moved])).to.satisfy(
      ({ code, said }) => code === 1 && said.includes('not there now'),
    );
  });

  it('is not guessed when there are two databases', async () => {
    const { code, said } = await run(withOldDatabase(scratchFolder()), [
      'serve',
      '--shop',
      withOldDatabase(shopFolder(BAKERY)),
    ]);
    expect([code, said.includes('two databases')]).to.eql([1, true]);
  });

  it('is not touched by the starter café', async () => {
    const home = withOldDatabase(scratchFolder());
    await serving(home, []);
    expect(readFileSync(join(home, 'data', 'continuum.db')).equals(readFileSync(OLD_DATABASE))).to.be.true;
  });
});

describe('continuum serve with a real channel', function () {
  this.timeout(120_000);
  let line: LineStandIn;
  beforeEach(async () => (line = await LineStandIn.start()));
  afterEach(() => line.close());

  it('refuses to start without a shop, and makes no database', async () => {
    const cwd = scratchFolder();
    const { code, said } = await run(cwd, ['serve'], line.env);
    expect([code, said.includes('--shop DIR'), existsSync(join(cwd, 'data'))]).to.eql([1, true, false]);
  });

  it('warns of a missing PUBLIC_URL and of the placeholder PromptPay id, which no customer is shown', async () => {
    const shop = shopFolder(BAKERY);
    writeFileSync(join(shop, 'shop.yaml'), `${BAKERY['shop.yaml']}\npromptpay: '0000000000'`);
    const said = await serving(shop, [], line.env, async (url) => {
      line.webhookUrl = `${url}/line/webhook`;
      for (const text of ['a bagel', 'yes', 'how do I pay?']) {
        const known = line.seenIn('ann').length;
        await line.post(line.text('ann', text));
        await until('an answer', () => line.seenIn('ann').length > known);
      }
    });
    expect(said).to.include('PUBLIC_URL is not set').and.include('placeholder');
    expect(JSON.stringify(line.seenIn('ann')))
      .to.include('#1')
      .and.not.include('PromptPay')
      .and.not.include('/pay/');
  });
});
