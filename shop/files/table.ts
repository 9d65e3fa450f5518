import { type Layout, MENU } from './columns.js';
import type { ShopFile } from './folder.js';
import { isLoyverseExport, menuFromLoyverse } from './loyverse.js';
import { type Phrase, say } from './phrase.js';
import { type Findings, likelyMeant, type Parser, type Place, quote, Refusal } from './problems.js';
import { type Cell, findHeader, MOST_ROWS, readSheet, type Sheet } from './sheets.js';
import { DASH, fold, tidy } from './values.js';

/** As many as Excel has. */
const MOST_COLUMNS = 16_384;

/** One row below the header, which knows where it stands and reports its own problems. */
export class Row<Column extends string> {
  constructor(
    readonly place: Place & { readonly row: number },
    private readonly cells: ReadonlyMap<string, Cell>,
    private readonly findings: Findings,
    readonly decimalComma: boolean,
  ) {}

  /** Undefined when the cell is empty or refused. */
  read<T>(column: Column, parser: Parser<T>): T | undefined {
    const cell = this.cells.get(column);
    if (cell instanceof Date) {
      this.error(say`${column} has been turned into a date`, say`Format the cell as Text and type it again.`);
      return undefined;
    }
    return cell ? this.findings.parse(this.place, column, cell, (text) => damageIn(text) ?? parser(text)) : undefined;
  }

  /** For a column of dates, where a spreadsheet's own date is welcome. */
  readDate<T>(column: Column, parser: Parser<T>): T | undefined {
    const cell = this.cells.get(column);
    if (!(cell instanceof Date)) return this.read(column, parser);
    return this.findings.parse(this.place, column, cell.toISOString().slice(0, 10), parser);
  }

  typed(column: Column): string {
    const cell = this.cells.get(column) ?? '';
    return cell instanceof Date ? cell.toISOString().slice(0, 10) : cell;
  }

  has(column: Column): boolean {
    const cell = this.cells.get(column);
    return !!cell && !DASH.test(String(cell));
  }

  require<T>(column: Column, parser: Parser<T>): T | undefined {
    if (!this.cells.get(column))
      this.findings.error(
        { ...this.place, field: column },
        say`${column} is empty`,
        say`Fill it in, or delete the row if it is only a heading.`,
      );
    return this.read(column, parser);
  }

  error(cause: Phrase, fix: Phrase): void {
    this.findings.error(this.place, cause, fix);
  }

  warn(cause: Phrase, fix: Phrase): void {
    this.findings.warn(this.place, cause, fix);
  }
}

export type RowOf<L> = L extends Layout<infer Column> ? Row<Column> : never;

/** The rows of a file that hold anything; none when the file as a whole is refused. */
export async function readTable<Column extends string>(
  file: ShopFile | undefined,
  layout: Layout<Column>,
  findings: Findings,
): Promise<Row<Column>[]> {
  const read = file && (await readSheet(file, layout, findings));
  const sheet = read && asTable(read, file.name, layout, findings);
  return (sheet && rowsIn(sheet, file.name, layout, findings)) ?? [];
}

/** Another program's export is first put into the layout's own columns. */
export function asTable(
  sheet: Sheet,
  file: string,
  layout: Layout<string>,
  findings: Findings,
  store?: string,
): Sheet | undefined {
  const isExport = layout === MENU && sheet.rows.length <= MOST_ROWS && isLoyverseExport(sheet);
  return isExport ? menuFromLoyverse(sheet, file, findings, store) : sheet;
}

