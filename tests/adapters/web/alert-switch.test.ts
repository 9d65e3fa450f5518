import { expect } from 'chai';
import sharp from 'sharp';
import { PushServiceStandIn } from '../../stand-ins/push-service.js';
import { phone, useBrowser } from '../../support/browser.js';
import { startBot, type RunningBot } from '../../support/running-bot.js';
import { deskLink, openTab, person, see } from './shop.js';

describe('Turning the desk’s alerts on, in a browser at phone width', () => {
  const open = useBrowser();
  let [bot, service] = [] as unknown as [RunningBot, PushServiceStandIn];
  beforeEach(async () => {
    service = await PushServiceStandIn.start();
    bot = await startBot({ pushStandIn: service.url });
  });
  afterEach(() => Promise.all([bot.close(), service.close()]));

  /** `script` runs ahead of the page's own. */
  async function openShopTab(script: string) {
    const page = await open(`${bot.url}/healthz`, { ...phone, permissions: ['notifications'] });
    await page.addInitScript(script);
    await page.goto(await deskLink(bot));
    await openTab(page, 'Shop');
    return page;
  }

  it('subscribes, and its service worker shows what the bot then sends', async () => {
    const browser = service.subscribe(await bot.engine.browsers.publicKey());
    // A real subscription would be made with the browser's maker, so the stand-in's takes its place.
    const page = await openShopTab(`{
      let held = null;
      const made = { toJSON: () => (${JSON.stringify(browser.subscription)}), unsubscribe: async () => (held = null) };
      PushManager.prototype.getSubscription = async () => held;
      PushManager.prototype.subscribe = async () => (held = made);
    }`);
    const toggle = page.locator('[aria-busy=false]').getByRole('switch', { name: 'Alerts on this device' });
    await toggle.click();
    await see(page, 'goes to LINE too');
    await person(bot).say('I cannot breathe');
    const alarm = browser.notifications.at(-1);
    expect(alarm.body).to.include('EMERGENCY');

    const devTools = await page.context().newCDPSession(page);
    const registered = new Promise<string>((resolve) =>
      devTools.on(
        'ServiceWorker.workerRegistrationUpdated',
        ({ registrations: [one] }) => one && resolve(one.registrationId),
      ),
    );
    await devTools.send('ServiceWorker.enable');
    const push = { origin: bot.url, registrationId: await registered, data: JSON.stringify(alarm) };
    let shown: unknown;
    // Chromium may drop a notification if they are listed while it is being shown.
    while (!shown) {
      await devTools.send('ServiceWorker.deliverPushMessage', push);
      await page.waitForTimeout(300);
      shown = await page.evaluate(
        'navigator.serviceWorker.ready.then((r) => r.getNotifications()).then(([n]) => n && [n.body, n.requireInteraction])',
      );
    }
    expect(shown).to.deep.equal([alarm.body, true]);

    await toggle.click();
    await see(page, 'uses no LINE pushes');
    await person(bot).say('I cannot breathe');
    expect(browser.notifications).to.have.length(2);
  });

  it('tells an iPhone to add the desk to its home screen, which has a manifest and icons', async () => {
    const page = await openShopTab('delete window.PushManager; navigator.standalone = false');
    await see(page, 'Add to Home Screen');
    const { errors, data, url } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).to.be.empty;
    const { display, icons } = JSON.parse(data!);
    expect(display).to.equal('standalone');
    for (const { src, sizes } of icons) {
      const { width, height } = await sharp(await (await fetch(new URL(src, url))).arrayBuffer()).metadata();
      expect(`${width}x${height}`).to.equal(sizes);
    }
  });
});
