import { parseOption } from '../../judge/line.js';
import type { OptionGroup, Shop } from '../../shop/shop.js';
import type { Choice } from '../store/entities/memory.js';
import { statusOf, type Memory, type Polarity } from './belief.js';
import type { CustomerMemories, Source } from './customer-memories.js';
import { fallbackOf, historyOf, indexOf, itemsIn, memoriesIn, takenAtItsWord, withChoice } from './history.js';
import { groupOf, rivalsOf } from './rivals.js';
import type { OrderSignal } from './signal.js';

/** Each own choice first scales down what its group's memories hold, so that a long habit can give way. */
const RECENCY = 0.8;
/** An item with less than this left is not worth a write at every order. */
const FADED_AWAY = 0.05;

export function learnOrder(customerMemories: CustomerMemories, shop: Shop, order: OrderSignal, source: Source): void {
  const groups = new Set(order.items.flatMap((item) => shop.items.get(item)?.groups ?? []));
  for (const group of groups) {
    const hasOneChoice = group.choose !== 'any';
    const vouched = hasOneChoice && takenAtItsWord(memoriesIn(group, customerMemories.all));
    if (vouched) customerMemories.keep(vouched);
    weighGroup(customerMemories, shop, group, order, source);
    if (hasOneChoice) noteChoices(customerMemories, shop, group, order);
  }
  if (!order.amends) learnItems(customerMemories, shop, order.items, source);
}

/** Having one item says nothing against another, so the others only fade. */
function learnItems(customerMemories: CustomerMemories, shop: Shop, items: readonly string[], source: Source): void {
  const subjects = items.map((item) => `item:${item}`);
  for (const memory of customerMemories.all) {
    const passedOver = memory.subject.startsWith('item:') && !subjects.includes(memory.subject);
    if (passedOver && memory.polarity === 'prefer' && memory.strength === 0 && memory.positive > FADED_AWAY)
      customerMemories.save({ ...faded(memory), tier: 'L2', streak: 0 });
  }
  for (const subject of subjects) {
    for (const rival of rivalsOf(customerMemories, shop, subject, 'prefer'))
      customerMemories.weigh(rival, 'contradicted', source);
    customerMemories.weigh(faded(customerMemories.open(subject, 'prefer')), 'accepted', source);
  }
}

/** The evidence that an order gives for and against each memory in a group. */
function weighGroup(
  customerMemories: CustomerMemories,
  shop: Shop,
  group: OptionGroup,
  order: OrderSignal,
  source: Source,
): void {
  const { outlook } = customerMemories;
  const [chosen, present, supplied] = [
    stancesIn(group, order.chosen),
    stancesIn(group, order.options),
    stancesIn(group, order.supplied),
  ];
  if (order.amends && chosen.size + supplied.size === 0) return;
  const wanted = preferredIn(group, order.options);
  const picked = wanted.some((subject) => chosen.has(subject));
  // One hot and one iced may be an order for two, and makes neither the customer's own.
  const isMixed = group.choose !== 'any' && wanted.filter((one) => chosen.has(one) || supplied.has(one)).length > 1;

  const memories = customerMemories.all.filter(({ subject }) => groupOf(shop, subject) === group);
  const otherHabits = memories.filter((memory) => isHabitElsewhere(customerMemories, group, memory, order.items));
  for (const memory of memories) {
    const { subject, polarity } = memory;
    if (chosen.get(subject) === polarity || memory.flag === 'retired') continue;
    const stands = present.get(subject) === polarity;
    const wasDefault = supplied.get(subject) === polarity;
    if (wasDefault && stands) customerMemories.weigh({ ...memory, usedAt: outlook.now }, 'not_reverted', source);
    else if (stands) {
      if (statusOf(memory, outlook) === 'active') customerMemories.save({ ...memory, usedAt: outlook.now });
    } else if (otherHabits.includes(memory)) {
      // The mistake is on record, but it was the bot's, in carrying a habit over to another item.
      if (wasDefault) customerMemories.weigh(memory, 'reverted', { ...source, share: 0 });
    } else if (wasDefault) customerMemories.weigh(faded(memory), 'reverted', source);
    else if (!isMixed && isContradicted(memory, group, chosen, picked))
      customerMemories.weigh(faded(memory), 'contradicted', source);
  }
  if (isMixed) return;
  for (const [subject, polarity] of chosen) {
    // "Not the frappe" chooses nothing where one of several must be picked.
    if (polarity === 'avoid' && group.choose !== 'any') continue;
    customerMemories.weigh(faded(customerMemories.open(subject, polarity)), 'accepted', source);
  }
}

