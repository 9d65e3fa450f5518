import { expect } from 'chai';
import { until } from '../stand-ins/channel.js';
import { LineStandIn } from '../stand-ins/line.js';
import { OpenAiStandIn, wishing } from '../stand-ins/openai.js';
import { DATABASES } from '../support/databases.js';
import { MONDAY, shopFolder, startBot } from '../support/running-bot.js';
import { closeAll, closedLater, PUZZLE, PUZZLES } from './cafe.js';

const GOOD = wishing('faq', ['pets']);

describe('a served bot with a model', () => {
  afterEach(closeAll);

  async function serve(options: Parameters<typeof startBot>[0] = {}, llm?: OpenAiStandIn) {
    const line = closedLater(await LineStandIn.start(options.clock));
    llm ??= closedLater(await OpenAiStandIn.start());
    const bot = closedLater(await startBot({ ...options, env: { ...line.env, ...llm.env, ...options.env } }));
    line.webhookUrl = `${bot.url}/line/webhook`;
    return { line, llm, bot };
  }

  it("shows LINE's loading animation, answers with the free reply, and puts the cost on the desk", async () => {
    const { line, llm, bot } = await serve();
    llm.next('answer', async (res, call) => {
      await until('the animation', () => line.callsTo('loading').length);
      GOOD(res, call);
    });
    await line.post(line.text('Unok', PUZZLE));
    await bot.idle();
    const [notice, answer, ...more] = line.seenIn('Unok');
    expect([notice!.via, answer!.via, more]).to.eql(['push', 'reply', []]);
    expect(notice!.text).to.include('outside AI service');
    expect(answer!.text).to.include('Pets are welcome');
    const sender = { channel: 'web', conversation: 'owner', sender: 'owner', group: false, addressed: true, route: {} };
    const personId = await bot.engine.pairOwner(sender);
    expect(JSON.stringify(await bot.desk.view({ personId }))).to.include('"llmCalls":1,"llmCostUsd":0.0004');
  });

  it('starts no call that could outlast the lease, and still passes every message on', async () => {
    let now = MONDAY;
    const { line, llm, bot } = await serve({ clock: () => now });
    const slow: typeof GOOD = (res, call) => {
      now += 3000;
      GOOD(res, call);
    };
    llm.next('answer', slow, slow, slow);
    await line.post(...PUZZLES.slice(0, 3).map((text) => line.text('Unok', text)));
    await bot.idle();
    expect(llm.calls).to.have.length(2);
    const requests = await bot.engine.store.read((sql) => sql.all('request'));
    expect(requests.map(({ text }) => text)).to.deep.equal([PUZZLES[2]]);
  });

  it('gives a member of a group the privacy notice, once, before their words first go out', async () => {
    const { line, llm, bot } = await serve();
    llm.next('answer', GOOD, GOOD);
    const notices = [];
    for (const text of ['hello', PUZZLES[0], PUZZLES[1]]) {
      await line.post(line.mention({ user: 'Unok', group: 'Cteam' }, text));
      await bot.idle();
      notices.push(line.seenIn('Cteam').filter(({ text }) => text.includes('outside AI service')).length);
    }
    expect(notices).to.deep.equal([0, 1, 1]);
  });

  for (const { name, create } of DATABASES) {
    it(`shares one budget between replicas on ${name}`, async () => {
      const database = await create();
      closedLater({ close: database.drop });
      const env = { DATABASE_URL: database.url };
      const shop = shopFolder({ 'shop.yaml': 'name: Stall\nmandate: { llm: { calls_per_day: 3 } }' });
      const first = await serve({ shop, env });
      const second = await serve({ shop, env }, first.llm);
      await Promise.all(
        Array.from({ length: 10 }, async (_, n) => {
          const { line, bot } = n % 2 ? first : second;
          await line.post(line.text(`U${n}`, PUZZLE));
          await bot.idle();
        }),
      );
      expect(first.llm.calls).to.have.length(3);
    });
  }
});
