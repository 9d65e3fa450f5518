import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from 'chai';
import { parse } from 'csv-parse/sync';
import { openCounter } from '../support/counter.js';
import { MENU, rotiFolder } from '../support/roti-shop.js';
import { scratchFolder } from '../support/running-bot.js';

const CLI = resolve('dist/bot/cli.js');

function continuum(args: string[], { env = {}, cwd = scratchFolder() } = {}) {
  return new Promise<{ code: number; out: string; err: string }>((done) => {
    execFile(
      process.execPath,
      [CLI, ...args],
      { cwd, env: { PATH: process.env.PATH, ENCODER: 'off', ...env } },
      (error, out, err) => done({ code: Number(error?.code ?? 0), out, err }),
    );
  });
}

const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function scriptOf(...steps: object[]) {
  const path = join(scratchFolder(), 'script.jsonl');
  writeFileSync(path, steps.map((step) => JSON.stringify(step)).join('\r\n'));
  return path;
}

describe('continuum replay', () => {
  it('prints a line a step, on the script’s clock, with a fresh store for each case', async () => {
    const dearer = rotiFolder({}, { 'menu.csv': MENU.replace(',60,', ',70,') });
    const script = scriptOf(
      { case: 'a', at: '2027-01-04T10:00:00+07:00', from: 'nok', text: 'สะเต๊ะ 10 รับเที่ยงครึ่ง', expect: 'ignored' },
      { tap: 'ยืนยัน' },
      { at: '2027-01-04T10:06:00+07:00' },
      { from: 'owner', text: '/approve' },
      { from: 'nok', shop: dearer, text: 'สะเต๊ะ 1' },
      { case: 'b', at: '2027-01-04T10:00:00', text: 'สะเต๊ะ 1' },
    );
    const [drafted, confirmed, reminded, approved, changed, fresh] = jsonLines(
      (await continuum(['replay', script, '--shop', rotiFolder(), '--json'])).out,
    );
    const lines = [{ item: 'satay', quantity: 10, options: [], note: null }];
    expect(drafted).to.deep.include({
      resolver: 'code',
      llmCalls: 0,
      draft: {
        lines,
        total: 600,
        due: '2027-01-04T12:30:00+07:00',
        address: null,
        recipient: null,
        phone: null,
        notes: [],
      },
    });
    expect(drafted.gates).to.have.lengthOf(10);
    expect(confirmed.orders[0]).to.include({ status: 'awaiting_owner', paid: false });
    expect(reminded.replies.map(({ to }) => to)).to.eql(['owner']);
    expect(approved.orders[0].status).to.equal('placed');
    expect([changed.draft.total, fresh.draft.total, fresh.orders]).to.eql([70, 60, []]);
  });

  it('names the line of a bad step', async () => {
    const { code, err } = await continuum(['replay', scriptOf({ text: 'hi' }, { at: 'noon' }), '--shop', rotiFolder()]);
    expect(code).to.equal(1);
    expect(err).to.match(/line 2.*ISO time/);
  });
});

describe('continuum orders', () => {
  it('prints CSV that Excel opens, in which a customer’s text is no formula, or JSON', async () => {
    const env = { DATABASE_URL: `sqlite:${join(scratchFolder(), 'shop.db')}` };
    const { person } = await openCounter({}, { database: env.DATABASE_URL });
    await person('U1', { senderName: '=HYPERLINK("x")' }).say('โรตี 2 โทร 0800000000', 'ยืนยัน');

    const { out } = await continuum(['orders'], { env });
    expect(out[0]).to.equal('\uFEFF');
    const [row] = parse(out, { bom: true, columns: true });
    expect(row).to.include({
      items: '2 × โรตี',
      total: '60',
      name: '\'=HYPERLINK("x")',
      phone: '080-000-0000',
      status: 'placed',
    });
    expect(jsonLines((await continuum(['orders', '--json'], { env })).out)[0]).to.include({
      customer: 'U1',
      total: 60,
      status: 'placed',
    });
  });

  it('says so when there is no database, and makes none', async () => {
    expect(await continuum(['orders'])).to.satisfy(
      ({ code, err }) => code === 1 && err.includes('There is no database'),
    );
  });
});

describe('continuum serve', () => {
  it('needs no settings, prints its address, and stops cleanly', async () => {
    const server = spawn(process.execPath, [CLI, 'serve', '--port', '0'], {
      cwd: scratchFolder(),
      env: { LOG_LEVEL: 'silent', ENCODER: 'off' },
    });
    const url = /http:\S+/.exec(String((await once(server.stdout, 'data'))[0]))![0];
    try {
      expect(url).to.match(/^http:\/\/127\.0\.0\.1:\d+\/$/);
      expect([(await fetch(url)).status, (await fetch(`${url}healthz`)).status]).to.eql([200, 200]);
    } finally {
      server.kill();
    }
    expect(await once(server, 'exit')).to.eql([0, null]);
  });

  it('reads .env as Notepad saves it, and names a bad setting', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, '.env'), '\uFEFFPORT=eighty\r\n');
    expect(await continuum(['serve'], { cwd })).to.satisfy(
      ({ code, err }) => code === 1 && err.includes('PORT must be a whole number'),
    );
  });
});

describe('continuum --help', () => {
  it('describes every command, and an unknown one exits with 1', async () => {
    const names = [...(await continuum(['--help'])).out.matchAll(/^ {2}([a-z]+) /gm)]
      .map(([, name]) => name!)
      .filter((name) => name !== 'help');
    expect(names).to.include.members([
      'serve',
      'init',
      'check',
      'replay',
      'orders',
      'verify',
      'judge',
      'taste',
      'memory',
      'backup',
    ]);
    for (const name of names)
      expect((await continuum([name, '--help'])).out, name).to.match(/^Usage: continuum .+\n\n\S.+/);
    expect((await continuum(['bake'])).code).to.equal(1);
  });
});
