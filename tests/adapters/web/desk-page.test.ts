import { expect } from 'chai';
import type { Page } from 'playwright-core';
import { phone, useBrowser } from '../../support/browser.js';
import type { RunningBot } from '../../support/running-bot.js';
import { deskLink, enter, openTab, person, press, region, see, startStall } from './shop.js';

describe('The desk, in a browser at phone width', () => {
  const open = useBrowser();
  let bot: RunningBot;
  beforeEach(async () => (bot = await startStall()));
  afterEach(() => bot.close());

  async function signIn(role?: 'owner' | 'staff') {
    const page = await open(await deskLink(bot, role), phone);
    await see(page, 'Corner Stall');
    return page;
  }

  /** As when the phone is unlocked, or locked. A visible page polls at once, which spares the tests a wait. */
  function setHidden(page: Page, hidden: boolean) {
    return page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  const statuses = async () => (await bot.orders()).map(({ status }) => status);

  describe('signing in', () => {
    it('works once per link, whoever prefetched it, and leaves no secret within reach of scripts', async () => {
      const link = await deskLink(bot);
      expect((await fetch(link)).status).to.equal(200);
      const page = await open(link, phone);
      await see(page, 'No orders right now');
      expect(page.url()).to.equal(`${bot.url}/desk/`);
      expect(await page.evaluate(() => document.cookie)).to.equal('');
      expect((await page.context().cookies())[0]).to.include({ httpOnly: true, sameSite: 'Strict', path: '/desk' });

      await see(await open(link, phone), 'This link was already used');
      await page.goto(link);
      await see(page, 'No orders right now');
    });

    it('ends on signing out, even for a copy of the cookie', async () => {
      const page = await signIn();
      const cookies = await page.context().cookies();
      await openTab(page, 'Shop');
      await press(page, 'Sign out');
      await see(page, 'Sign in to the desk');
      await page.context().addCookies(cookies);
      await page.reload();
      await see(page, 'Sign in to the desk');
    });
  });

  describe('the board', () => {
    it('approves an order beyond the Mandate by button, and says why it had to ask', async () => {
      await person(bot).say('12 waffles please', 'yes');
      const page = await signIn();
      await see(region(page, 'Needs you'), '12 × Waffle');
      expect(await page.getByRole('article').count()).to.equal(1);
      await press(page, 'Approve');
      await page.getByRole('button', { name: 'Ready' }).waitFor();
      expect(await statuses()).to.deep.equal(['placed']);
      await press(page, 'More');
      await press(page, 'Why?');
      await see(page.getByRole('dialog'), 'Approved');
    });

    it('rejects with a reason that reaches the customer', async () => {
      const customer = person(bot);
      await customer.say('12 waffles please', 'yes');
      const page = await signIn();
      await press(page, 'Reject');
      await enter(page, 'Reason (optional)', 'The iron is broken');
      await see(page, 'is rejected');
      expect(await statuses()).to.deep.equal(['rejected']);
      expect(await customer.heard()).to.include('The iron is broken');
    });

    it('asks for the amount of a discount', async () => {
      const customer = person(bot);
      await customer.say('4 waffles please', 'can I have a discount?');
      const page = await signIn();
      await press(page, 'Approve');
      await enter(page, 'Amount', '15');
      await see(page, 'is dealt with');
      await customer.say('yes');
      expect((await bot.orders())[0]!.quote.total).to.equal(10500);
    });

    it('shows an allergy and a booking', async () => {
      await person(bot).say("I'm allergic to milk", 'one waffle please', 'yes');
      await person(bot).say('a table for 3 tomorrow at 6pm', 'yes');
      const page = await signIn();
      await see(page.locator('.allergic .footnote').first(), /milk/i);
      await see(region(page, 'Bookings'), /18:00.*5 Jan.*3 people/);
    });

    it('P12: counts every open order, and shows the rest of a long shelf when asked', async () => {
      for (let orders = 0; orders < 33; orders++) await person(bot).say('one hot cocoa please', 'yes');
      const page = await signIn();
      await see(region(page, 'To make').getByRole('heading', { level: 2 }), '33');
      expect(await page.getByRole('article').count()).to.equal(30);
      await press(page, 'Show more (3)');
      await page.getByRole('article').nth(32).waitFor();
    });

    it('rings for an arrival, and not for what was already there', async () => {
      await person(bot).say('one waffle please', 'yes');
      const page = await signIn();
      const notes = await page.evaluateHandle(() => {
        const started: number[] = [];
        OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
          apply(start, note, times) {
            started.push(times[0]);
            return Reflect.apply(start, note, times);
          },
        });
        return started;
      });
      await page.getByRole('switch', { name: 'Sound' }).click();
      await notes.evaluate((started) => started.splice(0));
      await press(page, 'Paid');
      await see(page.locator('.tag'), /^Paid/);
      expect(await notes.jsonValue()).to.be.empty;

      await person(bot).say('two waffles please', 'yes');
      await see(page, 'New order from');
      expect(await notes.jsonValue()).not.to.be.empty;
    });

    it('puts an emergency above any tab', async () => {
      const page = await signIn();
      await openTab(page, 'Books');
      await person(bot).say("I ate the waffle and now I can't breathe");
      await see(page.getByRole('alert'), 'EMERGENCY');
    });
  });

  describe('its connection', () => {
    it('stops polling while hidden, so that alerts are pushed again', async () => {
      const page = await signIn();
      await page.clock.install();
      const polls = await page.evaluateHandle(() => {
        const asked: string[] = [];
        window.fetch = new Proxy(fetch, {
          apply(send, _, [url, init]) {
            asked.push(url);
            return send(url, init);
          },
        });
        return asked;
      });
      await Promise.all([page.waitForResponse('**/view'), setHidden(page, false)]);
      await setHidden(page, true);
      await polls.evaluate((asked) => asked.splice(0));
      await page.clock.runFor(60_000);
      expect(await polls.jsonValue()).to.be.empty;
      await setHidden(page, false);
      expect(await polls.jsonValue()).to.include('api/view');
    });
  });

  it('shows what the bot said in a held chat, which still waits for a person', async () => {
    await person(bot).say('2 waffles please', 'I want to talk to a person');
    const page = await signIn();
    await page.getByRole('button', { name: /Inbox\s*1/ }).click();
    await see(region(page, 'You are answering').locator('.bot'), /2 × Waffle/);
  });

  it('pauses, closes, sets the wait and turns to Thai', async () => {
    const page = await signIn();
    await openTab(page, 'Shop');
    await press(page, '30');
    await see(page, 'Open · 30 min wait');
    await page.getByRole('switch', { name: 'Taking orders' }).click();
    await see(page, 'Closed · 30 min wait');
    await press(page, 'Pause bot');
    await see(page, 'The bot is paused');
    await press(page, 'ไทย');
    await see(page, 'บอทพักอยู่');
    await page.locator('html[lang=th]').waitFor();
  });

  it('says how much the bot did alone', async () => {
    await person(bot).say('two waffles please', 'yes');
    const page = await signIn();
    await openTab(page, 'Books');
    await page.getByRole('button', { name: 'The bot’s day' }).click();
    await see(region(page, 'Handled by the bot alone'), '100%');
  });

  it('lets the owner correct what the bot remembers', async () => {
    await person(bot).say('I always take my cocoa iced');
    const page = await signIn();
    await openTab(page, 'Customers');
    await page
      .getByRole('button', { name: /^Guest/ })
      .first()
      .click();
    await press(page, 'What the bot remembers');
    await see(page, /\d+% sure/);
    for (const choice of ['likes Iced', 'That’s wrong', 'Hot']) await press(page, choice);
    await see(page, 'corrected');
  });

  it('shows memory to the owner, and not to staff, even by command', async () => {
    await person(bot).say("I'm allergic to milk");
    const owner = await signIn();
    await openTab(owner, 'Customers');
    const customer = owner.getByRole('button', { name: /^Guest/ }).first();
    const name = await customer.locator('bdi').innerText();
    await customer.click();
    await press(owner, 'What the bot remembers');
    await see(owner, /allergic to milk/i);

    const staff = await signIn('staff');
    expect(await staff.getByRole('button', { name: 'Customers' }).count()).to.equal(0);
    await openTab(staff, 'Shop');
    await enter(staff, 'Any command', `/memory ${name}`);
    expect(await staff.getByRole('dialog').innerText()).not.to.match(/milk/i);
  });
});
