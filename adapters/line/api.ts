import { HTTPFetchError, messagingApi } from '@line/bot-sdk';
import { handleWhenResult, IterableBackoff, retry, timeout, TimeoutStrategy, type TimeoutPolicy } from 'cockatiel';
import { download } from '../download.js';
import type { Chat } from './events.js';
import type { LineSettings } from './settings.js';

const DEFAULT_TIMEOUT_MS = 10_000;
/** For calls that an answer can do without. */
const LOOKUP_TIMEOUT_MS = 2000;
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];
const whileNotReady = retry(
  handleWhenResult((response) => (response as { status: number } | undefined)?.status === 202),
  { maxAttempts: 3, backoff: new IterableBackoff([500, 1000, 2000]) },
);

export type Failure =
  /** A timeout or a dropped connection: the messages may well have been sent. */
  | 'unanswered'
  /** A server error or no connection: they probably were not. */
  | 'outage'
  | 'invalid-reply-token'
  | 'monthly-quota'
  | 'rate-limit'
  | 'flooding'
  | 'unauthorized'
  | 'refused';

export type Outcome = { readonly messageIds: readonly string[] } | { readonly failure: Failure };

/** The Messaging API, with a time limit on every call. Nothing here rejects. */
export class LineApi {
  private readonly client: messagingApi.MessagingApiClient;
  /** The SDK takes no abort signal, so a late call runs on. A reply token or retry key keeps it from counting twice. */
  private readonly sending: TimeoutPolicy;
  private readonly lookingUp: TimeoutPolicy;

  constructor(private readonly settings: LineSettings) {
    const { channelAccessToken, apiBaseUrl, timeoutMs = DEFAULT_TIMEOUT_MS } = settings;
    this.client = new messagingApi.MessagingApiClient({ channelAccessToken, baseURL: apiBaseUrl });
    this.sending = timeout(timeoutMs, { strategy: TimeoutStrategy.Aggressive, abortOnReturn: false });
    this.lookingUp = timeout(Math.min(timeoutMs, LOOKUP_TIMEOUT_MS), TimeoutStrategy.Aggressive);
  }

  reply(replyToken: string, messages: messagingApi.Message[]): Promise<Outcome> {
    return this.sending.execute(() => this.client.replyMessage({ replyToken, messages })).then(sent, failed);
  }

  push(chat: Chat, messages: messagingApi.Message[], retryKey: string): Promise<Outcome> {
    return this.sending.execute(() => this.client.pushMessage({ to: chat.id, messages }, retryKey)).then(sent, failed);
  }

  /** LINE has the animation in one-to-one chats only. */
  async showLoading({ type, id }: Chat): Promise<void> {
    if (type === 'user') await this.lookUp(() => this.client.showLoadingAnimation({ chatId: id }));
  }

  async markAsRead(markAsReadToken: string): Promise<void> {
    await this.lookUp(() => this.client.markMessagesAsReadByToken({ markAsReadToken }));
  }

  /** How many people a push to the chat reaches, and so what it costs. */
  async headcount({ type, id }: Chat): Promise<number | undefined> {
    if (type === 'user') return 1;
    const chatId = encodeURIComponent(id);
    const members = await this.lookUp(() =>
      type === 'group' ? this.client.getGroupMemberCount(chatId) : this.client.getRoomMemberCount(chatId),
    );
    return members?.count;
  }

  async displayName(user: string, { type, id }: Chat): Promise<string | undefined> {
    const [userId, chatId] = [encodeURIComponent(user), encodeURIComponent(id)];
    const profile = await this.lookUp(() => {
      if (type === 'group') return this.client.getGroupMemberProfile(chatId, userId);
      return type === 'room' ? this.client.getRoomMemberProfile(chatId, userId) : this.client.getProfile(userId);
    });
    return profile?.displayName;
  }

  async quotaLeft(): Promise<number | undefined> {
    const [quota, consumption] = await Promise.all([
      this.lookUp(() => this.client.getMessageQuota()),
      this.lookUp(() => this.client.getMessageQuotaConsumption()),
    ]);
    const left = Number(quota?.value) - Number(consumption?.totalUsage);
    return quota?.type === 'limited' && Number.isFinite(left) ? Math.max(0, left) : undefined;
  }

  /** Not through the SDK, whose stream has no size limit and raises an unhandled rejection if the connection drops. */
  async content(messageId: string, maxBytes: number): Promise<Uint8Array | undefined> {
    const { apiBaseUrl = 'https://api-data.line.me', channelAccessToken } = this.settings;
    const url = new URL(`/v2/bot/message/${encodeURIComponent(messageId)}/content`, apiBaseUrl);
    const response = await whileNotReady.execute(() => download(url, maxBytes, channelAccessToken));
    return response?.status === 200 ? response.bytes : undefined;
  }

  private lookUp<T>(call: () => Promise<T>): Promise<T | undefined> {
    return this.lookingUp.execute(call).catch(() => undefined);
  }
}

function sent(response: Partial<messagingApi.PushMessageResponse> | null): Outcome {
  return { messageIds: Array.from(response?.sentMessages ?? [], ({ id }) => String(id)) };
}

function failed(error: unknown): Outcome {
  if (!(error instanceof HTTPFetchError)) {
    const code = (error as { cause?: { code?: string } }).cause?.code ?? '';
    return { failure: NEVER_CONNECTED.includes(code) ? 'outage' : 'unanswered' };
  }
  const { status, body } = error;
  if (status >= 500) return { failure: 'outage' };
  if (status === 409) return alreadySent(body);
  if (status === 429 && /monthly limit/i.test(body)) return { failure: 'monthly-quota' };
  if (status === 429) return { failure: /rate limit/i.test(body) ? 'rate-limit' : 'flooding' };
  if (status === 401 || status === 403) return { failure: 'unauthorized' };
  return { failure: /reply ?token/i.test(body) ? 'invalid-reply-token' : 'refused' };
}

/** LINE accepted this retry key before, and names the messages that it sent then. */
function alreadySent(body: string): Outcome {
  try {
    return sent(JSON.parse(body));
  } catch {
    return sent(null);
  }
}
