import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { CSV_RULES, type CsvSource } from '../files/sheets.js';
import { encode } from '../files/text.js';
import { NUMBER, type SheetChanges } from './sheet-changes.js';

const LINE_END = /(\r\n|\n|\r)?$/;

/** Rows that do not change keep their very characters. */
export function rewriteCsv({ text, encoding, delimiter }: CsvSource, changes: SheetChanges): Buffer {
  const lineEnd = /\r\n|\n|\r/.exec(text)?.[0] ?? '\r\n';
  const rows = rowsOf(text, delimiter);
  const oldWidth = rows[changes.headerIndex]?.cells.length ?? 0;
  for (const index of changes.cells.keys()) while (rows.length <= index) rows.push({ cells: [], line: lineEnd });

  const lines = rows.map(({ cells, line }, index) => {
    if (changes.removed.has(index)) return '';
    const changed = changes.cells.get(index);
    const [body, ending] = [line.replace(LINE_END, ''), LINE_END.exec(line)?.[1] ?? lineEnd];
    if (!changed) {
      const isWidened = index > changes.headerIndex && cells.some(Boolean) && cells.length <= oldWidth;
      return body + delimiter.repeat(isWidened ? changes.width - oldWidth : 0) + ending;
    }
    const written = Array.from({ length: changes.width }, (_, at) => {
      const value = changed.get(at);
      return value === undefined ? (cells[at] ?? '') : inert(value);
    });
    return stringify([written], { delimiter, eof: false, quoted_match: /[\r\n]|^\s|\s$/ }) + ending;
  });
  return encode({ text: lines.join(''), encoding });
}

function rowsOf(text: string, delimiter: string): { cells: string[]; line: string }[] {
  const bytes = Buffer.from(text);
  const ends: number[] = [];
  const rows = parse(bytes, {
    ...CSV_RULES,
    delimiter,
    on_record: (cells, { bytes: end }) => (ends.push(end), cells),
  });
  return rows.map((cells, index) => ({ cells, line: bytes.toString('utf8', ends[index - 1] ?? 0, ends[index]) }));
}

/** A spreadsheet would run a cell that starts like a formula. The shop's reader drops the unseen space that stops it. */
function inert(value: string): string {
  return /^[=+\-@]/.test(value) && !NUMBER.test(value) ? `\u200b${value}` : value;
}
