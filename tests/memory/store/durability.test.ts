import { open, type FileHandle } from 'node:fs/promises';
import { mock } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { until } from '../../stand-ins/channel.js';
import { DATABASES } from '../../support/databases.js';
import { inbound, startReplica, type Replica } from './replicas.js';

/** Stands in for the disk: each sync of SQLite's log waits until the test ends it. */
async function slowDisk() {
  const file = await open(import.meta.filename);
  await file.close();
  const syncs: { finish(): void; fail(error: Error): void }[] = [];
  const datasync = () => new Promise<void>((finish, fail) => syncs.push({ finish, fail }));
  mock.method(Object.getPrototypeOf(file) as FileHandle, 'datasync', datasync);
  return {
    async next() {
      await until('a sync', () => syncs.length > 0);
      return syncs.shift()!;
    },
    recover() {
      mock.restoreAll();
      for (const { finish } of syncs.splice(0)) finish();
    },
  };
}

const isPending = (work: Promise<unknown>) => Promise.race([work.then(() => false), sleep(30, true)]);

describe('SQLite on a slow disk', () => {
  let replica: Replica;
  let disk: Awaited<ReturnType<typeof slowDisk>>;
  beforeEach(async () => {
    replica = await startReplica((await DATABASES[0]!.create()).url);
    disk = await slowDisk();
  });
  afterEach(() => (disk.recover(), replica.rehearsal.close()));

  it('acknowledges a message only after a sync that began once it was stored', async () => {
    const first = replica.engine.inbox.accept(inbound('ann', 'a bagel'));
    const earlier = await disk.next();
    const second = replica.engine.inbox.accept(inbound('bob', 'a bagel'));
    expect(await isPending(Promise.race([first, second]))).to.equal(true);
    expect(await replica.rows('parcel', 'WHERE dueAt = 0')).to.have.length(2);

    earlier.finish();
    await first;
    expect(await isPending(second)).to.equal(true);
    (await disk.next()).finish();
    await second;
  });

  it('answers a caller after one sync, and not before it', async () => {
    const answers: unknown[] = [];
    const call = replica.engine.inbox.converse(inbound('ann', 'a bagel'), async (answer) => void answers.push(answer));
    const sync = await disk.next();
    expect(await isPending(call)).to.equal(true);
    expect(answers).to.be.empty;
    sync.finish();
    await call;
    expect(answers).to.have.length(1);
  });

  it('refuses a message whose sync fails, and answers it once when it comes again', async () => {
    const message = inbound('ann', 'a bagel');
    const refusal = replica.engine.inbox.accept(message).catch((error: unknown) => error);
    (await disk.next()).fail(new Error('EIO'));
    expect(await refusal).to.include({ code: 'store_down' });

    disk.recover();
    await replica.engine.inbox.accept(message);
    await replica.rehearsal.advanceTo(replica.rehearsal.now + 60_000);
    await replica.engine.sweep();
    const { replies } = await replica.rehearsal.outcome();
    expect(replies.filter(({ text }) => text.includes('Total'))).to.have.length(1);
  });
});
