import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import { Refusal } from './problems.js';
import type { Cell } from './sheets.js';

const MOST_UNPACKED_MEGABYTES = 50;
const MOST_CELLS = 5_000_000;

export interface Tab {
  readonly name: string;
  readonly rows: readonly (readonly Cell[])[];
}

/**
 * read-excel-file unpacks without limit, and gives an empty cell for a failed formula and for the lower rows of a
 * merged cell. An empty cell means "free" or "unlimited" here, so the sheets are looked over before it reads them.
 */
export async function readTabs(bytes: Buffer): Promise<Tab[] | Refusal> {
  try {
    const parts = unpack(bytes);
    if (parts instanceof Refusal) return parts;
    for (const [path, part] of Object.entries(parts).filter(([path]) => /worksheets\/[^/]+\.xml$/.test(path))) {
      const xml = strFromU8(part);
      const refusal = sprawlIn(xml) ?? mergedRowsIn(xml);
      if (refusal) return refusal;
      parts[path] = strToU8(withFailedFormulasAsText(xml));
    }
    const tabs = await readXlsx(Buffer.from(zipSync(parts, { level: 0 })));
    return tabs.map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(cellOf)) }));
  } catch {
    const fix = 'Open it in Excel and save it as "Excel Workbook (.xlsx)", with no password.';
    return new Refusal('the file is damaged, locked or not a workbook', fix);
  }
}

function unpack(bytes: Buffer): Unzipped | Refusal {
  let room = MOST_UNPACKED_MEGABYTES * 2 ** 20;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => /\.(xml|rels)$/.test(name) && (room -= originalSize) >= 0,
  });
  if (room >= 0) return parts;
  return new Refusal(`it unpacks to more than ${MOST_UNPACKED_MEGABYTES} MB`, 'Copy the table into a new workbook.');
}

/** One stray value far from the table makes the reader fill in every cell up to it. */
function sprawlIn(xml: string): Refusal | undefined {
  let [width, height] = [0, 0];
  for (const [, letters = '', row = ''] of xml.matchAll(/<c r="([A-Z]+)(\d+)"[^<>/]*>/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
    if (width * height > MOST_CELLS) {
      const cause = `by cell ${letters}${row}, a sheet spans more than ${MOST_CELLS.toLocaleString('en')} cells`;
      return new Refusal(cause, 'Copy the table into a new workbook.');
    }
  }
  return undefined;
}

/** Titles are merged across columns, and do no harm. */
function mergedRowsIn(xml: string): Refusal | undefined {
  const [, range] = /<mergeCell ref="(([A-Z]+)\d+:\2\d+)"/.exec(xml) ?? [];
  return range ? new Refusal(`the cells ${range} are merged`, 'Unmerge them, and fill in each row.') : undefined;
}

function withFailedFormulasAsText(xml: string): string {
  const neverCalculated =
    /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;
  return xml.replace(neverCalculated, '<c $1 t="e"><v>#N/A</v></c>').replace(/(<c [^<>]*)\bt="e"/g, '$1t="str"');
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value;
  // A formula's result carries binary noise beyond the 15 digits that Excel shows.
  return String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? ''));
}
