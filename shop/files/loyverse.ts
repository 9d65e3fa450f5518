import { groupBy } from '../group-by.js';
import { MENU } from './columns.js';
import { say } from './phrase.js';
import { type Findings, quote } from './problems.js';
import { type Cell, HEADER_DEPTH, type Sheet } from './sheets.js';
import { fold, tidy, MOST_ID_LENGTH } from './values.js';

/** A menu's own columns that an export supplies. Any other, such as allergens, may be added to the export by hand. */
const SUPPLIED = ['id', 'name', 'aliases', 'category', 'price', 'stock', 'unit'] as const;
const STORE_PRICE = /^price ?\[(.+)\]$/i;

interface Line {
  readonly row: number;
  readonly cells: readonly Cell[];
  readonly cell: (heading: string) => string;
}

const textsOf = (cells: readonly Cell[] = []): string[] => cells.map((cell) => tidy(String(cell)));

function headerIndex({ rows }: Sheet): number {
  return rows.slice(0, HEADER_DEPTH).findIndex((cells) => {
    const headings = textsOf(cells);
    const isPriced = headings.some((heading) => STORE_PRICE.test(heading) || fold(heading) === 'defaultprice');
    return isPriced && ['handle', 'name'].every((name) => headings.map(fold).includes(name));
  });
}

export function isLoyverseExport(sheet: Sheet): boolean {
  return headerIndex(sheet) >= 0;
}

export function storesIn(sheet: Sheet): string[] {
  return textsOf(sheet.rows[headerIndex(sheet)]).flatMap((heading) => STORE_PRICE.exec(heading)?.[1] ?? []);
}

/**
 * Loyverse's item export as a menu, with each row where it was. A variant has a price and a count of its own, so it
 * becomes an item, which also answers to the name that the variants share.
 */
export function menuFromLoyverse(sheet: Sheet, file: string, findings: Findings, chosen?: string): Sheet | undefined {
  const stores = storesIn(sheet);
  const store = stores.length > 1 ? stores.find((name) => name === chosen) : (stores[0] ?? '');
  if (store === undefined) {
    const fix = say`Upload it on the desk, which asks for the store, or delete the other stores' columns.`;
    findings.error({ file }, say`the export has prices for several stores: ${stores.join(', ')}`, fix);
    return undefined;
  }
  const index = headerIndex(sheet);
  const headings = textsOf(sheet.rows[index]);
  const positions = new Map(headings.map((heading, at) => [fold(heading), at]));
  const added = headings.flatMap((heading, at) => {
    const column = MENU.columnOf(heading);
    return column && !SUPPLIED.some((one) => one === column) ? at : [];
  });
  const lines = sheet.rows.slice(index + 1).map((cells, at): Line => {
    const cell = (heading: string): string => tidy(String(cells[positions.get(fold(heading)) ?? -1] ?? ''));
    return { row: index + at + 2, cells, cell };
  });
  const rows: (readonly Cell[])[] = sheet.rows.map(() => []);
  rows[index] = [...SUPPLIED, ...added.map((at) => headings[at] ?? '')];
  // The further parts of a composite item have rows that name nothing.
  const named = lines.filter((line) => line.cell('Name') || variantOf(line));
  for (const variants of groupBy(named, (line) => line.cell('Handle') || `row ${line.row}`).values()) {
    const lead = variants.find(({ cell }) => cell('Name')) ?? variants[0];
    for (const line of variants) {
      const item = itemOf(line, lead ?? line, store);
      const place = { file, row: line.row };
      if (line.cells.length > headings.length) rows[line.row - 1] = line.cells;
      else if (/^n$/i.test(line.cell(`Available for sale [${store}]`))) continue;
      else if (/^(variable)?$/i.test(item.price)) {
        const fix = say`Give it a price if the bot should sell it.`;
        findings.warn(place, say`${quote(item.name)} has no fixed price, so it is left off the menu`, fix);
      } else
        rows[line.row - 1] = [...SUPPLIED.map((column) => item[column]), ...added.map((at) => line.cells[at] ?? '')];
    }
  }
  if (headings.some((heading) => /^modifier\b/i.test(heading))) {
    const cause = say`the export names modifiers without their choices or prices, so they are not read`;
    findings.warn({ file, row: index + 1 }, cause, say`Add them as options.`);
  }
  return { ...sheet, rows };
}

function variantOf({ cell }: Line): string {
  return [1, 2, 3]
    .map((number) => cell(`Option ${number} value`))
    .filter(Boolean)
    .join(' ');
}

/** What variants share is written only in the row of the first, the `lead`. */
function itemOf(line: Line, lead: Line, store: string): Record<(typeof SUPPLIED)[number], string> {
  const shared = (heading: string): string => line.cell(heading) || lead.cell(heading);
  const [name, variant] = [shared('Name'), variantOf(line)];
  const id = [line.cell('Handle'), variant.toLowerCase().replaceAll(' ', '-')].filter(Boolean).join('-');
  const isWeighed = /^y$/i.test(shared('Sold by weight'));
  const isCounted = !/^n$/i.test(shared('Track stock'));
  const count = line.cell(`In stock [${store}]`);
  return {
    id: line.cell('Handle') && id.length <= MOST_ID_LENGTH ? id : line.cell('SKU'),
    name: name && variant ? `${name} ${variant}` : name,
    aliases: variant && !/[,;|]/.test(name + variant) ? `${variant} ${name}|${name}` : '',
    category: shared('Category'),
    price: line.cell(`Price [${store}]`) || line.cell('Default price'),
    // Loyverse writes counts to three places, and lets them fall below zero.
    stock: !isCounted ? '' : count.startsWith('-') ? '0' : isWeighed ? count : count.replace(/\.\d+$/, ''),
    unit: isWeighed ? 'kg' : '',
  };
}
