import type { Situation } from '../../understanding.js';
import type { Clause } from '../clause.js';
import type { Readers } from '../readers.js';
import type { Verdict } from '../verdict.js';
import { ANSWER, EDITS } from './edits.js';
import { FAULT, REMARKS } from './remarks.js';
import { REQUESTS } from './requests.js';

/** The first that holds decides. */
const PROOFS = [ANSWER, ...REMARKS, ...REQUESTS, ...EDITS, FAULT];

export function overruled(verdict: Verdict, clause: Clause, situation: Situation, readers: Readers): Verdict {
  const proof = PROOFS.find(
    ({ overrules, holds }) => overrules.includes(verdict.label) && holds(clause, situation, readers),
  );
  return proof ? { label: proof.of, confidence: 1 } : verdict;
}
