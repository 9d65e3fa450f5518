import { HTTPFetchError, messagingApi } from '@line/bot-sdk';
import { timeout, TimeoutStrategy } from 'cockatiel';
import type { AccountInfo } from '../web/line-contract.js';
import { LineFault, type WebhookFailure } from './fault.js';
import type { LineSettings } from './settings.js';

const TIMEOUT_MS = 15_000;

/** A rich menu that was made in Official Account Manager, of which the API says only that it exists. */
export const MANAGERS_MENU = 'official-account-manager';

/** The settings of a LINE Official Account. A call that fails rejects with a LineFault. */
export class LineAccount {
  private readonly client: messagingApi.MessagingApiClient;
  private readonly blobs: messagingApi.MessagingApiBlobClient;

  constructor({ channelAccessToken, apiBaseUrl: baseURL }: Pick<LineSettings, 'channelAccessToken' | 'apiBaseUrl'>) {
    this.client = new messagingApi.MessagingApiClient({ channelAccessToken, baseURL });
    this.blobs = new messagingApi.MessagingApiBlobClient({ channelAccessToken, baseURL });
  }

  async info(): Promise<AccountInfo> {
    const { displayName, basicId, premiumId, chatMode } = await call(this.client.getBotInfo());
    return { name: displayName, id: premiumId ?? basicId, hasChat: chatMode === 'chat' };
  }

  /** `active` is the console's "Use webhook" switch, which the API cannot turn on. */
  webhook(): Promise<messagingApi.GetWebhookEndpointResponse | undefined> {
    return call(this.client.getWebhookEndpoint(), { 404: undefined });
  }

  async setWebhook(endpoint: string): Promise<void> {
    await call(this.client.setWebhookEndpoint({ endpoint }));
  }

  /** Has LINE send a signed, empty call to the address, which need not be the one that is set. */
  async testWebhook(endpoint: string): Promise<WebhookFailure | undefined> {
    const test = await call(this.client.testWebhookEndpoint({ endpoint }), { 400: undefined });
    if (!test) return 'address';
    if (test.success) return undefined;
    if (test.reason === 'REQUEST_TIMEOUT') return 'slow';
    if (test.reason === 'ERROR_STATUS_CODE') return test.statusCode === 401 ? 'secret' : 'other-server';
    return /TLS|SSL/.test(test.detail) ? 'certificate' : 'no-connection';
  }

  /** The id of the rich menu that customers see. */
  defaultMenu(): Promise<string | undefined> {
    const asked = this.client.getDefaultRichMenuId().then(({ richMenuId }) => richMenuId);
    return call(asked, { 403: MANAGERS_MENU, 404: undefined });
  }

  /** It stands in front of one from Official Account Manager, which shows again once this is deleted. */
  async setDefaultMenu(id: string): Promise<void> {
    await call(this.client.setDefaultRichMenu(id), { 404: undefined });
  }

  /** Gives its id. */
  async createMenu(menu: messagingApi.RichMenuRequest, png: Uint8Array<ArrayBuffer>): Promise<string> {
    const { richMenuId } = await call(this.client.createRichMenu(menu));
    try {
      await call(this.blobs.setRichMenuImage(richMenuId, new Blob([png], { type: 'image/png' })));
    } catch (fault) {
      await this.deleteMenu(richMenuId).catch(() => undefined);
      throw fault;
    }
    return richMenuId;
  }

  async deleteMenu(id: string): Promise<void> {
    await call(this.client.deleteRichMenu(id), { 404: undefined });
  }

  /** With no `id`, the user sees the default menu again. */
  async showMenuTo(user: string, id: string | undefined): Promise<void> {
    const userId = encodeURIComponent(user);
    await call(id ? this.client.linkRichMenuIdToUser(userId, id) : this.client.unlinkRichMenuIdFromUser(userId));
  }
}

/** `answers` gives a meaning to the error statuses that are no fault. */
async function call<Value, Answer = never>(
  request: Promise<Value>,
  answers: Readonly<Record<number, Answer>> = {},
): Promise<Value | Answer> {
  try {
    return await timeout(TIMEOUT_MS, TimeoutStrategy.Aggressive).execute(() => request);
  } catch (error) {
    if (!(error instanceof HTTPFetchError) || error.status >= 500) throw new LineFault('unreachable');
    if (error.status in answers) return answers[error.status] as Answer;
    if (error.status === 429) throw new LineFault('rate-limit');
    throw new LineFault(error.status === 401 || error.status === 403 ? 'token' : 'refused');
  }
}
