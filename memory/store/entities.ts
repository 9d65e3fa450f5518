import { EntitySchema, type EntitySchemaColumnOptions as Column } from 'typeorm';
import type { Rows, TableName } from './rows.js';

/** Keeps our tables apart from a host's in a shared database. */
export const TABLE_PREFIX = 'continuum_';

const key: Column = { type: 'varchar', primary: true };
const numberKey: Column = { type: 'bigint', primary: true };
const serial: Column = { type: 'integer', primary: true, generated: 'increment' };
const word: Column = { type: 'varchar' };
const text: Column = { type: 'text' };
const json: Column = { type: 'simple-json' };
const bytes: Column = { type: 'blob' };
const whole: Column = { type: 'bigint' };
const real: Column = { type: 'double' };
const flag: Column = { type: 'boolean' };

const optional = (column: Column): Column => ({ ...column, nullable: true });
const traceable = { personId: optional(word), messageId: optional(word) };
const numbered = { number: numberKey, threadId: word, personId: optional(word) };

const COLUMNS: { readonly [Table in TableName]: Readonly<Record<keyof Rows[Table], Column>> } = {
  person: {
    id: key,
    lookup: word,
    channel: text,
    userId: text,
    name: optional(text),
    secret: word,
    blocked: flag,
    profile: json,
    version: whole,
  },
  thread: {
    id: key,
    lookup: optional(word),
    personId: optional(word),
    channel: text,
    route: json,
    isGroup: flag,
    state: json,
    heldUntil: optional(whole),
    activeAt: whole,
    lease: optional(word),
    leaseUntil: optional(whole),
    baseSeq: whole,
    baseHash: word,
    headSeq: whole,
    headHash: word,
  },
  parcel: {
    seq: serial,
    id: word,
    threadId: word,
    form: optional(bytes),
    dueAt: optional(whole),
    attempts: whole,
    createdAt: whole,
  },
  record: {
    id: serial,
    threadId: word,
    seq: whole,
    at: whole,
    kind: word,
    resolver: word,
    llmCalls: whole,
    microUsd: whole,
    detail: json,
    hash: word,
  },
  outbox: {
    id: key,
    threadId: word,
    recipientId: optional(word),
    channel: text,
    route: json,
    ticket: optional(json),
    replies: json,
    urgency: word,
    answers: optional(word),
    attempts: whole,
    dueAt: optional(whole),
    createdAt: whole,
    ...traceable,
  },
  order: {
    ...numbered,
    draftId: word,
    status: word,
    paid: flag,
    refunded: whole,
    currency: word,
    timezone: word,
    description: text,
    draft: json,
    quote: json,
    allergies: json,
    held: json,
    dueAt: whole,
    placedAt: whole,
  },
  booking: { ...numbered, draftId: word, status: word, at: whole, endsAt: whole, people: whole, placedAt: whole },
  request: { ...numbered, ...traceable, matter: json, text, answer: optional(text), isOpen: flag, openedAt: whole },
  notice: { id: key, reply: json, urgent: flag, ownerOnly: flag, at: whole, ...traceable },
  observation: { id: key, threadId: word, author: word, text, at: whole, ...traceable },
  memory: {
    id: key,
    personId: word,
    subject: text,
    polarity: word,
    tier: word,
    positive: real,
    negative: real,
    unopposed: real,
    streak: whole,
    streakSince: whole,
    judged: real,
    strength: real,
    trusted: flag,
    flag: optional(word),
    tools: json,
    wording: optional(text),
    agreedAt: optional(whole),
    doubtAt: optional(whole),
    usedAt: whole,
    createdAt: whole,
  },
  evidence: {
    id: key,
    memoryId: word,
    personId: word,
    kind: word,
    weight: real,
    confidence: optional(real),
    idleDays: optional(real),
    parcelId: word,
    observationId: optional(word),
    at: whole,
  },
  photo: { id: key, orderNumber: optional(whole), seenBefore: flag, jpeg: bytes, at: whole, ...traceable },
  lesson: { id: key, text, label: text, at: whole, ...traceable },
  faq: { id: key, question: text, answer: text, ...traceable },
  stock: { id: key, remaining: optional(whole), soldOut: flag, cell: optional(whole) },
  pairing: {
    personId: key,
    threadId: word,
    channel: text,
    route: json,
    role: word,
    name: text,
    language: word,
    pairedAt: whole,
  },
  token: { id: key, purpose: word, personId: optional(word), expiresAt: whole },
  setting: { id: key, value: json },
  counter: { id: key, value: whole, expiresAt: optional(whole) },
};

export const TABLE_NAMES = Object.keys(COLUMNS) as TableName[];

export function columnsOf(table: TableName): Readonly<Record<string, Column>> {
  return COLUMNS[table];
}

/** Indexes, lengths and collations are the migrations' business: the schema is never synchronised from these. */
export const ENTITIES = TABLE_NAMES.map(
  (name) => new EntitySchema<Record<string, unknown>>({ name, tableName: TABLE_PREFIX + name, columns: COLUMNS[name] }),
);
