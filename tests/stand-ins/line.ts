import { createHmac, randomUUID } from 'node:crypto';
import express, { type Request } from 'express';
import { fetch } from 'undici';
import { listen, until, type Fault, type Json, type Listening, type Seen } from './channel.js';
import { AccountStandIn, type AccountEndpoint } from './line-account.js';
import { asSeen, brokenRules } from './line-rules.js';

const TOKEN_LIFE_MS = 60_000;
const RETRY_KEY_LIFE_MS = 24 * 3_600_000;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export const MONTHLY_LIMIT: Fault = { status: 429, message: 'You have reached your monthly limit.' };
export const RATE_LIMIT: Fault = { status: 429, message: 'The API rate limit has been exceeded. Try again later.' };

type Endpoint = AccountEndpoint | 'reply' | 'push' | 'read' | 'loading' | 'quota' | 'members' | 'profile' | 'content';
export type Result = [status: number, body: Json];
export type AddRoute = (
  method: 'get' | 'post' | 'put' | 'delete',
  path: string,
  endpoint: Endpoint,
  work: (req: Request) => Result | Promise<Result>,
) => void;

/** A user alone, or a user in a group. LINE may withhold the user in a group. */
export type Who = string | { readonly user?: string; readonly group: string };

export interface LineMessage extends Seen<Json> {
  readonly id: string;
  readonly via: 'reply' | 'push';
  readonly raw: Json;
}

/** A stand-in for LINE's platform on loopback. It sends webhooks and holds the bot to the documented limits. */
export class LineStandIn {
  readonly channelSecret = 'stand-in-secret';
  readonly channelAccessToken = 'stand-in-token';
  readonly botId = 'Ubot';
  /** Where `post` delivers. */
  webhookUrl = '';
  /** Paid messages a month; undefined for no limit. */
  quota: number | undefined = 300;
  usage = 0;
  readonly account = new AccountStandIn(this);
  readonly names = new Map<string, string>();
  readonly groupSizes = new Map<string, number>();
  readonly contents = new Map<string, Buffer>();
  /** `status` is absent for a call that was left unanswered. */
  readonly calls: { endpoint: Endpoint; body: Json; retryKey?: string; status?: number }[] = [];

  private server!: Listening;
  private serial = 0;
  private readonly chats = new Map<string, LineMessage[]>();
  private readonly tokens = new Map<string, { chat: string; issuedAt: number }>();
  private readonly retryKeys = new Map<string, { at: number; sentMessages: Json }>();
  private readonly faults = new Map<Endpoint, Fault[]>();

  private constructor(private readonly now: () => number) {}

  static async start(now: () => number = Date.now) {
    const line = new LineStandIn(now);
    line.server = await listen(line.api());
    return line;
  }

  get settings() {
    const { channelSecret, channelAccessToken, now } = this;
    return { channelSecret, channelAccessToken, apiBaseUrl: this.server.url, now };
  }

  get env() {
    return {
      LINE_CHANNEL_SECRET: this.channelSecret,
      LINE_CHANNEL_ACCESS_TOKEN: this.channelAccessToken,
      LINE_API_BASE_URL: this.server.url,
    };
  }

  close() {
    return this.server.close();
  }

  /** The next calls to the endpoint go wrong in these ways, one each. */
  fail(endpoint: Endpoint, ...faults: Fault[]) {
    this.faults.set(endpoint, [...(this.faults.get(endpoint) ?? []), ...faults]);
  }

  callsTo(endpoint: Endpoint) {
    return this.calls.filter((call) => call.endpoint === endpoint);
  }

  /** All that has been shown in a user's or a group's chat. */
  seenIn(chat: string): readonly LineMessage[] {
    return this.chats.get(chat) ?? [];
  }

  /** Waits for messages beyond the first `known`. */
  async nextIn(chat: string, known: number) {
    await until(`a message in ${chat}`, () => this.seenIn(chat).length > known);
    return this.seenIn(chat).slice(known);
  }

  /** An event with a fresh id and, unless LINE gives that type none, a live reply token. */
  event(who: Who, type: string, fields: Json = {}): Json {
    const source =
      typeof who === 'string' ? { type: 'user', userId: who } : { type: 'group', groupId: who.group, userId: who.user };
    const answerable = !['unsend', 'unfollow', 'leave'].includes(type) && fields.mode !== 'standby';
    const replyToken = answerable ? randomUUID() : undefined;
    if (replyToken) this.tokens.set(replyToken, { chat: source.groupId ?? source.userId!, issuedAt: this.now() });
    const deliveryContext = { isRedelivery: false };
    const stamp = { webhookEventId: randomUUID(), timestamp: this.now(), mode: 'active', deliveryContext };
    return { type, ...stamp, source, replyToken, ...fields };
  }

  message(who: Who, message: Json): Json {
    return this.event(who, 'message', {
      message: { id: String(++this.serial), quoteToken: 'q', markAsReadToken: `read-${this.serial}`, ...message },
    });
  }

  text(who: Who, text: string): Json {
    return this.message(who, { type: 'text', text });
  }

  /** A text that starts by mentioning the bot. */
  mention(who: Who, text: string): Json {
    const mentionees = [{ index: 0, length: 5, type: 'user', userId: this.botId, isSelf: true }];
    return this.message(who, { type: 'text', text: `@Shop ${text}`, mention: { mentionees } });
  }

