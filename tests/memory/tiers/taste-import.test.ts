import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { emptyFolder } from '../../shop/folders.js';
import { continuum } from './continuum.js';
import { teaHouseFolder, teaHouses } from './tea-house.js';

describe('a customer’s taste, imported while the bot is not at work', () => {
  const open = teaHouses();

  it('is said to be waiting, is in exports meanwhile, and is learnt later', async () => {
    const [url, given, exported] = [`sqlite:${join(emptyFolder(), 'bot.db')}`, emptyFolder(), emptyFolder()];
    const shop = await open({ database: url, now: Date.now() });
    const taste = async (...args: string[]) =>
      (await continuum(url, 'taste', ...args, '--shop', teaHouseFolder(), '--customer', 'mali')).stdout;
    await shop.say('mali', 'hello');
    writeFileSync(join(given, 'taste.md'), '# Drinks\n- Likes drinks blended. Confidence: 0.95\n');

    expect(await taste('import', given, '--yes')).to.include('not learnt yet');
    expect(await taste('import', given, '--yes')).to.include('already counted');
    await taste('export', exported);
    expect(readFileSync(join(exported, 'taste.md'), 'utf8')).to.include('Prefers Blended');
    expect(await shop.rows('memory')).to.eql([]);

    await shop.wait(30);
    expect(await shop.offered('mali')).to.eql(['Blended', 'Hot', 'Iced']);
  });
});
