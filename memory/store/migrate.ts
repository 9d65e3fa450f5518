import { MigrationExecutor, type DataSource, type MigrationInterface, type QueryRunner } from 'typeorm';
import { dialectOf } from './dialect.js';
import { TABLE_PREFIX } from './entity.js';
import { MIGRATIONS } from './migrations/index.js';
import { whenUnlocked } from './sqlite-lock.js';

export const MIGRATIONS_TABLE = `${TABLE_PREFIX}migrations`;

/** TypeORM orders migrations by the timestamp that ends their names. */
const FIRST_TIMESTAMP = 1798848000000;
/** How long a replica waits for another to finish upgrading. */
const WAIT_SECONDS = 600;

/** Each step is a TypeORM migration of its own, so that an upgrade that was killed carries on where it stopped. */
const STEPS = MIGRATIONS.flatMap(({ name, steps }) => steps.map((up) => ({ name, up }))).map(({ name, up }, index) => ({
  name: `${name}${FIRST_TIMESTAMP + index}`,
  up,
}));

export const MIGRATION_NAMES = STEPS.map(({ name }) => name);

/** The first `count` steps, as TypeORM takes them. */
export function migrationClasses(count = STEPS.length): (new () => MigrationInterface)[] {
  return STEPS.slice(0, count).map(
    ({ name, up }) =>
      class implements MigrationInterface {
        readonly name = name;
        readonly up = up;
        readonly down = (): Promise<void> => Promise.reject(new Error('To go back a version, restore a backup.'));
      },
  );
}

/** Whether there are steps to run. Throws for a database that has been through steps which this version lacks. */
export async function isBehind(runner: QueryRunner): Promise<boolean> {
  const applied: { name: string }[] = (await runner.hasTable(MIGRATIONS_TABLE))
    ? await runner.query(`SELECT name FROM ${MIGRATIONS_TABLE}`)
    : [];
  if (applied.some(({ name }) => !MIGRATION_NAMES.includes(name))) {
    throw new Error('it was written by a newer version of Continuum, and has not been touched. Upgrade Continuum.');
  }
  return applied.length < runner.dataSource.migrations.length;
}

/** Runs the steps that are missing. Of replicas that start together, one does so while the others wait. */
export async function migrate(source: DataSource): Promise<void> {
  const runner = source.createQueryRunner();
  try {
    await (dialectOf(source) === 'mysql' ? migrateMysql(runner) : migrateSqlite(runner));
  } finally {
    await runner.release();
  }
}

async function migrateMysql(runner: QueryRunner): Promise<void> {
  // The lock is per database, and goes with its connection if that is killed.
  const lock = `MD5(CONCAT(DATABASE(), '.${MIGRATIONS_TABLE}'))`;
  const [{ held }] = await runner.query(`SELECT GET_LOCK(${lock}, ${WAIT_SECONDS}) AS held`);
  if (Number(held) !== 1) throw new Error('another replica is still upgrading it. Start again when that one is up.');
  try {
    if (await isBehind(runner)) await runSteps(runner, 'each');
  } finally {
    await runner.query(`SELECT RELEASE_LOCK(${lock})`).catch(() => undefined);
  }
}

/** SQLite can roll back a change to a table, so the whole upgrade is one transaction. */
async function migrateSqlite(runner: QueryRunner): Promise<void> {
  if (!(await isBehind(runner))) return;
  await whenUnlocked(() => runner.query('BEGIN IMMEDIATE'), WAIT_SECONDS * 1000);
  try {
    await runSteps(runner, 'none');
    await runner.query('COMMIT');
  } catch (error) {
    await runner.query('ROLLBACK').catch(() => undefined);
    throw error;
  }
}

async function runSteps(runner: QueryRunner, transaction: 'each' | 'none'): Promise<void> {
  const executor = new MigrationExecutor(runner.dataSource, runner);
  executor.transaction = transaction;
  await executor.executePendingMigrations();
}
