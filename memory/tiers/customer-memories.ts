import type { Shop } from '../../shop/shop.js';
import { splitKey } from '../../shop/stock.js';
import type { Effect } from '../commit.js';
import { newId } from '../ids.js';
import {
  certaintyOf,
  confidenceOf,
  DAY_MS,
  doubtOf,
  fadesAt,
  idleDaysOf,
  isAllergy,
  NOT_REVERTED_CAP,
  toolChanged,
  type Evidence,
  type Memory,
  type Outlook,
  type Polarity,
} from './belief.js';
import { EVIDENCE_WEIGHTS, type EvidenceKind } from './evidence-weights.js';

/** L3 takes this many of the customer's own confirmations in a row, over at least this long. */
const CORE_STREAK = 6;
const CORE_AGE_MS = 60 * DAY_MS;

/** This many own choices in a row are a habit, and what spoke against it before them no longer counts. */
const HABIT_STREAK = 3;

/** Tools and models may be repeating the bot's own defaults, so their word takes a memory this far and no further (P8). */
const HEARSAY_CEILING = 2;

const NO_EVIDENCE = { positive: 0, negative: 0, unopposed: 0, streak: 0, judged: 0.5, strength: 0, trusted: false };

/** Only these come from a person who knows. Nothing else clears a doubt or counts toward L3 (P8). */
const FIRST_HAND: ReadonlySet<EvidenceKind> = new Set(['stated', 'accepted', 'owner_confirmed']);

export interface Source {
  readonly parcelId: string;
  readonly observationId?: string;
  /** The part of the full weight that applies. */
  readonly share?: number;
}

/** One customer's memories during a turn, and what has changed in them. */
export class CustomerMemories {
  private readonly memories: Map<string, Memory>;
  private readonly changedIds = new Set<string>();
  private readonly forgotten: string[] = [];
  readonly evidence: Evidence[] = [];

  constructor(
    private readonly personId: string,
    memories: readonly Memory[],
    private readonly shop: Shop,
    readonly outlook: Outlook,
  ) {
    this.memories = new Map(memories.map((memory) => [memory.id, memory]));
  }

  get all(): Memory[] {
    return [...this.memories.values()];
  }

  /** What must be written. */
  get changes(): Effect[] {
    const changed = this.all.filter(({ id }) => this.changedIds.has(id));
    return [
      ...changed.map((row): Effect => ({ kind: 'put', table: 'memory', row })),
      ...this.evidence.map((row): Effect => ({ kind: 'add', table: 'evidence', row })),
      ...this.forgotten.flatMap((id): Effect[] => [
        { kind: 'remove', table: 'memory', where: { id } },
        { kind: 'remove', table: 'evidence', where: { personId: this.personId, memoryId: id } },
      ]),
    ];
  }

  /** The time for a new Choice. It is later than every other, so that their order is never in doubt. */
  get nextMoment(): number {
    return Math.max(this.outlook.now, ...this.all.map(({ choices }) => (choices?.at(-1)?.at ?? -Infinity) + 1));
  }

  find(subject: string, polarity: Polarity): Memory | undefined {
    return this.all.find((memory) => memory.subject === subject && memory.polarity === polarity);
  }

  /** The memory, or a blank one that is stored once it gets evidence. A retired one starts again from nothing. */
  open(subject: string, polarity: Polarity): Memory {
    const { now } = this.outlook;
    const known = this.find(subject, polarity);
    if (known) return known.flag === 'retired' ? { ...known, ...NO_EVIDENCE } : known;
    const times = { streakSince: now, usedAt: now, createdAt: now };
    const tools = this.menuToolsOf(subject);
    const blank = { tier: 'L2', answers: 0, ...NO_EVIDENCE } as const;
    return { id: newId(), personId: this.personId, subject, polarity, tools, ...blank, ...times };
  }

  /** Adds evidence, and moves the memory between tiers and in or out of doubt accordingly. */
  weigh(memory: Memory, kind: EvidenceKind, source: Source): Memory {
    const { now } = this.outlook;
    const full = EVIDENCE_WEIGHTS[kind] * (source.share ?? 1);
    const weight = Math.min(full, Math.max(0, roomFor(memory, kind)));
    const stored = this.memories.get(memory.id);
    const before = stored?.flag === 'retired' ? undefined : stored;
    this.evidence.push({
      id: newId(),
      memoryId: memory.id,
      personId: this.personId,
      kind,
      weight,
      confidence: before && confidenceOf(before),
      idleDays: before && idleDaysOf(before, now),
      parcelId: source.parcelId,
      observationId: source.observationId,
      at: now,
    });
    if (full === 0) return memory;
    if (full < 0) return this.save(this.opposed(memory, kind, -weight));
    const unopposed = memory.unopposed + (kind === 'not_reverted' ? weight : 0);
    const stronger = { ...memory, positive: memory.positive + weight, unopposed };
    return this.save(FIRST_HAND.has(kind) ? this.confirmed(stronger, kind) : stronger);
  }

