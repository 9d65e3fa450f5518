import { asAskedAbout, type Line } from '../../judge/line.js';
import { dishToKeep } from '../../judge/order/refusals.js';
import { MAX_CHOICES, type CardRow, type Choice, type Reply } from '../../memory/messages.js';
import { likeliestFirst } from '../../memory/tiers/recall.js';
import { allAllergies, allergyObstacle } from '../../shop/allergy-check.js';
import { emptyDraft } from '../../shop/draft.js';
import { groupBy } from '../../shop/group-by.js';
import { toMinor } from '../../shop/money.js';
import type { Item } from '../../shop/shop.js';
import { inStock } from '../../shop/stock.js';
import { standing } from '../../turn/buttons.js';
import type { TaskOf } from '../../turn/task.js';
import type { Turn } from '../../turn/turn.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { askOwner, passToOwner } from './hand-over.js';
import {
  availabilityOf,
  dishesWith,
  leftOfItem,
  limitsOn,
  linesAskedAbout,
  offersOn,
  priceOf,
} from './item-answers.js';
import { traceDetails } from './unsent-details.js';

/** A longer menu is shown a category at a time. */
const MENU_ROWS = 40;
const SUGGESTIONS = 4;

export const menu = new Resolver('menu', {
  menu: ({ category }, turn, voice) => showMenu(turn, voice, category),

  recommend: (wish, turn, voice) => suggest(turn, voice, [], wish),
  suggest: ({ items }, turn, voice) => suggest(turn, voice, items),

  price: ({ lines, options }, turn, voice) => {
    const asked = linesAskedAbout(turn, lines, options).slice(0, MENU_ROWS);
    const extras = options
      .flatMap((id) => turn.shop.options.get(id) ?? [])
      .filter(({ id }) => !asked.some((line) => line.options.includes(id)));
    if (asked.length + extras.length === 0) return showMenu(turn, voice);
    const text = sentences(
      ...asked.map((line) => priceOf(turn, voice, line)),
      ...extras.map((option) =>
        option.price === 0
          ? voice.words.optionFree(voice.name(option))
          : voice.words.optionPrice(voice.name(option), voice.money(option.price)),
      ),
    );
    if (asked.length === 0) goOnWith(turn, options);
    return answerAbout(
      turn,
      voice,
      { text },
      itemsOf(
        turn,
        asked.map(({ item }) => item),
      ),
      asked,
    );
  },

  availability: (wish, turn, voice) => {
    const items = itemsOf(turn, wish.items);
    const options = wish.options.flatMap((id) => turn.shop.options.get(id) ?? []);
    if (items.length + options.length === 0) return showMenu(turn, voice);
    const onSale = inStock(turn.stock, options).map(({ id }) => id);
    if (items.length === 0) goOnWith(turn, onSale);
    const { note } = wish;
    const ways = dishesWith(turn, wish.items, onSale);
    const noted = note && wish.items.flatMap((item) => asAskedAbout(item, ways)).map((dish) => ({ ...dish, note }));
    const dishes = noted || (options.length > 0 ? ways : undefined);
    return answerAbout(turn, voice, { text: availabilityOf(turn, voice, items, options) }, items, dishes);
  },

  picture: async (wish, turn, voice) => {
    const isPictured = (item: Item): boolean => pictureOf(turn, item) !== undefined;
    const items = itemsOf(turn, wish.items);
    if (items.length === 0)
      return [...turn.shop.items.values()].some(isPictured) ? showMenu(turn, voice) : askOwner(turn, voice, turn.text);
    const shown = items.filter(isPictured);
    const [first, second] = shown;
    if (!first) {
      await passToOwner(turn, turn.text);
      return answerAbout(
        turn,
        voice,
        { text: voice.selling.noPicture(voice.items(wish.items.slice(0, SUGGESTIONS))) },
        items,
      );
    }
    const reply = second
      ? {
          card: { title: voice.words.menuTitle, rows: shown.map((item) => rowOf(turn, voice, item)) },
          text: voice.words.menuPrompt,
        }
      : { imageUrl: pictureOf(turn, first), text: priceOf(turn, voice, { item: first.id, quantity: 1, options: [] }) };
    return answerAbout(turn, voice, reply, shown);
  },
});

