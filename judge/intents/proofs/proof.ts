import type { Situation } from '../../understanding.js';
import type { Clause } from '../clause.js';
import type { Intent } from '../examples.js';
import type { Readers } from '../readers.js';
import type { Verdict } from '../verdict.js';

type Label = Verdict['label'];

/** What another reader can prove of a clause, where the judge, which sees only masks, cannot. */
export interface Proof {
  readonly of: Intent;
  readonly overrules: readonly Label[];
  readonly holds: (clause: Clause, situation: Situation, readers: Readers) => boolean;
}

export const TALK: readonly Label[] = ['unknown', 'chat', 'praise', 'thanks', 'greeting', 'usual', 'start_order'];
