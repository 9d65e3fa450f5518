import { randomUUID } from 'node:crypto';
import type { Locator, Page } from 'playwright-core';
import type { Reply } from '../../../memory/messages.js';
import { type RunningBot, shopFolder, startBot } from '../../support/running-bot.js';

const files = {
  'shop.yaml': `
name: Corner Stall
languages: [en, th]
timezone: Asia/Bangkok
promptpay: '0000000000'
booking: { seats: 12, minutes: 60 }
mandate: { order: { up_to: 300 }, booking: auto, discount: ask }
`,
  'menu.csv': `id,name,name_en,price,options,allergens,stock
cocoa,โกโก้,Cocoa,45,temperature,milk,
waffle,วาฟเฟิล,Waffle,30,,egg,20
`,
  'options.csv': `group,id,name,name_en,price,choose,allergens
temperature,hot,ร้อน,Hot,0,one,none
temperature,iced,เย็น,Iced,5,one,none
`,
};

/** `rules` are more lines of its shop.yaml. */
export function startStall(env?: Record<string, string>, rules = '') {
  return startBot({ shop: shopFolder({ ...files, 'shop.yaml': files['shop.yaml'] + rules }), env });
}

/** A request as the pages make it. */
export function post(url: string, body: unknown, headers: Record<string, string> = {}) {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-continuum-page': '1', ...headers },
    body: JSON.stringify(body),
  });
}

/** Somebody chatting on the web channel. Each call sends its messages in turn, and gives the bot's last words. */
export function person(bot: RunningBot, id: string = randomUUID()) {
  const url = `${bot.url}/try/chats/${id}`;
  const entries = async () => {
    await bot.idle();
    const response = await fetch(url, { headers: { 'x-continuum-page': '1' } });
    const all = (await response.json()) as { replies?: Reply[] }[];
    return all.flatMap(({ replies }) => replies?.map(({ text }) => text).join('\n') ?? []);
  };
  const heard = async () => (await entries()).at(-1) ?? '';
  const heardInAll = async () => (await entries()).join('\n');
  const say = async (...texts: string[]) => {
    for (const text of texts) await post(url, { id: randomUUID(), said: { kind: 'text', text } });
    return heard();
  };
  return { id, say, heard, heardInAll };
}

/** Pairs somebody new, who then asks for a sign-in link. */
export async function deskLink(bot: RunningBot, role: 'owner' | 'staff' = 'owner', language = 'en') {
  const answer = await person(bot).say(
    `/pair ${await bot.continuum.pairingCode(role)}`,
    `/language ${language}`,
    '/desk',
  );
  return /http\S+/.exec(answer)![0];
}

export function press(within: Page | Locator, name: string) {
  return within.getByRole('button', { name, exact: true }).click();
}

export function openTab(page: Page, name: string) {
  return page.locator('nav.tabs').getByRole('button', { name }).click();
}

export async function enter(within: Page | Locator, label: string, text: string) {
  const box = within.getByLabel(label, { exact: true });
  await box.fill(text);
  await box.press('Enter');
}

/** Waits until the text is on show. */
export function see(within: Page | Locator, text: string | RegExp) {
  return within.getByText(text).first().waitFor();
}

export function region(page: Page, name: string) {
  return page.getByRole('region', { name, exact: true });
}
