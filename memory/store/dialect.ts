import type { DataSource } from 'typeorm';

export type Dialect = 'sqlite' | 'mysql';

export function dialectOf({ options }: Pick<DataSource, 'options'>): Dialect {
  return options.type === 'better-sqlite3' ? 'sqlite' : 'mysql';
}
