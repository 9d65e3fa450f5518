import type { QueryRunner } from 'typeorm';
import type { Result, Wire } from './wire.js';

interface Waiting {
  readonly statement: string;
  readonly values: unknown[];
  readonly resolve?: (result: Result) => void;
  readonly reject?: (error: unknown) => void;
}

/** Well below any server's `max_allowed_packet`. */
const MOST_BYTES_HELD = 1_000_000;

/**
 * Inside a MySQL transaction, sends held-back writes and statements that were asked together in one round trip.
 * The server stops at the first that fails, so a COMMIT behind it never runs.
 */
export class Pipeline implements Wire {
  readonly runner: QueryRunner;
  private waiting: Waiting[] = [];
  private bytes = 0;

  constructor(private readonly direct: QueryRunner) {
    // TypeORM's queries join the line too, or they would overtake what is held back, even the BEGIN.
    const query = async (statement: string, values: unknown[] = [], structured = false): Promise<unknown> => {
      const result = await this.ask(statement, values);
      return structured ? result : result.raw;
    };
    this.runner = Object.assign(Object.create(direct) as QueryRunner, { query, isTransactionActive: true });
    direct.dataSource.createEntityManager(this.runner);
  }

  ask(statement: string, values: unknown[]): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (!this.waiting.at(-1)?.resolve) queueMicrotask(() => void this.send());
      this.waiting.push({ statement, values, resolve, reject });
    });
  }

  async tell(statement: string, values: unknown[]): Promise<void> {
    for (const value of values)
      this.bytes += typeof value === 'string' || value instanceof Uint8Array ? value.length : 8;
    if (this.bytes > MOST_BYTES_HELD) await this.ask(statement, values);
    else this.waiting.push({ statement, values });
  }

  /** Forgets what was held back, before a rollback. */
  clear(): void {
    [this.waiting, this.bytes] = [[], 0];
  }

  private async send(): Promise<void> {
    const batch = this.waiting;
    this.clear();
    if (batch.length === 0) return;
    try {
      const statements = batch.map(({ statement }) => statement).join(';');
      const raw: unknown = await this.direct.query(
        statements,
        batch.flatMap(({ values }) => values),
      );
      const results = (batch.length > 1 ? raw : [raw]) as (unknown[] | { affectedRows: number })[];
      results.forEach((result, index) =>
        batch[index]?.resolve?.(
          Array.isArray(result)
            ? { raw: result, records: result }
            : { raw: result, records: [], affected: result.affectedRows },
        ),
      );
    } catch (error) {
      for (const { reject } of batch) reject?.(error);
    }
  }
}