  /** Stores a change that is not evidence. */
  save(memory: Memory): Memory {
    const certainty = certaintyOf(memory, this.outlook);
    // Once it is likelier wrong than right there is no doubt left to raise: the customer has settled it (P10).
    const trusted = memory.trusted ? certainty > 0.5 : certainty >= this.outlook.settings.useAt;
    const next = { ...memory, trusted: trusted || memory.tier === 'L3' || memory.flag === 'blamed' };
    const saved = { ...next, doubtAt: this.doubtAtOf(next) };
    this.keep(saved);
    return saved;
  }

  /** Stores the memory exactly as given. */
  keep(memory: Memory): void {
    this.memories.set(memory.id, memory);
    this.changedIds.add(memory.id);
  }

  /** Deletes the memories and their evidence. */
  forget(memories: readonly Memory[]): void {
    for (const { id } of memories) {
      this.memories.delete(id);
      this.forgotten.push(id);
    }
  }

  private opposed(memory: Memory, kind: EvidenceKind, weight: number): Memory {
    const flag = memory.flag === 'retired' ? 'retired' : kind === 'complaint' ? 'blamed' : 'conflicted';
    // A default may come from a memory that is not yet trusted, and a complaint must stop that too.
    const kept = memory.trusted || flag !== 'conflicted';
    // A complaint and then another choice end the habit, however long it was.
    const choices = memory.flag === 'blamed' && flag === 'conflicted' ? undefined : memory.choices;
    return {
      ...memory,
      choices,
      negative: memory.negative + weight,
      tier: 'L2',
      streak: 0,
      flag: kept ? flag : undefined,
    };
  }

  private confirmed(memory: Memory, kind: EvidenceKind): Memory {
    const { now } = this.outlook;
    const rebound = toolChanged(memory, this.outlook);
    const streak = rebound ? 1 : memory.streak + 1;
    const streakSince = streak === 1 ? now : memory.streakSince;
    const core =
      isAllergy(memory) || kind === 'owner_confirmed' || (streak >= CORE_STREAK && now - streakSince >= CORE_AGE_MS);
    const unchanged = Object.entries(memory.tools).filter(([tool, meant]) => this.outlook.meaningOf(tool) === meant);
    return {
      ...memory,
      negative: streak >= HABIT_STREAK ? 0 : memory.negative,
      streak,
      streakSince,
      choices: rebound ? undefined : memory.choices,
      tier: core || (memory.tier === 'L3' && !rebound) ? 'L3' : 'L2',
      flag: undefined,
      usedAt: now,
      tools: { ...Object.fromEntries(unchanged), ...this.menuToolsOf(memory.subject) },
    };
  }

  /** Only options are filled in for the customer, so only doubts about options matter to the owner. */
  private doubtAtOf(memory: Memory): number | undefined {
    if (!memory.trusted || memory.flag === 'retired' || !memory.subject.startsWith('option:')) return undefined;
    const doubt = doubtOf(memory, this.outlook);
    if (!doubt) return fadesAt(memory, this.outlook);
    // The owner's "later" holds for as long as it is the same doubt.
    const before = this.memories.get(memory.id);
    const postponed = before?.flag === doubt ? before.doubtAt : undefined;
    return Math.max(this.outlook.now, postponed ?? 0);
  }

  private menuToolsOf(subject: string): Record<string, string> {
    const [kind, id] = splitKey(subject);
    const tool = kind === 'option' ? `group:${this.shop.options.get(id)?.group}` : subject;
    const meaning = kind === 'allergen' ? undefined : this.outlook.meaningOf(tool);
    return meaning ? { [tool]: meaning } : {};
  }
}

function roomFor(memory: Memory, kind: EvidenceKind): number {
  if (kind === 'not_reverted') return NOT_REVERTED_CAP - memory.unopposed;
  return FIRST_HAND.has(kind) ? Infinity : HEARSAY_CEILING - memory.positive;
}
