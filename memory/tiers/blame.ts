import { parseOption } from '../../judge/line.js';
import type { OptionGroup, Shop } from '../../shop/shop.js';
import { splitKey } from '../../shop/stock.js';
import type { CommitRecord } from '../store/entities/record.js';
import type { OrderRow } from '../store/rows.js';
import { DAY_MS, isRemembered, type Memory } from './belief.js';
import type { CustomerMemories } from './customer-memories.js';
import { groupOf } from './rivals.js';

/** How far back a complaint may reach. */
export const COMPLAINT_WINDOW_MS = 30 * DAY_MS;

/** A suspect with a smaller share than this is left alone. */
const LEAST_SHARE = 0.4;
/** Each order further back is this much less likely to be the one meant. */
const OLDER_ORDER = 0.5;
/** Had an option been the trouble, they would have said so before they went on to another of its group. */
const SUPERSEDED = 0.3;
/** What the customer asked for by name is less likely the bot's fault than what memory supplied. */
const OWN_CHOICE = 0.5;
/** An option fits a complaint less when only its group, or an alternative to it, is named. */
const SAME_GROUP = 0.15;

export interface Blame {
  /** Likeliest first; shares add up to at most 1. */
  readonly memories: readonly { readonly memory: Memory; readonly share: number }[];
  /** `faq:ID` and `tool:NAME`. */
  readonly tools: readonly string[];
  /** Memory had a hand in the orders, but the complaint does not say which part was wrong. */
  readonly unclear: boolean;
}

export interface Complaint {
  readonly about: 'product' | 'service' | 'answer';
  readonly subjects: readonly string[];
}

/** Provenance names what was behind the customer's recent Parcels; blame goes to what fits. Both lists newest first. */
export function assignBlame(
  customerMemories: CustomerMemories,
  shop: Shop,
  complaint: Complaint,
  past: { readonly orders: readonly OrderRow[]; readonly records: readonly CommitRecord[] },
): Blame {
  const used = new Set(past.records.flatMap(({ detail }) => detail.memories ?? []));
  const consulted = [...new Set(past.records.flatMap(({ detail }) => detail.tools ?? []))];
  const named = consulted.filter((tool) => complaint.subjects.some((subject) => tool === asTool(subject)));
  const tools = named.length === 0 && complaint.about === 'answer' ? consulted.slice(0, 1) : named;
  if (complaint.about !== 'product') return { memories: [], tools, unclear: false };

  const aboutItems = past.orders.filter(({ quote }) =>
    quote.lines.some(({ item }) => complaint.subjects.includes(`item:${item}`)),
  );
  const orders = aboutItems.length > 0 ? aboutItems : past.orders;
  const suspects = [...presenceIn(shop, orders)]
    .map(([option, presence]) => {
      const { id, modifier } = parseOption(option);
      const known = customerMemories.find(`option:${id}`, modifier === 'no' ? 'avoid' : 'prefer');
      const memory = known && isRemembered(known) && (known.trusted || used.has(known.id)) ? known : undefined;
      const hand = memory && used.has(memory.id) ? 1 : OWN_CHOICE;
      return { memory, score: fitOf(shop, `option:${id}`, complaint.subjects) * presence * hand };
    })
    .filter(({ score }) => score > 0);
  // An option that no memory stands behind takes its share all the same, and so clears the others.
  const total = suspects.reduce((sum, { score }) => sum + score, 0);
  const culprits = suspects
    .map(({ memory, score }) => ({ memory, share: score / total }))
    .filter(({ share }) => share >= LEAST_SHARE)
    .sort((a, b) => b.share - a.share);
  const memories = culprits.flatMap(({ memory, share }) => (memory ? { memory, share } : []));
  const vague = complaint.subjects.every((subject) => subject.startsWith('item:'));
  return { memories, tools, unclear: culprits.length === 0 && used.size > 0 && (vague || suspects.length > 0) };
}

function asTool(subject: string): string {
  return subject.replace(/^faq:tool\//, 'tool:');
}

/** Falls quickly down the groups that the subjects belong to, which come likeliest first. */
function fitOf(shop: Shop, option: string, subjects: readonly string[]): number {
  const group = groupOf(shop, option);
  if (!group) return 0;
  const groups = subjects.flatMap((subject) => {
    const [kind, id] = splitKey(subject);
    return kind === 'group' ? id : (groupOf(shop, subject)?.id ?? []);
  });
  const rank = [...new Set(groups)].indexOf(group.id);
  // One topping is no alternative to another.
  const related = group.choose !== 'any' || subjects.includes(`group:${group.id}`);
  const closeness = subjects.includes(option) ? 1 : related ? SAME_GROUP : 0;
  return rank < 0 ? 0 : closeness / (1 + rank) ** 2;
}

/** Each option in the orders, with how likely its latest order is to be the one meant. */
function presenceIn(shop: Shop, orders: readonly OrderRow[]): Map<string, number> {
  const presence = new Map<string, number>();
  const groupFor = (option: string): OptionGroup | undefined => groupOf(shop, `option:${parseOption(option).id}`);
  for (const [age, { quote }] of orders.entries()) {
    const later = [...presence.keys()].map(groupFor).filter((group) => group?.choose !== 'any');
    for (const option of quote.lines.flatMap(({ options }) => options)) {
      if (!presence.has(option))
        presence.set(option, OLDER_ORDER ** age * (later.includes(groupFor(option)) ? SUPERSEDED : 1));
    }
  }
  return presence;
}
