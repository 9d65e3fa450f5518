import { strToU8, Zip, ZipDeflate } from 'fflate';
import type { Cell, Sheet } from './books-contract.js';

const OFFICE = 'http://schemas.openxmlformats.org';
const SPREADSHEET = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
const RELATION = `${OFFICE}/officeDocument/2006/relationships`;
/** Excel counts days from here. */
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;
/** Places in `cellXfs`, below. */
const STYLE = { heading: 1, date: 2, text: 3 };

const STYLES = `<styleSheet ${SPREADSHEET}>
<fonts count="2"><font><sz val="11"/><name val="Tahoma"/></font><font><b/><sz val="11"/><name val="Tahoma"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="4"><xf numFmtId="0"/><xf numFmtId="0" fontId="1" applyFont="1"/><xf numFmtId="14" applyNumberFormat="1"/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/**
 * An .xlsx file of one sheet, made as its rows come, so that a year of orders is never in memory at once. Unlike a
 * CSV it has no encoding to guess, and it says which cells are text: "=1+1", "99/1" and "081…" stay as written.
 */
export async function* workbookOf({ name, headings, rows }: Sheet): AsyncGenerator<Uint8Array> {
  const made: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    made.push(bytes);
  });
  const open = (path: string): ((xml: string, isLast?: boolean) => void) => {
    const file = new ZipDeflate(path, { level: 3 });
    zip.add(file);
    file.push(strToU8('<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'));
    return (xml, isLast) => file.push(strToU8(xml), isLast);
  };
  for (const [path, xml] of Object.entries(frameOf(name))) open(path)(xml, true);

  const write = open('xl/worksheets/sheet1.xml');
  let count = 0;
  const rowOf = (cells: readonly Cell[], textStyle = STYLE.text): string => {
    count++;
    return `<row r="${count}">${cells.map((cell, at) => cellOf(cell, columnAt(at) + count, textStyle)).join('')}</row>`;
  };
  write(
    `<worksheet ${SPREADSHEET}><sheetViews><sheetView workbookViewId="0">` +
      '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>' +
      `<cols><col min="1" max="${headings.length}" width="16" customWidth="1"/></cols>` +
      `<sheetData>${rowOf(headings, STYLE.heading)}`,
  );
  for await (const some of rows) {
    write(some.map((cells) => rowOf(cells)).join(''));
    yield* made.splice(0);
  }
  write('</sheetData></worksheet>', true);
  zip.end();
  yield* made;
}

/** The parts that tell Excel where the sheet is. */
function frameOf(sheetName: string): Record<string, string> {
  const relations = (targets: Record<string, string>): string =>
    `<Relationships xmlns="${OFFICE}/package/2006/relationships">${Object.entries(targets)
      .map(([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${target}"/>`)
      .join('')}</Relationships>`;
  const part = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  return {
    '[Content_Types].xml':
      `<Types xmlns="${OFFICE}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      '<Default Extension="xml" ContentType="application/xml"/>' +
      `${part('workbook.xml', 'sheet.main')}${part('worksheets/sheet1.xml', 'worksheet')}${part('styles.xml', 'styles')}</Types>`,
    '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relations({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook ${SPREADSHEET} xmlns:r="${RELATION}"><sheets><sheet name="${escaped(sheetName)}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/styles.xml': STYLES,
  };
}

function cellOf(cell: Cell, place: string, textStyle: number): string {
  if (cell === undefined || cell === '') return '';
  if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
  if (typeof cell === 'object')
    return `<c r="${place}" s="${STYLE.date}"><v>${(Date.parse(cell.date) - DAY_ZERO) / DAY_MS}</v></c>`;
  return `<c r="${place}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`;
}

/** A, B, … Z, AA */
function columnAt(index: number): string {
  return (index < 26 ? '' : columnAt(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** XML has no way to hold most control characters, and one would make Excel refuse the file. */
function escaped(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, '').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
