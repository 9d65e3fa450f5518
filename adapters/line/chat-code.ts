import type { ChatCode } from '../web/line-contract.js';

/** Opens the account in LINE: its chat with `words` ready to send or, with none, the offer to add it as a friend. */
export async function chatCode(accountId: string, words?: string): Promise<ChatCode> {
  const id = encodeURIComponent(accountId);
  const link = `https://line.me/R/${words ? `oaMessage/${id}/?${encodeURIComponent(words)}` : `ti/p/${id}`}`;
  const { toDataURL } = await import('qrcode');
  return { link, picture: await toDataURL(link, { width: 960 }) };
}
