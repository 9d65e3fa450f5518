import { readCapacity } from './files/capacity.js';
import { FAQ, type Layout, MENU, OPTIONS, PROMOTIONS } from './files/columns.js';
import { readFaqs } from './files/faq.js';
import { openPart, type Part, type ShopFile, type ShopFiles } from './files/folder.js';
import { readItems } from './files/menu.js';
import { readGroups, warnOfUnusedGroups } from './files/options.js';
import { pictureIn } from './files/pictures.js';
import { Findings, type Parser, type Problem, ShopError } from './files/problems.js';
import { readPromotions } from './files/promotions.js';
import { parseSettings } from './files/setting.js';
import { readSettings, type Settings, USUAL_CURRENCY } from './files/settings.js';
import { readTable, type Row } from './files/table.js';
import { decode } from './files/text.js';
import { noteMenuSaved } from './menu-age.js';
import type { Picture, Shop } from './shop.js';

export { shopStamp } from './files/folder.js';
export { type Problem, ShopError } from './files/problems.js';

export interface Inspection {
  /** Undefined when there are errors. */
  readonly shop: Shop | undefined;
  readonly errors: readonly Problem[];
  /** What was passed over, or read in a way that the owner may not expect. */
  readonly warnings: readonly Problem[];
  /** The bytes that were read. */
  readonly files: ShopFiles;
}

/** For checking files that are not, or not yet, in the folder. */
export interface Substitutes {
  /** A part that is named here is not looked for in the folder. */
  readonly files?: ShopFiles;
  readonly picture?: Parser<Picture | undefined>;
}

/** Reads a shop folder, or throws a ShopError that lists everything wrong with it. */
export async function loadShop(dir: string): Promise<Shop> {
  const { shop, errors } = await inspectShop(dir);
  if (!shop) throw new ShopError(dir, errors);
  return shop;
}

export async function inspectShop(dir: string, substitutes: Substitutes = {}): Promise<Inspection> {
  const findings = new Findings();
  const files = { ...substitutes.files };
  const open = async (part: Part): Promise<ShopFile | undefined> =>
    part in files ? files[part] : (files[part] = await openPart(dir, part, findings));
  const rowsOf = async <Column extends string>(part: Part, layout: Layout<Column>): Promise<Row<Column>[]> =>
    readTable(await open(part), layout, findings);

  const settings = settingsIn(await open('shop'), findings);
  const currency = settings?.currency ?? USUAL_CURRENCY;
  const errorsBeforeOptions = findings.errors.length;
  const optionRows = await rowsOf('options', OPTIONS);
  const areGroupsKnown = findings.errors.length === errorsBeforeOptions;
  const groups = readGroups(optionRows, currency);
  const errorsBeforeMenu = findings.errors.length;
  const menu = await open('menu');
  const items = readItems(await readTable(menu, MENU, findings), areGroupsKnown ? groups : undefined, {
    currency,
    picture: substitutes.picture ?? pictureIn(dir),
  });
  const knownItems = findings.errors.length === errorsBeforeMenu ? items : undefined;
  if (findings.errors.length === 0) warnOfUnusedGroups(optionRows, items);
  const faqs = readFaqs(await rowsOf('faq', FAQ));
  const promotions = readPromotions(await rowsOf('promotions', PROMOTIONS), knownItems, currency);
  const capacity = settings ? readCapacity(settings.capacity, knownItems) : new Map<string, number>();

  const found = { errors: inOrder(findings.errors), warnings: inOrder(findings.warnings), files };
  if (!settings || findings.errors.length > 0) return { shop: undefined, ...found };
  const options = groups.flatMap((group) => group.options);
  const shop = {
    ...settings,
    capacity,
    promotions,
    items: byId(items),
    groups: byId(groups),
    options: byId(options),
    faqs: byId(faqs),
  };
  noteMenuSaved(shop, menu?.savedAt ?? 0);
  return { shop, ...found };
}

export function settingsIn(file: ShopFile | undefined, findings: Findings): Settings | undefined {
  const root = file && parseSettings(file.name, decode(file.bytes).text, findings);
  return root && readSettings(root);
}

function byId<T extends { readonly id: string }>(things: readonly T[]): ReadonlyMap<string, T> {
  return new Map(things.map((thing) => [thing.id, thing]));
}

/** File by file, each from the top. */
function inOrder(problems: readonly Problem[]): Problem[] {
  const files = [...new Set(problems.map(({ file }) => file))];
  return problems.toSorted((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.row ?? 0) - (b.row ?? 0));
}
