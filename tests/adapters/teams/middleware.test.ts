import { CloudAdapter, ConfigurationBotFrameworkAuthentication } from 'botbuilder';
import { expect } from 'chai';
import fc from 'fast-check';
import { createCloudAdapter } from '../../../adapters/teams/adapter.js';
import { BotFrameworkChannel } from '../../../adapters/teams/channel.js';
import { botFrameworkMiddleware } from '../../../adapters/teams/middleware.js';
import { linksOf, type Inbound, type Reply } from '../../../memory/messages.js';
import type { Answer, Inbox } from '../../../turn/channel.js';
import { nodesIn, type Listening } from '../../stand-ins/channel.js';
import { ConnectorStandIn } from '../../stand-ins/connector.js';
import { anyTurn, firstLoss } from '../arbitrary-replies.js';
import { host } from './host.js';

const summary: Reply = {
  card: {
    title: 'Your order',
    rows: [{ label: '2 × Tea', detail: '*less* ice', amount: '฿80' }],
    total: { label: 'Total', amount: '฿80' },
  },
  text: 'Shall I place it?',
  choices: ['Yes', 'Change', 'Later', 'Deliver', 'No'].map((label) => ({ label, value: label.toLowerCase() })),
};
const verdicts = [
  { gate: 'admission', verdict: 'pass' },
  { gate: 'identity', verdict: 'stop', reason: 'blocked' },
] as const;

const adapters = {
  "the SDK's own adapter": () => new CloudAdapter(new ConfigurationBotFrameworkAuthentication({})),
  'our adapter': () => createCloudAdapter({}),
};

