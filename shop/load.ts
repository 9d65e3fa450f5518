import { readCapacity } from './files/capacity.js';
import { FAQ, type Layout, MENU, OPTIONS, PROMOTIONS } from './files/columns.js';
import { readFaqs } from './files/faq.js';
import { openPart, type Part, textOf } from './files/folder.js';
import { readItems } from './files/menu.js';
import { readGroups, warnOfUnusedGroups } from './files/options.js';
import { Findings, type Problem, ShopError } from './files/problems.js';
import { readPromotions } from './files/promotions.js';
import { parseSettings } from './files/setting.js';
import { readSettings, type Settings, USUAL_CURRENCY } from './files/settings.js';
import { readTable, type Row } from './files/table.js';
import { noteMenuSaved } from './menu-age.js';
import type { Shop } from './shop.js';

export { shopStamp } from './files/folder.js';
export { type Problem, ShopError } from './files/problems.js';

export interface Inspection {
  /** Undefined when there are errors. */
  readonly shop: Shop | undefined;
  readonly errors: readonly Problem[];
  /** What was passed over, or read in a way that the owner may not expect. */
  readonly warnings: readonly Problem[];
}

/** Reads a shop folder, or throws a ShopError that lists everything wrong with it. */
export async function loadShop(dir: string): Promise<Shop> {
  const { shop, errors } = await inspectShop(dir);
  if (!shop) throw new ShopError(dir, errors);
  return shop;
}

export async function inspectShop(dir: string): Promise<Inspection> {
  const findings = new Findings();
  const rowsOf = async <Column extends string>(part: Part, layout: Layout<Column>): Promise<Row<Column>[]> =>
    readTable(await openPart(dir, part, findings), layout, findings);

  const settings = await settingsIn(dir, findings);
  const currency = settings?.currency ?? USUAL_CURRENCY;
  const errorsBeforeOptions = findings.errors.length;
  const optionRows = await rowsOf('options', OPTIONS);
  const areGroupsKnown = findings.errors.length === errorsBeforeOptions;
  const groups = readGroups(optionRows, currency);
  const errorsBeforeMenu = findings.errors.length;
  const menu = await openPart(dir, 'menu', findings);
  const items = readItems(await readTable(menu, MENU, findings), areGroupsKnown ? groups : undefined, {
    currency,
    dir,
  });
  const knownItems = findings.errors.length === errorsBeforeMenu ? items : undefined;
  if (findings.errors.length === 0) warnOfUnusedGroups(optionRows, items);
  const faqs = readFaqs(await rowsOf('faq', FAQ));
  const promotions = readPromotions(await rowsOf('promotions', PROMOTIONS), knownItems, currency);
  const capacity = settings ? readCapacity(settings.capacity, knownItems) : new Map<string, number>();

  const problems = { errors: inOrder(findings.errors), warnings: inOrder(findings.warnings) };
  if (!settings || findings.errors.length > 0) return { shop: undefined, ...problems };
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
  return { shop, ...problems };
}

async function settingsIn(dir: string, findings: Findings): Promise<Settings | undefined> {
  const file = await openPart(dir, 'shop', findings);
  const text = file && textOf(file, findings);
  const root = file && text !== undefined ? parseSettings(file.name, text, findings) : undefined;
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
