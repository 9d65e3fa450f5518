import { posix } from 'node:path';
import { type Document, DOMParser, type Element, XMLSerializer } from '@xmldom/xmldom';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { ShopFile } from '../files/folder.js';
import { say } from '../files/phrase.js';
import { problemAt } from '../files/problems.js';
import type { Sheet } from '../files/sheets.js';
import { columnNumber } from '../files/workbook.js';
import { NotSaved } from './edit.js';
import { NUMBER, type SheetChanges } from './sheet-changes.js';

const BOOK = 'xl/workbook.xml';
const LINKS = 'xl/_rels/workbook.xml.rels';
const MOST_UNPACKED_MEGABYTES = 200;

/**
 * Changes cells where they stand, so that other sheets, styles, notes, charts and formulas stay as they are.
 * A deleted row is emptied, since moving the rows below would break whatever refers to them.
 */
export function rewriteWorkbook(file: ShopFile, tab: string, rows: Sheet['rows'], changes: SheetChanges): Buffer {
  const book = new Archive(file);
  const sheet = book.xml(pathOf(book, tab));
  const [data] = all(sheet, 'sheetData');
  if (!data) throw new Error(`The sheet "${tab}" has no cells.`);
  const rowAt = placed(data, 'row', Number, String);

  for (const index of [...changes.removed, ...changes.cells.keys()]) {
    const row = rowAt(index + 1);
    row.removeAttribute('spans');
    const cellAt = placed(row, 'c', columnNumber, (column) => `${lettersOf(column)}${index + 1}`);
    if (changes.removed.has(index)) for (const cell of all(row, 'c')) empty(cell, file);
    for (const [column, text] of changes.cells.get(index) ?? []) {
      const cell = cellAt(column + 1);
      // A cell that is styled as a date or a percentage would show a number as something else.
      const showsNumbers = !cell.hasAttribute('s') || NUMBER.test(String(rows[index]?.[column]));
      empty(cell, file);
      if (text) fill(cell, text, showsNumbers && NUMBER.test(text));
    }
  }
  for (const dimension of all(sheet, 'dimension')) dimension.parentNode?.removeChild(dimension);
  recalculateOnOpening(book);
  return book.bytes();
}

class Archive {
  readonly #parts: Record<string, Uint8Array>;
  readonly #opened = new Map<string, Document>();

  constructor({ name, bytes }: ShopFile) {
    let room = MOST_UNPACKED_MEGABYTES * 2 ** 20;
    this.#parts = unzipSync(bytes, { filter: ({ originalSize }) => (room -= originalSize) >= 0 });
    if (room >= 0) return;
    const cause = say`it unpacks to more than ${MOST_UNPACKED_MEGABYTES} MB`;
    const problem = problemAt({ file: name }, cause, say`Copy the table into a new workbook.`);
    throw new NotSaved({ kind: 'refused', problems: [problem] });
  }

  xml(path: string): Document {
    const text = (): string => strFromU8(this.#parts[path] ?? new Uint8Array());
    const document = this.#opened.get(path) ?? new DOMParser().parseFromString(text(), 'text/xml');
    this.#opened.set(path, document);
    return document;
  }

  remove(path: string): void {
    Reflect.deleteProperty(this.#parts, path);
  }

  bytes(): Buffer {
    for (const [path, document] of this.#opened)
      this.#parts[path] = strToU8(new XMLSerializer().serializeToString(document));
    return Buffer.from(zipSync(this.#parts));
  }
}

function all(within: Document | Element, name: string): Element[] {
  return [...within.getElementsByTagNameNS('*', name)];
}

function pathOf(book: Archive, tab: string): string {
  const sheet = all(book.xml(BOOK), 'sheet').find((one) => one.getAttribute('name') === tab);
  const id = [...(sheet?.attributes ?? [])].find(({ localName }) => localName === 'id')?.value;
  const link = all(book.xml(LINKS), 'Relationship').find((one) => one.getAttribute('Id') === id);
  return posix.resolve('/xl', link?.getAttribute('Target') ?? '').slice(1);
}

function childOf(parent: Element, name: string): Element {
  const qualified = parent.prefix ? `${parent.prefix}:${name}` : name;
  return (parent.ownerDocument as Document).createElementNS(parent.namespaceURI, qualified);
}

/** Finds a row of a sheet, or a cell of a row, by its number. One that is missing is made, in its place. */
function placed(
  parent: Element,
  name: string,
  numberOf: (address: string) => number,
  addressOf: (number: number) => string,
): (number: number) => Element {
  const children = new Map<number, Element>();
  let last = 0;
  for (const child of all(parent, name)) {
    const address = child.getAttribute('r');
    last = address ? numberOf(address) : last + 1;
    child.setAttribute('r', addressOf(last));
    children.set(last, child);
  }
  return (number) => {
    const known = children.get(number);
    if (known) return known;
    const child = childOf(parent, name);
    child.setAttribute('r', addressOf(number));
    let next = number;
    while (next <= last && !children.has(next)) next++;
    parent.insertBefore(child, children.get(next) ?? null);
    children.set(number, child);
    last = Math.max(last, number);
    return child;
  };
}

function lettersOf(column: number): string {
  return column === 0 ? '' : lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

function empty(cell: Element, file: ShopFile): void {
  // Such a formula is written once for a whole range of cells, which would lose it.
  if (all(cell, 'f').some((formula) => formula.getAttribute('ref')?.includes(':'))) {
    const cause = say`cell ${cell.getAttribute('r') ?? ''} holds a formula that other cells share`;
    const problem = problemAt({ file: file.name }, cause, say`Make this change in Excel.`);
    throw new NotSaved({ kind: 'refused', problems: [problem] });
  }
  cell.removeAttribute('t');
  while (cell.firstChild) cell.removeChild(cell.firstChild);
}

function fill(cell: Element, text: string, isNumber: boolean): void {
  if (!isNumber) cell.setAttribute('t', 'inlineStr');
  const holder = isNumber ? cell : cell.appendChild(childOf(cell, 'is'));
  holder.appendChild(childOf(cell, isNumber ? 'v' : 't')).textContent = text;
}

/** Excel calls a workbook damaged if its list of formulas names a cell that has none. It makes the list anew. */
function recalculateOnOpening(book: Archive): void {
  book.remove('xl/calcChain.xml');
  const mentions = [...all(book.xml(LINKS), 'Relationship'), ...all(book.xml('[Content_Types].xml'), 'Override')];
  for (const mention of mentions) {
    const path = mention.getAttribute('Target') ?? mention.getAttribute('PartName');
    if (path?.endsWith('calcChain.xml')) mention.parentNode?.removeChild(mention);
  }
  for (const setting of all(book.xml(BOOK), 'calcPr')) setting.setAttribute('fullCalcOnLoad', '1');
}
