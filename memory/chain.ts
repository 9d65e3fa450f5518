import { hash } from 'node:crypto';
import type { CommitRecord } from './store/entities/record.js';

/** The hash that a Thread's first record follows. */
export const CHAIN_START = '';

/** P5: covers every field and the record before, so none can be edited, removed or moved unseen. */
export function hashOf(record: Omit<CommitRecord, 'hash' | 'detail'> & { detail: string }, previous: string): string {
  const { threadId, seq, at, kind, resolver, llmCalls, microUsd, detail } = record;
  const fields = JSON.stringify([previous, threadId, seq, at, kind, resolver, llmCalls, microUsd]);
  return hash('sha256', fields + detail, 'base64url');
}
