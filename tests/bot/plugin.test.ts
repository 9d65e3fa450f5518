import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect } from 'chai';
import { z } from 'zod';
import { createContinuum, defineTool } from '../../bot/index.js';
import { until } from '../stand-ins/channel.js';
import { ConnectorStandIn } from '../stand-ins/connector.js';
import { openCounter } from '../support/counter.js';
import { rotiFolder } from '../support/roti-shop.js';
import { scratchFolder } from '../support/running-bot.js';

describe('the example of an existing bot', () => {
  const database = join(scratchFolder(), 'host.db');
  let [host, teams] = [] as unknown as [ChildProcess, ConnectorStandIn];

  before(async () => {
    teams = await ConnectorStandIn.start('emulator');
    const env = { ...process.env, PORT: '0', HOST_DATABASE: database, LOG_LEVEL: 'silent', ENCODER: 'off' };
    host = spawn(process.execPath, ['examples/existing-bot/bot.mjs'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    teams.botUrl = `${String((await once(host.stdout!, 'data'))[0]).trim()}/api/messages`;
  });

  after(async () => {
    host.kill();
    await Promise.all([once(host, 'exit'), teams.close()]);
  });

  async function say(user: string, text: string) {
    const known = teams.seenIn(user).length;
    await teams.post(teams.text(user, text));
    return JSON.stringify((await teams.nextIn(user, known)).map(({ raw }) => raw.text));
  }

  function rows(query: string) {
    const connection = new Sqlite(database, { readonly: true });
    try {
      return connection.prepare(query).all();
    } finally {
      connection.close();
    }
  }

  it('leaves unclaimed activities to the host', async () => {
    await teams.post(teams.activity('ann', { type: 'conversationUpdate', membersAdded: [{ id: 'ann' }] }));
    expect(teams.seenIn('ann')[0]?.raw.text).to.include('Welcome!');
  });

  it('leaves the host’s active dialog alone, even when its answer reads like an order', async () => {
    expect(await say('bob', 'feedback')).to.include('do better');
    expect(await say('bob', 'two sandwiches')).to.include('Thank you for your feedback');
    expect(rows('SELECT text FROM feedback')).to.eql([{ text: 'two sandwiches' }]);
  });

  it('takes an order into the host’s database, hands it to the till, and answers through a tool', async () => {
    expect(await say('cat', 'two sandwiches')).to.include('120');
    expect(await say('cat', 'yes')).to.include('is placed');
    await until('a stamp', () => rows('SELECT * FROM stamp').length === 1);
    expect(await say('cat', 'how many stamps do I have?')).to.include('Stamps so far: 1');
    expect(rows('SELECT status FROM continuum_order')).to.eql([{ status: 'placed' }]);
  });
});

describe('a host’s tool', () => {
  const ASK = 'how many stamps do I have?';

  function stamps(run = async () => ({ reply: 'You have 3 stamps.' })) {
    const calls: unknown[] = [];
    const tool = defineTool({
      name: 'stamps',
      fingerprint: '1',
      phrases: ['how many stamps do I have', 'check my stamp card'],
      input: z.object({ words: z.string() }),
      read: (trigger) => ({ words: trigger.kind === 'message' ? trigger.text : '' }),
      run: (input, { customer }) => (calls.push({ ...input, customer: customer.id }), run()),
    });
    return { calls, tools: [tool] };
  }

  it('runs with its typed input when the Mandate says auto', async () => {
    const { calls, tools } = stamps();
    const { ann } = await openCounter({ mandate: { tools: { stamps: 'auto' } } }, { tools });
    expect((await ann.say(ASK)).answer).to.include('3 stamps');
    expect(calls).to.eql([{ words: ASK, customer: 'ann' }]);
  });

  it('waits for the owner when the Mandate does not name it (P2)', async () => {
    const { calls, tools } = stamps();
    const { ann, owner } = await openCounter({}, { tools });
    await ann.say(ASK);
    expect(calls).to.eql([]);
    expect((await owner.say('/approve')).to('ann')).to.include('3 stamps');
  });

  it('that an order sets off waits for the owner beside any other, and the customer hears nothing of it', async () => {
    const ran: string[] = [];
    const tools = ['till', 'printer'].map((name) =>
      defineTool({
        name,
        fingerprint: '1',
        onOrder: true,
        input: z.number(),
        read: (trigger) => trigger.kind === 'order' && trigger.order.number,
        run: async (number) => (ran.push(`${name} ${number}`), {}),
      }),
    );
    const { ann, owner, wait } = await openCounter({ languages: ['en'] }, { tools });
    expect((await ann.say('2 mataba', 'yes')).toOwner)
      .to.include('“till” needs')
      .and.include('“printer” needs');
    expect((await wait(20 * 60_000)).to('ann')).to.equal('');
    expect((await ann.say('cancel my order', 'yes')).answer).to.include('asked the shop');
    expect((await owner.say('/reject 2')).to('ann')).to.equal('');
    await owner.say('/approve 3');
    expect(ran).to.eql(['printer 1']);
    await owner.say('/approve');
    expect(await ann.statuses()).to.eql(['cancelled']);
  });

  it('never runs when the Mandate says never (P2)', async () => {
    const { calls, tools } = stamps();
    const { ann } = await openCounter({ mandate: { tools: { stamps: 'never' } } }, { tools });
    expect((await ann.say(ASK)).answer).to.include('can’t do that');
    expect(calls).to.eql([]);
  });

  it('is apologised for when it fails, and not run again', async () => {
    const { calls, tools } = stamps(() => Promise.reject(new Error('The card service is down.')));
    const { ann } = await openCounter({ mandate: { tools: { stamps: 'auto' } } }, { tools });
    const { answer, toOwner } = await ann.say(ASK);
    expect(answer).to.include('didn’t work').and.not.include('card service');
    expect(toOwner).to.include('stamps');
    expect(calls).to.have.lengthOf(1);
  });
});

describe('createContinuum', () => {
  const failure = (options: Parameters<typeof createContinuum>[0]) =>
    createContinuum({ dataSource: 'sqlite::memory:', env: {}, ...options }).then(
      (continuum) => continuum.stop().then(() => ''),
      (error) => error.message,
    );

  it('names a bad option, setting or shop file, and its fix', async () => {
    for (const none of [{}, undefined]) expect(await failure(none as never)).to.include('needs `shop`');
    for (const [option, bad] of Object.entries({ dataSource: { type: 'mysql' }, claims: true, clock: new Date() }))
      expect(await failure({ shop: rotiFolder(), [option]: bad })).to.include(`\`${option}\` must be`);
    expect(await failure({ shop: rotiFolder(), env: { LINE_CHANNEL_SECRET: 's3cret' } }))
      .to.include('LINE_CHANNEL_ACCESS_TOKEN')
      .and.not.include('s3cret');
    expect(await failure({ shop: rotiFolder({}, { 'menu.csv': 'name,price\nRoti,cheap\n' }) }))
      .to.include('menu.csv')
      .and.include('row 2');
  });
});
