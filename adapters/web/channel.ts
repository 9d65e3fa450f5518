import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Route } from '../../memory/messages.js';
import type { Channel, Delivery, Dispatch } from '../../turn/channel.js';
import type { TranscriptEntry } from './transcript.js';

const MAX_MAILBOXES = 100;
const MAX_ENTRIES = 200;
const MAX_PHOTO_BYTES_IN_ALL = 40 * 1024 * 1024;

export interface Photo {
  readonly bytes: Uint8Array;
  readonly type: string;
}

/**
 * The try-it page's Channel. It plays the part of a chat service: it keeps each customer's recent messages
 * and photos, in memory, and the page polls for them.
 */
export class WebChannel implements Channel {
  readonly settleMs = 0;
  readonly #mailboxes = new LRUCache<string, readonly TranscriptEntry[]>({ max: MAX_MAILBOXES });
  readonly #photos = new LRUCache<string, Photo & { sender?: string }>({
    maxSize: MAX_PHOTO_BYTES_IN_ALL,
    sizeCalculation: ({ bytes }) => bytes.length,
  });

  async send({ route, replies, key }: Dispatch): Promise<Delivery> {
    if (typeof route.customer !== 'string') return { kind: 'undelivered', reason: 'The route names no web customer.' };
    this.record(route.customer, { id: key, from: 'shop', replies });
    return { kind: 'sent' };
  }

  async fetchImage(source: string, maxBytes: number): Promise<Uint8Array | undefined> {
    const bytes = this.photo(source)?.bytes;
    return bytes && bytes.length <= maxBytes ? bytes : undefined;
  }

  forget({ customer }: Route): void {
    this.#mailboxes.delete(String(customer));
    for (const [source, { sender }] of [...this.#photos.entries()])
      if (sender === customer) this.#photos.delete(source);
  }

  /** Oldest first. */
  transcript(customer: string): readonly TranscriptEntry[] {
    return this.#mailboxes.get(customer) ?? [];
  }

  /** Adds an entry, or replaces the one with its id where it stands. */
  record(customer: string, entry: TranscriptEntry): void {
    const photo = entry.from === 'customer' && entry.said.kind === 'image' && this.#photos.get(entry.said.source);
    if (photo) photo.sender = customer;
    const entries = this.transcript(customer);
    const known = entries.findIndex(({ id }) => id === entry.id);
    this.#mailboxes.set(customer, known < 0 ? [...entries, entry].slice(-MAX_ENTRIES) : entries.with(known, entry));
  }

  /** Gives the `source` by which a message refers to the photo. */
  keepPhoto(photo: Photo): string {
    const source = randomUUID();
    this.#photos.set(source, { ...photo });
    return source;
  }

  photo(source: string): Photo | undefined {
    return this.#photos.get(source);
  }
}
