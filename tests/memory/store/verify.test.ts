import { expect } from 'chai';
import { verifyProvenance } from '../../../memory/store/verify.js';
import { continuum } from '../../operations/command.js';
import { onEachDatabase } from './replicas.js';

const record = (seq: number, threadId: string) => `WHERE threadId = '${threadId}' AND seq = ${seq}`;

const TAMPERINGS: Record<string, { statements: (threadId: string) => string[]; fault: RegExp }> = {
  edited: {
    statements: (id) => [`UPDATE continuum_record SET detail = 'not even JSON' ${record(2, id)}`],
    fault: /record 2 \(id \d+\) was altered/,
  },
  backdated: {
    statements: (id) => [`UPDATE continuum_record SET at = 1 ${record(1, id)}`],
    fault: /record 1 \(id \d+\) was altered/,
  },
  removed: { statements: (id) => [`DELETE FROM continuum_record ${record(2, id)}`], fault: /record 2 is missing/ },
  reordered: {
    statements: (id) =>
      [
        [1, 0],
        [2, 1],
        [0, 2],
      ].map(([from, to]) => `UPDATE continuum_record SET seq = ${to} ${record(from!, id)}`),
    fault: /record 1 \(id \d+\) was altered or moved/,
  },
  truncated: { statements: (id) => [`DELETE FROM continuum_record ${record(3, id)}`], fault: /record 3 is missing/ },
};

onEachDatabase('provenance', (site) => {
  it('P5: `continuum verify` names each record that was edited, removed, reordered or cut off', async () => {
    const bot = await site.start();
    for (const from of Object.keys(TAMPERINGS))
      for (const text of ['hello', 'menu', 'thanks']) await bot.say(from, text);
    expect(await continuum(site.url, 'verify')).to.include({ code: 0, stdout: 'Intact: 16 records in 6 Threads.\n' });

    const threads = await bot.rows('thread');
    const threadOf = (from: string) => threads.find(({ route }) => route.to === from)!.id;
    for (const [from, { statements }] of Object.entries(TAMPERINGS))
      for (const statement of statements(threadOf(from))) await bot.run(statement);

    const { code, stderr } = await continuum(site.url, 'verify');
    expect(code).to.equal(1);
    for (const [from, { fault }] of Object.entries(TAMPERINGS))
      expect(
        stderr.split('\n').find((line) => line.includes(threadOf(from))),
        from,
      ).to.match(fault);
  });

  it('P5: is only added to, explains each order, and misses a chain that is gone', async () => {
    const bot = await site.start();
    await bot.order('nok', 'a bagel');
    const before = await bot.rows('record', 'ORDER BY id');
    await bot.order('nok', 'two bagels');
    const after = await bot.rows('record', 'ORDER BY id');
    expect(after.slice(0, before.length)).to.eql(before);

    const orders = await bot.rows('order', 'ORDER BY number');
    const placed = after.flatMap(({ detail }) => detail.actions ?? []).filter(({ did }) => did === 'placed');
    expect(orders).to.have.length(2);
    expect(placed.map(({ number }) => number)).to.eql(orders.map(({ number }) => number));

    await bot.run(`DELETE FROM continuum_record WHERE threadId = '${orders[0]!.threadId}'`);
    await bot.run(`DELETE FROM continuum_thread WHERE id = '${orders[0]!.threadId}'`);
    expect((await verifyProvenance(bot.store)).faults).to.have.length(2);
  });
});