  tap(who: Who, { action }: Seen<Json>['buttons'][number], params?: Json): Json {
    if (action.type === 'message') return this.text(who, action.text);
    // In a group, LINE names the user on message events alone.
    const tapper = typeof who === 'string' ? who : { group: who.group };
    return this.event(tapper, 'postback', { postback: { data: action.data, params } });
  }

  /** The same event again. An unused token gets another minute. */
  redelivered(event: Json): Json {
    const token = this.tokens.get(event.replyToken);
    if (token && this.now() - event.timestamp < 20 * 60_000) token.issuedAt = this.now();
    return { ...event, deliveryContext: { isRedelivery: true } };
  }

  sign(body: string | Buffer) {
    return createHmac('sha256', this.channelSecret).update(body).digest('base64');
  }

  /** Signs the events and delivers them in one call. Resolves to the bot's status. */
  async post(...events: Json[]) {
    return (await this.postRaw(JSON.stringify({ destination: this.botId, events }))).status;
  }

  async postRaw(body: string, signature = this.sign(body), url = this.webhookUrl) {
    const headers = { 'content-type': 'application/json; charset=utf-8', 'x-line-signature': signature };
    const response = await fetch(url, { method: 'POST', headers, body, dispatcher: this.account.connection });
    return { status: response.status, text: await response.text() };
  }

  private api() {
    const app = express().use(express.json({ limit: '2mb' }), express.raw({ type: 'image/*', limit: '1mb' }));
    const route: AddRoute = (method, path, endpoint, work) =>
      app[method](`/v2/bot/${path}`, async (req, res) => {
        const call: this['calls'][number] = { endpoint, body: req.body, retryKey: req.get('x-line-retry-key') };
        this.calls.push(call);
        const authorized = req.get('authorization') === `Bearer ${this.channelAccessToken}`;
        const fault = authorized
          ? this.faults.get(endpoint)?.shift()
          : { status: 401, message: 'Authentication failed' };
        if (fault?.afterStoring) await work(req);
        const [status, body] = fault ? [fault.status, { message: fault.message ?? 'Failed' }] : await work(req);
        call.status = status;
        if (status) res.status(status).send(body);
      });
    const found = (value: Json): Result => (value ? [200, value] : [404, { message: 'Not found' }]);
    const profile = ({ params: { user } }: Request) =>
      found(this.names.has(String(user)) && { userId: user, displayName: this.names.get(String(user)) });

    route('post', 'message/reply', 'reply', (req) => this.reply(req));
    route('post', 'message/push', 'push', (req) => this.push(req));
    route('post', 'chat/markAsRead', 'read', ({ body }) => (body.markAsReadToken ? [200, {}] : [400, {}]));
    route('post', 'chat/loading/start', 'loading', ({ body }) =>
      this.groupSizes.has(body.chatId) ? [400, {}] : [202, {}],
    );
    route('get', 'message/quota', 'quota', () =>
      found(this.quota === undefined ? { type: 'none' } : { type: 'limited', value: this.quota }),
    );
    route('get', 'message/quota/consumption', 'quota', () => found({ totalUsage: this.usage }));
    route('get', 'message/:id/content', 'content', ({ params }) => found(this.contents.get(String(params.id))));
    route('get', 'group/:id/members/count', 'members', ({ params }) =>
      found({ count: this.sizeOf(String(params.id)) }),
    );
    route('get', 'group/:id/member/:user', 'profile', profile);
    route('get', 'profile/:user', 'profile', profile);
    this.account.addRoutes(route);
    return app;
  }

  private reply(req: Request): Result {
    const { replyToken, messages } = req.body;
    const broken = [...brokenRules(messages), ...(req.get('x-line-retry-key') ? ['a reply takes no retry key'] : [])];
    if (broken.length > 0) return invalid(broken);
    const token = this.tokens.get(replyToken);
    if (!token || this.now() - token.issuedAt > TOKEN_LIFE_MS) return [400, { message: 'Invalid reply token' }];
    this.tokens.delete(replyToken);
    return [200, { sentMessages: this.show(token.chat, messages, 'reply') }];
  }

  private push(req: Request): Result {
    const { to, messages } = req.body;
    const key = req.get('x-line-retry-key');
    const broken = [...brokenRules(messages), ...(key && !UUID.test(key) ? ['a retry key is a UUID'] : [])];
    if (broken.length > 0) return invalid(broken);
    const earlier = key && this.retryKeys.get(key);
    if (earlier && this.now() - earlier.at < RETRY_KEY_LIFE_MS) {
      return [409, { message: 'The retry key is already accepted', sentMessages: earlier.sentMessages }];
    }
    if (this.usage + this.sizeOf(to) > (this.quota ?? Infinity)) return [429, { message: MONTHLY_LIMIT.message }];
    this.usage += this.sizeOf(to);
    const sentMessages = this.show(to, messages, 'push');
    if (key) this.retryKeys.set(key, { at: this.now(), sentMessages });
    return [200, { sentMessages }];
  }

  private sizeOf(chat: string) {
    return this.groupSizes.get(chat) ?? 1;
  }

  private show(chat: string, messages: Json[], via: LineMessage['via']) {
    const shown = messages.map((raw) => ({ ...asSeen(raw), id: String(++this.serial), via, raw }));
    this.chats.set(chat, [...this.seenIn(chat), ...shown]);
    return shown.map(({ id }) => ({ id, quoteToken: 'q' }));
  }
}

function invalid(broken: string[]): Result {
  const details = broken.map((message) => ({ message }));
  return [400, { message: `The request body has ${broken.length} error(s)`, details }];
}
