import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { trialBackupIn } from '../../bot/setup/trial-backups.js';
import { DAY_MS } from '../../memory/tiers/belief.js';
import { rotiFolder } from '../support/roti-shop.js';
import { MONDAY, startBot, type RunningBot } from '../support/running-bot.js';

describe('P11: the backup of a trial', () => {
  let bot: RunningBot;
  let left: () => boolean[];

  beforeEach(async () => {
    const shop = rotiFolder();
    const files = [trialBackupIn(shop, MONDAY), join(shop, 'data', 'trial-of-my-own.jsonl.gz')];
    mkdirSync(dirname(files[0]!), { recursive: true });
    for (const file of files) writeFileSync(file, '');
    left = () => files.map((file) => existsSync(file));
    bot = await startBot({ shop });
  });
  afterEach(() => bot.close());

  it('is kept as long as messages are', async () => {
    await bot.advance(6 * DAY_MS);
    expect(left()).to.eql([true, true]);
    await bot.advance(2 * DAY_MS);
    expect(left()).to.eql([false, true]);
  });

  it('goes with the first erasure', async () => {
    const ann = { channel: 'web', conversation: 'ann', sender: 'ann', group: false, addressed: true, route: {} };
    for (const text of ['erase my data', 'yes'])
      await bot.continuum.inbox.converse({ ...ann, eventId: text, content: { kind: 'text', text } }, async () => {});
    await bot.advance(1000);
    expect(left()).to.eql([false, true]);
  });
});
