import { readFile } from 'node:fs/promises';
import { expect } from 'chai';
import { readSheet } from 'read-excel-file/node';
import { BOOK_WORDS } from '../../../dialogs/wording/books.js';
import { button, describeAtTheDesk, ticket } from './at-the-desk.js';
import { enter, openTab, person, press, region, see } from './shop.js';

const DAY = 24 * 60 * 60_000;

describeAtTheDesk('The books, the answers and the people', ({ words, buttons, tabs, baht, pick, bot, signIn }) => {
  const { books, board, kept } = words;
  const reports = BOOK_WORDS[pick('en', 'th')];
  const waffle = pick('Waffle', 'วาฟเฟิล');

  /** Monday: #1 is 60, paid in cash and handed over, and #2 is 120, unpaid. #3 is 90, for Wednesday. It is now Tuesday. */
  async function onTuesday() {
    await person(bot()).say('2 waffles please, phone 0812345678', 'yes');
    await person(bot()).say('4 waffles please', 'yes');
    await person(bot()).say('I am allergic to milk', '3 waffles on Wednesday at 9am', 'yes');
    await person(bot()).say(
      `/pair ${await bot().continuum.pairingCode('owner')}`,
      '/paid 1 cash',
      '/done 1',
      '/adjust 2 +10 =1+1 <b>&',
    );
    await bot().advance(DAY);
    return signIn();
  }

  it('closes a day or a range, and downloads its lines', async () => {
    const page = await onTuesday();
    const figure = (name: keyof typeof reports.figures, amount: number) =>
      see(region(page, reports.figures[name]), new RegExp(`^${baht(amount)}`));
    await openTab(page, tabs.books);
    await figure('sales', 0);
    await press(page, books.yesterday);
    await Promise.all([figure('sales', 190), figure('received', 60), figure('owed', 130), figure('refunded', 0)]);
    expect(await region(page, reports.payments).innerText()).to.include(`${reports.flows.cash}\n${baht(60)}`);
    await see(region(page, reports.items), `6 × ${waffle}`);
    await page.getByLabel(books.to, { exact: true }).fill('2027-01-06');
    await figure('sales', 280);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: books.download }).click(),
    ]);
    expect(download.suggestedFilename()).to.equal('orders-2027-01-04_2027-01-06.xlsx');
    const [headings, ...rows] = await readSheet(await readFile(await download.path()));
    const column = (name: keyof typeof reports.sheet.columns) =>
      rows.map((row) => row[headings!.indexOf(reports.sheet.columns[name])]);
    expect(column('item')).to.eql([waffle, waffle, '=1+1 <b>&', waffle]);
    expect(column('amount')).to.eql([60, 120, 10, 90]);
    expect(column('sale')).to.eql([60, 130, null, 90]);
    expect(column('phone')[0]).to.equal('0812345678');
    expect(column('day')[3]).to.eql(new Date('2027-01-06'));
  });

  it('finds yesterday’s order, lists tomorrow’s work, and prints a ticket on either roll', async () => {
    const page = await onTuesday();
    await press(page, board.find);
    await page.getByRole('searchbox').fill('081-234-5678');
    await see(ticket(page, 1), `2 × ${waffle}`);
    await page.getByRole('searchbox').fill(books.yesterday);
    await page.getByRole('button', { name: /^#2 / }).waitFor();
    expect(await page.locator('.found').count()).to.equal(2);

    await openTab(page, tabs.books);
    await press(page, books.prep);
    await see(region(page, reports.items), `3 × ${waffle}`);
    await see(region(page, reports.byTime), '09:00 · #3');

    await openTab(page, tabs.board);
    await press(ticket(page, 3), words.order.more);
    await page.evaluate('window.print = () => {}');
    for (const roll of [58, 80]) {
      await press(page, words.print(roll));
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
      const widths = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+)/g)].map(([, points]) =>
        Math.round((Number(points) * 25.4) / 72),
      );
      expect(widths).to.eql([roll]);
    }
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('body').innerText())
      .to.match(new RegExp(`^Corner Stall\\s+#3 .*\\s+.*${pick('milk', 'นม')}\\s+3 × ${waffle}`))
      .and.not.include(tabs.books);
  });

  it('keeps the reply that the owner chooses after taking over, and then edits and removes it', async () => {
    const question = 'Do you have a microwave that I could use?';
    const customer = person(bot());
    await customer.say(question);
    const page = await signIn();
    await press(page, buttons.hold);
    const chat = region(page, words.inbox.held);
    await enter(chat, board.message, 'One moment, let me check');
    await button(chat, kept.keep).waitFor();
    await customer.say('ok');
    await enter(chat, board.message, 'There is one by the door.');
    await button(chat, kept.keep).nth(1).click();
    expect(await page.getByLabel(kept.question, { exact: true }).inputValue()).to.equal(question);
    await press(page, words.save);
    await see(page, kept.outcomes.kept);
    expect(await person(bot()).say(question)).to.include('There is one by the door.');

    await openTab(page, tabs.shop);
    await page.getByRole('button', { name: pick(/^Kept answers/, /^คำตอบที่เก็บไว้/) }).click();
    await page.getByRole('button', { name: question }).click();
    await page.getByLabel(kept.answer, { exact: true }).fill('It is by the window now.');
    await press(page, words.save);
    await page.getByRole('button', { name: 'by the window' }).click();
    expect(await person(bot()).say(question)).to.include('by the window');
    await press(page, kept.remove);
    await press(page, kept.removeForGood);
    await see(page, kept.empty);
    expect(await person(bot()).say(question)).not.to.include('by the');
  });

  it('lists the newest customer first, and finds one who never ordered', async () => {
    for (let customers = 0; customers < 14; customers++) await person(bot()).say('hello');
    const newest = person(bot(), 'zed-never-ordered');
    await newest.say('hello');
    const page = await signIn();
    await openTab(page, tabs.customers);
    const names = page.getByRole('group', { name: words.customers.title }).locator('bdi');
    expect(await names.first().innerText()).to.equal('Guest ZED');
    expect(await names.count()).to.equal(15);
    await page.getByRole('searchbox').fill('zed');
    await names.nth(1).waitFor({ state: 'detached' });
    await names.click();
    await press(page, words.customers.write);
    await enter(page, board.message, 'We have waffles again');
    await region(page, words.inbox.held).waitFor();
    expect(await newest.heard()).to.equal('We have waffles again');
  });

  it('invites and removes staff, who see no customers, and shows a command’s answer on screen', async () => {
    const staff = await signIn('staff');
    for (const path of ['people/customers', 'people/team', 'kept-answers', 'books/sheet?days=today']) {
      const response = await staff.request.get(`${bot().url}/desk/api/${path}`, {
        headers: { 'x-continuum-page': '1' },
      });
      expect(response.status(), path).to.equal(403);
    }
    const page = await signIn();
    await openTab(page, tabs.shop);
    await enter(page, words.shop.command, '/busy 15');
    await see(page.getByRole('dialog'), '15');
    await press(page, words.close);

    await page.getByRole('button', { name: pick(/^Team/, /^ทีม/) }).click();
    await press(page, words.team.inviteAs.staff);
    const [invitation] = /\/pair \S+/.exec(await page.getByRole('dialog').innerText())!;
    await person(bot()).say(invitation);
    expect((await bot().engine.store.shopState()).pairings.size).to.equal(3);
    await press(page, words.close);
    await page
      .getByRole('button', { name: words.team.removeName('Guest') })
      .first()
      .click();
    await press(page, words.team.yesRemove);
    await see(staff, words.signIn.title);
  });
});
