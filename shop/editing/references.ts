import { groupBy } from '../group-by.js';
import { type Entry, listIn } from './edit.js';
import type { Revision } from './revision.js';
import { groupOf } from './stored-table.js';
import type { TableRevision } from './table-revision.js';

/** Keeps the other tables true when what they name is renamed or deleted. */
export async function followReferences(revision: Revision): Promise<void> {
  const [options, menu] = [revision.revised('options'), revision.revised('menu')];
  if (options) {
    keepGroupRules(options);
    const gone = namesGone(options.stored.entries, options.entries, (entry) => [groupOf(entry)]);
    if (gone.size > 0) await replaceGroups(revision, (name) => (gone.has(name.toLowerCase()) ? [] : [name]));
  }
  if (menu && revision.hasFile('promotions')) await followItems(revision, menu);
}

export async function replaceGroups(revision: Revision, replace: (name: string) => string[]): Promise<void> {
  const replaced = ({ values }: Entry): string => [...new Set(listIn(values.options).flatMap(replace))].join('|');
  const isAffected = (entry: Entry): boolean => replaced(entry) !== (entry.values.options ?? '');
  if (!(await revision.stored('menu')).entries.some(isAffected)) return;
  const menu = await revision.table('menu');
  for (const entry of menu.entries.filter(isAffected)) menu.change(entry, { options: replaced(entry) });
}

/** The option that leaves a group may be the only one that states its rule. */
function keepGroupRules(options: TableRevision): void {
  const groups = groupBy(options.entries, groupOf);
  for (const old of options.stored.entries) {
    const [now, [first] = []] = [options.find(old.key), groups.get(groupOf(old))];
    const hasLeft = !now || groupOf(now) !== groupOf(old);
    if (hasLeft && first?.values.choose) options.change(first, { choose: first.values.choose });
  }
}

/** A promotion goes on covering the same items, and ends with the last of them. */
async function followItems(revision: Revision, menu: TableRevision): Promise<void> {
  const namesOf = ({ key, values }: Entry): (string | undefined)[] => {
    return [key, values.name, values.name_en, values.category, values.category_en];
  };
  const before = await revision.stored('menu').catch(() => menu.stored);
  const gone = namesGone(before.entries, menu.entries, namesOf);
  if (gone.size === 0) return;
  const promotions = await revision.table('promotions');
  for (const entry of promotions.entries) {
    const names = listIn(entry.values.items);
    if (!names.some((name) => gone.has(name.toLowerCase()))) continue;
    const items = names.flatMap((name) => gone.get(name.toLowerCase())?.filter((key) => menu.find(key)) ?? name);
    if (items.length === 0) promotions.remove(entry);
    else promotions.change(entry, { items: [...new Set(items)].join('|') });
  }
}

/** The names that no row has any more, in lower case, each with the keys of the rows that had it. */
function namesGone(
  before: readonly Entry[],
  after: readonly Entry[],
  namesOf: (entry: Entry) => readonly (string | undefined)[],
): Map<string, string[]> {
  const lowered = (entry: Entry): string[] => namesOf(entry).flatMap((name) => name?.toLowerCase() ?? []);
  const kept = new Set(after.flatMap(lowered));
  const gone = new Map<string, string[]>();
  for (const entry of before) {
    for (const name of lowered(entry).filter((one) => !kept.has(one))) {
      if (!gone.get(name)?.push(entry.key)) gone.set(name, [entry.key]);
    }
  }
  return gone;
}
