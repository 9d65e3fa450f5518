import { expect } from 'chai';
import { WebPushSender } from '../../adapters/web-push/sender.js';
import { PushServiceStandIn } from '../stand-ins/push-service.js';
import { useStall, wordsOf } from './stall.js';

const MINUTE = 60_000;

describe('alerts by Web Push', () => {
  const openStall = useStall();
  let service: PushServiceStandIn;
  beforeEach(async () => void (service = await PushServiceStandIn.start()));
  afterEach(() => service.close());

  async function open({ isTrusted = true } = {}) {
    const stall = await openStall({
      pushStandIn: isTrusted ? service.url : undefined,
      env: { PUBLIC_URL: 'https://shop.example' },
    });
    const owner = await stall.owner('line');

    async function signIn(member = owner) {
      let cookie = '';
      const call = (path: string, body?: object) =>
        fetch(`${stall.bot().url}/desk/${path}`, {
          method: body ? 'POST' : 'GET',
          headers: { cookie, 'x-continuum-page': '1', 'content-type': 'application/json' },
          body: JSON.stringify(body),
        });
      const [, token] = /#([\w-]{40,})/.exec(JSON.stringify(await member.say('/desk')))!;
      cookie = (await call('sign-in', { token })).headers.get('set-cookie')!.split(';')[0]!;
      const key = async () => ((await (await call('alerts/key')).json()) as { publicKey: string }).publicKey;
      const browser = service.subscribe(await key());
      const { status } = await call('alerts/subscribe', browser.subscription);
      return {
        call,
        key,
        browser,
        status,
        rung: () =>
          browser.notifications
            .slice(1)
            .map(({ body }) => body)
            .join('\n'),
      };
    }

    async function order(name: string) {
      for (const text of ['2 roti', 'yes']) await stall.person('line', name).say(text);
    }
    const wait = async (ms: number) => (stall.skip(ms), stall.bot().advance(0));
    return { ...stall, owner, signIn, order, wait };
  }

  it('rings the browser for nothing, and leaves LINE alone once the desk is opened', async () => {
    const { line, signIn, order, wait } = await open();
    const { browser, call, rung } = await signIn();
    expect(browser.notifications[0]).to.include({ title: 'Roti Corner', urgent: false });
    await order('nok');
    expect(rung()).to.match(/^New order from nok[^]*2 × Roti/);
    await wait(MINUTE);
    await call('api/view');
    await wait(10 * MINUTE);
    expect(line.usage).to.equal(0);
  });

  it('falls back to LINE, once, for alerts that go unseen', async () => {
    const { line, owner, signIn, order, wait } = await open();
    await signIn();
    for (const name of ['nok', 'pim']) await order(name);
    await wait(2 * MINUTE);
    expect(line.usage).to.equal(0);
    for (const minutes of [1, 10]) await wait(minutes * MINUTE);
    expect(wordsOf(owner.seen())).to.match(/from nok[^]*from pim/);
    expect(line.usage).to.equal(1);
  });

  it('sends an emergency both ways at once, and counts the browser when LINE has nothing left (P13)', async () => {
    const { line, owner, person, signIn } = await open();
    const { browser } = await signIn();
    await person('line', 'nok').say(`หายใจไม่ออก ${'ช่วยด้วย'.repeat(200)}`);
    expect(browser.notifications.at(-1)).to.include({ urgent: true });
    expect(wordsOf(owner.seen())).to.include('EMERGENCY');
    line.usage = 300;
    expect(wordsOf(await person('line', 'pim').say('I want to talk to a person'))).to.include('I’ve asked');
  });

  for (const status of [404, 410, 500]) {
    it(`goes to LINE at once on a ${status}, and ${status === 500 ? 'keeps' : 'drops'} the subscription`, async () => {
      const { line, signIn, order } = await open();
      const { browser, rung } = await signIn();
      browser.status = status;
      await order('nok');
      expect(line.usage).to.equal(1);
      browser.status = undefined;
      await order('pim');
      expect(rung().includes('from pim')).to.equal(status === 500);
    });
  }

  it('stops at sign-out, when turned off, on revoking, and when the desk is left unopened for a month', async () => {
    const { owner, person, bot, signIn, order, wait } = await open();
    const cook = person('line', 'cook');
    await cook.say(`/pair ${await bot().continuum.pairingCode('staff')}`);
    const [leaving, muted, revoked, staying] = [await signIn(), await signIn(), await signIn(cook), await signIn()];
    await leaving.call('sign-out', {});
    await muted.call('alerts/unsubscribe', {});
    await owner.say('/revoke cook');
    await order('nok');
    expect([leaving, muted, revoked, staying].map(({ rung }) => rung() !== '')).to.deep.equal([
      false,
      false,
      false,
      true,
    ]);
    expect((await revoked.call('alerts/subscribe', revoked.browser.subscription)).status).to.equal(401);
    await wait(31 * 24 * 60 * MINUTE);
    await order('pim');
    expect(staying.rung()).not.to.include('pim');
  });

  it('keeps its keys over a restart, and rings a browser once however often it subscribes', async () => {
    const { signIn, order, restart } = await open();
    const { call, key, browser } = await signIn();
    const before = await key();
    await restart();
    expect(await key()).to.equal(before);
    await call('alerts/subscribe', browser.subscription);
    await order('nok');
    expect(browser.notifications).to.have.length(2);
  });

  it('sends nothing to an address that is no known push service, and refuses bad keys', async () => {
    const { signIn } = await open({ isTrusted: false });
    const { status, call, browser } = await signIn();
    expect([status, service.calls]).to.deep.equal([422, 0]);
    const keys = { ...browser.subscription.keys, auth: 'short' };
    expect((await call('alerts/subscribe', { ...browser.subscription, keys })).status).to.equal(400);
  });

  it('knows the browsers’ push services by their whole host, over https', () => {
    const trusts = (endpoint: string) => new WebPushSender().trusts(endpoint);
    const hosts = [
      'fcm.googleapis.com',
      'updates.push.services.mozilla.com',
      'web.push.apple.com',
      'wns2-sg2p.notify.windows.com',
    ];
    for (const host of hosts) {
      expect(trusts(`https://${host}/a`), host).to.equal(true);
      const others = [
        `http://${host}/a`,
        `https://${host}.example/a`,
        `https://${host}:8443/a`,
        `https://${host}@shop.example/a`,
      ];
      expect(others.filter(trusts)).to.be.empty;
    }
  });
});
