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
