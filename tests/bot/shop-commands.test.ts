import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { Command } from 'commander';
import { addShopCommands } from '../../bot/commands/shop.js';
import { emptyFolder, folderWith } from '../shop/folders.js';

async function continuum(...args: string[]) {
  const result = { stdout: '', stderr: '', failure: '' };
  const { log, error } = console;
  console.log = (text) => (result.stdout += `${text}\n`);
  console.error = (text) => (result.stderr += `${text}\n`);
  const program = new Command();
  addShopCommands(program);
  await program.parseAsync(args, { from: 'user' }).catch(({ message }) => (result.failure = message));
  Object.assign(console, { log, error });
  return result;
}

describe('continuum init', () => {
  it('writes a shop that passes the check, and says what to do next', async () => {
    const dir = join(emptyFolder(), 'new', 'ร้าน ของฉัน');
    expect((await continuum('init', dir)).stdout).to.include(`continuum serve --shop "${dir}"`);
    const checked = await continuum('check', dir);
    expect(checked).to.include({ stderr: '', failure: '' });
    expect(checked.stdout).to.include('16 items').and.include('order: auto up to 1,000 baht').and.include('No errors.');
  });

  it("writes nothing beside an owner's files", async () => {
    const dir = folderWith({});
    expect((await continuum('init', dir)).failure).to.include('already holds shop.yaml');
    expect(readdirSync(dir)).to.deep.equal(['shop.yaml']);
    expect(readFileSync(join(dir, 'shop.yaml'), 'utf8')).to.equal('name: Test');
  });

  it('says why it cannot write', async () => {
    expect((await continuum('init', join(folderWith({}), 'shop.yaml'))).failure).to.include('Cannot write to');
  });
});

describe('continuum check', () => {
  it('shows the hours as they were understood', async () => {
    const { stdout } = await continuum('check', folderWith({ 'shop.yaml': 'name: Bar\nhours: { ศุกร์: 6pm-1am }' }));
    expect(stdout).to.include('Thu closed').and.include('Fri 18:00-01:00');
  });

  it('prints the shop as JSON, and its warnings apart', async () => {
    const dir = folderWith({ 'menu.csv': 'name,price,supplier\nTea,฿65.50,Hill Farm' });
    const { stdout, stderr, failure } = await continuum('check', dir, '--json');
    expect(JSON.parse(stdout).items[0]).to.include({ id: 'tea', price: 65.5, allergens: null, stock: null });
    expect(stderr).to.include('Warning: menu.csv row 1: the column "supplier" is not known');
    expect(failure).to.equal('');
  });

  it('fails with the file, row and cause', async () => {
    const { stdout, failure } = await continuum('check', folderWith({ 'menu.csv': 'name,price\nTea,' }));
    expect(stdout).to.equal('');
    expect(failure).to.include('menu.csv row 2: price is empty');
  });
});
