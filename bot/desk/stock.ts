import type { DeskStock, Viewer } from '../../adapters/web/desk-contract.js';
import { Voice } from '../../dialogs/wording/voice.js';
import { normalise } from '../../judge/text/normalise.js';
import { groupBy } from '../../shop/group-by.js';
import type { Item, Offering } from '../../shop/shop.js';
import { stockOn } from '../../shop/stock-counts.js';
import { leftOf } from '../../shop/stock.js';
import { tradingDay } from '../../shop/trading-day.js';
import { namesOf } from '../../shop/vocabulary.js';
import type { Engine } from '../engine.js';

type Stocked = Offering & Partial<Item>;

const searchTexts = new WeakMap<Stocked, string>();

/** Its names, aliases and category, in every language. */
function searchTextOf(one: Stocked): string {
  const text =
    searchTexts.get(one) ?? normalise([one.id, ...namesOf(one), one.category, one.categoryEn].join(' ')).text;
  searchTexts.set(one, text);
  return text;
}

/** The first `count` items and options that hold every one of the words, with each section together. */
export async function stockOf(
  { store, context: { shop: shopNow, clock } }: Engine,
  { language }: Viewer,
  words: string,
  count: number,
): Promise<DeskStock> {
  const shop = shopNow();
  const voice = new Voice(shop, language, clock());
  const stock = stockOn((await store.shopState()).stockCounts, tradingDay(shop, clock()).date);
  const entry = (
    kind: string,
    offering: Stocked,
    section: string,
  ): { key: string; offering: Stocked; section: string } => ({
    key: `${kind}:${offering.id}`,
    offering,
    section,
  });
  const wanted = normalise(words).text.split(' ').filter(Boolean);
  const found = [
    ...[...shop.items.values()].map((item) => entry('item', item, voice.category(item) ?? voice.words.menuTitle)),
    ...[...shop.options.values()].map((option) => entry('option', option, voice.owner.options)),
  ].filter(({ offering, section }) =>
    wanted.every((word) => searchTextOf(offering).includes(word) || section.toLowerCase().includes(word)),
  );
  const shown = [...groupBy(found, ({ section }) => section).values()].flat().slice(0, count);
  const switches = shown.map(({ key, offering, section }) => ({
    key,
    name: voice.nameOf(key),
    section,
    isDaily: stock.get(key)?.isDaily ?? false,
    isWeighed: offering.unit !== undefined,
    soldOut: leftOf(stock, key) === 0,
    left: stock.get(key)?.remaining,
  }));
  return { switches, hasMore: found.length > count };
}
