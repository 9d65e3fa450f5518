import { createHmac } from 'node:crypto';
import { hashOf } from '../memory/chain.js';
import type { Form } from '../memory/form.js';
import { packVerdict } from '../memory/gate-verdict.js';
import type { ModelUsage } from '../memory/model-usage.js';
import type { Action, Detail } from '../memory/provenance.js';
import type { CommitRecord } from '../memory/store/entities/record.js';
import type { Parcel } from './parcel.js';

/** What provenance will say of the Parcel in hand. */
export interface ProvenanceDraft {
  readonly resolvers: string[];
  readonly actions: Action[];
  readonly tools: string[];
  readonly usage: ModelUsage[];
  llmCalls: number;
  draft?: string;
  limit?: number;
}

interface Handled {
  readonly parcel: Parcel;
  readonly form: Form;
  readonly provenanceDraft: ProvenanceDraft;
}

export function newProvenanceDraft(form: Form): ProvenanceDraft {
  const { usage = [], llmCalls = 0 } = form.kind === 'receipt' ? form : {};
  return { resolvers: [], actions: [], tools: [], usage: [...usage], llmCalls };
}

/** Undefined unless a model was called for the Parcel. */
export function receiptFor({ parcel, form, provenanceDraft: { llmCalls, usage } }: Handled): Form | undefined {
  const called = form.kind !== 'receipt' && llmCalls + usage.length > 0;
  return called ? { kind: 'receipt', llmCalls, usage, parent: parcel.id } : undefined;
}

/** The record that follows `previous` in its Thread's chain. `secret` is the person's, and keys the digest. */
export function recordOf(
  { parcel, form, provenanceDraft }: Handled,
  previous: Pick<CommitRecord, 'threadId' | 'seq' | 'hash'>,
  secret: string,
  at: number,
): CommitRecord {
  const { verdicts, recalled, resolver, role } = parcel.manifest;
  const some = <T>(list: readonly T[]): readonly T[] | undefined => (list.length > 0 ? list : undefined);
  const detail: Detail = {
    parcel: parcel.id,
    parent: 'parent' in form ? form.parent : undefined,
    parentHash: parcel.provenance.at(-1)?.hash,
    digest: createHmac('sha256', secret).update(parcel.form).digest('base64url').slice(0, 22),
    gates: some(verdicts.map(packVerdict)),
    resolvers: some(provenanceDraft.resolvers),
    draft: provenanceDraft.draft,
    limit: provenanceDraft.limit,
    memories: some(recalled),
    tools: some(provenanceDraft.tools),
    actions: some(provenanceDraft.actions),
    models: some(
      provenanceDraft.usage.map(({ model, inputTokens, outputTokens }) => ({
        model,
        tokens: [inputTokens, outputTokens],
      })),
    ),
  };
  const record = {
    threadId: previous.threadId,
    seq: previous.seq + 1,
    at,
    kind: form.kind === 'message' && role !== 'customer' ? ('command' as const) : form.kind,
    resolver,
    llmCalls: provenanceDraft.llmCalls,
    microUsd: provenanceDraft.usage.reduce((sum, { microUsd }) => sum + Math.round(microUsd), 0),
  };
  return { ...record, detail, hash: hashOf({ ...record, detail: JSON.stringify(detail) }, previous.hash) };
}
