import { includedOptions, type Line } from '../../judge/line.js';
import { MAX_CHOICES, type CardRow, type Choice } from '../../memory/messages.js';
import { likeliestFirst } from '../../memory/tiers/recall.js';
import { allAllergies, allergyObstacle } from '../../shop/allergy-check.js';
import { stillOnMenu } from '../../shop/draft.js';
import { groupBy } from '../../shop/group-by.js';
import { unitPrice } from '../../shop/order/index.js';
import type { Item } from '../../shop/shop.js';
import { inStock, leftOf } from '../../shop/stock.js';
import { standing } from '../../turn/buttons.js';
import type { Turn } from '../../turn/turn.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';

/** A longer menu is shown a category at a time. */
const MENU_ROWS = 40;
const SUGGESTIONS = 4;
/** Stock is worth mentioning from here down. */
const FEW = 5;

export const menu = new Resolver('menu', {
  menu: ({ category }, turn, voice) => showMenu(turn, voice, category),

  recommend: (_, turn, voice) => suggest(turn, voice, []),
  suggest: ({ items }, turn, voice) => suggest(turn, voice, items),

  price: ({ lines, options }, turn, voice) => {
    const asked = stillOnMenu(turn.shop, lines);
    const extras = options
      .flatMap((id) => turn.shop.options.get(id) ?? [])
      .filter(({ id }) => !asked.some((line) => line.options.includes(id)));
    if (asked.length + extras.length === 0) return showMenu(turn, voice);
    const text = sentences(
      ...asked.slice(0, MENU_ROWS).map((line) => priceOf(turn, voice, line)),
      ...extras.map((option) =>
        option.price === 0
          ? voice.words.optionFree(voice.name(option))
          : voice.words.optionPrice(voice.name(option), voice.money(option.price)),
      ),
    );
    return answerAbout(
      turn,
      voice,
      text,
      asked.map(({ item }) => item),
    );
  },

  availability: ({ items, options }, turn, voice) => {
    const { shop, stock } = turn;
    const keys = [
      ...items.filter((id) => shop.items.has(id)).map((id) => `item:${id}`),
      ...options.filter((id) => shop.options.has(id)).map((id) => `option:${id}`),
    ];
    if (keys.length === 0) return showMenu(turn, voice);
    const answers = keys.slice(0, MENU_ROWS).map((key) => {
      const count = leftOf(stock, key);
      if (count === 0) return voice.words.soldOut(voice.nameOf(key));
      const price = key.startsWith('item:') ? shop.items.get(key.slice('item:'.length))?.price : undefined;
      const details = [price !== undefined && voice.money(price), count <= FEW && voice.words.onlyLeft(count)].filter(
        Boolean,
      );
      return voice.words.available(voice.nameOf(key)) + (details.length > 0 ? ` (${details.join(', ')})` : '');
    });
    const only = keys.length === 1 ? shop.items.get(items[0] ?? '') : undefined;
    const choices = only && left(turn, only) > 0 ? choicesIn(turn, voice, only) : [];
    return answerAbout(turn, voice, sentences(...answers, ...choices), items);
  },
});

function left({ stock }: Turn, item: Item): number {
  return leftOf(stock, `item:${item.id}`);
}

/** What a customer who orders it will be asked to choose from, a line for each question. */
function choicesIn({ stock }: Turn, voice: Voice, { groups }: Item): string[] {
  return groups
    .filter(({ choose, options }) => choose === 'one' && !options.some(({ isDefault }) => isDefault))
    .map(({ options }) => inStock(stock, options))
    .filter((options) => options.length > 0)
    .map((options) => voice.either(options.map((option) => voice.priced(option))));
}

/** A model's picks, or else the first of each category. It knows no allergies (P6), so they are applied here. */
function suggest(turn: Turn, voice: Voice, picked: readonly string[]): Resolution {
  const { shop, manifest } = turn;
  const safe = (item: Item): boolean =>
    !allergyObstacle(shop, [{ item: item.id, quantity: 1, options: [] }], allAllergies(manifest));
  const onSale = [...shop.items.values()].filter((item) => left(turn, item) > 0 && safe(item));
  const leaders = [...groupBy(onSale, ({ category }) => category).values()].flatMap((items, _index, all) =>
    items.slice(0, Math.ceil(SUGGESTIONS / all.length)),
  );
  const picks = picked.flatMap((id) => onSale.find((item) => item.id === id) ?? []);
  const items = (picks.length > 0 ? picks : leaders).slice(0, SUGGESTIONS);
  if (items.length === 0) return showMenu(turn, voice);
  const card = { title: voice.words.menuTitle, rows: items.map((item) => rowOf(turn, voice, item)) };
  return {
    say: {
      card,
      text: voice.words.suggestions,
      choices: [...orderButtons(turn, voice, items), standing(voice.words.buttons.menu, 'menu')],
    },
  };
}

