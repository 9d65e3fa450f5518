import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';
import { listen, until } from '../stand-ins/channel.js';
import { scratchFolder } from '../support/running-bot.js';

export async function onMysql(url: string, statement: string) {
  const connection = await createConnection(url);
  const [rows] = await connection.query(statement).finally(() => connection.destroy());
  return rows as Record<string, unknown>[];
}

export type Wire = Awaited<ReturnType<typeof wireTo>>;

/** A TCP proxy in front of a database. `cut` resets every connection; `hung` keeps them open, and carries nothing. */
export async function wireTo(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let state: 'up' | 'cut' | 'hung' = 'up';
  const server = createServer({ noDelay: true }, (near) => {
    if (state === 'cut') return void near.destroy();
    const far = connect({ host: target.hostname, port: Number(target.port || 3306), noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on('data', (bytes) => to.write(bytes)).on('error', () => undefined);
      from.on('close', () => sockets.delete(from) && to.destroy());
      if (state === 'hung') from.pause();
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const set = (next: typeof state) => {
    state = next;
    for (const socket of sockets) socket[({ up: 'resume', cut: 'destroy', hung: 'pause' } as const)[next]]();
  };
  const url = Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` }).href;
  return {
    url,
    set,
    close() {
      set('cut');
      server.close();
    },
  };
}

export type OwnMysql = Awaited<ReturnType<typeof startMysql>>;

/** A MySQL server that belongs to the harness, and so may be killed. */
export async function startMysql(binary: string) {
  const folder = scratchFolder();
  const spare = await listen(() => undefined);
  const { port } = new URL(spare.url);
  await spare.close();
  const options = ['--no-defaults', `--user=${userInfo().username}`, `--datadir=${join(folder, 'data')}`];
  execFileSync(binary, [...options, '--initialize-insecure'], { stdio: 'ignore' });

  const root = `mysql://root@127.0.0.1:${port}`;
  let server: ChildProcess;
  const start = async () => {
    const address = [
      '--bind-address=127.0.0.1',
      `--port=${port}`,
      `--socket=${join(folder, 'socket')}`,
      '--mysqlx=OFF',
    ];
    server = spawn(binary, [...options, ...address], { stdio: 'ignore' });
    await until('MySQL', () => onMysql(root, 'SELECT 1').catch(() => undefined), 120_000);
  };
  const kill = async () => {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  };
  await start();
  await onMysql(root, 'CREATE DATABASE shop');
  return { url: `${root}/shop`, start, kill };
}

/** Takes a turn's locks in the opposite order. It has written more, so MySQL rolls back the turn. */
export async function deadlock(url: string, meanwhile: () => Promise<unknown>) {
  const rival = await createConnection(url);
  try {
    await rival.query('CREATE TABLE IF NOT EXISTS ballast (n INT)');
    await rival.query('SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED');
    await rival.query('BEGIN');
    await rival.query('INSERT INTO ballast VALUES ?', [Array(2000).fill([0])]);
    await rival.query('SELECT id FROM continuum_stock FOR UPDATE');
    await meanwhile();
    await rival.query('SELECT id FROM continuum_thread FOR UPDATE');
  } catch (error) {
    if ((error as { code?: string }).code !== 'ER_LOCK_DEADLOCK') throw error;
  } finally {
    rival.destroy();
  }
}

/** Of the whole server, since it started. */
export async function deadlocksSeen(url: string) {
  const [row] = await onMysql(url, "SELECT count FROM information_schema.innodb_metrics WHERE name = 'lock_deadlocks'");
  return Number(Object.values(row!)[0]);
}

/** A stand-in for a full disk: new messages and records meet MySQL's error for one. */
export async function setRoom(url: string, room: boolean) {
  for (const table of ['parcel', 'record']) {
    const refuse = `BEFORE INSERT ON continuum_${table} FOR EACH ROW SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1114`;
    const statement = room ? `DROP TRIGGER full_${table}` : `CREATE TRIGGER full_${table} ${refuse}`;
    await onMysql(url, statement);
  }
}
