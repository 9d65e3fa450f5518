import type { CommitRecord } from '../memory/store/entities/record.js';
import type { Manifest } from './manifest.js';

/** The only unit of work. Plain data: it survives serialisation, and holds no clock, store or client. */
export interface Parcel {
  readonly id: string;
  /** What is done: an encoded Form. */
  readonly form: Uint8Array;
  /** What is pending. */
  readonly manifest: Manifest;
  /** What has been committed for it. */
  readonly provenance: readonly CommitRecord[];
}
