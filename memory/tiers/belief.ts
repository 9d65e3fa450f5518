import type { MemorySettings } from '../../shop/shop.js';
import type { Evidence } from '../store/entities/evidence.js';
import type { Memory, Polarity } from '../store/entities/memory.js';
import type { Prior } from './prior.js';

export const DAY_MS = 86_400_000;

export type { Evidence, Memory, Polarity };

/** All that defaults left standing can ever add to one memory (P8). */
export const NOT_REVERTED_CAP = 0.8;

/** A `forming` memory has not yet earned any trust, so it is neither used nor in doubt. */
export type MemoryStatus = 'forming' | 'active' | 'doubtful' | 'conflicted' | 'retired';

export type DoubtReason = 'conflicted' | 'blamed' | 'tool_changed' | 'faded';

/** The present against which a memory is weighed. */
export interface Outlook {
  readonly now: number;
  /** What shop.yaml says, and otherwise what the shop's outcomes have set. */
  readonly settings: MemorySettings;
  readonly prior: Prior;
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

/** A retired memory is only a mark, and is shown to nobody. */
export function isRemembered(memory: Memory): boolean {
  return memory.flag !== 'retired';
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
