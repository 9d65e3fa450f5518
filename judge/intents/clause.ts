import type { Classifier } from '../classifier/judge.js';
import type { Mentions } from '../reading/reader.js';
import { type Cue, cuesOf, evened, marked } from './cues.js';
import type { Intent } from './examples.js';
import { plain } from './plain.js';

export interface Odds {
  readonly intent: Intent;
  readonly probability: number;
}

/** A message or a part of one, with what is known of it before any decision. Each fact is worked out at most once. */
export class Clause {
  /** Plain, with the shop's names and numbers masked. */
  readonly masked: string;
  readonly cues: ReadonlySet<Cue>;
  private plainText?: string;
  private ranking?: readonly Odds[];

  constructor(
    readonly text: string,
    readonly mentions: Mentions,
    private readonly judge: Classifier,
  ) {
    this.masked = evened(plain(mentions.masked));
    this.cues = cuesOf(this.masked);
  }

  get plain(): string {
    return (this.plainText ??= plain(this.text));
  }

  /** What the intent and taste judges read. */
  get view(): string {
    return marked(this.masked, this.cues);
  }

  /** Likeliest first. What is missing from 1 is out of scope. */
  get odds(): readonly Odds[] {
    if (!this.ranking) {
      const probabilities = this.judge.probabilities(this.view);
      this.ranking = this.judge.labels
        .map((label, at) => ({ intent: label as Intent, probability: probabilities[at] ?? 0 }))
        .sort((a, b) => b.probability - a.probability);
    }
    return this.ranking;
  }

  get namesItem(): boolean {
    return this.mentions.items.length > 0;
  }

  get namesAnything(): boolean {
    const { items, options, groups, categories } = this.mentions;
    return items.length + options.length + groups.length + categories.length > 0;
  }

  has(...cues: Cue[]): boolean {
    return cues.some((cue) => this.cues.has(cue));
  }

  probabilityOf(intents: readonly Intent[]): number {
    return this.odds.reduce((sum, { intent, probability }) => sum + (intents.includes(intent) ? probability : 0), 0);
  }
}
