/* eslint-disable @typescript-eslint/no-explicit-any */
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import type { Edit, TableName, UploadChoices } from '../../../shop/editing/edit.js';
import * as jobs from '../../../shop/editing/jobs.js';
import { describe } from '../../../shop/files/problems.js';
import { loadShop } from '../../../shop/load.js';
import { emptyFolder, type Files, folderWith } from '../folders.js';

/** A shop folder, edited as the desk does it: a form is opened, and later saved. */
export function editable(files: Files) {
  const place = { dir: folderWith(files), keptAs: join(emptyFolder(), 'shop') };
  const ids: string[] = [];
  const next = () => ({ ...place, id: ids[ids.push(randomUUID()) - 1], at: 0 });
  const save = (edit: Edit) => jobs.save({ ...next(), edit });

  async function open(table: TableName, words: string) {
    const listing = await jobs.list({ ...place, table, words, most: 1 });
    if (listing.kind !== 'listing') throw new Error(JSON.stringify(listing));
    const [{ key, values: from }] = listing.rows.first;
    return {
      values: from,
      change: (to: Record<string, string>) => save({ kind: 'change', table, key, from, to: { ...from, ...to } }),
      remove: () => save({ kind: 'remove', table, key, from }),
    };
  }

  async function openSettings() {
    const page = await jobs.settings(place);
    if (page.kind !== 'settings') throw new Error(JSON.stringify(page));
    return (change: (tree: any) => void) => {
      const to = JSON.parse(JSON.stringify(page.tree));
      change(to);
      return save({ kind: 'settings', from: page.tree, to });
    };
  }

  const upload = (bytes: string | Buffer, name = 'upload.csv') => ({ name, bytes: Buffer.from(bytes) });
  return {
    ...place,
    save,
    open,
    openSettings,
    add: (table: TableName, to: Record<string, string>) => save({ kind: 'add', table, to }),
    change: async (table: TableName, words: string, to: Record<string, string>) =>
      (await open(table, words)).change(to),
    remove: async (table: TableName, words: string) => (await open(table, words)).remove(),
    set: async (change: (tree: any) => void) => (await openSettings())(change),
    preview: (bytes: string | Buffer, choices: UploadChoices = {}, name?: string) =>
      jobs.preview({ ...place, upload: upload(bytes, name), choices }) as Promise<any>,
    upload: (bytes: string | Buffer, choices: UploadChoices = {}, name?: string) =>
      jobs.upload({ ...next(), upload: upload(bytes, name), choices }),
    undo: () => jobs.undo({ ...place, id: ids.pop()! }),
    restore: () => jobs.restore(next()),
    bytes: (name: string) => readFileSync(join(place.dir, name)),
    text: (name: string) => readFileSync(join(place.dir, name), 'utf8'),
    write: (name: string, text: string) => writeFileSync(join(place.dir, name), text),
    load: () => loadShop(place.dir),
  };
}

export async function saved(outcome: Promise<object>) {
  expect(await outcome, JSON.stringify(await outcome)).to.deep.equal({ kind: 'saved' });
}

export async function refusal(outcome: Promise<any>) {
  expect(await outcome).to.include({ kind: 'refused' });
  return (await outcome).problems.map(describe).join('\n');
}
