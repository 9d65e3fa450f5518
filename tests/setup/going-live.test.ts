import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import jsQR from 'jsqr';
import type { Locator } from 'playwright-core';
import sharp from 'sharp';
import { nodesIn, until, type Json } from '../stand-ins/channel.js';
import { desktop, phone, useBrowser } from '../support/browser.js';
import { needCaddy } from '../support/caddy.js';
import { useEmptyFolder } from './empty-folder.js';

async function scan(image: Locator) {
  const { data, info } = await sharp(await image.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return new URL(jsQR(new Uint8ClampedArray(data), info.width, info.height)!.data);
}

describe('going live', function () {
  this.timeout(300_000);
  needCaddy();
  const open = useBrowser();
  const begin = useEmptyFolder();

  it('leads from an empty folder to a paired owner and a first order, through Caddy', async () => {
    const { folder, line, bot, serve, behindCaddy } = await begin();
    const caddy = await behindCaddy();
    line.account.trust(caddy.ca);
    line.account.usesWebhook = false;
    line.names.set('Uowner', 'Malee');
    const send = async (user: string, event: Json) => {
      const known = line.seenIn(user).length;
      await line.post(event);
      return line.nextIn(user, known);
    };
    const closedToStrangers = async () => {
      for (const path of ['/', '/setup', '/api/state', '/try/samples'])
        expect((await caddy.get(path)).status, path).to.be.oneOf([403, 404]);
    };
    await closedToStrangers();
    expect((await fetch(`${bot.url}/setup`)).url).to.equal(bot.setupUrl);

    const page = await open(bot.setupUrl);
    page.setDefaultTimeout(60_000);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    await page.getByLabel('Shop name').fill('ร้านมาลี: #1');
    await page.getByLabel('PromptPay number').fill('081-234-5678');
    await page.getByLabel('My own menu').check();
    const buffer = Buffer.from('name,name_en,price\nโรตี,Roti,30\nชาเย็น,Thai tea,25\n');
    await page.getByLabel('Menu file').setInputFiles({ name: 'รายการ.csv', mimeType: 'text/csv', buffer });
    await press('Make the shop');
    await page.getByText('ร้านมาลี: #1 has 2 items.').waitFor();

    const trial = await open((await page.getByRole('link', { name: 'Open the try-it page' }).getAttribute('href'))!);
    const box = trial.locator('.chat-pane').getByRole('textbox');
    trial.setDefaultTimeout(60_000);
    await box.fill('five roti please');
    await box.press('Enter');
    await trial.getByRole('button', { name: 'Confirm' }).waitFor();
    await box.fill('yes');
    await box.press('Enter');
    await until('the trial order', async () => (await bot.api('state')).latestOrder, 60_000);
    await trial.close();

    await page.getByLabel('Channel secret').fill('mistaken');
    await page.getByLabel('Channel access token').fill(` ${line.channelAccessToken} `);
    await page.getByLabel('public address').fill(`${caddy.url}/line/webhook`);
    await press('Connect');
    await page.getByText('the channel secret is wrong').waitFor();
    await page.getByLabel('Channel secret').fill(line.channelSecret);
    await press('Connect');
    await page.getByText('until you turn on “Use webhook”').waitFor();
    expect(line.webhookUrl).to.equal(`${caddy.url}/line/webhook`);
    line.account.usesWebhook = true;
    await press('Check again');
    await page.getByText('The rich menu is in your customers’ chats').waitFor();
    await closedToStrangers();
    expect((await fetch(`${bot.url}/setup`)).status).to.equal(404);

    const pairing = await scan(page.getByAltText('Become the owner'));
    expect(pairing.pathname).to.equal('/R/oaMessage/%40123abcde/');
    await send('Uowner', line.text('Uowner', decodeURIComponent(pairing.search.slice(1))));
    await page.getByText('Orders and alerts go to Malee.').waitFor();
    expect((await bot.api('state')).latestOrder).to.equal(undefined);

    const [menu] = await send('Unok', line.tap('Unok', line.account.menuOf('Unok')!.buttons[0]!));
    expect(menu!.text).to.include('โรตี');
    await send('Unok', line.text('Unok', 'เอาโรตี 2 ค่ะ'));
    const placed = await send('Unok', line.text('Unok', 'ยืนยัน'));
    const [paymentCode] = placed.flatMap(({ images }) => images);
    expect((await caddy.get(paymentCode!.replace(caddy.url, ''))).headers.get('content-type')).to.equal('image/png');
    await page.getByText(/Order #\d+ has come in/).waitFor();
    await until('the alert', () => line.seenIn('Uowner').some(({ text }) => /2 × (โรตี|Roti)/.test(text)));

    const everShown = [await page.content(), JSON.stringify([await bot.api('state'), await bot.api('connection')])];
    const typed = await page.locator('[type=password]').evaluateAll((all) => all.map((one: Json) => one.value));
    for (const secret of [line.channelSecret, line.channelAccessToken]) {
      expect([...everShown, ...typed, bot.output()].join()).not.to.include(secret);
      expect(readFileSync(join(folder, '.env'), 'utf8')).to.include(secret);
    }
    expect(statSync(join(folder, '.env')).mode & 0o777).to.equal(0o600);
    expect(readdirSync(join(folder, 'data')).filter((name) => name.startsWith('trial-'))).to.have.length(1);

    await page.close();
    expect(await bot.stop()).to.eql([0, null]);
    await serve(bot.port);

    const deskButton = await until('the owner’s menu', () =>
      line.account.menuOf('Uowner')?.buttons.find(({ action }) => action.data === '/desk'),
    );
    const answer = await send('Uowner', line.tap('Uowner', deskButton));
    const link = nodesIn(answer).find(({ uri }) => uri).uri;
    const desk = await open(link, { ...desktop, ignoreHTTPSErrors: true });
    await desk
      .getByText(/2 × (โรตี|Roti)/)
      .first()
      .waitFor();
    expect(await desk.getByText(/5 × (โรตี|Roti)/).count()).to.equal(0);
    const [cookie] = await desk.context().cookies();
    expect(cookie).to.include({ name: 'continuum-desk', secure: true, httpOnly: true, sameSite: 'Strict' });

    await desk
      .getByRole('navigation')
      .getByRole('button', { name: /^(Shop|ร้าน)/ })
      .click();
    await desk.getByRole('button', { name: /QR/ }).click();
    expect((await scan(desk.locator('.counter-card img'))).href).to.equal('https://line.me/R/ti/p/%40123abcde');
    await desk.getByLabel(/Table number|เลขโต๊ะ/).fill('5');
    await desk.getByText('โต๊ะ · Table 5').waitFor();
    await desk.emulateMedia({ media: 'print' });
    expect(await desk.getByRole('button').count()).to.equal(0);
    const atTable = decodeURIComponent((await scan(desk.locator('.counter-card img'))).search.slice(1));
    const [summary] = await send('Upim', line.text('Upim', `${atTable}ชาเย็น 2`));
    expect(summary!.text).to.include('2 × ชาเย็น').and.include('โต๊ะ 5');
  });

  it('speaks Thai to a Thai browser, and names the fix for a wrong PromptPay number', async () => {
    const { folder, bot } = await begin();
    const page = await open(bot.setupUrl, { ...phone, locale: 'th-TH' });
    await page.getByLabel('ชื่อร้าน').fill('ครัวมาลี');
    await page.getByLabel('เบอร์พร้อมเพย์').fill('081234');
    await page.getByLabel('ร้านอาหาร').check();
    await page.getByRole('button', { name: 'สร้างร้าน' }).click();
    await page
      .getByRole('alert')
      .getByText(/081234.*[ก-ฮ]/)
      .waitFor();
    expect(readdirSync(folder)).to.eql(['data']);
    await page.getByLabel('เบอร์พร้อมเพย์').fill('');
    await page.getByRole('button', { name: 'สร้างร้าน' }).click();
    await page.getByText(/ครัวมาลี มีสินค้า \d+ รายการ/).waitFor();
  });
});
