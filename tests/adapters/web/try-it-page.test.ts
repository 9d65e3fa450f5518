import { expect } from 'chai';
import type { Locator, Page } from 'playwright-core';
import sharp from 'sharp';
import { phone, useBrowser } from '../../support/browser.js';
import type { RunningBot } from '../../support/running-bot.js';
import { enter, openTab, press, region, see, startStall } from './shop.js';

const gates = 'admission identity thread clarity safety memory constraint consent budget route'.split(' ');

describe('The try-it page, in a browser', () => {
  const open = useBrowser();
  let bot: RunningBot;
  beforeEach(async () => (bot = await startStall()));
  afterEach(() => bot.close());

  async function visit(device?: typeof phone) {
    const page = await open(bot.url, device);
    const chat = region(page, 'Customer');
    const say = async (...texts: string[]) => {
      for (const text of texts) {
        const answered = page.waitForResponse((response) => response.request().method() === 'POST');
        await enter(chat, 'Type a message', text);
        await answered;
      }
    };
    return { page, chat, say, desk: region(page, 'Owner') };
  }

  async function verdicts(page: Page) {
    const lines = await region(page, 'Ten gates').locator('.verdict').allInnerTexts();
    return lines.map((line) => /^\w+ (passed|stopped|did not run)/.exec(line)?.[0]);
  }

  async function loads(image: Locator) {
    await image.scrollIntoViewIfNeeded();
    return image.evaluate((element: HTMLImageElement) => element.decode().then(() => element.naturalWidth > 0));
  }

  it('turns a Thai order into a stored order, a payment code and a ticket, and says when it is ready', async () => {
    const { page, chat, say, desk } = await visit();
    await say('เอาโกโก้ 2 วาฟเฟิล 1 ค่ะ');
    await press(chat, 'เย็น');
    await press(chat, 'ยืนยัน');

    const ticket = region(page, 'To make').getByRole('article');
    await see(ticket, '2 × Cocoa');
    await see(ticket, '130 baht');
    const orders = await bot.orders();
    expect(orders.map(({ status, quote }) => [status, quote.total])).to.deep.equal([['placed', 13000]]);
    expect(await loads(chat.getByAltText('Image from the shop'))).to.be.true;
    const thaiFonts = await page.evaluate(() =>
      document.fonts.load('1em "Noto Sans Thai"', 'ก').then(({ length }) => length),
    );
    expect(thaiFonts).to.be.above(0);

    const messages = chat.locator('.from-shop');
    const before = await messages.count();
    await press(desk, 'Ready');
    await see(desk, 'Undo ready');
    await bot.advance(6000);
    await see(messages.nth(before), `#${orders[0]!.number}`);
  });

  it('shows the ten verdicts of any message, and that the rest did not run after a stop', async () => {
    const { page, chat, say, desk } = await visit();
    await say('hello there');
    await openTab(page, 'Stock');
    await desk.getByRole('switch', { name: 'Waffle' }).click();
    await desk.getByRole('switch', { name: 'Waffle', checked: false }).waitFor();
    await say('one waffle please');

    await see(chat, 'Stopped at constraint');
    const outcome = (index: number) => (index < 6 ? 'passed' : index === 6 ? 'stopped' : 'did not run');
    expect(await verdicts(page)).to.deep.equal(gates.map((gate, index) => `${gate} ${outcome(index)}`));

    await press(chat, 'Passed all ten gates');
    await see(region(page, 'Ten gates'), 'hello there');
    expect(await verdicts(page)).to.deep.equal(gates.map((gate) => `${gate} passed`));
  });

  it('lets the owner take a chat over, answer it and hand it back', async () => {
    const { page, chat, say, desk } = await visit();
    await say('one waffle please', 'yes');
    await press(desk, 'More');
    await press(desk, 'Take over');
    const held = region(page, 'You are answering');
    await enter(held, 'Message to the customer', '5 more minutes, sorry');
    await see(chat, '5 more minutes, sorry');

    await say('how much is a waffle?');
    await see(chat, 'The bot is leaving this chat to a person');
    await see(held, 'how much is a waffle?');

    await press(held, 'Hand back to the bot');
    await see(held, 'is dealt with');
    await say('how much is a hot cocoa?');
    await see(chat, '45 baht');
  });

  it('puts a slip beside its order, and flags it the second time', async () => {
    const { page, chat, say } = await visit();
    await say('one waffle please', 'yes');
    const create = { width: 60, height: 80, channels: 3, background: 'teal' } as const;
    const slip = { name: 'slip.png', mimeType: 'image/png', buffer: await sharp({ create }).png().toBuffer() };
    const ticket = region(page, 'To make');

    await chat.getByLabel('Send a photo').setInputFiles(slip);
    expect(await loads(ticket.getByRole('link', { name: 'Payment slip' }).locator('img'))).to.be.true;
    expect(await ticket.innerText()).not.to.include('sent before');
    await chat.getByLabel('Send a photo').setInputFiles(slip);
    await see(ticket, 'This slip was sent before');
    expect((await bot.orders())[0]!.ledger).to.be.empty;

    await chat.getByLabel('Send a photo').setInputFiles({ ...slip, mimeType: 'application/pdf' });
    await see(chat, 'Choose a JPEG or PNG');
  });

  it("keeps a customer's markup as text, on both sides", async () => {
    const { page, chat, say } = await visit();
    const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script><a href="/x">here</a>';
    await say('I want to talk to a person', markup);
    await openTab(page, 'Inbox');
    for (const place of [chat, region(page, 'Ten gates'), region(page, 'You are answering')]) await see(place, markup);
    expect(await page.locator('body :is(img[src="x"], script, a[href="/x"])').count()).to.equal(0);
    expect(await page.title()).to.equal('Continuum');
  });

  it('sends a message once, though its answer is lost and it is sent again', async () => {
    const { page, chat } = await visit(phone);
    await page.route('**/chats/*', async (route) => {
      if (route.request().method() === 'POST') await route.fetch();
      await route.abort();
    });
    await enter(chat, 'Type a message', 'add 2 waffles');
    await see(chat, 'Your text is still here');
    await page.unroute('**/chats/*');
    await Promise.all([
      page.waitForResponse((response) => response.request().method() === 'POST'),
      press(chat, 'Send'),
    ]);
    await see(chat, '2 × Waffle');
    expect(await chat.locator('.from-customer').count()).to.equal(1);
    expect(await chat.innerText()).not.to.include('4 × Waffle');
  });

  it('keeps the chat over a reload, and starts afresh for a new customer', async () => {
    const { page, chat, say } = await visit();
    await say('one waffle please');
    await page.reload();
    await see(chat, '1 × Waffle');

    await press(chat, 'New customer');
    await see(chat, 'Say hello');
    await say('yes');
    expect(await bot.orders()).to.be.empty;
  });

  it('fits a phone, a pane at a time, from a sample message on', async () => {
    const { page, chat, desk } = await visit(phone);
    await chat.getByRole('group', { name: 'Sample messages' }).getByRole('button').first().click();
    await press(chat, 'Passed all ten gates');
    await see(region(page, 'Ten gates'), 'What is wanted?');
    await press(page, 'Owner');
    await see(desk, 'No orders right now');
    expect(await chat.isVisible()).to.be.false;
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).to.equal(phone.viewport.width);
  });
});