function itemsOf({ shop }: Turn, ids: readonly string[]): Item[] {
  return [...new Set(ids)].slice(0, MENU_ROWS).flatMap((id) => shop.items.get(id) ?? []);
}

function pictureOf({ context, address }: Turn, { image }: Item): string | undefined {
  return image && context.links.picture(image.id, address.channel);
}

type Conditions = Omit<TaskOf<'recommend'>, 'kind'>;

function meets({ shop }: Turn, item: Item, { categories, notCategories, notItems, budget }: Conditions): boolean {
  const isIn = (names: readonly string[]): boolean => names.some((name) => isInCategory(item, name));
  const isAffordable = budget === undefined || item.price <= toMinor(budget, shop.currency);
  return (
    isAffordable && (!categories || isIn(categories)) && !isIn(notCategories ?? []) && !notItems?.includes(item.id)
  );
}

function isInCategory({ category, categoryEn }: Item, name: string): boolean {
  return category === name || categoryEn === name;
}

/** A model's picks, or else the first of each category. It knows no allergies (P6), so they are applied here. */
function suggest(turn: Turn, voice: Voice, picked: readonly string[], conditions: Conditions = {}): Resolution {
  const { shop, manifest } = turn;
  const safe = (item: Item): boolean =>
    !allergyObstacle(shop, [{ item: item.id, quantity: 1, options: [] }], allAllergies(manifest));
  const onSale = [...shop.items.values()].filter(
    (item) => meets(turn, item, conditions) && leftOfItem(turn, item) > 0 && safe(item),
  );
  if (conditions.isCheapestFirst) onSale.sort((a, b) => a.price - b.price);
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
  const chosen = all.filter((item) => category !== undefined && isInCategory(item, category));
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
  const isOnSale = leftOfItem(turn, item) > 0;
  const url = pictureOf(turn, item);
  const choice = isOnSale ? standing(voice.selling.buttons.order(voice.name(item)), 'add', item.id) : undefined;
  return {
    label: voice.name(item),
    detail: isOnSale ? limitsOn(voice, item).join(', ') || undefined : voice.words.soldOutMark,
    amount: voice.priceOf(item),
    ...(url && { picture: { url, choice } }),
  };
}

function orderButtons(turn: Turn, voice: Voice, items: readonly Item[]): Choice[] {
  const onSale = items.filter((item) => leftOfItem(turn, item) > 0);
  const ordered = turn.isGroup ? onSale : likeliestFirst(turn.customerMemories, onSale, ({ id }) => `item:${id}`);
  return ordered.slice(0, MAX_CHOICES).map((item) => standing(voice.name(item), 'add', item.id));
}

/** "And with oat milk?" is about the one item in hand. */
function goOnWith(turn: Turn, options: readonly string[]): void {
  const { topic = [] } = turn.conversation;
  // Renewing the topic would take "I'll take it" away from a draft.
  const dishes = topic.length === 1 && !turn.manifest.draft ? dishesWith(turn, topic, options, true) : [];
  if (dishes.length > 0) turn.conversation.turnTo(topic, dishes);
}

function answerAbout(
  turn: Turn,
  voice: Voice,
  reply: Reply,
  items: readonly Item[],
  dishes?: readonly Line[],
): Resolution {
  const kept = dishes?.map(dishToKeep);
  if (kept) traceDetails(turn, { ...emptyDraft(''), lines: kept });
  if (items.length > 0)
    turn.conversation.turnTo(
      items.map(({ id }) => id),
      kept,
    );
  const text = sentences(reply.text, offersOn(turn, voice, items));
  return { say: { ...reply, text, choices: orderButtons(turn, voice, items), quotable: true } };
}
