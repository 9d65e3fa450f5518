import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect } from 'chai';
import { parse, stringify } from 'yaml';
import { play } from '../bot/replay/script.js';
import { inspectShop, loadShop } from '../shop/load.js';
import { parseCommand } from '../turn/commands.js';
import { listen } from './stand-ins/channel.js';
import { ConnectorStandIn } from './stand-ins/connector.js';
import { rotiFolder } from './support/roti-shop.js';
import { scratchFolder, shopFolder } from './support/running-bot.js';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page: string) => readFileSync(page, 'utf8');
const blocks = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code!);

/** A project of a user's, with this package and its dependencies installed. */
function projectWith(name: string, code: string) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules', 'botbuilder-continuum'));
  for (const dependency of ['botbuilder', 'express', 'zod'])
    symlinkSync(resolve('node_modules', dependency), join(folder, 'node_modules', dependency));
  writeFileSync(join(folder, name), code);
  return folder;
}

describe('the manual', () => {
  it('links only to files and headings that exist', () => {
    for (const page of PAGES) {
      for (const [, path, heading] of read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]+))?[)"]/g)) {
        const target = path ? join(dirname(page), path) : page;
        expect(existsSync(target), `${page} links to ${path}`).to.equal(true);
        if (!heading) continue;
        const slugs = [...read(target).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
          title!
            .toLowerCase()
            .replace(/[^\p{L}\p{M}\d -]/gu, '')
            .replaceAll(' ', '-'),
        );
        expect(slugs, `${page} links to ${path}#${heading}`).to.include(heading);
      }
    }
  });

  it('shows only settings that a shop accepts', async () => {
    for (const page of PAGES) {
      // A capacity names a category of the menu on its page.
      const menu = blocks(page, 'csv').find((csv) => csv.includes('category')) ?? 'name,price';
      for (const yaml of blocks(page, 'yaml')) {
        const { errors, warnings } = await inspectShop(
          shopFolder({
            'shop.yaml': stringify({ name: 'Example', ...parse(yaml, { schema: 'failsafe' }) }, { schema: 'failsafe' }),
            'menu.csv': menu,
          }),
        );
        expect(
          [...errors, ...warnings].filter(({ file }) => file === 'shop.yaml'),
          page,
        ).to.eql([]);
      }
    }
  });

  it('names only commands that the owner has, in either language', () => {
    for (const page of ['docs/owner-guide.md', 'docs/owner-guide.th.md']) {
      for (const [, command] of read(page).matchAll(/`(\/[^`]+)`/g))
        expect(parseCommand(command!), command).to.not.equal(undefined);
    }
  });

  it('has a replay example that ends in a ready order', async () => {
    const script = join(scratchFolder(), 'script.jsonl');
    writeFileSync(script, blocks('docs/command-line.md', 'jsonl')[0]!);
    const statuses = [];
    for await (const { result } of play(script, { shop: await loadShop(shopFolder()) }))
      statuses.push(result.orders[0]?.status);
    expect(statuses).to.eql([undefined, undefined, 'placed', 'ready']);
  });

  it('has a plugin example that takes an order', async () => {
    const cwd = projectWith('bot.mjs', blocks('docs/plugin.md', 'js')[0]!);
    cpSync(rotiFolder({ hours: undefined }), join(cwd, 'my-shop'), { recursive: true });
    const bot = spawn(process.execPath, ['bot.mjs'], {
      cwd,
      env: { PORT: '0', LOG_LEVEL: 'silent', NO_COLOR: '1', ENCODER: 'off' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const teams = await ConnectorStandIn.start('emulator');
    try {
      teams.botUrl = `http://127.0.0.1:${/port: (\d+)/.exec(String((await once(bot.stdout, 'data'))[0]))![1]}/api/messages`;
      for (const text of ['three roti please', 'yes']) await teams.post(teams.text('ann', text));
      expect(teams.seenIn('ann').at(-1)?.raw.text).to.include('Order #1 is placed: 90 baht');
    } finally {
      bot.kill();
      await Promise.all([once(bot, 'exit'), teams.close()]);
    }
  });

  it('has a tool example that calls a till', async () => {
    const keys: unknown[] = [];
    const till = await listen((req, res) => void (keys.push(req.headers['idempotency-key']), res.end()));
    const call = "await till.run(till.input.parse(till.read({ order: { number: 1, total: 90 } })), { key: 'k1' });";
    const cwd = projectWith('tool.mjs', `${blocks('docs/plugin.md', 'js')[1]}\n${call}`);
    const exit = await once(
      spawn(process.execPath, ['tool.mjs'], { cwd, env: { TILL_URL: till.url, ENCODER: 'off' }, stdio: 'inherit' }),
      'exit',
    );
    await till.close();
    expect([exit[0], keys]).to.eql([0, ['k1']]);
  });
});