/** Undefined when the sheet as a whole is refused. */
export function rowsIn<Column extends string>(
  sheet: Sheet,
  file: string,
  layout: Layout<Column>,
  findings: Findings,
): Row<Column>[] | undefined {
  if (sheet.rows.length > MOST_ROWS) {
    const cause = say`the file has more than ${MOST_ROWS.toLocaleString('en')} rows`;
    findings.error({ file }, cause, say`Delete the rows that the shop does not use, blank ones too.`);
    return undefined;
  }
  const tooWide = sheet.rows.findIndex((cells) => cells.length > MOST_COLUMNS);
  if (tooWide >= 0) {
    const cause = say`the row has more than ${MOST_COLUMNS.toLocaleString('en')} cells`;
    findings.error({ file, row: tooWide + 1 }, cause, say`Copy the table into a new file.`);
    return undefined;
  }
  const lines = sheet.rows.map((cells, index) => ({
    place: { file, row: index + 1 },
    cells: cells.map((cell) => (cell instanceof Date ? cell : tidy(cell))),
  }));
  const { index, named } = findHeader(sheet.rows, layout);
  const header = lines[index];
  if (!header || named === 0) {
    const fix = say`Start it with a row that names the columns: ${layout.required.join(', ')} and any others.`;
    findings.error({ file }, say`no header row was found`, fix);
    return undefined;
  }
  const columns = readHeader(header, layout, findings);
  if (!columns) return undefined;

  const filled = (cells: readonly Cell[]): number => cells.filter(Boolean).length;
  for (const { place, cells } of lines.slice(0, index)) {
    if (filled(cells) > 1)
      findings.warn(place, say`this row is above the header, so it is not read`, say`Move it down if it counts.`);
  }
  const heading = header.cells.join();
  const body = lines.slice(index + 1).filter(({ cells }) => filled(cells) > 0 && cells.join() !== heading);
  return body.flatMap(({ place, cells }) => {
    if (cells.length > columns.length) {
      const fix = say`Put a value that holds a comma in quotation marks, as in "1,200", or remove the extra cells.`;
      findings.error(place, say`the row has ${cells.length} cells and the header has ${columns.length}`, fix);
      return [];
    }
    if (cells.length < columns.findLastIndex(Boolean) + 1) {
      findings.warn(place, say`the row has fewer cells than the header`, say`Check that each value is in its column.`);
    }
    const stray = cells.find((cell, at) => cell && !header.cells[at]);
    if (stray)
      findings.warn(place, say`${quote(String(stray))} has no heading, so it is not read`, say`Name its column.`);
    const byColumn = new Map(columns.flatMap((column, at) => (column ? [[column, cells[at] ?? ''] as const] : [])));
    return new Row<Column>(place, byColumn, findings, sheet.decimalComma);
  });
}

function readHeader<Column extends string>(
  { place, cells }: { place: Place; cells: readonly Cell[] },
  layout: Layout<Column>,
  findings: Findings,
): (Column | undefined)[] | undefined {
  const headings = cells.map(String);
  const columns = headings.map(layout.columnOf);
  const missing = new Set(layout.required.filter((column) => !columns.includes(column)));
  const isComplete = missing.size === 0;
  headings.forEach((heading, at) => {
    const column = columns[at];
    if (column) {
      const first = columns.indexOf(column);
      const both = say`${quote(headings[first] ?? '')} and ${quote(heading)}`;
      if (first < at) findings.error(place, say`${both} both name the ${column} column`, say`Rename or delete one.`);
    } else if (heading) {
      const meant = layout.columnOf(likelyMeant(fold(heading), layout.spellings) ?? '');
      const cause = say`the column ${quote(heading)} is not known`;
      if (meant && !columns.includes(meant)) {
        missing.delete(meant);
        findings.error(place, cause, say`Did you mean "${meant}"? If not, give it a clearly different name.`);
      } else {
        const hint = meant ? say`Did you mean "${meant}"?` : say`The columns are ${layout.columns.join(', ')}.`;
        findings.warn(place, say`${cause}, so it is not read`, hint);
      }
    }
  });
  for (const column of missing)
    findings.error(place, say`the ${column} column is missing`, say`Head a column "${column}".`);
  return isComplete ? columns : undefined;
}

function damageIn(text: string): Refusal | undefined {
  if (/^#(N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?|##+)$/.test(text)) {
    return new Refusal(say`is a spreadsheet's error`, say`Mend the formula, or type the value.`);
  }
  // Thai saved in a Western code page becomes question marks; UTF-8 opened as one becomes "à¸" or "เธ" and a control.
  // A Western accent read in the Thai code page becomes a Thai mark on a Latin letter.
  if (
    /(^|[| ])\?{3}|\ufffd|à[¸¹]|(?!\n)\p{Cc}|[\uf8c1-\uf8c8]|[A-Za-z][\u0e47-\u0e4e]|[a-z][เ-ๆ๏-๛][a-z]/u.test(text)
  ) {
    return new Refusal(
      say`has lost or garbled letters`,
      say`Type it again, and save the file as "CSV UTF-8" or .xlsx.`,
    );
  }
  return undefined;
}
