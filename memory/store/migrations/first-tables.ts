import { Table, type MigrationInterface, type QueryRunner, type TableColumnOptions } from 'typeorm';

/**
 * A column is `name type`. A type ending in `?` may be NULL, and one ending in `!` is the primary key.
 * An index is its columns, after `unique` where it is.
 */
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

type ColumnType = Omit<TableColumnOptions, 'name'>;

// MySQL's usual collations ignore Thai tone marks and letter case.
const EXACT = { charset: 'utf8mb4', collation: 'utf8mb4_bin' };
const SERIAL = { isGenerated: true, generationStrategy: 'increment' } as const;

const TYPES: Readonly<Record<string, { readonly mysql: ColumnType; readonly sqlite: ColumnType }>> = {
  id: { mysql: { type: 'varchar', length: '48', ...EXACT }, sqlite: { type: 'text' } },
  word: { mysql: { type: 'varchar', length: '255', ...EXACT }, sqlite: { type: 'text' } },
  text: { mysql: { type: 'mediumtext', ...EXACT }, sqlite: { type: 'text' } },
  bytes: { mysql: { type: 'mediumblob' }, sqlite: { type: 'blob' } },
  whole: { mysql: { type: 'bigint' }, sqlite: { type: 'integer' } },
  serial: { mysql: { type: 'bigint', ...SERIAL }, sqlite: { type: 'integer', ...SERIAL } },
  real: { mysql: { type: 'double' }, sqlite: { type: 'real' } },
  flag: { mysql: { type: 'tinyint' }, sqlite: { type: 'integer' } },
};

export class FirstTables implements MigrationInterface {
  readonly name = 'FirstTables1798848000000';

  async up(runner: QueryRunner): Promise<void> {
    const dialect = runner.dataSource.options.type === 'better-sqlite3' ? 'sqlite' : 'mysql';
    for (const [name, { columns, indexes = [] }] of Object.entries(TABLES)) {
      const table = new Table({
        name: `continuum_${name}`,
        columns: columns.split(',').map((column) => {
          const [, columnName = '', type = '', mark] = /(\w+) (\w+)([?!]?)/.exec(column) ?? [];
          const columnType = TYPES[type]?.[dialect];
          if (!columnType) throw new Error(`The column "${column}" has no known type.`);
          return { name: columnName, ...columnType, isNullable: mark === '?', isPrimary: mark === '!' };
        }),
        indices: indexes.map((index) => {
          const columnNames = index.split(' ').filter((part) => part !== 'unique');
          return {
            name: ['continuum', name, ...columnNames].join('_'),
            columnNames,
            isUnique: index.startsWith('unique'),
          };
        }),
      });
      // MySQL cannot roll back a table, so a start that was killed halfway must be able to carry on.
      await runner.createTable(table, true);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const name of Object.keys(TABLES)) await runner.dropTable(`continuum_${name}`, true);
  }
}
