import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'chai';
import writeXlsx from 'write-excel-file/node';
import { describe } from '../../shop/files/problems.js';
import { inspectShop, loadShop } from '../../shop/load.js';

export type Files = Record<string, string | Uint8Array>;

const root = mkdtempSync(join(tmpdir(), 'continuum-shops-'));
process.once('exit', () => rmSync(root, { recursive: true, force: true }));

export const emptyFolder = () => mkdtempSync(join(root, 'shop-'));

/** A shop folder that holds these files, and the least shop.yaml unless one is given. */
export function folderWith(files: Files) {
  const dir = emptyFolder();
  for (const [name, content] of Object.entries({ 'shop.yaml': 'name: Test', ...files })) {
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

export const shopWith = (files: Files) => loadShop(folderWith(files));

export const yaml = (lines: string): Files => ({ 'shop.yaml': `name: Test\n${lines}` });

/** The one error in these files, as the owner reads it. */
export async function errorIn(files: Files) {
  const errors = (await inspectShop(folderWith(files))).errors.map(describe);
  expect(errors, errors.join('\n')).to.have.length(1);
  return errors[0];
}

export async function warningsIn(files: Files) {
  const { errors, warnings } = await inspectShop(folderWith(files));
  expect(errors).to.deep.equal([]);
  return warnings.map(describe).join('\n');
}

type Rows = (string | number | boolean | object | null)[][];

export const workbook = (...tabs: Rows[]): Promise<Buffer> =>
  writeXlsx(tabs.map((data, index) => ({ sheet: `Tab ${index + 1}`, data }))).toBuffer();
