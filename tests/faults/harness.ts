import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { LEASE_MS } from '../../memory/claim.js';
import { sqlitePath } from '../../memory/store/location.js';
import { Store } from '../../memory/store/store.js';
import { BAKERY, POISON } from '../memory/store/replicas.js';
import { continuum } from '../operations/command.js';
import { until } from '../stand-ins/channel.js';
import { shopFolder } from '../support/running-bot.js';
import { audit } from './audit.js';
import { Crowd, dice } from './crowd.js';
import { Fleet, HAS_PRLIMIT } from './fleet.js';
import { deadlock, deadlocksSeen, setRoom, wireTo, type OwnMysql } from './mysql.js';

export interface Trial {
  /** Decides what customers write, which copies are sent and the order of the faults. Timing is left to chance. */
  readonly seed: string;
  /** Of an empty database. */
  readonly url: string;
  /** The server behind `url`, if it may be killed. Otherwise a restart is a cut wire. */
  readonly mysql?: OwnMysql;
  readonly replicas: number;
  readonly customersAtOnce: number;
  /** The run goes on until there have been this many, and every fault has struck. */
  readonly messages: number;
  readonly kills: number;
  /** Of each of the other faults. */
  readonly repeats: number;
  /** Of the servers' clock. */
  readonly speed: number;
}

/** Drives real server processes through every fault, and audits what is left. */
export async function runTrial(trial: Trial) {
  const { seed, url, mysql, speed } = trial;
  const throws = dice(seed);
  const capacity = { stock: { bagel: 1_000_000, brownie: Math.ceil(trial.messages / 20) }, seats: 12 };
  const shop = shopFolder({
    ...BAKERY,
    'shop.yaml': BAKERY['shop.yaml'].replace('seats: 6', `seats: ${capacity.seats}`),
    'menu.csv': BAKERY['menu.csv']
      .replace('none,\n', `none,${capacity.stock.bagel}\n`)
      .replace('none,1\n', `none,${capacity.stock.brownie}\n`),
  });
  const wire = sqlitePath(url) ? undefined : await wireTo(url);
  const crowd = await Crowd.gather();
  const fleet = new Fleet(shop, { ...crowd.env, DATABASE_URL: wire?.url ?? url }, speed);
  const violations: string[] = [];
  const struck: Record<string, number> = {};
  const measured = { slowestRefusalMs: 0, slowestDrainMs: 0, deadlocks: 0 };
  const anyServer = () => throws.pick([...fleet.servers]);

  /** While it lasts, a new message must be refused. Afterwards it must be taken. */
  const outage = async (begin: () => unknown, end: () => unknown) => {
    await begin();
    const customer = crowd.arrive('line');
    const messages = [crowd.write(customer, 'hello')];
    const start = Date.now();
    const status = await crowd.post(anyServer(), customer, messages);
    measured.slowestRefusalMs = Math.max(measured.slowestRefusalMs, Date.now() - start);
    if (status !== 503) violations.push(`The store was down, and a webhook got ${status}.`);
    await sleep(3000 / speed);
    await end();
    await crowd.deliver(fleet, customer, messages, throws);
  };

  const faults: Record<string, () => Promise<unknown>> = {
    async kill() {
      await fleet.end(anyServer(), 'SIGKILL');
      await fleet.add();
    },
    async sigterm() {
      const start = Date.now();
      if ((await fleet.end(anyServer(), 'SIGTERM')) !== 0) violations.push('SIGTERM did not end in a clean exit.');
      measured.slowestDrainMs = Math.max(measured.slowestDrainMs, Date.now() - start);
      await fleet.add();
    },
    async freeze() {
      const { child } = anyServer();
      child.kill('SIGSTOP');
      await sleep(LEASE_MS / speed + 2000);
      child.kill('SIGCONT');
    },
    channels: async () => crowd.upsetChannels(speed === 1),
    ...(wire ? mysqlFaults() : sqliteFaults()),
  };

  function mysqlFaults() {
    return {
      ...(mysql && { restart: () => outage(mysql.kill, mysql.start) }),
      cut: () =>
        outage(
          () => wire!.set('cut'),
          () => wire!.set('up'),
        ),
      hang: () =>
        outage(
          () => wire!.set('hung'),
          () => wire!.set('up'),
        ),
      fullDisk: () =>
        outage(
          () => setRoom(url, false),
          () => setRoom(url, true),
        ),
      async deadlocks() {
        const before = await deadlocksSeen(url);
        for (let round = 0; round < 5; round++) await deadlock(url, () => sleep(300));
        measured.deadlocks += (await deadlocksSeen(url)) - before;
      },
    };
  }

  function sqliteFaults() {
    return {
      ...(HAS_PRLIMIT && {
        fullDisk: () =>
          outage(
            () => fleet.setRoom(false),
            () => fleet.setRoom(true),
          ),
      }),
      async locked() {
        const rival = new Sqlite(sqlitePath(url), { timeout: 30_000 });
        await outage(
          () => rival.exec('BEGIN IMMEDIATE'),
          () => rival.close(),
        );
      },
    };
  }

  const plan = Object.keys(faults)
    .flatMap((name) => Array<string>(name === 'kill' ? trial.kills : trial.repeats).fill(name))
    .map((name) => ({ name, place: throws.below(1e9) }))
    .sort((a, b) => a.place - b.place);
  let [faultsDone, abandoned] = [false, false];
  const enough = () => abandoned || (faultsDone && crowd.counts.messages >= trial.messages);

  try {
    // On MySQL they all start, and migrate, at once.
    if (!wire) await fleet.add();
    await Promise.all(Array.from({ length: trial.replicas - fleet.servers.size }, () => fleet.add()));
    const strike = async () => {
      for (const { name } of plan) {
        await sleep(300 + throws.below(900));
        await faults[name]!();
        struck[name] = (struck[name] ?? 0) + 1;
      }
      faultsDone = true;
    };
    const visits = Array.from({ length: trial.customersAtOnce }, async (_, seat) => {
      for (let visit = 0; !enough(); visit++) await crowd.visit(fleet, `${seed} ${seat} ${visit}`, enough);
    });
    await Promise.all([strike(), ...visits]);

    const store = await Store.open(url);
    try {
      await until('the inbox and the outbox to empty', () => isSettled(store), 240_000 / speed + 20_000);
      await Promise.all([...fleet.servers].map((server) => fleet.end(server, 'SIGTERM')));
      const found = await audit(store, crowd, capacity);
      const verified = await continuum(url, 'verify');
      if (verified.code !== 0) violations.push(verified.stderr);
      const secrets = [
        POISON,
        'Ucustomer',
        'bagel',
        crowd.env.LINE_CHANNEL_SECRET,
        crowd.env.LINE_CHANNEL_ACCESS_TOKEN,
      ];
      for (const secret of secrets) if (fleet.log.includes(secret)) violations.push(`The log holds "${secret}".`);
      const all = [...violations, ...fleet.crashes, ...found.violations];
      return { ...crowd.counts, struck, ...measured, ...found, violations: all, log: fleet.log };
    } finally {
      await store.close();
    }
  } finally {
    abandoned = true;
    fleet.close();
    wire?.close();
    await crowd.close();
  }
}

async function isSettled(store: Store) {
  await sleep(200);
  return store.database.read(
    async (sql) =>
      !(await sql.one('parcel', 'WHERE dueAt = 0')) && !(await sql.one('outbox', 'WHERE dueAt IS NOT NULL')),
  );
}
