import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import type { Encoded } from './model.js';

type Encode = (text: string) => Promise<Encoded>;
type Kept = Record<keyof Encoded, Buffer>;

/**
 * `encode`, with its results kept in a file that every process on this machine shares. `model` tells one model's
 * vectors from another's. The file only saves time, so a read-only or full disk is no fault.
 */
export function keptIn(path: string, model: Float32Array, encode: Encode): Encode {
  const table = attempt(() => open(path));
  return async (text) => {
    const key = createHash('sha256').update(model).update(text).digest();
    const kept = attempt(() => table?.find.get(key) as Kept | undefined);
    if (kept)
      return { direction: new Float32Array(copyOf(kept.direction)), pieces: new Int32Array(copyOf(kept.pieces)) };
    const { direction, pieces } = await encode(text);
    attempt(() => table?.add.run(key, Buffer.from(direction.buffer), Buffer.from(pieces.buffer)));
    return { direction, pieces };
  };
}

function open(path: string): Record<'find' | 'add', Database.Statement<unknown[]>> {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Database(path, { timeout: 200 });
  database.pragma('journal_mode = WAL');
  database.exec('CREATE TABLE IF NOT EXISTS texts (key BLOB PRIMARY KEY, direction BLOB, pieces BLOB)');
  return {
    find: database.prepare('SELECT direction, pieces FROM texts WHERE key = ?'),
    add: database.prepare('INSERT OR IGNORE INTO texts VALUES (?, ?, ?)'),
  };
}

/** The driver's bytes may not be aligned for numbers. */
function copyOf(bytes: Buffer): ArrayBuffer {
  return new Uint8Array(bytes).buffer;
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
