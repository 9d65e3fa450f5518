import { parseOption } from '../../judge/line.js';
import type { Shop } from '../../shop/shop.js';
import type { CommitRecord } from '../provenance.js';
import type { OrderRow } from '../store/rows.js';
import { DAY_MS, type Memory } from './belief.js';
import { groupOf } from './learning.js';
import type { Ledger } from './ledger.js';

/** How far back a complaint may reach. */
export const COMPLAINT_WINDOW_MS = 30 * DAY_MS;

/** A suspect with a smaller share than this is left alone. */
const LEAST_SHARE = 0.3;
/** Each order further back is this much less likely to be the one meant. */
const OLDER_ORDER = 0.5;
/** What the customer asked for by name is less likely the bot's fault than what memory supplied. */
const OWN_CHOICE = 0.5;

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
  ledger: Ledger,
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
  const suspects = ledger.all
    .filter((memory) => memory.trusted && memory.flag !== 'retired')
    .map((memory) => {
      const hand = used.has(memory.id) ? 1 : OWN_CHOICE;
      return { memory, score: fitOf(shop, memory, complaint.subjects) * presenceOf(memory, orders) * hand };
    })
    .filter(({ score }) => score > 0);
  const total = suspects.reduce((sum, { score }) => sum + score, 0);
  const memories = suspects
    .map(({ memory, score }) => ({ memory, share: score / total }))
    .filter(({ share }) => share >= LEAST_SHARE)
    .sort((a, b) => b.share - a.share);
  const vague = complaint.subjects.every((subject) => subject.startsWith('item:'));
  return { memories, tools, unclear: memories.length === 0 && used.size > 0 && (vague || suspects.length > 0) };
}

function asTool(subject: string): string {
  return subject.replace(/^faq:tool\//, 'tool:');
}

/** Falls quickly down the list of subjects, which is likeliest first. */
function fitOf(shop: Shop, memory: Memory, subjects: readonly string[]): number {
  const group = groupOf(shop, memory.subject);
  if (!group) return 0;
  const facets = subjects.filter((subject) => !subject.startsWith('item:'));
  const alternatives = group.choose === 'any' ? [] : group.options.map(({ id }) => `option:${id}`);
  const rank = facets.findIndex((subject) => [memory.subject, `group:${group.id}`, ...alternatives].includes(subject));
  return rank < 0 ? 0 : 1 / (1 + rank) ** 2;
}

function presenceOf(memory: Memory, orders: readonly OrderRow[]): number {
  const shows = (option: string): boolean => {
    const { id, modifier } = parseOption(option);
    return memory.subject === `option:${id}` && (modifier === 'no') === (memory.polarity === 'avoid');
  };
  const age = orders.findIndex(({ quote }) => quote.lines.some(({ options }) => options.some(shows)));
  return age < 0 ? 0 : OLDER_ORDER ** age;
}
