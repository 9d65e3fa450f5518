import { createTable, type Migration } from './steps.js';

const TABLES: Readonly<Record<string, { readonly columns: string; readonly indexes?: readonly string[] }>> = {
  person: {
    columns:
      'id id!, lookup id, channel text, userId text, name text?, secret id, blocked flag, profile text, version whole',
    indexes: ['unique lookup'],
  },
  thread: {
    columns: `id id!, lookup id?, personId id?, channel text, route text, isGroup flag, state text, heldUntil whole?,
      activeAt whole, lease id?, leaseUntil whole?, baseSeq whole, baseHash id, headSeq whole, headHash id`,
    indexes: ['unique lookup', 'personId', 'heldUntil'],
  },
  parcel: {
    columns: 'seq serial!, id id, threadId id, form bytes?, dueAt whole?, attempts whole, createdAt whole',
    indexes: ['unique id', 'threadId dueAt', 'dueAt createdAt'],
  },
  record: {
    columns: `id serial!, threadId id, seq whole, at whole, kind word, resolver word, llmCalls whole, microUsd whole,
      detail text, hash id`,
    indexes: ['unique threadId seq', 'at'],
  },
  outbox: {
    columns: `id id!, threadId id, recipientId id?, channel text, route text, ticket text?, replies text, urgency word,
      answers id?, attempts whole, dueAt whole?, createdAt whole, personId id?, messageId word?`,
    indexes: ['threadId dueAt', 'dueAt createdAt'],
  },
  order: {
    columns: `number whole!, threadId id, personId id?, draftId id, status word, paid flag, refunded whole,
      currency word, timezone word, description text, draft text, quote text, allergies text,
      held text, dueAt whole, placedAt whole`,
    indexes: ['unique draftId', 'personId', 'threadId', 'dueAt'],
  },
  booking: {
    columns: `number whole!, threadId id, personId id?, draftId id, status word, at whole, endsAt whole, people whole,
      placedAt whole`,
    indexes: ['unique draftId', 'personId', 'endsAt'],
  },
  request: {
    columns: `number whole!, threadId id, personId id?, messageId word?, matter text, text text, answer text?,
      isOpen flag, openedAt whole`,
    indexes: ['isOpen openedAt', 'personId'],
  },
  notice: {
    columns: 'id id!, reply text, urgent flag, ownerOnly flag, at whole, personId id?, messageId word?',
    indexes: ['at', 'personId'],
  },
  observation: {
    columns: 'id id!, threadId id, author word, text text, at whole, personId id?, messageId word?',
    indexes: ['personId', 'at'],
  },
  memory: {
    columns: `id id!, personId id, subject text, polarity word, tier word, positive real, negative real, unopposed real,
      streak whole, streakSince whole, judged real, strength real, trusted flag, flag word?, tools text, wording text?,
      agreedAt whole?, doubtAt whole?, usedAt whole, createdAt whole`,
    indexes: ['personId', 'doubtAt'],
  },
  evidence: {
    columns: `id id!, memoryId id, personId id, kind word, weight real, confidence real?, idleDays real?, parcelId id,
      observationId id?, at whole`,
    indexes: ['personId'],
  },
  photo: {
    columns: 'id id!, orderNumber whole?, seenBefore flag, jpeg bytes, at whole, personId id?, messageId word?',
    indexes: ['orderNumber', 'personId', 'at'],
  },
  lesson: { columns: 'id id!, text text, label text, at whole, personId id?, messageId word?', indexes: ['at'] },
  faq: { columns: 'id id!, question text, answer text, personId id?, messageId word?' },
  stock: { columns: 'id word!, remaining whole?, soldOut flag, cell whole?' },
  pairing: {
    columns: 'personId id!, threadId id, channel text, route text, role word, name text, language word, pairedAt whole',
  },
  token: { columns: 'id id!, purpose word, personId id?, expiresAt whole', indexes: ['expiresAt'] },
  setting: { columns: 'id word!, value text' },
  counter: { columns: 'id word!, value whole, expiresAt whole?', indexes: ['expiresAt'] },
};

/** Format 1, as released in 0.1.0. Never change it. */
export const firstTables: Migration = {
  name: 'FirstTables',
  steps: [
    async (runner) => {
      for (const [name, { columns, indexes }] of Object.entries(TABLES))
        await createTable(name, columns, indexes)(runner);
    },
  ],
};
