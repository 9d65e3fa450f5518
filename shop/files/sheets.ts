import { CsvError, parse } from 'csv-parse/sync';
import type { Layout } from './columns.js';
import type { ShopFile } from './folder.js';
import { say } from './phrase.js';
import type { Findings } from './problems.js';
import { decode } from './text.js';

export const MOST_ROWS = 50_000;
/** Titles and notes may push the header this far down. */
export const HEADER_DEPTH = 50;

/** A Date is what a spreadsheet made of something like `1/2`. */
export type Cell = string | Date;

export interface Sheet {
  /** Blank rows included, so that row n is at n - 1. */
  readonly rows: readonly (readonly Cell[])[];
  /** Spreadsheets part cells with semicolons where the comma is the decimal mark. */
  readonly decimalComma: boolean;
  /** What it takes to write the file back as it was. */
  readonly source: CsvSource | { readonly tab: string };
}

export interface CsvSource {
  readonly text: string;
  readonly encoding: string;
  readonly delimiter: string;
}

export const CSV_RULES = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  trim: true,
};

export async function readSheet(
  file: ShopFile,
  layout: Layout<string>,
  findings: Findings,
): Promise<Sheet | undefined> {
  return /\.xlsx$/i.test(file.name) ? readWorkbook(file, layout, findings) : readCsv(file, layout, findings);
}

/** The row near the top that names most columns, and how many it names. */
export function findHeader(rows: Sheet['rows'], layout: Layout<string>): { index: number; named: number } {
  const counts = rows
    .slice(0, HEADER_DEPTH)
    .map((cells) => new Set(cells.flatMap((cell) => layout.columnOf(String(cell)) ?? [])).size);
  const named = Math.max(0, ...counts);
  return { index: counts.indexOf(named), named };
}

function readCsv(file: ShopFile, layout: Layout<string>, findings: Findings): Sheet | undefined {
  const { text, encoding } = decode(file.bytes);
  const delimiter = delimiterOf(text, layout);
  const refuseQuote = (row: number): undefined => {
    const fix = say`Close or remove it. Inside a quoted cell, write a quotation mark twice.`;
    findings.error({ file: file.name, row }, say`a quotation mark (") opens a cell and does not close it`, fix);
  };
  try {
    const rows = parse(text, { ...CSV_RULES, delimiter, to: MOST_ROWS + 1 });
    // Relaxed quotes let `12" pizza` through, and also a stray mark that swallows the rows up to the next one.
    const swallows = (cell: string): boolean => cell.startsWith('"') && /[\r\n]/.test(cell) && cell.includes(delimiter);
    const broken = rows.findIndex((cells) => cells.some(swallows));
    return broken < 0
      ? { rows, decimalComma: delimiter === ';', source: { text, encoding, delimiter } }
      : refuseQuote(broken + 1);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuseQuote(Number(error.records) + 1);
  }
}

/** The mark that parts the header's names. */
function delimiterOf(text: string, layout: Layout<string>): string {
  const lines = text.slice(0, 100_000).split(/\r\n?|\n/, HEADER_DEPTH);
  const named = (mark: string): number =>
    findHeader(
      lines.map((line) => line.split(mark)),
      layout,
    ).named;
  return [',', ';', '\t'].reduce((best, mark) => (named(mark) > named(best) ? mark : best));
}

async function readWorkbook(file: ShopFile, layout: Layout<string>, findings: Findings): Promise<Sheet | undefined> {
  const { readTabs } = await import('./workbook.js');
  const place = { file: file.name };
  const sheets = await readTabs(file.bytes);
  if (!Array.isArray(sheets)) {
    findings.error(place, sheets.cause, sheets.fix);
    return undefined;
  }
  const fitting = sheets.filter(({ rows }) => findHeader(rows, layout).named >= layout.required.length);
  if (fitting.length > 1) {
    const names = fitting.map(({ name }) => `"${name}"`).join(', ');
    findings.error(
      place,
      say`the sheets ${names} could each be the one to read`,
      say`Keep one such sheet in this file.`,
    );
    return undefined;
  }
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const chosen = fitting[0] ?? filled[0];
  for (const { name } of filled.filter((sheet) => sheet !== chosen)) {
    findings.warn(
      place,
      say`the sheet "${name}" is not read`,
      say`Keep the menu, the options and the FAQs in a file each.`,
    );
  }
  return { rows: chosen?.rows ?? [], decimalComma: false, source: { tab: chosen?.name ?? '' } };
}
