import type { GateVerdict } from '../memory/gate-verdict.js';
import type { Content } from '../memory/messages.js';
import type { ResolvedBy } from '../memory/provenance.js';
import type { BookingDraft } from '../shop/booking.js';
import type { Draft } from '../shop/draft.js';
import type { FilledDraft, Quote } from '../shop/quote.js';
import type { OpenQuestion } from './open-question.js';
import type { Task } from './task.js';

export type Role = 'customer' | 'staff' | 'owner';

/** What is pending for a Parcel. Each gate adds to it. */
export interface Manifest {
  tasks: Task[];
  readonly verdicts: GateVerdict[];
  role: Role;
  /** The button whose label was typed out, to be heard in place of the text. */
  typedTap?: Content;
  /** Newest first. */
  questions: readonly OpenQuestion[];
  /** Set once the text is known to be safe to show, masked, to an outside model. */
  fitForModel: boolean;
  /** The drafts as this message would leave them. */
  draft?: Draft;
  /** Gate 6 fills the draft's gaps, and gate 7 prices the result. */
  filled?: FilledDraft;
  quote?: Quote;
  booking?: BookingDraft;
  /** The customer's own, and those of people whom they order for. */
  allergies: readonly string[];
  companionAllergies: readonly string[];
  /** Ids of the memories that shaped the answer. */
  recalled: readonly string[];
  /** An LLM call has been reserved from the budget. */
  mayCallModel: boolean;
  resolver: ResolvedBy;
}

export function newManifest(tasks: Task[] = []): Manifest {
  const nothing = { verdicts: [], questions: [], allergies: [], companionAllergies: [], recalled: [] };
  return { tasks, role: 'customer', fitForModel: false, mayCallModel: false, resolver: 'code', ...nothing };
}
