import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { findProgram } from './programs.js';

const names = ['chromium', 'chromium-browser', 'google-chrome'];
const missing = 'No Chromium was found. Install it, or name it in CHROMIUM_PATH.';

export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

/**
 * Gives the enclosing `describe` a browser, and a way to open pages that share no cookies. A test fails if
 * one of its pages threw, broke its content security policy or asked another origin for anything.
 */
export function useBrowser() {
  let browser: Browser | undefined;
  let faults: string[] = [];

  before(async function () {
    const executablePath = process.env.CHROMIUM_PATH || findProgram(...names);
    if (!executablePath) {
      if (process.env.CI) throw new Error(missing);
      console.warn(`\nSkipping "${this.test?.parent?.title}". ${missing}`);
      this.skip();
    }
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  });

  afterEach(async () => {
    const seen = faults;
    faults = [];
    await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
    if (seen.length > 0) throw new Error(`The page misbehaved:\n${seen.join('\n')}`);
  });

  after(() => browser?.close());

  return async function open(url: string, options: BrowserContextOptions = desktop): Promise<Page> {
    const page = await (await browser!.newContext({ reducedMotion: 'reduce', ...options })).newPage();
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
    });
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`It asked for ${request.url()}`);
    });
    await page.goto(url);
    return page;
  };
}
