import { type Edit, NotSaved, titleOf, type Values } from './edit.js';
import { followReferences, replaceGroups } from './references.js';
import type { Revision } from './revision.js';
import { treeOf } from './settings-tree.js';
import { groupOf, type StoredEntry } from './stored-table.js';
import { differences, type TableRevision } from './table-revision.js';
import { rewriteYaml } from './yaml-writer.js';

/** Makes the edit in the revision, and gives the name of what it changed. */
export async function applyEdit(revision: Revision, edit: Edit): Promise<string> {
  if (edit.kind === 'settings') {
    const { file, settings } = revision.settings();
    revision.replace('shop', { ...file, bytes: rewriteYaml(file.bytes, { ...edit, now: treeOf(settings) }) });
    return '';
  }
  if (edit.kind === 'renameGroup') {
    await renameGroup(revision, edit.from.toLowerCase(), edit.to);
    return edit.to;
  }
  const table = await revision.table(edit.table);
  const entry = edit.kind === 'add' ? table.add(edit.to) : editRow(table, edit);
  if (edit.table === 'options' && edit.kind !== 'remove') settleGroup(table, entry);
  await followReferences(revision);
  return titleOf(entry.values);
}

/** A change touches only the cells that the owner changed, so what was edited elsewhere in the same row stays. */
function editRow(table: TableRevision, edit: Extract<Edit, { key: string }>): StoredEntry {
  const entry = table.find(edit.key);
  if (!entry) throw new NotSaved({ kind: 'conflict' });
  const theirs = differences(edit.from, entry.values);
  const ours: Values = edit.kind === 'change' ? differences(edit.from, edit.to) : {};
  const clashes = (column: string): boolean =>
    edit.kind === 'remove' || (column in ours && ours[column] !== theirs[column]);
  if (Object.keys(theirs).some(clashes)) throw new NotSaved({ kind: 'conflict', now: entry.values });
  if (edit.kind === 'change') return table.change(entry, ours);
  table.remove(entry);
  return entry;
}

/** The option that was just saved sets its group's rule, and takes over as the default where there can be only one. */
function settleGroup(options: TableRevision, saved: StoredEntry): void {
  const { choose, default: isDefault } = saved.values;
  if (!choose) return;
  for (const other of options.entries.filter((one) => one.key !== saved.key && groupOf(one) === groupOf(saved))) {
    const settled = { ...other.values, choose, ...(isDefault && choose !== 'any' && { default: '' }) };
    options.change(other, differences(other.values, settled));
  }
}

async function renameGroup(revision: Revision, from: string, to: string): Promise<void> {
  const options = await revision.table('options');
  const members = options.entries.filter((entry) => groupOf(entry) === from);
  if (members.length === 0) throw new NotSaved({ kind: 'conflict' });
  for (const member of members) options.change(member, { group: to });
  await replaceGroups(revision, (name) => [name.toLowerCase() === from ? to : name]);
}
