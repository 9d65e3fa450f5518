import type { EvidenceKind } from '../../tiers/evidence-weights.js';
import { id, optional, primary, real, time, word } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** Why a memory is believed or doubted. Append-only (P7). */
export const evidence = defineEntity({
  columns: {
    id: primary(id()),
    memoryId: id(),
    personId: id(),
    kind: word<EvidenceKind>(),
    weight: real(),
    /** What the memory claimed just before, and how long it had lain unused. */
    confidence: optional(real()),
    idleDays: optional(real()),
    parcelId: id(),
    observationId: optional(id()),
    at: time(),
  },
  indexes: ['personId'],
  relations: {
    memory: belongsTo('memory', 'memoryId'),
    person: belongsTo('person', 'personId'),
    observation: belongsTo('observation', 'observationId'),
  },
});

export type Evidence = RowOf<typeof evidence>;
