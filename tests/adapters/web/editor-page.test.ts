import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import iconv from 'iconv-lite';
import type { Locator, Page } from 'playwright-core';
import sharp from 'sharp';
import { en } from '../../../adapters/web/page/editor/wording-en.js';
import { th } from '../../../adapters/web/page/editor/wording-th.js';
import { describeAtTheDesk } from './at-the-desk.js';
import { openTab, person, press, see } from './shop.js';

describeAtTheDesk('Editing the shop', ({ pick, tabs, signIn, bot }) => {
  const words = pick(en, th);
  const { columns, pages, sections, settings } = words;
  const [cocoa, waffle] = pick(['Cocoa', 'Waffle'], ['โกโก้', 'วาฟเฟิล']);
  const bad = pick('is not one clear amount', 'ไม่ใช่จำนวนเงิน');

  // Each fills in several forms, and a button rests for a moment before it takes a tap.
  beforeEach(function () {
    this.currentTest!.timeout(90_000);
  });

  const shop = () => bot().engine.context.shop();
  const menuText = () => readFileSync(join(bot().shop, 'menu.csv'), 'utf8');
  const field = (within: Page | Locator, label: string) =>
    within.getByLabel(label, { exact: true }).and(within.locator('input, textarea'));
  const tap = (page: Page, name: string) => page.getByRole('button', { name }).first().click();
  const toggle = (within: Page | Locator, name: string) => within.getByRole('switch', { name, exact: true }).click();
  async function editElsewhere(text: string) {
    writeFileSync(join(bot().shop, 'menu.csv'), text);
    for (let beats = 0; beats < 2; beats++) await bot().advance(1000);
  }

  async function goTo(...titles: (readonly string[])[]) {
    const page = await signIn();
    await openTab(page, tabs.shop);
    for (const [title, hint] of titles) await tap(page, `${title} ${hint}`);
    return page;
  }

  async function save(page: Page) {
    await press(page, words.form.save);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  it('changes an item, shows a slip beside its field, and undoes', async () => {
    const before = menuText();
    const page = await goTo(pages.edit, pages.menu);
    await page.getByRole('searchbox').fill(pick('โกโก้', 'cocoa'));
    await page.getByText(waffle).waitFor({ state: 'detached' });
    await tap(page, cocoa);
    await field(page, columns.price).fill('5o');
    await press(page, words.form.save);
    await see(page, bad);
    await field(page, columns.price).fill('50');
    await press(page, pick('egg', 'ไข่'));
    const photo = sharp({ create: { width: 2000, height: 1500, channels: 3, background: 'brown' } });
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: await photo.png().toBuffer() });
    await page.getByRole('img', { name: columns.image }).waitFor();
    await save(page);
    const { price, allergens, image } = shop().items.get('cocoa')!;
    expect([price, allergens!.length, (await sharp(image!.path).metadata()).width]).to.deep.equal([5000, 2, 1024]);

    await page.getByRole('button', { name: words.changes.undo }).dblclick();
    await see(page, words.changes.undone);
    expect([menuText(), shop().items.get('cocoa')!.price]).to.deep.equal([before, 4500]);
  });

  it('adds once though the answer is lost, and overwrites nobody', async () => {
    const page = await goTo(pages.edit, pages.menu);
    await press(page, words.list.add.menu);
    await field(page, columns.name).fill('Toast');
    await field(page, columns.price).fill('25');
    await press(page, words.form.close);
    await see(page, words.form.unsaved);
    await page.route('**/editor/changes', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(page, words.form.save);
    await see(page, words.form.lost);
    await save(page);
    expect(shop().items.size).to.equal(3);

    await tap(page, waffle);
    await field(page, columns.price).fill('35');
    await editElsewhere(menuText().replace(',30,', ',32,'));
    await press(page, words.form.save);
    await see(page, words.form.conflict);
    expect([await field(page, columns.price).inputValue(), shop().items.get('waffle')!.price]).to.deep.equal([
      '32',
      3200,
    ]);
  });

  it('adds an option and a promotion', async () => {
    const page = await goTo(pages.edit, pages.options);
    await press(page, words.list.add.options);
    await field(page, columns.name).fill('Blended');
    await field(page, columns.group).fill('temperature');
    await save(page);
    expect(shop().groups.get('temperature')!.options).to.have.length(3);

    await page.locator('.page-title button').click();
    await tap(page, pages.promotions[1]);
    await press(page, words.list.add.promotions);
    await field(page, columns.name).fill('Pair');
    await field(page, columns.quantity).fill('2');
    await field(page, words.row.bundlePrice).fill('50');
    await field(page, words.row.findItem).fill('waf');
    await press(page, waffle);
    await press(page, words.days[5]);
    await field(page, columns.until).fill('2027-02-01');
    await save(page);
    expect(shop().promotions[0]).to.deep.include({
      items: ['waffle'],
      offer: { kind: 'bundle', quantity: 2, price: 5000 },
      days: [5],
      until: '2027-02-01',
    });
  });

  it('sets hours, delivery, payment, details and the Mandate', async () => {
    const page = await goTo(pages.edit, sections.hours);
    await toggle(page, settings.alwaysOpen);
    await toggle(page, words.days[6]);
    await field(page, words.form.until).first().fill('15:30');
    await tap(page, settings.addDaysOff);
    await field(page, words.form.from).last().fill('2027-04-13');
    await save(page);
    expect([shop().hours![0], shop().hours![6], [...shop().closed]]).to.deep.equal([
      [{ from: 540, to: 930 }],
      [],
      ['2027-04-13'],
    ]);

    await tap(page, sections.delivery[1]);
    await toggle(page, settings.delivery);
    await press(page, settings.byDistance);
    await field(page, settings.upToKm).fill('3');
    await field(page, settings.fee).fill('20');
    await field(page, settings.location[0]).fill('13.78, 100.54');
    await save(page);
    expect(shop().delivery!.zones).to.deep.equal([{ upToKm: 3, fee: 2000 }]);

    await tap(page, sections.payment[1]);
    await field(page, settings.deposit[0]).fill('50');
    await save(page);
    await tap(page, sections.details[1]);
    await field(page, settings.name).fill('Corner: #2');
    await save(page);
    await tap(page, sections.mandate[1]);
    const refund = page.getByRole('region', { name: words.mandate.refund[0] });
    await press(refund, words.mandate.modes.limit);
    await field(page, words.mandate.refund[1]).fill('100');
    await save(page);
    expect(shop()).to.nested.include({
      name: 'Corner: #2',
      'payment.deposit.percent': 50,
      'mandate.refund.limit': 10000,
    });
  });

  it('previews a Loyverse export in Thai Excel’s encoding, and saves it', async () => {
    const page = await goTo(pages.edit, pages.upload);
    const rows = 'Handle,SKU,Name,Price [หน้าร้าน]\nk,1,โกโก้,48.00\nt,2,ชาเย็น,35.00\nx,3,ทิป,variable\n';
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'export_items.csv', mimeType: 'text/csv', buffer: iconv.encode(rows, 'cp874') });
    for (const text of ['45 → 48', 'ชาเย็น', '"ทิป"', waffle]) await see(page, text);
    expect(shop().items.size).to.equal(2);
    await press(page, words.upload.apply);
    await see(page, words.changes.upload('export_items.csv'));
    expect([...shop().items.values()].map(({ price }) => price)).to.deep.equal([4800, 3000, 3500]);
  });

  it('keeps a banner up until the file is good, and shows warnings', async () => {
    const page = await goTo();
    await editElsewhere(menuText().replace(',30,', ',thirty,'));
    await tap(page, words.problems.broken);
    await see(page.locator('.editor-broken'), bad);
    await page.reload();
    await tap(page, words.problems.broken);
    await press(page, words.problems.restore);
    await page.getByRole('button', { name: words.problems.broken }).waitFor({ state: 'detached' });
    expect(menuText()).to.include(',30,');
    await editElsewhere(menuText().replace('stock', 'supplier'));
    await tap(page, words.problems.warnings(1));
    await see(page, '"supplier"');
  });

  it('turns the week’s unanswered questions into an FAQ and an alias', async () => {
    const question = 'do you sell gift vouchers?';
    for (const text of ['2 zorbas please', question, question]) await person(bot()).say(text);
    const page = await goTo(pages.questions);
    const cards = page.getByRole('article');
    await see(cards.first(), words.questions.asked(2, 2));
    await press(cards.first(), words.questions.answer);
    await field(page, columns.answer).fill('Yes, at the counter.');
    await save(page);
    await page.getByRole('article', { name: question }).waitFor({ state: 'detached' });
    await press(page.getByRole('article', { name: 'zorbas' }), words.questions.menu);
    await press(page, waffle);
    await see(page, words.questions.none[0]);
    expect(await person(bot()).say(question)).to.include('Yes, at the counter.');
    await person(bot()).say('2 zorbas please', 'yes');
    expect((await bot().orders())[0].draft.lines[0]).to.include({ item: 'waffle', quantity: 2 });
  });
});
