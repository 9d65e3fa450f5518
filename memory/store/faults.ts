import { QueryFailedError } from 'typeorm';
import { Conflict } from '../commit.js';

const DUPLICATES = /^(ER_DUP_ENTRY|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY))$/;
const LOCKS = /^ER_LOCK_(DEADLOCK|WAIT_TIMEOUT)$/;
const OUTAGES = new RegExp(
  [
    '^E[A-Z]+$|^EAI_|CONN|CLOSED|TIMED_OUT|SHUTDOWN|INTERRUPTED|INTERACTION_TIMEOUT|ACCESS_DENIED|CON_COUNT',
    'FULL|READ_?ONLY|OPTION_PREVENTS|DURING_COMMIT|ON_WRITE|^SQLITE_(IOERR|BUSY|CANTOPEN|NOMEM)',
  ].join('|'),
);

/** The database failed. Nothing was written, unless the fault struck the commit itself. */
export class StoreError extends Error {
  override readonly name = 'StoreError';

  /** Keeps the driver's code alone: its message and query may quote a customer. */
  constructor(readonly code: string) {
    super(`The database failed (${code}). Check that it is running, reachable and has free space.`);
  }

  /** It would have struck any work alike, so no message is to blame. */
  get isPassing(): boolean {
    return isOutage(this.code) || LOCKS.test(this.code);
  }
}

/** Undefined for an error that did not come from the database. */
export function codeOf(error: unknown): string | undefined {
  if (error instanceof StoreError) return error.code;
  const failedQuery = error instanceof QueryFailedError;
  const { code, fatal } = (failedQuery ? error.driverError : error) as { code?: string; fatal?: boolean };
  if (fatal) return code && isOutage(code) ? code : 'CONNECTION_LOST';
  if (failedQuery) return code ?? 'BAD_STATEMENT';
  return code?.startsWith('ER_') ? code : undefined;
}

export function isOutage(code: string): boolean {
  return OUTAGES.test(code);
}

/** Another writer got there first. The same job, run again, sees its rows. */
export function isRace(code: string): boolean {
  return LOCKS.test(code) || DUPLICATES.test(code);
}

export function translate(error: unknown): unknown {
  const code = codeOf(error);
  if (code === undefined) return error;
  return DUPLICATES.test(code) ? new Conflict('A row was written twice.') : new StoreError(code);
}