/** A hot latte and an iced tea are two habits: it is what they last had on some other item, and on none of these. */
function isHabitElsewhere(
  { all, outlook }: CustomerMemories,
  group: OptionGroup,
  memory: Memory,
  items: readonly string[],
): boolean {
  if (group.choose === 'any' || memory.polarity !== 'prefer') return false;
  const history = historyOf(group, all, outlook);
  const habitual = itemsIn(history).filter(
    (item) => history.outcomes.findLast((outcome) => outcome.item === item)?.option === indexOf(group, memory),
  );
  return habitual.length > 0 && !habitual.some((item) => items.includes(item));
}

function isContradicted(memory: Memory, group: OptionGroup, chosen: Map<string, Polarity>, picked: boolean): boolean {
  if (chosen.has(memory.subject)) return true;
  if (group.choose === 'any') return memory.strength === 0;
  // Going without an optional extra is a choice too. Taking the shop's default in silence is not.
  return memory.polarity === 'prefer' && (picked || group.choose === 'optional');
}

/** Adds to the history that the forecast reads: what each item had, and whose doing that was. */
function noteChoices(customerMemories: CustomerMemories, shop: Shop, group: OptionGroup, order: OrderSignal): void {
  const present = preferredIn(group, order.options);
  const wasUndone = preferredIn(group, order.supplied).some((subject) => !present.includes(subject));
  for (const item of order.items.filter((id) => shop.items.get(id)?.groups.includes(group))) {
    const lines = order.lines?.filter((line) => line.item === item) ?? [];
    const had = new Set(lines.map(({ options }) => preferredIn(group, options)[0]));
    // The same item two ways is for two people.
    if (had.size !== 1) continue;
    const [subject] = had;
    const isOwn = lines.some(({ chosen }) => preferredIn(group, chosen).length > 0);
    if (order.amends && !isOwn && !wasUndone) continue;
    if (order.amends) takeBackLast(customerMemories, group, item);
    const how = wasUndone && (isOwn || !subject) ? 'corrected' : isOwn ? 'chose' : 'stood';
    const choice: Choice = { at: customerMemories.nextMoment, item, how };
    const living = memoriesIn(group, customerMemories.all).filter(({ flag }) => flag !== 'retired');
    const known = living.find((memory) => memory.subject === subject);
    if (known) customerMemories.keep(withChoice(known, choice));
    else if (subject && isOwn) {
      const fresh = customerMemories.open(subject, 'prefer');
      if (fresh.flag !== 'retired') customerMemories.keep(withChoice(fresh, choice));
    } else if (!subject || indexOf(group, { subject }) === fallbackOf(group)) {
      for (const memory of living) customerMemories.keep(withChoice(memory, { ...choice, without: true }));
    }
  }
}

/** A change to a placed order replaces what that order taught of the item. */
function takeBackLast(customerMemories: CustomerMemories, group: OptionGroup, item: string): void {
  const memories = memoriesIn(group, customerMemories.all);
  const isOrder = (choice: Choice): boolean => choice.item === item && choice.how !== 'vouched';
  const last = Math.max(...memories.flatMap(({ choices = [] }) => choices.filter(isOrder).map(({ at }) => at)));
  for (const memory of memories) {
    const choices = memory.choices?.filter((choice) => !isOrder(choice) || choice.at !== last);
    if (choices?.length !== memory.choices?.length) customerMemories.keep({ ...memory, choices });
  }
}

/** By subject. "Extra" and "light" are about this cup, not about the option. */
function stancesIn(group: OptionGroup, options: readonly string[]): Map<string, Polarity> {
  const stances = new Map<string, Polarity>();
  for (const { id, modifier } of options.map(parseOption)) {
    if (!group.options.some((option) => option.id === id)) continue;
    if (modifier === undefined || modifier === 'no') stances.set(`option:${id}`, modifier ? 'avoid' : 'prefer');
  }
  return stances;
}

function preferredIn(group: OptionGroup, options: readonly string[]): string[] {
  return [...stancesIn(group, options)].flatMap(([subject, polarity]) => (polarity === 'prefer' ? subject : []));
}

function faded(memory: Memory): Memory {
  return { ...memory, positive: memory.positive * RECENCY, negative: memory.negative * RECENCY };
}
