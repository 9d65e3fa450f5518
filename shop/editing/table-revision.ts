import type { ShopFile } from '../files/folder.js';
import { tidy, MOST_ID_LENGTH } from '../files/values.js';
import { rewriteCsv } from './csv-writer.js';
import type { Values } from './edit.js';
import { idOf, LAYOUTS, type StoredEntry, type StoredTable } from './stored-table.js';

/** A table with changes that are not yet in its file. */
export class TableRevision {
  readonly #entries: Map<string, StoredEntry>;
  readonly #columns: (string | undefined)[];
  readonly #cells = new Map<number, Map<number, string>>();
  readonly #removed = new Set<number>();
  #nextIndex: number;

  constructor(readonly stored: StoredTable) {
    this.#entries = new Map(stored.entries.map((entry) => [entry.key, entry]));
    this.#columns = [...stored.columns];
    this.#nextIndex = stored.sheet.rows.findLastIndex((cells) => cells.some(Boolean)) + 1;
  }

  get entries(): StoredEntry[] {
    return [...this.#entries.values()];
  }

  get isChanged(): boolean {
    return this.#cells.size + this.#removed.size > 0;
  }

  find(key: string): StoredEntry | undefined {
    return this.#entries.get(key);
  }

  add(values: Values): StoredEntry {
    const { name } = this.stored;
    const wanted = idOf(name, values);
    let key = wanted;
    for (let count = 2; this.#entries.has(key); count++) key = `${wanted.slice(0, MOST_ID_LENGTH - 6)}-${count}`;
    const needsId = name !== 'promotions' && (key !== wanted || this.#columns.includes('id'));
    // An id that was given twice stays so, for the check to refuse.
    const id = values.id ?? (needsId ? key : undefined);
    return this.#write({ key, values: {}, index: this.#nextIndex++ }, { ...values, id });
  }

  /** An empty value clears its cell. Orders, stock and memories know a row by its id, so a new name leaves that alone. */
  change(entry: StoredEntry, values: Values): StoredEntry {
    const { name } = this.stored;
    const [before, after] = [idOf(name, entry.values), idOf(name, merged(entry.values, values))];
    const pinsId = name !== 'promotions' && before !== after && before === entry.key && !values.id;
    return this.#write(entry, pinsId ? { ...values, id: before } : values);
  }

  remove({ key, index }: StoredEntry): void {
    this.#entries.delete(key);
    this.#cells.delete(index);
    this.#removed.add(index);
  }

  async file(): Promise<ShopFile> {
    const { file, sheet, headerIndex } = this.stored;
    const changes = { cells: this.#cells, removed: this.#removed, headerIndex, width: this.#columns.length };
    const bytes =
      'tab' in sheet.source
        ? (await import('./workbook-writer.js')).rewriteWorkbook(file, sheet.source.tab, sheet.rows, changes)
        : rewriteCsv(sheet.source, changes);
    return { ...file, bytes };
  }

  #write(entry: StoredEntry, values: Values): StoredEntry {
    for (const column of LAYOUTS[this.stored.name].columns) {
      const value = values[column] && tidy(values[column]);
      if (value === undefined || (value === '' && !this.#columns.includes(column))) continue;
      this.#put(entry.index, this.#positionOf(column), value);
    }
    const written = { ...entry, values: merged(entry.values, values) };
    this.#entries.set(entry.key, written);
    return written;
  }

  /** A column that the file lacks is added, under a heading in the header's language. */
  #positionOf(column: string): number {
    if (this.#columns.includes(column)) return this.#columns.indexOf(column);
    const { name, sheet, headerIndex } = this.stored;
    const header = String(sheet.rows[headerIndex]);
    const heading = /\p{Script=Thai}/u.test(header) ? LAYOUTS[name].thaiHeadingOf(column) : column;
    const position = this.#columns.push(column) - 1;
    // The header may be repeated further down, as for printing.
    sheet.rows.forEach((cells, index) => String(cells) === header && this.#put(index, position, heading));
    return position;
  }

  #put(index: number, position: number, value: string): void {
    this.#cells.set(index, (this.#cells.get(index) ?? new Map<number, string>()).set(position, value));
  }
}

function merged(values: Values, changes: Values): Values {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return Object.fromEntries(Object.entries({ ...values, ...Object.fromEntries(given) }).filter(([, value]) => value));
}

/** The values of `to` that differ, among `columns`. One that `to` lacks comes as empty. */
export function differences(from: Values, to: Values, columns = Object.keys({ ...from, ...to })): Values {
  const changed = columns.filter((column) => (from[column] ?? '') !== (to[column] ?? ''));
  return Object.fromEntries(changed.map((column) => [column, to[column] ?? '']));
}
