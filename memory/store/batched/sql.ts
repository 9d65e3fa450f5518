import { storable } from '../columns.js';
import type { Dialect } from '../dialect.js';
import { columnsOf } from '../entities.js';
import { TABLE_PREFIX } from '../entity.js';
import { AllTables } from '../repositories/any-table.js';
import type { Rows, TableName } from '../rows.js';
import { fromDatabase, layoutOf, toDatabase, type Raw } from '../stored-rows.js';
import type { Wire } from './wire.js';

/** An array stands for a list: `id IN (?)`. */
export type Parameter = string | number | boolean | readonly (string | number)[];

/** SQLite compiles and keeps each distinct statement, so there rows and lists come only in powers of two. */
const ROWS_PER_STATEMENT = 64;

/**
 * The entities' rows in and out of SQL that both databases accept. Intake, claim and commit use it in place
 * of TypeORM, whose query building and hydration would cost more than the rest of a turn.
 */
export class Sql extends AllTables {
  constructor(
    readonly wire: Wire,
    readonly dialect: Dialect,
  ) {
    super(wire.runner);
  }

  /** Ends a SELECT that must lock its rows. SQLite's one writer needs nothing. */
  get forUpdate(): string {
    return this.dialect === 'mysql' ? ' FOR UPDATE' : '';
  }

  /** `clause` follows the table's name: `WHERE personId = ? ORDER BY at`. */
  async all<Table extends TableName>(table: Table, clause = '', ...parameters: Parameter[]): Promise<Rows[Table][]> {
    const rows = await this.query<Raw>(`SELECT * FROM ${TABLE_PREFIX}${table} ${clause}`, ...parameters);
    return rows.map((row) => fromDatabase(table, row));
  }

  async one<Table extends TableName>(
    table: Table,
    clause: string,
    ...parameters: Parameter[]
  ): Promise<Rows[Table] | undefined> {
    return (await this.all(table, `${clause} LIMIT 1`, ...parameters))[0];
  }

  async insert<Table extends TableName>(table: Table, rows: readonly Rows[Table][]): Promise<void> {
    await this.write(table, rows, '');
  }

  /** Adds a row to a table that has only a serial key, and gives that key. */
  async append(table: TableName): Promise<number> {
    const { raw } = await this.wire.ask(`INSERT INTO ${TABLE_PREFIX}${table} VALUES (NULL)`, []);
    return Number(this.dialect === 'mysql' ? (raw as { insertId: number }).insertId : raw);
  }

  /** Inserts rows exactly as another database gave them. */
  async insertRaw(table: TableName, rows: readonly Raw[]): Promise<void> {
    await this.write(table, rows, '', (_kind, value) => value);
  }

  /** Inserts the rows. Where one is already there, replaces its `columns`: all of them, unless named. */
  async upsert<Table extends TableName>(
    table: Table,
    rows: readonly Rows[Table][],
    columns?: readonly (keyof Rows[Table] & string)[],
  ): Promise<void> {
    if (rows.length === 0) return;
    const layout = layoutOf(table);
    const replaced = columns ?? layout.flatMap(([name, { primary }]) => (primary ? [] : [name]));
    // Setting the key to itself is how both databases say "leave it".
    const names = replaced.length > 0 ? replaced : layout.flatMap(([name, { primary }]) => (primary ? [name] : []));
    const ending =
      this.dialect === 'mysql'
        ? `ON DUPLICATE KEY UPDATE ${names.map((name) => `${name} = VALUES(${name})`).join()}`
        : `ON CONFLICT DO UPDATE SET ${names.map((name) => `${name} = excluded.${name}`).join()}`;
    await this.write(table, rows, ending);
  }

  /** Gives the number of rows that matched. A field set to undefined becomes NULL. */
  async update<Table extends TableName>(
    table: Table,
    set: Partial<Rows[Table]>,
    clause: string,
    ...parameters: Parameter[]
  ): Promise<number> {
    const columns = columnsOf(table);
    const entries = Object.entries(set);
    const values = entries.map(([name, value]) => toDatabase(columns[name]?.kind, value));
    const [where, whereValues] = this.expand(clause, parameters);
    const assignments = entries.map(([name]) => `${name} = ?`).join();
    const statement = `UPDATE ${TABLE_PREFIX}${table} SET ${assignments} ${where}`;
    return (await this.wire.ask(statement, [...values, ...whereValues])).affected ?? 0;
  }

  async remove(table: TableName, clause: string, ...parameters: Parameter[]): Promise<number> {
    return this.run(`DELETE FROM ${TABLE_PREFIX}${table} ${clause}`, ...parameters);
  }

  async query<Row>(statement: string, ...parameters: Parameter[]): Promise<Row[]> {
    return (await this.wire.ask(...this.expand(statement, parameters))).records as Row[];
  }

  /** Gives the number of rows that matched. */
  async run(statement: string, ...parameters: Parameter[]): Promise<number> {
    return (await this.wire.ask(...this.expand(statement, parameters))).affected ?? 0;
  }

  /** For a statement whose result nobody needs. It may wait to travel with the next, which then has its error. */
  async tell(statement: string, ...parameters: Parameter[]): Promise<void> {
    await this.wire.tell(...this.expand(statement, parameters));
  }

  private async write(table: TableName, rows: readonly object[], ending: string, encode = toDatabase): Promise<void> {
    if (rows.length === 0) return;
    const layout = layoutOf(table);
    const head = `INSERT INTO ${TABLE_PREFIX}${table} (${layout.map(([name]) => name).join()}) VALUES`;
    for (let start = 0, count; start < rows.length; start += count) {
      const left = Math.min(rows.length - start, ROWS_PER_STATEMENT);
      count = this.dialect === 'sqlite' ? 2 ** Math.floor(Math.log2(left)) : left;
      const values: unknown[] = [];
      for (const row of rows.slice(start, start + count) as Raw[]) {
        for (const [name, { kind }] of layout) values.push(encode(kind, row[name]));
      }
      const tuples = Array<string>(count).fill(`(${marks(layout.length)})`);
      await this.wire.tell(`${head} ${tuples.join()} ${ending}`, values);
    }
  }

  private expand(statement: string, parameters: readonly Parameter[]): [string, unknown[]] {
    const values: unknown[] = [];
    let index = 0;
    const expanded = statement.replaceAll('?', () => {
      const parameter = parameters[index++];
      const list: readonly unknown[] = Array.isArray(parameter) ? parameter : [parameter];
      const count = this.dialect === 'sqlite' ? 2 ** Math.ceil(Math.log2(list.length)) : list.length;
      for (let at = 0; at < count; at++) values.push(storable(list[at] ?? list[0]));
      return marks(count);
    });
    return [expanded, values];
  }
}

function marks(count: number): string {
  return count === 0 ? 'NULL' : '?' + ',?'.repeat(count - 1);
}
