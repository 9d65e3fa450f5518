import { expect } from 'chai';
import type { Content, Inbound } from '../../memory/messages.js';
import type { Channel } from '../../turn/channel.js';
import { closeAll, openCafe, PUZZLES } from './cafe.js';

describe('the privacy notice comes before any outside model', () => {
  afterEach(closeAll);

  /** `events` has the notices and the calls to a model, in the order in which they happened. */
  async function open({ delivers = true } = {}) {
    const cafe = await openCafe({ withJev: true });
    const { engine } = cafe.bot;
    const events: string[] = [];
    const note = (texts: string[]) => events.push(...texts.filter((text) => text.includes('AI')).map(() => 'notice'));
    const { model, remoteJudge } = engine.context;
    const [complete, choose] = [model!.complete.bind(model), remoteJudge!.choose.bind(remoteJudge)];
    model!.complete = (prompt) => (events.push('model'), complete(prompt));
    remoteJudge!.choose = (...question) => (events.push('model'), choose(...question));
    (cafe.bot as unknown as { stage: Channel }).stage.send = async ({ replies }) => {
      if (!delivers) return { kind: 'undelivered', reason: 'no push is left' };
      note(replies.map(({ text }) => text));
      return { kind: 'sent' };
    };
    let sent = 0;
    const send = async (content: Content, more: Partial<Inbound> = {}) => {
      const sender = { channel: 'line', conversation: 'nok', sender: 'nok', route: {}, group: false, addressed: true };
      await engine.inbox.converse({ ...sender, eventId: String(++sent), content, ...more }, async ({ replies }) => {
        note(replies.map(({ text }) => text));
      });
      await engine.idle();
      return events.splice(0).filter((event, at, all) => event === 'notice' || event !== all[at - 1]);
    };
    return { send, say: (text: string, more?: Partial<Inbound>) => send({ kind: 'text', text }, more) };
  }

  it('is sent ahead of a first message’s call, and only once', async () => {
    const { say } = await open();
    expect([await say(PUZZLES[0]), await say(PUZZLES[1])]).to.eql([['notice', 'model'], ['model']]);
  });

  it('needs no message of its own for somebody who was greeted on adding the shop', async () => {
    const { send, say } = await open({ delivers: false });
    expect([await send({ kind: 'follow' }), await say(PUZZLES[0])]).to.eql([['notice'], ['model']]);
  });

  it('comes with an answer that no model had a part in, where it cannot go first', async () => {
    const { say } = await open({ delivers: false });
    expect(await say(PUZZLES[0])).to.eql(['notice']);
  });

  it('is never pushed to a group', async () => {
    const { say } = await open();
    const inGroup = { group: true, conversation: 'friends' };
    expect([await say(PUZZLES[0], inGroup), await say(PUZZLES[1], inGroup)]).to.eql([['notice'], ['model']]);
  });

  it('leaves a taste in a first message to the shop’s own judge', async () => {
    const { say } = await open();
    expect([await say('I always take oat milk'), await say('I always like it iced')]).to.eql([['notice'], ['model']]);
  });
});
