import { FAQ, type Layout, MENU, OPTIONS, PROMOTIONS } from '../files/columns.js';
import type { ShopFile } from '../files/folder.js';
import { slug } from '../files/ids.js';
import { isLoyverseExport } from '../files/loyverse.js';
import { Findings } from '../files/problems.js';
import { findHeader, readSheet, type Sheet } from '../files/sheets.js';
import { asTable, rowsIn } from '../files/table.js';
import { groupBy } from '../group-by.js';
import { type Entry, NotSaved, type TableName, titleOf, type Values } from './edit.js';
import { plainValues } from './plain-values.js';

export const LAYOUTS: Readonly<Record<TableName, Layout<string>>> = {
  menu: MENU,
  options: OPTIONS,
  faq: FAQ,
  promotions: PROMOTIONS,
};

export interface StoredEntry extends Entry {
  /** Its place among the sheet's rows. */
  readonly index: number;
}

/** One of the shop's tables as its file has it, bad cells included, so that they can be mended. */
export interface StoredTable {
  readonly name: TableName;
  readonly file: ShopFile;
  readonly sheet: Sheet;
  readonly headerIndex: number;
  /** What each of the header's cells names. */
  readonly columns: readonly (string | undefined)[];
  readonly entries: readonly StoredEntry[];
  /** Its rows are worked out from a Loyverse export, so they cannot be written back. */
  readonly isExport: boolean;
  readonly findings: Findings;
}

export function emptyFile(name: TableName): ShopFile {
  return { name: `${name}.csv`, bytes: Buffer.from(`\ufeff${LAYOUTS[name].columns.join()}\r\n`), savedAt: 0 };
}

/** Throws NotSaved if no row of it can be read. */
export async function readStoredTable(
  name: TableName,
  file: ShopFile,
  { currency, store }: { currency: string; store?: string | undefined },
): Promise<StoredTable> {
  const [layout, findings] = [LAYOUTS[name], new Findings()];
  const read = await readSheet(file, layout, findings);
  const sheet = read && asTable(read, file.name, layout, findings, store);
  const rows = sheet && rowsIn(sheet, file.name, layout, findings);
  if (!read || !sheet || !rows) throw new NotSaved({ kind: 'refused', problems: findings.errors });

  const headerIndex = findHeader(sheet.rows, layout).index;
  const columns = (sheet.rows[headerIndex] ?? []).map((heading) => layout.columnOf(String(heading)));
  const known = columns.filter((column) => column !== undefined);
  const seen = new Map<string, number>();
  const entries = rows.map((row) => {
    const values = plainValues(row, name, known, currency);
    const id = idOf(name, values);
    const earlier = seen.get(id) ?? 0;
    seen.set(id, earlier + 1);
    return { key: earlier === 0 ? id : `${id}\n${earlier}`, values, index: row.place.row - 1 };
  });
  const isExport = name === 'menu' && isLoyverseExport(read);
  return {
    name,
    file,
    sheet,
    headerIndex,
    columns,
    entries: name === 'options' ? withGroupRules(entries) : entries,
    isExport,
    findings,
  };
}

/** As the shop's reader makes it. Promotions have none, and go by name. */
export function idOf(table: TableName, values: Values): string {
  return table === 'promotions' ? titleOf(values) : (values.id ?? slug(values.name_en ?? titleOf(values)));
}

export function groupOf({ values }: Entry): string {
  return values.group?.toLowerCase() ?? '';
}

/** One option may state the rule for its whole group. With none stated, it takes any number. */
function withGroupRules(entries: readonly StoredEntry[]): StoredEntry[] {
  const stating = groupBy(
    entries.filter(({ values }) => values.choose),
    groupOf,
  );
  return entries.map((entry) => {
    const choose = entry.values.choose ?? stating.get(groupOf(entry))?.[0]?.values.choose ?? 'any';
    return { ...entry, values: { ...entry.values, choose } };
  });
}