function showMenu(turn: Turn, voice: Voice, category?: string): Resolution {
  const { words } = voice;
  const all = [...turn.shop.items.values()];
  if (all.length === 0) return { say: { text: words.noMenu, choices: [standing(words.buttons.person, 'person')] } };
  const chosen = all.filter(
    (item) => category !== undefined && (item.category === category || item.categoryEn === category),
  );
  const items = chosen.length > 0 ? chosen : all;
  const categories = [...groupBy(items, (item) => item.category).values()];
  const sections = categories.flatMap(([first]) =>
    first?.category ? standing(voice.category(first) ?? first.category, 'menu', first.category.slice(0, 200)) : [],
  );
  if (items.length > MENU_ROWS && sections.length > 1) {
    return {
      say: {
        text: sentences(words.whichCategory, sections.map((one) => one.label).join(', ')),
        choices: sections.slice(0, MAX_CHOICES),
      },
    };
  }
  const rows = categories
    .flat()
    .slice(0, MENU_ROWS)
    .flatMap((item, index, shown): CardRow[] => {
      const opens = categories.length > 1 && (index === 0 || item.category !== shown[index - 1]?.category);
      const heading = { label: voice.category(item) ?? words.otherItems, heading: true } as const;
      return [...(opens ? [heading] : []), rowOf(turn, voice, item)];
    });
  const footnotes = items.length > MENU_ROWS ? [words.moreItems(items.length - MENU_ROWS)] : undefined;
  const card = { title: (chosen[0] && voice.category(chosen[0])) ?? words.menuTitle, rows, footnotes };
  const choices =
    sections.length > 1 && items.length > MAX_CHOICES
      ? sections.slice(0, MAX_CHOICES)
      : orderButtons(turn, voice, items);
  return { say: { card, text: words.menuPrompt, choices } };
}

function rowOf(turn: Turn, voice: Voice, item: Item): CardRow {
  return {
    label: voice.name(item),
    detail: left(turn, item) === 0 ? voice.words.soldOutMark : undefined,
    amount: voice.money(item.price),
  };
}

function orderButtons(turn: Turn, voice: Voice, items: readonly Item[]): Choice[] {
  const onSale = items.filter((item) => left(turn, item) > 0);
  const ordered = turn.isGroup ? onSale : likeliestFirst(turn.customerMemories, onSale, ({ id }) => `item:${id}`);
  return ordered.slice(0, MAX_CHOICES).map((item) => standing(voice.name(item), 'add', item.id));
}

/** The price as asked, with what the choices still to be made would add. */
function priceOf(turn: Turn, voice: Voice, line: Line): string {
  const item = turn.shop.items.get(line.item);
  const each = unitPrice(turn.shop, line);
  const amount =
    line.quantity > 1
      ? voice.words.priceEach(voice.money(each), line.quantity, voice.money(each * line.quantity))
      : voice.money(each);
  const chosen = includedOptions(line);
  const surcharges = (item?.groups ?? [])
    .filter(({ choose, options }) => choose === 'one' && !options.some(({ id }) => chosen.includes(id)))
    .flatMap(({ options }) => options.filter(({ price }) => price > 0))
    .map((option) => `${voice.name(option)} +${voice.money(option.price)}`);
  const details = item && left(turn, item) === 0 ? [voice.words.soldOutMark] : surcharges;
  return voice.words.price(voice.dish(line), amount) + (details.length > 0 ? ` (${details.join(', ')})` : '');
}

function answerAbout(turn: Turn, voice: Voice, text: string, ids: readonly string[]): Resolution {
  const items = [...new Set(ids)].flatMap((id) => turn.shop.items.get(id) ?? []);
  if (items.length > 0) turn.conversation.turnTo(items.map(({ id }) => id));
  return { say: { text, choices: orderButtons(turn, voice, items), quotable: true } };
}
