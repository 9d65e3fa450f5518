import type { Repositories } from './repositories/index.js';

export type { Allowance } from './repositories/counters.js';

export function countOf(db: Repositories, id: string): Promise<number> {
  return db.counters.countOf(id);
}
