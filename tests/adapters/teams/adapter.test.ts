import type { CloudAdapter, TurnContext } from 'botbuilder';
import { expect } from 'chai';
import { generateKeyPair } from 'jose';
import { createCloudAdapter, type AdapterOptions } from '../../../adapters/teams/adapter.js';
import type { BotFrameworkSettings } from '../../../adapters/teams/authentication.js';
import { BotFrameworkChannel } from '../../../adapters/teams/channel.js';
import { isLoopback } from '../../../adapters/teams/connector.js';
import { accessTo } from '../../../adapters/teams/images.js';
import { routeOf } from '../../../adapters/teams/route.js';
import type { Fault, Listening } from '../../stand-ins/channel.js';
import { startAuthority } from '../../stand-ins/connector-authority.js';
import { ConnectorStandIn } from '../../stand-ins/connector.js';
import { host } from './host.js';

describe('our CloudAdapter', () => {
  let teams: ConnectorStandIn;
  let server: Listening | undefined;
  let adapter: CloudAdapter;
  let turns: number;
  let bot: (context: TurnContext) => Promise<unknown>;

  async function serve(settings: BotFrameworkSettings, options: AdapterOptions = {}) {
    await server?.close();
    adapter = createCloudAdapter(settings, { retryWaitMs: 1, onError() {}, ...options });
    server = await host(adapter, (context) => (turns++, bot(context)));
    teams.botUrl = server.url;
  }
  const hello = () => teams.text('nok', 'hello');

  beforeEach(async () => {
    [turns, server] = [0, undefined];
    bot = (context) => context.sendActivity('Hi');
    teams = await ConnectorStandIn.start();
  });
  afterEach(() => Promise.all([teams.close(), server?.close()]));

  describe('with no app id', () => {
    beforeEach(() => serve({}));

    it('replies to, updates and deletes on a loopback service, with ids escaped in the path', async () => {
      bot = async (context) => {
        const { id } = (await context.sendActivity('Hi'))!;
        await context.sendTraceActivity('not for Teams');
        await context.updateActivity({ id, type: 'message', text: 'Hello' });
        await context.deleteActivity(id);
      };
      expect((await teams.post({ ...teams.text('a/b?c', 'hello'), id: 'x/y' })).status).to.equal(200);
      const { id } = teams.seenIn('a/b?c')[0]!;
      const calls = teams.calls.map(({ method, replyTo }) => `${method} ${replyTo}`);
      expect(calls).to.deep.equal(['POST x/y', `PUT ${id}`, `DELETE ${id}`]);
    });

    it('refuses any other serviceUrl before the bot runs', async () => {
      bot = async () => {};
      for (const serviceUrl of ['https://connector.invalid/', 'not a url', undefined]) {
        expect((await teams.post({ ...hello(), serviceUrl })).status).to.equal(403);
      }
      expect(turns).to.equal(0);
    });

    it('knows loopback from its lookalikes', () => {
      const local = ['http://localhost:5/', 'http://127.0.0.2/', 'https://[::1]/'];
      const foreign = [
        'http://localhost.invalid/',
        'http://127.0.0.1.invalid/',
        'http://localhost@x.invalid/',
        'ftp://localhost/',
      ];
      expect([...local, ...foreign].filter((url) => isLoopback(new URL(url)))).to.deep.equal(local);
    });

    it('needs no service to answer inline', async () => {
      const { body } = await teams.post({ ...hello(), serviceUrl: undefined, deliveryMode: 'expectReplies' });
      expect(body.activities[0].text).to.equal('Hi');
    });

    it('refuses what is no activity', async () => {
      expect((await teams.post({})).status).to.equal(400);
      expect((await teams.post([])).status).to.equal(400);
      for (const field of ['channelId', 'conversation', 'from']) {
        const { status, body } = await teams.post({ ...hello(), [field]: undefined });
        expect([status, body.error.message.includes(field)]).to.eql([400, true]);
      }
      expect((await fetch(teams.botUrl)).status).to.equal(405);
    });

    const elsewhere = { location: '/apac/v3/conversations/other/activities' };
    const attempts: [string, Fault, number][] = [
      ['502', { status: 502 }, 4],
      ['503', { status: 503 }, 4],
      ['429 with Retry-After', { status: 429, headers: { 'retry-after': '0' } }, 4],
      ['429 that asks for an hour', { status: 429, headers: { 'retry-after': '3600' } }, 1],
      ['a bare 429', { status: 429 }, 4],
      ['412', { status: 412 }, 4],
      ['a redirect', { status: 307, headers: elsewhere }, 1],
    ];
    for (const [answer, fault, expected] of attempts) {
      it(`tries a proactive message ${expected === 1 ? 'once' : 'four times'} on ${answer}`, async () => {
        teams.fail(...Array(20).fill(fault));
        const dispatch = { route: routeOf(hello()), replies: [{ text: 'Ready' }], key: 'k', pay: async () => true };
        const delivery = await new BotFrameworkChannel(() => adapter, '').send(dispatch);
        expect(delivery).to.deep.equal({ kind: 'undelivered', reason: `the channel answered ${fault.status}` });
        expect(teams.calls).to.have.length(expected);
      });
    }
  });

  describe('with an app id', () => {
    const singleTenant = { appId: 'our-app', appPassword: 'secret', appType: 'SingleTenant', tenantId: 'tenant' };
    let authority: Awaited<ReturnType<typeof startAuthority>>;
    const { error } = console;

    before(async () => {
      authority = await startAuthority('our-app');
      // The SDK prints every token that fails.
      console.error = () => {};
    });
    after(() => ((console.error = error), authority.close()));
    beforeEach(() => serve(singleTenant, { authority }));

    it("takes a channel's token, and presents its own for replies and images", async () => {
      teams.token = authority.botToken;
      expect((await teams.post(hello(), await authority.channelToken(teams.serviceUrl))).status).to.equal(200);
      expect(teams.seenIn('nok')).to.have.length(1);

      teams.attachments.set('slip', Buffer.from([1]));
      const source = { url: `${teams.serviceUrl}v3/attachments/slip/views/original`, route: routeOf(hello()) };
      const image = await new BotFrameworkChannel(() => adapter, 'our-app').fetchImage(JSON.stringify(source), 1);
      expect(image).to.deep.equal(new Uint8Array([1]));
    });

    it('refuses every other token before the bot runs', async () => {
      const tokenWith = authority.channelToken.bind(null, teams.serviceUrl);
      const tokens = [
        undefined,
        'nonsense',
        await tokenWith({ aud: 'another-app' }),
        await tokenWith({ iss: 'https://issuer.invalid' }),
        await tokenWith({ exp: Math.floor(Date.now() / 1000) - 600 }),
        await tokenWith({}, (await generateKeyPair('RS256')).privateKey),
      ];
      for (const token of tokens) expect((await teams.post(hello(), token)).status).to.equal(401);
      expect(turns).to.equal(0);
    });

    it('does not let a token that it has accepted serve another service or channel, or outlive its time', async () => {
      const token = await authority.channelToken(teams.serviceUrl);
      const lapsing = await authority.channelToken(teams.serviceUrl, { exp: Math.floor(Date.now() / 1000) - 60 });
      for (const good of [token, lapsing]) expect((await teams.post(hello(), good)).status).to.equal(200);
      expect((await teams.post({ ...hello(), serviceUrl: `${teams.serviceUrl}other/` }, token)).status).to.equal(401);
      expect((await teams.post({ ...hello(), channelId: 'slack' }, token)).status).to.equal(401);

      // The SDK allows five minutes for clocks that differ.
      const { now } = Date;
      Date.now = () => now() + 300_000;
      const late = await teams.post(hello(), lapsing).finally(() => (Date.now = now));
      expect(late.status).to.equal(401);
    });

    it('asks for the activity again when the signing keys cannot be had', async () => {
      await serve(singleTenant, { authority: { ...authority, openIdMetadataUrl: `${teams.serviceUrl}missing` } });
      expect((await teams.post(hello(), await authority.channelToken(teams.serviceUrl))).status).to.equal(503);
    });

    for (const settings of [singleTenant, { appId: 'our-app', appType: 'UserAssignedMsi', tenantId: 'tenant' }]) {
      it(`checks tokens with the SDK's ${settings.appType} credentials`, async () => {
        // The bot sends nothing, so it never signs in.
        bot = async () => {};
        await serve(settings, { authority: { openIdMetadataUrl: authority.openIdMetadataUrl } });
        expect((await teams.post(hello())).status).to.equal(401);
        expect((await teams.post(hello(), await authority.channelToken(teams.serviceUrl))).status).to.equal(200);
      });
    }
  });

  it('names the setting that is wrong', () => {
    const mistakes: [BotFrameworkSettings, string][] = [
      [{ appPassword: 'p' }, 'without MicrosoftAppId'],
      [{ appId: 'a' }, 'MicrosoftAppPassword is missing'],
      [{ appId: 'a', appPassword: 'p', appType: 'Single' }, 'MicrosoftAppType is "Single"'],
      [{ appId: 'a', appPassword: 'p', appType: 'SingleTenant' }, 'MicrosoftAppTenantId is missing'],
      [{ appId: 'a', appPassword: 'p', appType: 'UserAssignedMsi', tenantId: 't' }, 'has no password'],
    ];
    for (const [settings, message] of mistakes) expect(() => createCloudAdapter(settings)).to.throw(message);
  });

  it("shows its token to none of Microsoft's hosts that others can rent", () => {
    const access = (url: string) => accessTo({ url, route: { serviceUrl: teams.serviceUrl } });
    expect(access('https://as-api.asm.skype.com/v1/objects/1')).to.equal('with-token');
    expect(access('https://shop-my.sharepoint.com/file')).to.equal('open');
    const others = [
      'https://mine.trafficmanager.net/',
      'https://sharepoint.com.invalid/',
      'http://a.sharepoint.com/',
      'file:///a',
    ];
    expect(others.filter(access)).to.be.empty;
  });
});
