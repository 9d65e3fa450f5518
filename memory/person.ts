import { randomUUID } from 'node:crypto';
import { digestOf } from './ids.js';
import type { PersonRow } from './store/entities/person.js';

export function personLookup(channel: string, userId: string): string {
  return digestOf(channel, userId);
}

export function newPerson(who: Pick<PersonRow, 'id' | 'lookup' | 'channel' | 'userId' | 'name'>): PersonRow {
  return { ...who, secret: randomUUID(), blocked: false, profile: {}, version: 0 };
}
