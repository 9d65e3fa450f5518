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

  /** A toast and an armed button pass after four seconds, which a slow machine must not miss. */
  function holdPassingThings(page: Page) {
    return page.evaluate('{ const real = setTimeout; setTimeout = (run, ms) => (ms === 4000 ? 0 : real(run, ms)); 0 }');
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

    it('ends when the pairing is revoked', async () => {
      const staff = await signIn('staff');
      const owner = await signIn();
      await openTab(owner, 'Shop');
      await enter(owner, 'Any command', '/pairings');
      await owner.getByRole('button', { name: /^Remove Guest/ }).click();
      await see(staff, 'Sign in to the desk');
      expect(await staff.getByText('Corner Stall').count()).to.equal(0);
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
      await see(region(page, 'To make'), '12 × Waffle');
      expect(await statuses()).to.deep.equal(['placed']);
      await press(page, 'Why?');
      await see(page.getByRole('dialog'), 'Approved');
    });

    it('rejects with a reason that reaches the customer', async () => {
      const customer = person(bot);
      await customer.say('12 waffles please', 'yes');
      const page = await signIn();
      await press(page, 'Reject');
      await enter(page, 'Reason (optional)', 'The iron is broken');
      await see(page, 'No orders right now');
      expect(await statuses()).to.deep.equal(['rejected']);
      expect(await customer.heard()).to.include('The iron is broken');
    });

    it('asks for the amount of a discount', async () => {
      const customer = person(bot);
      await customer.say('4 waffles please', 'can I have a discount?');
      const page = await signIn();
      await press(page, 'Approve');
      await enter(page, 'Amount', '15');
      await see(page, 'No orders right now');
      await customer.say('yes');
      expect((await bot.orders())[0]!.quote.total).to.equal(10500);
    });

    it('shows an allergy and a booking, and cancels only on a second tap', async () => {
      await person(bot).say("I'm allergic to milk", 'one waffle please', 'yes');
      await person(bot).say('a table for 3 tomorrow at 6pm', 'yes');
      const page = await signIn();
      await see(page.locator('.allergic .footnote').first(), /milk/i);
      await see(region(page, 'Bookings'), /18:00.*5 Jan.*3 people/);

      await holdPassingThings(page);
      await press(page, 'Cancel order');
      await see(page, 'Tap again');
      expect(await statuses()).to.deep.equal(['placed']);
      await press(page, 'Tap again to confirm');
      await see(page, 'Finished');
      expect(await statuses()).to.deep.equal(['cancelled']);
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
      await openTab(page, 'Today');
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

    it('says when it is lost, and sends a reply once though its answer was lost', async () => {
      await person(bot).say('I want to talk to a person');
      const page = await signIn();
      await openTab(page, 'Inbox');
      await holdPassingThings(page);
      await page.route('**/commands', (route) => route.fetch().then(() => route.abort()), { times: 1 });
      await page.route('**/view', (route) => route.abort());
      const held = region(page, 'You are answering');
      await enter(held, 'Message to the customer', 'Here I am');
      await see(page, 'That did not get through');
      await see(page, 'No connection');

      await page.unroute('**/view');
      await Promise.all([page.waitForResponse('**/commands'), press(held, 'Send')]);
      await page.waitForResponse('**/view');
      await page.getByText('No connection').waitFor({ state: 'detached' });
      expect(await held.getByText('Here I am').count()).to.equal(1);
    });
  });

  it('shows what the bot said in a held chat, which still waits for a person', async () => {
    await person(bot).say('2 waffles please', 'I want to talk to a person');
    const page = await signIn();
    await page.getByRole('button', { name: /Inbox\s*1/ }).click();
    await see(region(page, 'You are answering').locator('.bot'), /2 × Waffle/);
  });

  it('finds an item and sets how many are left', async () => {
    const page = await signIn();
    await openTab(page, 'Stock');
    await page.getByRole('searchbox').fill('waf');
    expect(await page.getByRole('listitem').count()).to.equal(1);
    await press(page, 'Waffle: 20 left');
    await enter(page, 'How many are left?', '3');
    await see(page, '3 left');
    expect(await person(bot).say('4 waffles please')).to.match(/\b3\b/);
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

  it('gives the day in figures', async () => {
    await person(bot).say('two waffles please', 'yes');
    const page = await signIn();
    await openTab(page, 'Today');
    await see(region(page, 'Sales'), '60 baht');
    await page.getByRole('img', { name: '10:00, 1 order' }).waitFor();
    await see(region(page, 'Handled by the bot alone'), '100%');
  });

  it('keeps the answer to an unknown question with one tap', async () => {
    const question = 'Do you have a microwave that I could use?';
    await person(bot).say(question);
    const page = await signIn();
    await press(page, 'Reply');
    await enter(page, 'Message to the customer', 'There is one by the door.');
    await press(page.getByRole('dialog'), 'Keep as an FAQ');
    await see(page, 'Kept');
    expect(await person(bot).say(question)).to.include('There is one by the door.');
  });

  it('lets the owner correct what the bot remembers', async () => {
    await person(bot).say('I always take my cocoa iced');
    const page = await signIn();
    await openTab(page, 'Memory');
    await press(page, 'Customers');
    await page
      .getByRole('button', { name: /^Guest/ })
      .first()
      .click();
    await see(page, /\d+% sure/);
    for (const choice of ['likes Iced', 'That’s wrong', 'Hot']) await press(page, choice);
    await see(page, 'corrected');
  });

  it('shows memory to the owner, and not to staff, even by command', async () => {
    await person(bot).say("I'm allergic to milk");
    const owner = await signIn();
    await openTab(owner, 'Memory');
    await press(owner, 'Customers');
    const customer = owner.getByRole('button', { name: /^Guest/ }).first();
    const name = await customer.innerText();
    await customer.click();
    await see(owner, /allergic to milk/i);

    const staff = await signIn('staff');
    expect(await staff.getByRole('button', { name: 'Memory' }).count()).to.equal(0);
    await openTab(staff, 'Shop');
    await enter(staff, 'Any command', `/memory ${name}`);
    expect(await staff.locator('.dialogue .reply').innerText()).not.to.match(/milk/i);
  });
});
