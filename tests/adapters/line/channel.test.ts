import { randomUUID } from 'node:crypto';
import { expect } from 'chai';
import { LineChannel } from '../../../adapters/line/channel.js';
import type { Dispatch } from '../../../turn/channel.js';
import { listen } from '../../stand-ins/channel.js';
import { LineStandIn, RATE_LIMIT } from '../../stand-ins/line.js';
import { DEADLINE_MS, timingOut } from '../deadline.js';

describe('sending on LINE', () => {
  const route = { type: 'user', id: 'Unok' };
  const groupRoute = { type: 'group', id: 'Coffice' };
  const silence = { status: undefined };
  let line: LineStandIn;
  let channel: LineChannel;
  let now: number;
  let paid: number[];

  const push = (more: Partial<Dispatch> = {}): Dispatch => ({
    route,
    replies: [{ text: 'Ready' }],
    key: randomUUID(),
    pay: async (units) => paid.push(units) > 0,
    ...more,
  });
  const reply = (more: Partial<Dispatch> = {}) =>
    push({ freeReply: { token: line.text('Unok', 'hi').replyToken, receivedAt: now }, ...more });
  const ways = () => line.seenIn('Unok').map(({ via }) => via);
  const impatient = () => new LineChannel({ ...line.settings, timeoutMs: DEADLINE_MS });
  /** Gives up on the call that LINE leaves unanswered. */
  const sendIntoSilence = (dispatch: Dispatch) =>
    timingOut(
      () => line.calls.some(({ status }) => !status),
      () => channel.send(dispatch),
    );

  beforeEach(async () => {
    now = 0;
    paid = [];
    line = await LineStandIn.start(() => now);
    line.groupSizes.set('Coffice', 5);
    channel = new LineChannel(line.settings);
  });
  afterEach(() => line.close());

  it('replies free of charge, in one call, and returns the ids', async () => {
    const delivery = await channel.send(reply());
    expect(delivery).to.deep.equal({ kind: 'sent', messageIds: [line.seenIn('Unok')[0]!.id] });
    expect(line.calls.map(({ endpoint }) => endpoint)).to.deep.equal(['reply']);
    expect(paid).to.be.empty;
  });

  it('carries six texts, a card and buttons in one reply when the quota is spent', async () => {
    line.quota = 0;
    const texts = [1, 2, 3, 4, 5, 6].map((n) => ({ text: `text ${n}` }));
    const card = { title: 'Order', rows: [{ label: 'Tea', amount: '฿40' }] };
    await channel.send(reply({ replies: [...texts, { card, text: 'OK?', choices: [{ label: 'Yes', value: 'y' }] }] }));
    const seen = line.seenIn('Unok');
    expect(line.calls.map(({ endpoint }) => endpoint)).to.deep.equal(['reply']);
    expect(seen.map(({ text }) => text).join()).to.match(/1[^]*2[^]*3[^]*4[^]*5[^]*6[^]*Tea\n฿40,OK\?/);
    expect(seen.at(-1)!.raw.quickReply.items[0].action).to.include({ label: 'Yes', data: 'y' });
  });

  it('pushes once, under the key, when the token has expired', async () => {
    const dispatch = reply();
    now += 61_000;
    expect((await channel.send(dispatch)).kind).to.equal('sent');
    expect(ways()).to.deep.equal(['push']);
    expect(line.callsTo('push')[0]!.retryKey).to.equal(dispatch.key);
    expect(paid).to.deep.equal([1]);
  });

  it('pays for every member of a group', async () => {
    await channel.send(push({ route: groupRoute }));
    expect(paid).to.deep.equal([5]);
  });

  it('does not push what the budget refuses, or cannot say', async () => {
    expect((await channel.send(push({ pay: async () => false }))).kind).to.equal('undelivered');
    expect((await channel.send(push({ pay: () => Promise.reject(new Error('down')) }))).kind).to.equal('retry');
    expect(line.calls).to.be.empty;
  });

  for (const [what, fault] of Object.entries({ 'times out': silence, 'gets a 500': { status: 500 } })) {
    for (const afterStoring of [true, false]) {
      it(`answers once when a reply ${what} and was ${afterStoring ? '' : 'not '}delivered`, async () => {
        line.fail('reply', { ...fault, afterStoring });
        channel = impatient();
        expect((await (fault === silence ? sendIntoSilence(reply()) : channel.send(reply()))).kind).to.equal('sent');
        expect(ways()).to.deep.equal(['reply']);
        expect(paid).to.be.empty;
      });
    }
  }

  it('remembers a doubtful reply until the next attempt', async () => {
    const dispatch = reply();
    channel = impatient();
    line.fail('reply', { ...silence, afterStoring: true }, { status: 500 });
    expect((await sendIntoSilence(dispatch)).kind).to.equal('retry');
    expect((await channel.send({ ...dispatch, freeReply: undefined })).kind).to.equal('sent');
    expect(ways()).to.deep.equal(['reply']);
  });

  it('pushes when an outage outlasts the token, as an answer matters more than a repeat (P3)', async () => {
    const dispatch = reply();
    channel = impatient();
    line.fail('reply', silence, { status: 500 });
    await sendIntoSilence(dispatch);
    now += 90_000;
    await channel.send(dispatch);
    expect(ways()).to.deep.equal(['push']);
  });

  it('pushes when a token dies early during plain server errors (P3)', async () => {
    const dispatch = reply();
    line.fail('reply', { status: 500 }, { status: 500 }, { status: 400, message: 'Invalid reply token' });
    await channel.send(dispatch);
    await channel.send(dispatch);
    expect(ways()).to.deep.equal(['push']);
  });

  it('takes 409 as sent, paying once and leaving a new free reply alone', async () => {
    const dispatch = push();
    line.fail('push', { status: 500, afterStoring: true });
    expect((await channel.send(dispatch)).kind).to.equal('retry');
    const delivery = await channel.send(reply({ key: dispatch.key }));
    expect(delivery).to.deep.equal({ kind: 'sent', messageIds: [line.seenIn('Unok')[0]!.id] });
    expect(line.calls.map(({ status }) => status)).to.deep.equal([500, 409]);
    expect(paid).to.deep.equal([1]);
  });

  it('gives up on the monthly limit, and then knows that nothing is left', async () => {
    expect(await channel.quotaLeft()).to.equal(300);
    line.usage = 300;
    expect(await channel.send(push())).to.deep.equal({ kind: 'undelivered', reason: "LINE's monthly quota is spent" });
    expect(await channel.quotaLeft()).to.equal(0);
  });

  it('waits out the other kinds of 429 without turning a reply into a push', async () => {
    const dispatch = reply();
    line.fail('reply', RATE_LIMIT, { status: 429, message: 'Too many requests' });
    expect(await channel.send(dispatch)).to.deep.equal({ kind: 'retry', reason: "LINE's rate limit was reached" });
    expect((await channel.send(dispatch)).kind).to.equal('retry');
    await channel.send(dispatch);
    expect(ways()).to.deep.equal(['reply']);
  });

  it('names a bad access token without showing it', async () => {
    const delivery = await new LineChannel({ ...line.settings, channelAccessToken: 'revoked' }).send(reply());
    expect(delivery.kind).to.equal('undelivered');
    expect(JSON.stringify(delivery)).to.include('access token').and.not.include('revoked');
  });

  it('says it in words when LINE refuses a card', async () => {
    line.fail('reply', { status: 400, message: 'A message (messages[0]) in the request body is invalid' });
    await channel.send(reply({ replies: [{ text: 'OK?', card: { title: 'Order', rows: [{ label: 'Tea' }] } }] }));
    expect(line.seenIn('Unok').map(({ raw }) => raw)).to.deep.equal([{ type: 'text', text: 'Order\nTea\n\nOK?' }]);
  });

  it('pushes what five messages cannot hold, and resumes where it stopped', async () => {
    const text = 'ก'.repeat(27_000);
    const dispatch = reply({ replies: [{ text }] });
    line.fail('push', { status: 500 });
    expect((await channel.send(dispatch)).kind).to.equal('retry');
    expect((await channel.send(dispatch)).kind).to.equal('sent');
    expect(line.seenIn('Unok').reduce((all, seen) => all + seen.text, '')).to.equal(text);
  });

  it('reads the quota every few minutes, and counts its own pushes in between', async () => {
    line.usage = 100;
    expect(await channel.quotaLeft()).to.equal(200);
    await channel.send(push({ route: groupRoute }));
    expect(await channel.quotaLeft()).to.equal(195);
    expect(line.callsTo('quota')).to.have.length(2);
    line.quota = undefined;
    now += 300_000;
    expect(await channel.quotaLeft()).to.equal(undefined);
  });

  it('shows the loading animation in one-to-one chats only', async () => {
    await channel.showWorking(route);
    await channel.showWorking(groupRoute);
    expect(line.callsTo('loading').map(({ body }) => body.chatId)).to.deep.equal(['Unok']);
  });

  it('finds a name in a chat or a group', async () => {
    line.names.set('Unok', 'นก');
    expect([await channel.nameOf('Unok', route), await channel.nameOf('Unok', groupRoute)]).to.deep.equal(['นก', 'นก']);
  });

  it('is not stopped by any endpoint that it can do without', async () => {
    line.fail('quota', { status: 404 }, silence);
    line.fail('profile', { status: 500 });
    line.fail('loading', { status: 404 });
    line.fail('members', { status: 404 });
    const lookups = [channel.quotaLeft(), channel.nameOf('Unok', route), channel.showWorking(route)];
    expect(await Promise.all(lookups)).to.deep.equal([undefined, undefined, undefined]);
    expect((await channel.send(push({ route: groupRoute }))).kind).to.equal('sent');
  });

  it('fetches an image when it is ready, unless it is gone or too large', async () => {
    line.contents.set('55', Buffer.alloc(1000, 7));
    line.fail('content', { status: 202 });
    expect(await channel.fetchImage('55', 1000)).to.deep.equal(new Uint8Array(1000).fill(7));
    expect(await channel.fetchImage('55', 999)).to.equal(undefined);
    expect(await channel.fetchImage('56', 1000)).to.equal(undefined);
  });

  it('survives a connection that drops in the middle of an image', async () => {
    const server = await listen((_req, res) => res.writeHead(200).write('half', () => res.destroy()));
    const image = await new LineChannel({ ...line.settings, apiBaseUrl: server.url }).fetchImage('55', 1000);
    await server.close();
    expect(image).to.equal(undefined);
  });
});
