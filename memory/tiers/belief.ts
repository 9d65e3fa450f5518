import type { MemorySettings } from '../../shop/shop.js';

export const DAY_MS = 86_400_000;

export type Polarity = 'prefer' | 'avoid';

export const EVIDENCE_WEIGHTS = {
  stated: 1,
  owner_confirmed: 1,
  accepted: 0.8,
  /** A quarter of 0.8: leaving a default alone says little (P8). */
  not_reverted: 0.2,
  tool_result: 0.5,
  inferred: 0.3,
  contradicted: -1,
  reverted: -1,
  complaint: -1,
  owner_corrected: -1,
} as const;

export type EvidenceKind = keyof typeof EVIDENCE_WEIGHTS;

/** All that defaults left standing can ever add to one memory (P8). */
export const NOT_REVERTED_CAP = 0.8;

/** Append-only (P7). */
export interface Evidence {
  readonly id: string;
  readonly memoryId: string;
  readonly personId: string;
  readonly kind: EvidenceKind;
  readonly weight: number;
  /** What the memory claimed just before, and how long it had lain unused: the data that calibration is measured on. */
  readonly confidence?: number;
  readonly idleDays?: number;
  readonly parcelId: string;
  readonly observationId?: string;
  readonly at: number;
}

/** L2 and L3. It carries the sums of its evidence, so nothing rereads a history. */
export interface Memory {
  readonly id: string;
  readonly personId: string;
  /** `option:ID`, `item:ID` or `allergen:NAME`. */
  readonly subject: string;
  readonly polarity: Polarity;
  readonly tier: 'L2' | 'L3';
  readonly positive: number;
  readonly negative: number;
  /** How much evidence has come from defaults left standing. */
  readonly unopposed: number;
  /** The customer's own statements and choices since it was last contradicted. */
  readonly streak: number;
  readonly streakSince: number;
  readonly judged: number;
  /** How much the judge had to go on: 1 for a statement, 0 for a bare choice. */
  readonly strength: number;
  /** It reached the certainty for use, and holds until it falls to the lower one for review. */
  readonly trusted: boolean;
  readonly flag?: 'conflicted' | 'blamed' | 'retired';
  /** What it was learnt through, and what each of those meant at the time. */
  readonly tools: Readonly<Record<string, string>>;
  readonly wording?: string;
  /** For an allergy: when the customer agreed to its being kept. */
  readonly agreedAt?: number;
  /** From when it waits for the owner's review. */
  readonly doubtAt?: number;
  readonly usedAt: number;
  readonly createdAt: number;
}

/** A `forming` memory has not yet earned any trust, so it is neither used nor in doubt. */
export type MemoryStatus = 'forming' | 'active' | 'doubtful' | 'conflicted' | 'retired';

export type DoubtReason = 'conflicted' | 'blamed' | 'tool_changed' | 'faded';

/** The present against which a memory is weighed. */
export interface Outlook {
  readonly now: number;
  readonly settings: MemorySettings;
  /** What a tool means today; undefined when it is gone. */
  readonly meaningOf: (tool: string) => string | undefined;
  /** How far customers in general lean to each subject, from -1 to 1. */
  readonly shopTaste?: Readonly<Record<string, number>>;
}

export function confidenceOf({
  positive,
  negative,
  judged,
  strength,
}: Pick<Memory, 'positive' | 'negative' | 'judged' | 'strength'>): number {
  const alpha = 1 + positive;
  const beta = 1 + negative;
  const pseudoCount = 2 * strength;
  return (alpha + pseudoCount * judged) / (alpha + beta + pseudoCount);
}

/** Confidence, pulled toward a coin toss by disuse. */
export function certaintyOf(memory: Memory, { now, settings }: Outlook): number {
  return decayed(confidenceOf(memory), idleDaysOf(memory, now), settings.halfLifeDays);
}

export function decayed(confidence: number, idleDays: number, halfLifeDays: number): number {
  return 0.5 + (confidence - 0.5) * 0.5 ** (idleDays / halfLifeDays);
}

/** The days of disuse that count against it: none in L3. */
export function idleDaysOf(memory: Memory, now: number): number {
  return memory.tier === 'L3' ? 0 : Math.max(0, now - memory.usedAt) / DAY_MS;
}

/** When disuse alone will take it below the certainty for review. */
export function fadesAt(memory: Memory, { settings }: Outlook): number | undefined {
  if (memory.tier === 'L3') return undefined;
  const room = (confidenceOf(memory) - 0.5) / (settings.reviewBelow - 0.5);
  return memory.usedAt + (room > 1 ? Math.round(Math.log2(room) * settings.halfLifeDays * DAY_MS) : 0);
}

export function isAllergy(memory: Memory): boolean {
  return memory.subject.startsWith('allergen:');
}

export function toolChanged(memory: Memory, outlook: Outlook): boolean {
  return Object.entries(memory.tools).some(([tool, meaning]) => outlook.meaningOf(tool) !== meaning);
}

export function doubtOf(memory: Memory, outlook: Outlook): DoubtReason | undefined {
  if (memory.flag === 'retired' || !memory.trusted || isAllergy(memory)) return undefined;
  if (memory.flag) return memory.flag;
  if (toolChanged(memory, outlook)) return 'tool_changed';
  return memory.tier === 'L2' && certaintyOf(memory, outlook) < outlook.settings.reviewBelow ? 'faded' : undefined;
}

export function statusOf(memory: Memory, outlook: Outlook): MemoryStatus {
  if (memory.flag === 'retired') return 'retired';
  if (!memory.trusted) return 'forming';
  const doubt = doubtOf(memory, outlook);
  if (!doubt) return 'active';
  return doubt === 'conflicted' ? 'conflicted' : 'doubtful';
}
