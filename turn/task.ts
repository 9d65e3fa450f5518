import type { Allergy, Danger, Guess, Wish } from '../judge/understanding.js';
import type { OwnerDecision } from '../memory/form.js';
import type { Obstacle } from '../shop/obstacle.js';
import type { Money } from '../shop/shop.js';
import type { Command } from './commands.js';

/** Something that only the Mandate can allow. The gates fill in the last three fields in turn. */
export type Act =
  /** `unchanged`: the customer wants to change an order, and has yet to say how. `doubt`: words that may be misread. */
  (
    | { readonly kind: 'draft'; readonly unchanged?: true; readonly doubt?: string }
    | { readonly kind: 'reserve' }
    | { readonly kind: 'withdraw'; readonly of: 'order' | 'booking'; readonly number: number }
    | { readonly kind: 'give_discount'; readonly amount?: Money; readonly number?: number }
    | { readonly kind: 'give_refund'; readonly amount?: Money; readonly number?: number }
    | { readonly kind: 'use_tool'; readonly name: string; readonly input: unknown }
  ) & {
    /** What the customer said yes to: the fingerprint of what they were shown. */
    readonly agreedTo?: string;
    readonly ruling?: 'auto' | 'ask';
    /** Whose yes is still missing. */
    readonly needs?: 'nobody' | 'customer' | 'owner';
  };

/** Something for a Resolver to do. */
export type Task =
  | Wish
  | Act
  | { readonly kind: 'refuse_draft' | 'refuse_booking' | 'refuse'; readonly act: Act; readonly obstacle: Obstacle }
  | {
      readonly kind:
        'drop_draft' | 'drop_booking' | 'idle_draft' | 'idle_booking' | 'idle_request' | 'idle_transfer' | 'idle_hold';
    }
  | { readonly kind: 'notice'; readonly about: Notice }
  | { readonly kind: 'suggest'; readonly items: readonly string[] }
  | { readonly kind: 'unlisted'; readonly words: readonly string[] }
  | { readonly kind: 'for_others' | 'erase_now' | 'remember_again' | 'back_to_bot' | 'follow' | 'unsend' | 'photo' }
  | ({ readonly kind: 'emergency' } & Pick<Danger, 'mayBeReaction' | 'telling'>)
  | { readonly kind: 'abuse' | 'forward' | 'failed' | 'unanswered' | 'introduce' | 'catch_up' | 'held_news' }
  | { readonly kind: 'note_allergies'; readonly allergies: readonly Allergy[]; readonly quietly: boolean }
  | { readonly kind: 'recheck_orders'; readonly quietly: boolean }
  | { readonly kind: 'keep_allergies' | 'remove_allergies'; readonly statedAt: number }
  | { readonly kind: 'guess'; readonly text: string; readonly guesses: readonly Guess[] }
  | { readonly kind: 'guessed'; readonly guess: Guess; readonly text: string }
  | { readonly kind: 'ask_owner' | 'ask_model'; readonly text: string; readonly guesses?: readonly Guess[] }
  | ({ readonly kind: 'command' } & Command)
  | { readonly kind: 'decide'; readonly decision: OwnerDecision }
  | { readonly kind: 'learn' | 'study' | 'run_tool' };

/** The gates turn these into other Tasks, so no Resolver sees them. */
export type Preliminary =
  | 'order'
  | 'change'
  | 'usual'
  | 'booking'
  | 'discount'
  | 'refund'
  | 'cancel'
  | 'cancel_booking'
  | 'for_others'
  | 'allergy'
  | 'unknown';

type OfKind<T, Kind> = T extends { readonly kind: infer Own }
  ? Kind extends Own
    ? T & { readonly kind: Kind }
    : never
  : never;

export type TaskOf<Kind extends Task['kind']> = OfKind<Task, Kind>;

/** Things that need only saying. */
export type Notice =
  | 'too_long'
  | 'slow_down'
  | 'stale_button'
  | 'late_cancel'
  | 'not_paired'
  | 'owner_only'
  | 'private_only'
  | 'placed_in_group'
  | 'no_usual'
  | 'nothing_to_cancel'
  | 'nothing_to_change'
  | 'unknown_number'
  | 'instruction'
  | 'left_as_is'
  | 'one_time_only'
  | 'what_to_change';

const ACTS: ReadonlySet<Task['kind']> = new Set<Act['kind']>([
  'draft',
  'reserve',
  'withdraw',
  'give_discount',
  'give_refund',
  'use_tool',
]);

export function isAct(task: Task): task is Act {
  return ACTS.has(task.kind);
}
