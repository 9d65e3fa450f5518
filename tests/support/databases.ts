import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';
import { scratchFolder } from './running-bot.js';

/** A MySQL server on which the tests may create and drop databases, such as mysql://root@127.0.0.1:3306. */
const server = process.env.TEST_MYSQL_URL?.replace(/\/$/, '');

export interface TestDatabase {
  url: string;
  drop(): Promise<void>;
}

async function onServer(statement: string) {
  const connection = await createConnection(server!);
  await connection.query(statement);
  await connection.end();
}

async function sqlite(): Promise<TestDatabase> {
  return { url: `sqlite:${join(scratchFolder(), 'test.db')}`, drop: async () => undefined };
}

async function mysql(): Promise<TestDatabase> {
  const name = `continuum_test_${randomUUID().replaceAll('-', '')}`;
  // The worst default that a server may have: our tables must not depend on it.
  await onServer(`CREATE DATABASE ${name} CHARACTER SET latin1`);
  return { url: `${server}/${name}`, drop: () => onServer(`DROP DATABASE ${name}`) };
}

/** SQLite always, and MySQL where TEST_MYSQL_URL names one. Each call of `create` gives an empty database. */
export const DATABASES = [{ name: 'SQLite', create: sqlite }, ...(server ? [{ name: 'MySQL', create: mysql }] : [])];