for (const [name, createAdapter] of Object.entries(adapters)) {
  describe(`the middleware on ${name}`, () => {
    const inGroup = { user: 'nok', group: 'office' };
    let teams: ConnectorStandIn;
    let emulator: ConnectorStandIn;
    let server: Listening;
    let proactive: BotFrameworkChannel;
    let heard: Inbound[];
    let hostHeard: string[];
    let answer: Answer | 'duplicate' | 'down';
    let claiming: boolean;

    const inbox: Inbox = {
      accept: () => expect.fail(),
      async converse(message, respond) {
        if (answer === 'down') throw new Error('The store is down.');
        heard.push(message);
        if (answer !== 'duplicate') await respond(answer);
      },
    };
    const contents = () => heard.map(({ content }) => content);
    const send = (replies: Reply[]) =>
      proactive.send({ route: heard[0]!.route, replies, key: 'k', pay: () => expect.fail() });

    beforeEach(async () => {
      [heard, hostHeard, claiming] = [[], [], true];
      answer = { replies: [summary], verdicts };
      [teams, emulator] = await Promise.all([ConnectorStandIn.start('msteams'), ConnectorStandIn.start('emulator')]);
      const adapter = createAdapter();
      adapter.onTurnError = async (_context, error) => void hostHeard.push(error.message);
      adapter.use(
        botFrameworkMiddleware(inbox, {
          claims: async () => claiming,
          onAdapter: (met) => (proactive = new BotFrameworkChannel(() => met, '')),
        }),
      );
      server = await host(adapter, async ({ activity }) => hostHeard.push(activity.type));
      teams.botUrl = emulator.botUrl = server.url;
    });
    afterEach(() => Promise.all([teams.close(), emulator.close(), server.close()]));

    it('answers Teams with one card, in which no word is Markdown and every choice is a button', async () => {
      await teams.post(teams.text('nok', 'two teas'));
      expect(contents()).to.deep.equal([{ kind: 'text', text: 'two teas' }]);
      expect(heard[0]).to.include({ channel: 'msteams', sender: 'nok', senderName: 'Khun nok', group: false });
      expect([teams.calls.length, hostHeard.length]).to.deep.equal([1, 0]);
      const [{ text, buttons, raw }] = teams.seenIn('nok');
      expect(text).to.equal('Your order\n2 × Tea\n*less* ice\n฿80\nTotal\n฿80\nShall I place it?');
      expect(nodesIn(raw).map(({ type }) => type)).not.to.include('TextBlock');
      expect(buttons.map(({ label }) => label)).to.deep.equal(['Yes', 'Change', 'Later', 'Deliver', 'No']);
    });

    it('sends several texts as one card that keeps its lines, and can be quoted', async () => {
      answer = { replies: [{ text: '**a**' }, { text: '<b>\nc' }], verdicts };
      await teams.post(teams.text('nok', 'hi'));
      expect(teams.calls).to.have.length(1);
      expect(teams.calls[0]!.activity.text).to.be.undefined;
      expect(teams.calls[0]!.activity.attachments[0].content.body).to.have.length(3);
      expect(teams.seenIn('nok')[0]!.text).to.equal('**a**\n<b>\nc');
    });

    it('gives the Emulator the whole summary as text, and a trace for each gate', async () => {
      await emulator.post(emulator.text('nok', 'two teas'));
      const [{ raw }] = emulator.seenIn('nok');
      expect(raw.text).to.equal('Your order\n2 × Tea (*less* ice) ฿80\nTotal ฿80\n\nShall I place it?');
      expect(raw.attachments[0].content.version).to.equal('1.5');
      expect(emulator.traces.map(({ label }) => label)).to.deep.equal(['admission: pass', 'identity: stop (blocked)']);
    });

    it('answers expectReplies inline, without traces outside the Emulator', async () => {
      const { body } = await teams.post({
        ...teams.text('nok', 'hi'),
        channelId: 'test',
        deliveryMode: 'expectReplies',
      });
      expect(body.activities).to.have.length(1);
      expect(body.activities[0].text).to.include('Total ฿80');
      expect(teams.calls).to.be.empty;
    });

    it('takes its own buttons in all three forms, whatever the host claims', async () => {
      await Promise.all([teams.post(teams.text('nok', 'hi')), emulator.post(emulator.text('nok', 'hi'))]);
      const execute = teams.seenIn('nok')[0]!.buttons[4]!;
      [heard, claiming, answer] = [[], false, { replies: [{ text: 'Cancelled' }], verdicts }];
      const { status, body } = await teams.post(teams.tap(inGroup, execute));
      await teams.post(teams.tap('nok', { ...execute, action: execute.action.fallback }));
      await emulator.post(emulator.tap('nok', emulator.seenIn('nok')[0]!.buttons[4]!));
      expect(contents()).to.deep.equal(Array(3).fill({ kind: 'tap', value: 'no' }));
      expect(heard[0]!.addressed).to.equal(true);
      expect([status, body.statusCode, body.value]).to.deep.equal([200, 200, 'Cancelled']);

      answer = 'duplicate';
      expect((await teams.post(teams.tap('nok', execute))).status).to.equal(200);
    });

    it("leaves the host's cards, other activities and unclaimed messages to the host", async () => {
      const action = { type: 'Action.Execute', verb: 'vote', data: { option: 1 } };
      await teams.post(teams.tap('nok', { label: 'Vote', action }));
      await teams.post(teams.activity('nok', { value: { option: 1 } }));
      await teams.post(teams.activity('nok', { type: 'conversationUpdate' }));
      claiming = false;
      await teams.post(teams.text('nok', 'hi'));
      expect(hostHeard).to.deep.equal(['invoke', 'message', 'conversationUpdate', 'message']);
      expect(heard).to.be.empty;
    });

    it('is addressed in a group only by its mention, and keeps one route for the conversation', async () => {
      await teams.post(teams.mention(inGroup, 'tea for <at>Pim</at>'));
      await teams.post(teams.text({ ...inGroup, user: 'pim' }, 'lunch?'));
      expect(contents()[0]).to.deep.equal({ kind: 'text', text: 'tea for Pim' });
      expect(heard.map(({ addressed }) => addressed)).to.deep.equal([true, false]);
      expect(heard[1]!.route).to.deep.equal(heard[0]!.route);
    });

    it('tells edits and deletes from duplicates of the message', async () => {
      const first = teams.text('nok', 'one tea');
      const edit = { ...first, type: 'messageUpdate', text: 'two teas' };
      const changes = [edit, edit, { ...edit, text: 'three teas' }, { ...first, type: 'messageDelete' }];
      for (const activity of [first, ...changes]) await teams.post(activity);
      expect(contents().map(({ kind }) => kind)).to.deep.equal(['text', 'edit', 'edit', 'edit', 'unsend']);
      expect(new Set(heard.map(({ eventId }) => eventId)).size).to.equal(4);
      expect(heard.every(({ messageId }) => messageId === first.id)).to.equal(true);
    });

    it('copes with no id and with malformed details', async () => {
      const odd = teams.activity('nok', {
        id: undefined,
        text: 'hi',
        timestamp: 'noon',
        entities: [null],
        attachments: 3,
      });
      await teams.post(odd);
      await teams.post(odd);
      expect(new Set(heard.map(({ eventId }) => eventId)).size).to.equal(2);
      expect(heard[0]!.sentAt).to.equal(undefined);
    });

    it("fetches images from the conversation's service or a data URL, and from nowhere else", async () => {
      teams.attachments.set('slip', Buffer.from([1, 2, 3]));
      emulator.attachments.set('slip', Buffer.from([9]));
      const [own, foreign] = [teams, emulator].map(
        ({ serviceUrl }) => `${serviceUrl}v3/attachments/slip/views/original`,
      );
      const attachments = [own, 'data:image/png;base64,BAUG', foreign].map((contentUrl) => ({
        contentType: 'image/*',
        contentUrl,
      }));
      await teams.post(teams.activity('nok', { text: 'paid', attachments }));
      expect(contents().map(({ kind }) => kind)).to.deep.equal(['text', 'image', 'image', 'attachment']);
      expect(new Set(heard.map(({ eventId }) => eventId)).size).to.equal(4);

      const sources = contents().flatMap((content) => (content.kind === 'image' ? [content.source] : []));
      const fetchAll = (max: number) => Promise.all(sources.map((source) => proactive.fetchImage(source, max)));
      expect(await fetchAll(3)).to.deep.equal([new Uint8Array([1, 2, 3]), new Uint8Array([4, 5, 6])]);
      expect(await fetchAll(2)).to.deep.equal([undefined, undefined]);
      expect(await proactive.fetchImage(sources[0]!.replace(own!, foreign!), 3)).to.equal(undefined);
    });

    it("answers 503 when the message is not stored, though the host's handler swallows the error (P4)", async () => {
      answer = 'down';
      expect((await teams.post(teams.text('nok', 'hi'))).status).to.equal(503);
      expect((await teams.post({ ...teams.text('nok', 'hi'), deliveryMode: 'expectReplies' })).status).to.equal(503);
      expect(hostHeard[0]).to.equal('The store is down.');
    });

    it('sends proactively, and reports a failure that the host would have swallowed', async () => {
      await teams.post(teams.text('nok', 'hi'));
      expect(await send([{ text: 'Ready' }])).to.deep.equal({ kind: 'sent', messageIds: [teams.seenIn('nok')[1]!.id] });
      expect(teams.calls[1]!.replyTo).to.equal(undefined);
      teams.fail({ status: 403, message: 'MessageWritesBlocked' });
      expect(await send([{ text: 'Ready' }])).to.deep.equal({
        kind: 'undelivered',
        reason: 'the app is blocked or not installed in that conversation',
      });
      expect([heard.length, teams.calls.length]).to.deep.equal([1, 3]);
    });

    it('keeps within the size limit and loses no word or choice, whatever the turn', async () => {
      let customers = 0;
      const property = fc.asyncProperty(anyTurn, fc.boolean(), async (replies, onTeams) => {
        const [connector, user] = [onTeams ? teams : emulator, `user${customers++}`];
        answer = { replies, verdicts: [] };
        await connector.post(connector.text(user, 'hi'));
        const seen = connector.seenIn(user);
        expect(hostHeard).to.be.empty;
        expect(firstLoss(replies, seen.map(({ text, raw }) => (onTeams ? text : raw.text)).join(''))).to.be.undefined;
        expect(seen.flatMap(({ buttons }) => buttons)).to.have.length(
          replies.flatMap((one) => [...(one.choices ?? []), ...linksOf(one)]).length,
        );
      });
      await fc.assert(property, { seed: 4, numRuns: 20 });
    });
  });
}
