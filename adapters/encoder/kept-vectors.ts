import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import type { Vector } from '../../judge/meaning/encoder.js';

type Encode = (text: string) => Promise<Vector>;

/**
 * `encode`, with its results kept in a file that every process on this machine shares. `model` tells one model's
 * vectors from another's. The file only saves time, so a read-only or full disk is no fault.
 */
export function keptIn(path: string, model: Vector, encode: Encode): Encode {
  const table = attempt(() => open(path));
  return async (text) => {
    const key = createHash('sha256').update(model).update(text).digest();
    const kept = attempt(() => table?.find.get(key) as Buffer | undefined);
    if (kept) return new Float32Array(new Uint8Array(kept).buffer);
    const vector = await encode(text);
    attempt(() => table?.add.run(key, Buffer.from(vector.buffer)));
    return vector;
  };
}

function open(path: string): Record<'find' | 'add', Database.Statement<unknown[]>> {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Database(path, { timeout: 200 });
  database.pragma('journal_mode = WAL');
  database.exec('CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)');
  return {
    find: database.prepare('SELECT vector FROM vectors WHERE key = ?').pluck(),
    add: database.prepare('INSERT OR IGNORE INTO vectors VALUES (?, ?)'),
  };
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
