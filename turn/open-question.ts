import type { Asked } from '../judge/understanding.js';
import type { Command } from './commands.js';
import type { Task } from './task.js';

export interface Offer {
  readonly label: string;
  readonly task: Task;
}

/** A question that waits for the sender's answer, kept in the state of the dialog that asked it. */
export interface OpenQuestion {
  /** Buttons carry it. For a draft it is the draft's id and revision. */
  readonly id: string;
  readonly askedAt: number;
  readonly asked?: Asked;
  /** What each button, or its label typed out, means. */
  readonly offers: readonly Offer[];
  readonly yes?: Task;
  readonly no?: Task;
  /** A command that the next plain text completes. */
  readonly awaits?: Command;
  /** How many answers in a row have left it unanswered. */
  readonly misses?: number;
  /** It stays open while other things are talked about. */
  readonly lasting?: boolean;
  /** Something else has been said since, so a typed "ok" may be about that. Its buttons still work. */
  readonly talkedOver?: boolean;
}

/** The state of a Resolver's dialog. */
export interface Waiting {
  question?: OpenQuestion;
}
