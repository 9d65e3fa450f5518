import { fold } from '../files/values.js';
import { groupBy } from '../group-by.js';
import { type Entry, type Listing, listIn, sample, type TableName, type Values } from './edit.js';
import type { Revision } from './revision.js';
import { groupOf } from './stored-table.js';

const SEARCHED = ['name', 'name_en', 'aliases', 'category', 'category_en', 'group', 'questions', 'answer', 'answer_en'];

const searchTexts = new WeakMap<Entry, string>();

function searchTextOf(entry: Entry): string {
  const text = searchTexts.get(entry) ?? SEARCHED.map((column) => fold(entry.values[column] ?? '')).join(' ');
  searchTexts.set(entry, text);
  return text;
}

/** The rows that hold every word of `words`, in either language, with each category or group together. */
export async function listRows(revision: Revision, table: TableName, words: string, most: number): Promise<Listing> {
  const { entries, isExport } = await revision.stored(table);
  const wanted = words.split(/\s+/).map(fold);
  const found = entries.filter((entry) => wanted.every((word) => !word || searchTextOf(entry).includes(word)));
  const inOrder = [...groupBy(found, (entry) => entry.values.category ?? groupOf(entry)).values()].flat();
  const rows = sample(
    inOrder.map(({ key, values }) => ({ key, values })),
    most,
  );

  // A form offers what the other tables have, as far as they can be read.
  const entriesOf = async (name: TableName): Promise<readonly Entry[]> =>
    (await revision.stored(name).catch(() => undefined))?.entries ?? [];
  const [items, options] = [await entriesOf('menu'), await entriesOf('options')];
  const covered = new Set(rows.first.flatMap(({ values }) => listIn(values.items?.toLowerCase())));
  return {
    kind: 'listing',
    rows,
    isExport,
    currency: revision.currency,
    categories: categoriesIn(items),
    groups: [...groupBy(options, groupOf).values()].map((members) => ({
      name: members[0]?.values.group ?? '',
      choose: members[0]?.values.choose ?? 'any',
      options: members.map(({ values }) => namesIn(values)),
    })),
    items: items.flatMap(({ key, values }) => (covered.has(key.toLowerCase()) ? { key, values: namesIn(values) } : [])),
  };
}

export function categoriesIn(items: readonly Entry[]): Values[] {
  const categories = groupBy(items, ({ values }) => values.category ?? values.category_en ?? '');
  categories.delete('');
  return [...categories].map(([name, [first]]) => ({ name, name_en: first?.values.category_en }));
}

function namesIn({ name, name_en }: Values): Values {
  return { name, name_en };
}
