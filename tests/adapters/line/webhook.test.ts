import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { expect } from 'chai';
import express from 'express';
import { LineChannel } from '../../../adapters/line/channel.js';
import { lineWebhook } from '../../../adapters/line/webhook.js';
import type { Inbound } from '../../../memory/messages.js';
import { listen, until, type Listening } from '../../stand-ins/channel.js';
import { LineStandIn } from '../../stand-ins/line.js';

describe('the LINE webhook', () => {
  const inGroup = { user: 'Unok', group: 'Coffice' };
  let line: LineStandIn;
  let server: Listening;
  let stored: Inbound[];
  let commit: () => Promise<void>;

  async function serve(host: (webhook: RequestListener) => RequestListener) {
    const accept = (message: Inbound) => (stored.push(message), commit());
    server = await listen(host(lineWebhook(new LineChannel(line.settings), { accept, converse: () => expect.fail() })));
    line.webhookUrl = server.url;
  }

  async function serveBehind(parser: express.RequestHandler) {
    await server.close();
    await serve((webhook) => express().use(parser).post('/', webhook));
  }

  beforeEach(async () => {
    line = await LineStandIn.start(() => 5000);
    stored = [];
    commit = async () => {};
    await serve((webhook) => webhook);
  });
  afterEach(() => Promise.all([line.close(), server.close()]));

  it('hands in a text with its free reply and route', async () => {
    const event = line.message('Unok', { type: 'text', text: 'ชาไทย 1', quotedMessageId: '77' });
    expect(await line.post(event)).to.equal(200);
    expect(stored).to.deep.equal([
      {
        channel: 'line',
        conversation: 'Unok',
        eventId: event.webhookEventId,
        messageId: event.message.id,
        sender: 'Unok',
        sentAt: 5000,
        group: false,
        addressed: true,
        content: { kind: 'text', text: 'ชาไทย 1', quotes: '77' },
        route: { type: 'user', id: 'Unok' },
        freeReply: { token: event.replyToken, receivedAt: 5000, readToken: event.message.markAsReadToken },
      },
    ]);
  });

  it('checks the signature over the bytes as they were sent', async () => {
    const body = JSON.stringify({ events: [line.text('Unok', 'FACE')] }, null, 1).replace('FACE', '\\uD83E\\uDD28');
    expect((await line.postRaw(body.replace('Unok', 'Unoj'), line.sign(body))).status).to.equal(401);
    expect((await line.postRaw(body, '')).status).to.equal(401);
    expect((await fetch(server.url, { method: 'POST', body })).status).to.equal(401);
    expect(stored).to.be.empty;
    expect((await line.postRaw(body)).status).to.equal(200);
    expect(stored[0]!.content).to.include({ text: '🤨' });
  });

  it('will not start with an empty secret', () => {
    expect(() => new LineChannel({ ...line.settings, channelSecret: '' })).to.throw('secret is empty');
  });

  it('answers the verification call, and refuses what is no webhook', async () => {
    expect(await line.post()).to.equal(200);
    expect((await line.postRaw('{"events":')).status).to.equal(400);
    expect((await line.postRaw('{"events":7}')).status).to.equal(400);
    expect((await line.postRaw(' '.repeat(3_000_000))).status).to.equal(413);
    expect((await fetch(server.url)).status).to.equal(405);
  });

  it('hands in all events together, and acknowledges only when they are stored (P4)', async () => {
    let finish!: () => void;
    const committed = new Promise<void>((resolve) => (finish = resolve));
    commit = () => committed;
    let status;
    const posting = line.post(line.text('Ua', 'one'), line.text('Ub', 'two')).then((answer) => (status = answer));
    await until('both messages', () => stored.length === 2);
    expect(stored.map(({ sender }) => sender)).to.deep.equal(['Ua', 'Ub']);
    expect(status).to.equal(undefined);
    finish();
    expect(await posting).to.equal(200);
  });

  it('answers 503 when the store is down, and gives a redelivery the same id (P4)', async () => {
    const event = line.text('Unok', 'hello');
    commit = () => Promise.reject(new Error('down'));
    expect(await line.post(event)).to.equal(503);
    commit = async () => {};
    expect(await line.post(line.redelivered(event))).to.equal(200);
    expect(stored[1]!.eventId).to.equal(stored[0]!.eventId);
  });

  it('passes over odd events and keeps the rest', async () => {
    const odd = [null, 7, { type: 'message' }, line.event('Ua', 'hologram'), line.event('Ua', 'postback')];
    const strangeDetail = line.message('Ub', { type: 'text', text: 'still here', mention: 'what' });
    expect(await line.post(...odd, strangeDetail)).to.equal(200);
    expect(stored.map(({ sender }) => sender)).to.deep.equal(['Ub']);
  });

  it('reads each kind of content', async () => {
    await line.post(
      line.event('Ua', 'follow'),
      line.event('Ua', 'postback', { postback: { data: '#yes#1' } }),
      line.message('Ua', { type: 'sticker', packageId: '1', stickerId: '2', keywords: ['OK'] }),
      line.message('Ua', { type: 'image', id: '55', contentProvider: { type: 'line' } }),
      line.message('Ua', { type: 'image', contentProvider: { type: 'external' } }),
      line.message('Ua', { type: 'location', latitude: 18.8, longitude: 98.9, title: 'หอพัก', address: 'ซอย 4' }),
      line.message('Ua', { type: 'audio' }),
      line.event('Ua', 'unfollow'),
    );
    expect(stored.map(({ content }) => content)).to.deep.equal([
      { kind: 'follow' },
      { kind: 'tap', value: '#yes#1' },
      { kind: 'sticker', keywords: ['OK'] },
      { kind: 'image', source: '55' },
      { kind: 'attachment', type: 'image' },
      { kind: 'location', latitude: 18.8, longitude: 98.9, address: 'หอพัก, ซอย 4' },
      { kind: 'attachment', type: 'audio' },
      { kind: 'unfollow' },
    ]);
  });

  it('gives an edit and an unsend ids of their own, and names the message', async () => {
    const first = line.mention(inGroup, 'one tea');
    const edit = line.event(inGroup, 'messageEdited', { message: { ...first.message, text: '@Shop two teas' } });
    await line.post(first, edit, line.event(inGroup, 'unsend', { unsend: { messageId: first.message.id } }));
    expect(stored.slice(1).map(({ content }) => content)).to.deep.equal([
      { kind: 'edit', text: 'two teas' },
      { kind: 'unsend' },
    ]);
    expect(new Set(stored.map(({ eventId }) => eventId)).size).to.equal(3);
    expect(new Set(stored.map(({ messageId }) => messageId)).size).to.equal(1);
  });

  it('takes nothing to answer in standby, but still honours an unsend', async () => {
    const unsend = line.event('Ua', 'unsend', { mode: 'standby', unsend: { messageId: '1' } });
    await line.post({ ...line.text('Ua', 'hello'), mode: 'standby' }, unsend);
    expect(stored.map(({ content }) => content.kind)).to.deep.equal(['unsend']);
  });

  it('is addressed in a group only by its own mention, which it strips', async () => {
    const mentionees = [
      { index: 3, length: 5, type: 'user', isSelf: true },
      { index: 17, length: 4, type: 'user', userId: 'Upim', isSelf: false },
    ];
    await line.post(
      line.message(inGroup, { type: 'text', text: '😀 @Shop tea for @Pim', mention: { mentionees } }),
      line.message(inGroup, { type: 'text', text: '@All lunch?', mention: { mentionees: [{ index: 0, length: 4 }] } }),
    );
    expect(stored[0]).to.include({ group: true, addressed: true, conversation: 'Coffice', sender: 'Unok' });
    expect(stored[0]!.content).to.include({ text: '😀 tea for @Pim' });
    expect(stored[1]!.addressed).to.equal(false);
  });

  it('attributes a group tap without a user to nobody', async () => {
    const tap = () => line.event({ group: 'Coffice' }, 'postback', { postback: { data: '#yes#1' } });
    await line.post(line.mention(inGroup, 'tea'), tap(), tap());
    expect(new Set([...stored.map(({ sender }) => sender), 'Coffice']).size).to.equal(4);
  });

  const keepers = {
    'a Buffer': express.raw({ type: '*/*' }),
    'a string': express.text({ type: '*/*' }),
    rawBody: express.json({ verify: (req, _res, rawBody) => Object.assign(req, { rawBody }) }),
  };
  for (const [kept, parser] of Object.entries(keepers)) {
    it(`works behind a parser that keeps ${kept}`, async () => {
      await serveBehind(parser);
      expect(await line.post(line.text('Ua', 'สวัสดี'))).to.equal(200);
      expect(stored).to.have.length(1);
    });
  }

  it('says what to do when a JSON parser has consumed the bytes', async () => {
    await serveBehind(express.json());
    const [[warning], answer] = await Promise.all([once(process, 'warning'), line.postRaw('{"events":[]}')]);
    expect(answer.status).to.equal(500);
    expect(answer.text).to.include('before the JSON parser').and.equal(warning.message);
  });
});
