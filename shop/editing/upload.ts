import { fitsLimit, type ShopFile } from '../files/folder.js';
import { isLoyverseExport, storesIn } from '../files/loyverse.js';
import { Findings, type Problem } from '../files/problems.js';
import { findHeader, readSheet } from '../files/sheets.js';
import { groupBy } from '../group-by.js';
import {
  type Entry,
  listIn,
  NotSaved,
  sample,
  TABLES,
  type TableName,
  unlessRefused,
  type UploadChoices,
  type UploadOutcome,
  type UploadPreview,
  type Values,
} from './edit.js';
import { followReferences } from './references.js';
import { Revision, write } from './revision.js';
import { groupOf, LAYOUTS, readStoredTable, type StoredEntry, type StoredTable } from './stored-table.js';
import { differences, type TableRevision } from './table-revision.js';

export type Upload = Pick<ShopFile, 'name' | 'bytes'>;

/** What a spreadsheet would change in the shop's folder. Its headings tell which table it is. */
export function previewSpreadsheet(dir: string, upload: Upload, choices: UploadChoices = {}): Promise<UploadOutcome> {
  return unlessRefused(async () => {
    const revision = await Revision.open(dir);
    const outcome = await applyUpload(revision, upload, choices);
    if (outcome.kind === 'preview') await revision.checked();
    return outcome;
  });
}

/** Saves it, with no way to undo. An outcome of the kind `preview` says what was changed; any other, that nothing was. */
export function importSpreadsheet(dir: string, upload: Upload, choices: UploadChoices = {}): Promise<UploadOutcome> {
  return unlessRefused(async () => {
    const revision = await Revision.open(dir);
    const outcome = await applyUpload(revision, upload, choices);
    if (outcome.kind === 'preview') await write(dir, await revision.checked());
    return outcome;
  });
}

/** Rows are matched by id or else by name, and take only the upload's columns, so allergens and pictures outlast it. */
export async function applyUpload(revision: Revision, upload: Upload, choices: UploadChoices): Promise<UploadOutcome> {
  const { version, currency } = revision;
  if (choices.version !== undefined && choices.version !== version) throw new NotSaved({ kind: 'conflict' });
  const file = { ...upload, savedAt: 0 };
  const { name, stores } = await recognise(file);
  if (stores.length > 1 && !stores.includes(choices.store ?? '')) return { kind: 'stores', stores };
  const incoming = await readStoredTable(name, file, { currency, store: choices.store });
  if (incoming.findings.errors.length > 0) refuse(incoming.findings.errors);

  // A good spreadsheet is a way to mend a file that cannot be read.
  revision.file(name);
  const table = await revision.table(name).catch(() => revision.startAfresh(name));
  const changes = mergeInto(table, incoming, choices.removesOthers ?? false);
  await followReferences(revision);
  return { kind: 'preview', table: name, version, ...changes, warnings: sample(incoming.findings.warnings) };
}

function refuse(problems: readonly Problem[]): never {
  throw new NotSaved({ kind: 'refused', problems: sample(problems).first });
}

async function recognise(file: ShopFile): Promise<{ name: TableName; stores: string[] }> {
  const findings = new Findings();
  if (!fitsLimit('menu', file.name, file.bytes.length, findings)) refuse(findings.errors);
  let best = { name: 'menu' as TableName, named: 0 };
  for (const name of TABLES) {
    const layout = LAYOUTS[name];
    const sheet = await readSheet(file, layout, findings);
    if (!sheet) continue;
    if (isLoyverseExport(sheet)) return { name: 'menu', stores: storesIn(sheet) };
    const { index, named } = findHeader(sheet.rows, layout);
    const columns = (sheet.rows[index] ?? []).map((heading) => layout.columnOf(String(heading)));
    if (named > best.named && layout.required.every((column) => columns.includes(column))) best = { name, named };
    if (best.named > 0 && best.named === sheet.rows[index]?.filter(Boolean).length) break;
  }
  return { name: best.name, stores: [] };
}

function mergeInto(
  table: TableRevision,
  incoming: StoredTable,
  removesOthers: boolean,
): Pick<UploadPreview, 'added' | 'changed' | 'others' | 'unchanged'> {
  const matches = matchRows(table, incoming.entries);
  const matched = new Set([...matches.values()].map(({ key }) => key));
  const others = table.entries.filter(({ key }) => !matched.has(key));
  if (removesOthers) for (const entry of others) table.remove(entry);

  const columns = incoming.columns.filter((column) => column !== undefined).filter((column) => column !== 'id');
  const added: Values[] = [];
  const changed: { from: Values; to: Values }[] = [];
  for (const entry of incoming.entries) {
    const old = matches.get(entry);
    if (!old) {
      added.push(table.add(entry.values).values);
      continue;
    }
    const wanted = incoming.isExport ? overOwn(entry.values, old.values) : entry.values;
    const to = inBothLanguages(differences(old.values, wanted, columns), old.values, columns);
    if (Object.keys(to).length > 0) changed.push({ from: old.values, to: table.change(old, to).values });
  }
  return {
    added: sample(added),
    changed: sample(changed),
    others: sample(others.map(({ values }) => values)),
    unchanged: matches.size - changed.length,
  };
}

/** An export says nothing of what it leaves blank, nor of what customers call an item. */
function overOwn(values: Values, old: Values): Values {
  return { ...old, ...values, aliases: [...new Set([...listIn(old.aliases), ...listIn(values.aliases)])].join('|') };
}

/** An upload in one language may give the English of a Thai name. A new category has no English name yet. */
function inBothLanguages(changes: Values, old: Values, columns: readonly string[]): Values {
  const isEnglishOf = (column: string): boolean =>
    !columns.includes(`${column}_en`) && changes[column]?.toLowerCase() === old[`${column}_en`]?.toLowerCase();
  const kept = Object.fromEntries(Object.entries(changes).filter(([column]) => !isEnglishOf(column)));
  return 'category' in kept && old.category_en && !columns.includes('category_en')
    ? { ...kept, category_en: '' }
    : kept;
}

/** Each of the shop's rows is matched once. Options of different groups may share a name. */
function matchRows(table: TableRevision, incoming: readonly Entry[]): Map<Entry, StoredEntry> {
  const namesOf = (entry: Entry): string[] =>
    [entry.values.name, entry.values.name_en, ...listIn(entry.values.questions)].flatMap((name) =>
      name ? `${groupOf(entry)}\n${name.toLowerCase()}` : [],
    );
  const byName = groupBy(
    table.entries.flatMap((entry) => namesOf(entry).map((name) => ({ name, entry }))),
    ({ name }) => name,
  );
  const matches = new Map<Entry, StoredEntry>();
  const taken = new Set<StoredEntry>();
  const byId = ({ values }: Entry): (StoredEntry | undefined)[] => [table.find(values.id ?? '')];
  const byNames = (entry: Entry): StoredEntry[] =>
    namesOf(entry).flatMap((name) => byName.get(name)?.map((one) => one.entry) ?? []);
  for (const candidatesOf of [byId, byNames]) {
    for (const entry of incoming.filter((one) => !matches.has(one))) {
      const old = candidatesOf(entry).find((one) => one && !taken.has(one));
      if (old) taken.add(old);
      if (old) matches.set(entry, old);
    }
  }
  return matches;
}
