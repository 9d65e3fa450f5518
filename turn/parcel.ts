import type { CommitRecord } from '../memory/store/entities/record.js';
import type { Manifest } from './manifest.js';

/** The only unit of work. Plain data: it survives serialisation, and holds no clock, store or client. */
export interface Parcel {
  readonly id: string;
  /** What is done: an encoded Form. */
  readonly form: Uint8Array;
  /** What is pending. */
  readonly manifest: Manifest;
  /** Its history, oldest first: the records of the Parcels that it came from and, once it is handled, its own. */
  readonly provenance: readonly CommitRecord[];
}
