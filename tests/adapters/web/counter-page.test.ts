import { expect } from 'chai';
import { button, describeAtTheDesk, doubleTap, ticket } from './at-the-desk.js';
import { enter, openTab, person, press, region, see } from './shop.js';

describeAtTheDesk(
  'The counter',
  ({ words, buttons, tabs, baht, pick, bot, signIn }) => {
    const { order: onTicket, board } = words;
    const statuses = async () => (await bot().orders()).map(({ status }) => status);
    const ledgers = async () => (await bot().orders()).map(({ ledger }) => ledger.map(({ amount }) => amount / 100));
    async function customerWho(...says: string[]) {
      const customer = person(bot());
      await customer.say(...says);
      return customer;
    }
    const ordering = () => customerWho('2 waffles please', 'yes');

    it('takes a double tap as one, and moves nothing while a hand is at work', async () => {
      for (let orders = 0; orders < 3; orders++) await ordering();
      const page = await signIn();
      const places = () =>
        page
          .locator('.steps')
          .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top + one.closest('.panel')!.scrollTop));
      const before = await places();
      await doubleTap(button(ticket(page, 1), buttons.ready));
      await doubleTap(button(ticket(page, 1), buttons.paid));
      await doubleTap(button(ticket(page, 1), buttons.done));
      expect(await places()).to.eql(before);
      expect(await statuses()).to.eql(['done', 'placed', 'placed']);
      expect(await ledgers()).to.eql([[60], [], []]);

      await doubleTap(button(page, words.header.pause));
      expect((await bot().engine.store.shopState()).paused).to.be.true;

      await press(ticket(page, 2), onTicket.more);
      await doubleTap(button(page, buttons.cancel));
      expect(await statuses()).to.eql(['done', 'placed', 'placed']);
      await doubleTap(button(page, buttons.cancel));
      await see(ticket(page, 2), board.status.cancelled);
      expect(await statuses()).to.eql(['done', 'cancelled', 'placed']);
      expect(await page.getByRole('dialog').count()).to.equal(0);
    });

    it('hands back one chat for a double tap', async () => {
      for (let chats = 0; chats < 2; chats++) await customerWho('I want to talk to a person');
      const page = await signIn();
      await openTab(page, tabs.inbox);
      await doubleTap(button(ticket(page, 1), words.inbox.release));
      await see(page, board.dealtWith(1));
      expect(await bot().engine.store.read((db) => db.threads.held(bot().clock()))).to.have.length(1);
    });

    it('undoes before the customer hears, and tells them of what stands though the page is closed', async () => {
      const customer = await ordering();
      const page = await signIn();
      bot().stopClock();
      for (const [step, move] of [
        ['ready', 'ready'],
        ['paid', 'pay'],
        ['done', 'done'],
      ] as const) {
        await press(page, buttons[step]);
        await press(page, onTicket.undo[move]);
        await button(page, onTicket.undo[move]).waitFor({ state: 'detached' });
      }
      const heard = await customer.heardInAll();
      await bot().advance(60_000);
      expect([await statuses(), await ledgers(), await customer.heardInAll()]).to.eql([['placed'], [[]], heard]);

      await press(page, buttons.ready);
      await see(page, onTicket.undo.ready);
      await page.close();
      await bot().advance(6000);
      expect(await customer.heard()).to.include('#1 is ready');
    });

    it('shows what was paid, takes a part in cash, and refunds a typed amount', async () => {
      const customer = await customerWho('4 waffles please', 'yes');
      const page = await signIn();
      const balance = async (number: number, ...amounts: number[]) =>
        ticket(page, number)
          .locator('.balance', { hasText: new RegExp(amounts.map(baht).join('\\D+')) })
          .waitFor();
      await press(page, onTicket.more);
      await press(page, onTicket.forms.payment.title);
      await enter(page, board.amount, '50');
      await balance(1, 50, 70, 0);
      await press(page, buttons.paid);
      await balance(1, 120, 0, 0);
      await press(page, onTicket.itWas.cash);
      await see(page, onTicket.paidBy.cash);

      await customer.say('I want a refund');
      await balance(2, 120, 0, 0);
      await press(page, buttons.approve);
      expect(await page.getByLabel(board.amount).inputValue()).to.equal('120');
      await enter(page, board.amount, '500');
      await see(page, words.entry.atMost(120));
      await enter(page, board.amount, '30');
      await balance(1, 90, 0, 30);
    });

    it('keeps later days apart, and records a deposit', async () => {
      await customerWho('8 waffles tomorrow at 11am', 'yes');
      await ordering();
      const page = await signIn();
      const later = region(page, `${board.shelves.later} · ${pick('tomorrow', 'พรุ่งนี้')}`);
      await see(later, '#1');
      expect(await region(page, board.shelves.to_make).locator('.number').allInnerTexts()).to.eql(['#2']);
      await doubleTap(later.getByRole('button', { name: pick(/deposit/i, /มัดจำ/) }));
      expect(await ledgers()).to.eql([[120], []]);
    });

    it('enters an order, changes it and adds a charge, with no command typed', async () => {
      const page = await signIn();
      await press(page, board.newOrder);
      await enter(page, board.whatTheyWant, '30 waffles');
      await page.locator('.problem').waitFor();
      expect(await page.getByLabel(board.whatTheyWant).inputValue()).to.equal('30 waffles');
      await enter(page, board.whatTheyWant, pick('1 cocoa tomorrow', 'โกโก้ 1 พรุ่งนี้'));
      await page.getByRole('button', { name: pick(/^Hot/, /^ร้อน/) }).click();
      await see(page.getByRole('dialog'), pick(/time/i, /โมง|เวลา/));
      await enter(page, board.yourAnswer, pick('at 2pm', 'บ่ายสอง'));
      await see(page.getByRole('dialog'), '14:00');
      await press(page, words.close);

      await press(page, onTicket.more);
      await press(page, onTicket.forms.change.title);
      await enter(page, onTicket.whatChanges, pick('add 1 waffle', 'เพิ่มวาฟเฟิล 1'));
      // Its answer is a toast or a sheet, by its length.
      await see(page.locator('.toast, dialog .bubble'), baht(75));
      await page.keyboard.press('Escape');
      await press(page, onTicket.more);
      await press(page, onTicket.forms.adjustment.title);
      await page.getByLabel(board.reason).fill('gift box');
      await enter(page, board.amount, '15');
      await see(ticket(page, 1), baht(90));
    });

    it('keeps a half-typed answer, sends a long one, and covers the box with no toast', async () => {
      const customer = await customerWho('I want to talk to a person');
      const page = await signIn();
      const box = region(page, words.inbox.held).getByLabel(board.message);
      await openTab(page, tabs.inbox);
      await box.fill('We close at');
      await openTab(page, tabs.stock);
      await page.reload();
      await openTab(page, tabs.inbox);
      expect(await box.inputValue()).to.equal('We close at');

      await box.fill('ก ข '.repeat(1500));
      await box.press('Enter');
      await see(page, words.entry.tooLong(1099));
      expect(await box.inputValue()).to.have.length(6000);
      await box.fill(`${'ก ข '.repeat(750)}end`);
      await box.press('Enter');
      const toast = (await page.locator('.toast').boundingBox())!;
      expect(toast.y + toast.height).to.be.at.most((await page.locator('.panel').boundingBox())!.y);
      expect(await customer.heard()).to.have.length(3003);
    });

    it('tries again by itself when an answer is lost, and acts once', async () => {
      const customer = await customerWho('I want to talk to a person');
      const page = await signIn();
      await openTab(page, tabs.inbox);
      await page.route('**/commands', (route) => route.fetch().then(() => route.abort()), { times: 2 });
      await enter(region(page, words.inbox.held), board.message, 'Here I am');
      await page.locator('.toast:not(.bad)').waitFor();
      expect((await customer.heardInAll()).match(/Here I am/g)).to.have.length(1);
    });

    it('signs out at once while offline, and for good when the line is back', async () => {
      const page = await signIn();
      const cookies = await page.context().cookies();
      await openTab(page, tabs.shop);
      await page.context().setOffline(true);
      await see(page, words.lost);
      await press(page, words.shop.signOut);
      await see(page, words.signIn.title);
      await Promise.all([page.waitForResponse('**/sign-out'), page.context().setOffline(false)]);
      await page.context().addCookies(cookies);
      expect((await page.request.get(`${bot().url}/desk/api/view`)).status()).to.equal(401);
    });

    it('finds stock by either name, saves no count but the one typed, and says how long a mark lasts', async () => {
      const page = await signIn();
      const { stock } = words;
      await openTab(page, tabs.stock);
      await page.getByRole('switch', { name: pick('Cocoa', 'โกโก้') }).click();
      await see(page, stock.standing.lasting.out);
      await page.getByRole('searchbox').fill(pick('วาฟ', 'WAF'));
      await page.getByRole('listitem').nth(1).waitFor({ state: 'detached' });
      await page.getByRole('button', { name: stock.left(20) }).click();
      await enter(page, stock.howMany, '1234567');
      await see(page, words.entry.atMost(999_999));
      await enter(page, stock.howMany, '๑,๒๓๔');
      await button(page, `${pick('Waffle', 'วาฟเฟิล')}: ${stock.left(1234)}`).waitFor();
      await page.getByRole('switch').last().click();
      await see(page, stock.standing.daily.out);
    });
  },
  'daily_stock: yes\npayment: { deposit_percent: 50, deposit_from: 200 }\n',
);
