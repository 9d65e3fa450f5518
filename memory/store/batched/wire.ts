import type { Database, Statement } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { QueryFailedError, type DataSource, type QueryRunner } from 'typeorm';

export interface Result {
  readonly raw: unknown;
  readonly records: unknown[];
  readonly affected?: number;
}

/** How statements reach the database. */
export interface Wire {
  /** The same connection, for TypeORM's own queries. */
  readonly runner: QueryRunner;
  ask(statement: string, values: unknown[]): Promise<Result>;
  /** For a write whose result nobody needs. It may be held back, and its error is then the next statement's. */
  tell(statement: string, values: unknown[]): Promise<unknown>;
}

export function runnerWire(runner: QueryRunner): Wire {
  const ask: Wire['ask'] = (statement, values) => runner.query(statement, values, true);
  return { runner, ask, tell: ask };
}

const STATEMENTS_KEPT = 500;

/** Straight to TypeORM's SQLite connection, since its logging and events cost more than most of these statements. */
export function sqliteWire(source: DataSource): Wire {
  const { databaseConnection } = source.driver as unknown as { databaseConnection: Database };
  const compiled = new LRUCache<string, Statement>({
    max: STATEMENTS_KEPT,
    memoMethod: (statement) => databaseConnection.prepare(statement),
  });
  const ask: Wire['ask'] = async (statement, values) => {
    try {
      const prepared = compiled.memo(statement);
      if (prepared.reader) {
        const records = prepared.all(values);
        return { raw: records, records };
      }
      const { changes, lastInsertRowid } = prepared.run(values);
      return { raw: lastInsertRowid, records: [], affected: changes };
    } catch (error) {
      throw new QueryFailedError(statement, undefined, error as Error);
    }
  };
  return { runner: source.createQueryRunner(), ask, tell: ask };
}
