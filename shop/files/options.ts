import type { Choose } from '../../judge/vocabulary.js';
import type { Item, Money, Option, OptionGroup } from '../shop.js';
import type { OPTIONS } from './columns.js';
import { identifier, Ids } from './ids.js';
import { priceIn, readOffering } from './offering.js';
import { say } from './phrase.js';
import { type Parser, quote, Refusal } from './problems.js';
import type { Row, RowOf } from './table.js';
import { DASH, lookup, yesOrNo } from './values.js';

type OptionRow = RowOf<typeof OPTIONS>;

export function readGroups(rows: readonly OptionRow[], currency: string): OptionGroup[] {
  const ids = new Ids();
  const groups = new Map<string, { id: string; members: Map<Option, OptionRow> }>();
  for (const row of rows) {
    const name = row.require('group', identifier);
    const offering = readOffering(row, ids, row.read('price', surcharge(row, currency)));
    const isDefault = row.read('default', mark) ?? false;
    if (name === undefined) continue;
    const group = groups.get(name.toLowerCase()) ?? { id: name, members: new Map<Option, OptionRow>() };
    groups.set(name.toLowerCase(), group);
    if (offering) group.members.set({ ...offering, group: group.id, isDefault }, row);
  }
  return [...groups.values()].map(({ id, members }) => {
    const choose = chooseOf(id, [...members.values()]);
    const [first, ...others] = [...members].filter(([option]) => option.isDefault).map(([, row]) => row);
    for (const row of choose === 'any' ? [] : others) {
      const cause = say`the group ${quote(id)} takes one option, and has a default already in row ${first?.place.row}`;
      row.error(cause, say`Keep yes in only one of its rows.`);
    }
    return { id, choose, options: [...members.keys()] };
  });
}

/** A group that no item takes is never offered, nor charged for. */
export function warnOfUnusedGroups(rows: readonly OptionRow[], items: readonly Item[]): void {
  const accountedFor = new Set(items.flatMap(({ groups }) => groups.map(({ id }) => id.toLowerCase())));
  for (const row of rows) {
    const name = row.read('group', identifier);
    if (name === undefined || accountedFor.has(name.toLowerCase())) continue;
    accountedFor.add(name.toLowerCase());
    row.warn(
      say`no item takes the group ${quote(name)}`,
      say`Name it in the menu's options column, beside each item that does.`,
    );
  }
}

/** Any row of a group may state its rule; those that do must agree. */
function chooseOf(group: string, rows: readonly OptionRow[]): Choose {
  let stated: { choose: Choose; row: OptionRow } | undefined;
  for (const row of rows) {
    const choose = row.read('choose', rule);
    if (choose === undefined) continue;
    stated ??= { choose, row };
    if (choose !== stated.choose) {
      const cause = say`choose is ${choose} here, and ${stated.choose} in row ${stated.row.place.row}`;
      row.error(cause, say`Write the same in every row of the group ${quote(group)}.`);
    }
  }
  return stated?.choose ?? 'any';
}

const ruleOf = lookup<Choose>([
  ['one', 'one|1|exactly one|required|หนึ่ง|หนึ่งอย่าง|เลือกหนึ่ง|เลือก 1|ต้องเลือก|บังคับ'],
  ['optional', 'optional|at most one|ไม่บังคับ|ไม่เกินหนึ่ง|เลือกหรือไม่ก็ได้'],
  ['any', 'any|many|multiple|หลายอย่าง|เลือกได้หลายอย่าง|กี่อย่างก็ได้'],
]);

export const rule: Parser<Choose> = (text) =>
  ruleOf(text) ?? new Refusal(say`is not a rule`, say`Write one (exactly one), optional (at most one) or any.`);

export const mark: Parser<boolean> = (text) => !DASH.test(text) && yesOrNo(text);

/** An option may take money off, as for bringing one's own cup. */
export function surcharge(row: Row<'price'>, currency: string): Parser<Money> {
  return (text) => {
    if (DASH.test(text)) return 0;
    const money = priceIn(row, currency)(text.replace(/^[-−–+] ?/, ''));
    return typeof money === 'number' && /^[-−–]/.test(text) ? 0 - money : money;
  };
}
