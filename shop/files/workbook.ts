import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import { say } from './phrase.js';
import { Refusal } from './problems.js';
import type { Cell } from './sheets.js';

const MOST_UNPACKED_MEGABYTES = 50;
const MOST_CELLS = 5_000_000;
/** `0%` and `0.00%`, then the same with Thai digits. */
const BUILT_IN_PERCENT_FORMATS = ['9', '10', '67', '68'];

export interface Tab {
  readonly name: string;
  readonly rows: readonly (readonly Cell[])[];
}

/**
 * read-excel-file unpacks without limit, and gives an empty cell for a failed formula and for the lower rows of a
 * merged cell. An empty cell means "free" or "unlimited" here, so the sheets are looked over before it reads them.
 * It also gives 0.5 for a cell that shows 50%, which is how a drink's sweetness is named.
 */
export async function readTabs(bytes: Buffer): Promise<Tab[] | Refusal> {
  try {
    const parts = unpack(bytes);
    if (parts instanceof Refusal) return parts;
    const percentStyles = percentStylesIn(strFromU8(parts['xl/styles.xml'] ?? new Uint8Array()));
    for (const [path, part] of Object.entries(parts).filter(([path]) => /worksheets\/[^/]+\.xml$/.test(path))) {
      const xml = strFromU8(part);
      const refusal = sprawlIn(xml) ?? mergedRowsIn(xml);
      if (refusal) return refusal;
      parts[path] = strToU8(withPercentagesAsText(withFailedFormulasAsText(xml), percentStyles));
    }
    const tabs = await readXlsx(Buffer.from(zipSync(parts, { level: 0 })));
    return tabs.map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(cellOf)) }));
  } catch {
    const fix = say`Open it in Excel and save it as "Excel Workbook (.xlsx)", with no password.`;
    return new Refusal(say`the file is damaged, locked or not a workbook`, fix);
  }
}

function unpack(bytes: Buffer): Unzipped | Refusal {
  let room = MOST_UNPACKED_MEGABYTES * 2 ** 20;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => /\.(xml|rels)$/.test(name) && (room -= originalSize) >= 0,
  });
  if (room >= 0) return parts;
  return new Refusal(
    say`it unpacks to more than ${MOST_UNPACKED_MEGABYTES} MB`,
    say`Copy the table into a new workbook.`,
  );
}

/** 1 for `A7`, and 27 for `AA7`. */
export function columnNumber(address: string): number {
  return [...address.replace(/\d/g, '')].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
}

/** One stray value far from the table makes the reader fill in every cell up to it. */
function sprawlIn(xml: string): Refusal | undefined {
  let [width, height] = [0, 0];
  for (const [, letters = '', row = ''] of xml.matchAll(/<c r="([A-Z]+)(\d+)"[^<>/]*>/g)) {
    const column = columnNumber(letters);
    [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
    if (width * height > MOST_CELLS) {
      const cause = say`by cell ${letters}${row}, a sheet spans more than ${MOST_CELLS.toLocaleString('en')} cells`;
      return new Refusal(cause, say`Copy the table into a new workbook.`);
    }
  }
  return undefined;
}

/** Titles are merged along one row, and do no harm. */
function mergedRowsIn(xml: string): Refusal | undefined {
  const merges = [...xml.matchAll(/<(?:\w+:)?mergeCell [^<>]*?ref="([A-Z]+(\d+):[A-Z]+(\d+))"/g)];
  const [, range] = merges.find(([, , top, bottom]) => top !== bottom) ?? [];
  return range ? new Refusal(say`the cells ${range} are merged`, say`Unmerge them, and fill in each row.`) : undefined;
}

function withFailedFormulasAsText(xml: string): string {
  const neverCalculated =
    /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;
  return xml.replace(neverCalculated, '<c $1 t="e"><v>#N/A</v></c>').replace(/(<c [^<>]*)\bt="e"/g, '$1t="str"');
}

/** For each cell style, whether it shows a number as a percentage. */
function percentStylesIn(xml: string): boolean[] {
  const formatOf = (tag: string): string | undefined => /numFmtId="(\d+)"/.exec(tag)?.[1];
  // In a format, a % that is quoted or escaped is only a label.
  const custom = (xml.match(/<numFmt [^<>]*>/g) ?? []).filter((tag) =>
    tag.replace(/&quot;.*?&quot;|\\./g, '').includes('%'),
  );
  const formats = new Set([...BUILT_IN_PERCENT_FORMATS, ...custom.map(formatOf)]);
  const styles = xml.split(/<\/?cellXfs\b/)[1]?.match(/<xf\b[^<>]*>/g) ?? [];
  return styles.map((tag) => formats.has(formatOf(tag)));
}

function withPercentagesAsText(xml: string, percentStyles: readonly boolean[]): string {
  const numeric = /<c (r="\w+") s="(\d+)"(?: t="n")?>(?:<f\b[^<>]*(?:\/>|>[^<]*<\/f>))?<v>([^<]+)<\/v><\/c>/g;
  return xml.replace(numeric, (cell, address: string, style: string, value: string) =>
    percentStyles[Number(style)] ? `<c ${address} t="str"><v>${shown(Number(value) * 100)}%</v></c>` : cell,
  );
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value;
  return typeof value === 'number' ? shown(value) : String(value ?? '');
}

/** A formula's result carries binary noise beyond the 15 digits that Excel shows. */
function shown(value: number): string {
  return String(Number(value.toPrecision(15)));
}
