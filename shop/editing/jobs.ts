import { PARTS } from '../files/folder.js';
import { say } from '../files/phrase.js';
import { problemAt } from '../files/problems.js';
import { inspectShop } from '../load.js';
import { menuSavedAt } from '../menu-age.js';
import type { Shop } from '../shop.js';
import { applyEdit } from './apply.js';
import {
  type Change,
  type Edit,
  type Listing,
  NotSaved,
  type Refused,
  type SaveOutcome,
  type SettingsPage,
  type ShopProblems,
  type TableName,
  unlessRefused,
  type UploadChoices,
  type UploadOutcome,
} from './edit.js';
import { History } from './history.js';
import { keepAsLastGood, lastGoodFiles, type ShopPlace } from './last-good.js';
import { categoriesIn, listRows } from './listing.js';
import { refuseToWrite, Revision, write } from './revision.js';
import { treeOf } from './settings-tree.js';
import { applyUpload, previewSpreadsheet, type Upload } from './upload.js';

/** All that the bot asks of the shop's files. Each takes and gives plain data, so that it can run in another thread. */

export interface Reading extends ShopProblems {
  /** Undefined when there are errors. */
  readonly shop: Shop | undefined;
  readonly menuSavedAt: number;
}

/** A save's id is made by whoever asks, so that asking again after a lost answer saves once. */
type Save = ShopPlace & Pick<Change, 'id' | 'at'>;
type WithUpload = { readonly upload: { name: string; bytes: Uint8Array }; readonly choices: UploadChoices };

const SAVED = { kind: 'saved' } as const;
const NO_MENU = problemAt(
  { file: 'menu.csv' },
  say`the menu is missing or has no items`,
  say`Put it back, or restart the bot to run with no menu.`,
);

/** `needsItems`: a menu with none is taken for a slip, and is an error. */
export async function read({ needsItems, ...place }: ShopPlace & { needsItems: boolean }): Promise<Reading> {
  const { warnings, files, ...found } = await inspectShop(place.dir);
  const { shop, errors } = needsItems && found.shop?.items.size === 0 ? { shop: undefined, errors: [NO_MENU] } : found;
  // A folder that cannot be written is served all the same.
  if (shop) await keepAsLastGood(place, files).catch(() => undefined);
  const revision = await Revision.open(place.dir);
  return {
    shop,
    menuSavedAt: shop ? menuSavedAt(shop) : 0,
    errors: { count: errors.length, first: await revision.named(errors) },
    warnings: { count: warnings.length, first: await revision.named(warnings) },
  };
}

export function list(job: ShopPlace & { table: TableName; words: string; most: number }): Promise<Listing | Refused> {
  return unlessRefused(async () => listRows(await Revision.open(job.dir), job.table, job.words, job.most));
}

export function settings({ dir }: ShopPlace): Promise<SettingsPage | Refused> {
  return unlessRefused(async () => {
    const revision = await Revision.open(dir);
    const menu = await revision.stored('menu').catch(() => undefined);
    const [tree, categories] = [treeOf(revision.settings().settings), categoriesIn(menu?.entries ?? [])];
    return { kind: 'settings', tree, currency: revision.currency, categories };
  });
}

export function save(job: Save & { edit: Edit }): Promise<SaveOutcome> {
  return commit(job, job.edit.kind, (revision) => applyEdit(revision, job.edit));
}

export function preview(job: ShopPlace & WithUpload): Promise<UploadOutcome> {
  return previewSpreadsheet(job.dir, uploadIn(job), job.choices);
}

export function upload(job: Save & WithUpload): Promise<SaveOutcome> {
  return commit(job, 'upload', async (revision) => {
    const outcome = await applyUpload(revision, uploadIn(job), job.choices);
    if (outcome.kind !== 'preview') throw new NotSaved({ kind: 'conflict' });
    return job.upload.name;
  });
}

/** Puts the last good files back. Like any save, it can be undone. */
export function restore(job: Save): Promise<SaveOutcome> {
  return commit(job, 'restore', async (revision) => {
    const files = await lastGoodFiles(job);
    if (!files) throw new NotSaved({ kind: 'conflict' });
    for (const part of PARTS) revision.replace(part, files[part]);
    return '';
  });
}

/** Only while the files that it wrote are still as it left them. */
export function undo({ dir, keptAs, id }: ShopPlace & { id: string }): Promise<SaveOutcome> {
  return unlessRefused(async () => {
    const history = new History(keptAs);
    const changes = await history.changes();
    const change = changes.find((one) => one.id === id);
    if (!change) return SAVED;
    if (change !== changes[0]) throw new NotSaved({ kind: 'conflict' });
    const reversal = await history.reversal(change);
    if (change.kind !== 'restore') await (await Revision.open(dir)).including(reversal).checked();
    await write(dir, reversal);
    await history.forget(change);
    return SAVED;
  });
}

function commit(job: Save, kind: Change['kind'], edit: (revision: Revision) => Promise<string>): Promise<SaveOutcome> {
  const { dir, keptAs, id, at } = job;
  return unlessRefused(async () => {
    const history = new History(keptAs);
    if ((await history.changes()).some((change) => change.id === id)) return SAVED;
    const revision = await Revision.open(dir);
    const name = await edit(revision);
    const replacements = await revision.checked();
    if (replacements.length === 0) return kind === 'restore' ? errorsLeft(revision) : SAVED;
    await history
      .record({ id, at, kind, name }, replacements, () => write(dir, replacements))
      .catch((error: unknown) => refuseToWrite(replacements[0]?.name ?? '', error));
    return SAVED;
  });
}

/** What is wrong may lie outside the files, as a missing picture does. */
async function errorsLeft(revision: Revision): Promise<SaveOutcome> {
  const { errors } = await inspectShop(revision.dir);
  return errors.length > 0 ? { kind: 'refused', problems: await revision.named(errors) } : SAVED;
}

/** A Buffer reaches another thread as plain bytes. */
function uploadIn({ upload: { name, bytes } }: WithUpload): Upload {
  return { name, bytes: Buffer.from(bytes) };
}
