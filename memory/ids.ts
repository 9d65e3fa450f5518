import { hash, randomUUID } from 'node:crypto';

/** Opaque and unguessable. It starts with the time, so that rows made together sit together in an index. */
export function newId(): string {
  return Date.now().toString(36) + randomUUID().replaceAll('-', '').slice(-15);
}

/** A fixed-width key for values that may be long, or must not be stored. */
export function digestOf(...parts: readonly string[]): string {
  return hash('sha256', JSON.stringify(parts), 'base64url').slice(0, 27);
}
