import type { Locator, Page } from 'playwright-core';
import { en } from '../../../adapters/web/page/wording/en.js';
import { th } from '../../../adapters/web/page/wording/th.js';
import { ownerEn } from '../../../dialogs/wording/owner-en.js';
import { ownerTh } from '../../../dialogs/wording/owner-th.js';
import { phone, useBrowser } from '../../support/browser.js';
import type { RunningBot } from '../../support/running-bot.js';
import { deskLink, see, startStall } from './shop.js';

const READERS = {
  en: {
    words: en,
    buttons: ownerEn.buttons,
    tabs: { board: 'Orders', inbox: 'Inbox', stock: 'Stock', books: 'Books', customers: 'Customers', shop: 'Shop' },
    baht: (amount: number) => `${amount} baht`,
  },
  th: {
    words: th,
    buttons: ownerTh.buttons,
    tabs: { board: 'ออเดอร์', inbox: 'ข้อความ', stock: 'สต็อก', books: 'บัญชี', customers: 'ลูกค้า', shop: 'ร้าน' },
    baht: (amount: number) => `${amount} บาท`,
  },
};

type AtTheDesk = (typeof READERS)['en'] & {
  /** Of a pair, the one in the reader's language. */
  pick: <T>(english: T, thai: T) => T;
  bot: () => RunningBot;
  signIn: (role?: 'owner' | 'staff') => Promise<Page>;
};

/** Runs the tests once in each language, in one browser at phone width. Each has a stall of its own. */
export function describeAtTheDesk(title: string, tests: (desk: AtTheDesk) => void, rules?: string) {
  describe(`${title}, in a browser at phone width`, function () {
    this.timeout(120_000);
    const open = useBrowser();
    let bot: RunningBot;
    beforeEach(async () => (bot = await startStall(undefined, rules)));
    afterEach(() => bot.close());

    for (const [language, reader] of Object.entries(READERS)) {
      const signIn = async (role?: 'owner' | 'staff') => {
        const page = await open(await deskLink(bot, role, language), { ...phone, locale: language });
        await see(page, 'Corner Stall');
        return page;
      };
      const pick = <T>(english: T, thai: T) => (language === 'en' ? english : thai);
      describe(language, () => tests({ ...reader, pick, signIn, bot: () => bot }));
    }
  });
}

export function ticket(page: Page, number: number) {
  return page.getByRole('article', { name: new RegExp(`^#${number} `) });
}

export function button(within: Page | Locator, name: string) {
  return within.getByRole('button', { name, exact: true });
}

/** Two taps on one spot of the glass. The second comes 200 ms after the first, by the page's own clock. */
export async function doubleTap(target: Locator) {
  const page = target.page();
  await target.click({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  const [left, top] = [x + width / 2, y + height / 2];
  await target.evaluate(
    (first, at) =>
      first.addEventListener(
        'click',
        () =>
          setTimeout(() => {
            document.elementFromPoint(at.clientX, at.clientY)?.dispatchEvent(new MouseEvent('click', at));
            document.body.dataset.tappedTwice = 'yes';
          }, 200),
        { once: true },
      ),
    { clientX: left, clientY: top, bubbles: true, cancelable: true, detail: 1 },
  );
  await page.touchscreen.tap(left, top);
  await page.locator('[data-tapped-twice]').evaluate((body) => delete body.dataset.tappedTwice);
  await page.locator('button[aria-busy=true]').waitFor({ state: 'detached' });
}
