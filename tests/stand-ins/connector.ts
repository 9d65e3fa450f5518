import { randomUUID } from 'node:crypto';
import express from 'express';
import { listen, nodesIn, until, type Fault, type Json, type Listening, type Seen } from './channel.js';

/** Teams counts a message as UTF-16. */
const MAX_MESSAGE_BYTES = 100_000;
const BOT = { id: '28:bot', name: 'Shop' };

/** A user alone, or a user in a group chat. */
export type Who = string | { readonly user: string; readonly group: string };

export interface ConnectorMessage extends Seen<Json> {
  readonly id: string;
  readonly raw: Json;
}

/** A stand-in on loopback for the Bot Connector and one channel behind it, such as Teams or the Emulator. */
export class ConnectorStandIn {
  /** Where `post` delivers. */
  botUrl = '';
  /** When set, the bot must present it. */
  token?: string;
  readonly attachments = new Map<string, Buffer>();
  readonly traces: Json[] = [];
  /** `status` is absent for a call that was left unanswered. */
  readonly calls: { method: string; conversation: string; replyTo?: string; activity: Json; status?: number }[] = [];

  private server!: Listening;
  private readonly conversations = new Map<string, ConnectorMessage[]>();
  private readonly faults: Fault[] = [];

  private constructor(
    readonly channelId: string,
    private readonly now: () => number,
  ) {}

  static async start(channelId = 'msteams', now: () => number = Date.now) {
    const connector = new ConnectorStandIn(channelId, now);
    connector.server = await listen(connector.api());
    return connector;
  }

  get serviceUrl() {
    return `${this.server.url}/apac/`;
  }

  close() {
    return this.server.close();
  }

  /** The next calls go wrong in these ways, one each. */
  fail(...faults: Fault[]) {
    this.faults.push(...faults);
  }

  /** All that has been shown to a user alone, or in a group. */
  seenIn(chat: string): readonly ConnectorMessage[] {
    return this.conversations.get(`a:${chat}`) ?? [];
  }

  /** Waits for messages beyond the first `known`. */
  async nextIn(chat: string, known: number) {
    await until(`a message in ${chat}`, () => this.seenIn(chat).length > known);
    return this.seenIn(chat).slice(known);
  }

  activity(who: Who, fields: Json): Json {
    const { user, group } = typeof who === 'string' ? { user: who, group: undefined } : who;
    const kind = group ? { conversationType: 'groupChat', isGroup: true } : { conversationType: 'personal' };
    return {
      type: 'message',
      id: randomUUID(),
      timestamp: new Date(this.now()).toISOString(),
      channelId: this.channelId,
      serviceUrl: this.serviceUrl,
      conversation: { id: `a:${group ?? user}`, tenantId: 'tenant', ...kind },
      from: { id: user, name: `Khun ${user}` },
      recipient: BOT,
      ...fields,
    };
  }

  text(who: Who, text: string): Json {
    const echo = this.channelId === 'msteams' ? [{ contentType: 'text/html', content: `<p>${text}</p>` }] : undefined;
    return this.activity(who, { text, textFormat: 'plain', attachments: echo });
  }

  /** A text that starts by mentioning the bot. */
  mention(who: Who, text: string): Json {
    const entities = [{ type: 'mention', mentioned: BOT, text: '<at>Shop</at>' }];
    return { ...this.text(who, `<at>Shop</at>&nbsp;${text}`), entities };
  }

  tap(who: Who, { action }: Seen<Json>['buttons'][number]): Json {
    const { type, verb, data, text, value } = action;
    if (type === 'Action.Submit') return this.activity(who, { value: data });
    if (type !== 'Action.Execute') return this.activity(who, { text, value });
    const invoked = { action: { type, verb, data }, trigger: 'manual' };
    return this.activity(who, { type: 'invoke', name: 'adaptiveCard/action', value: invoked });
  }

  async post(activity: Json, token?: string): Promise<{ status: number; body: Json }> {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(this.botUrl, { method: 'POST', headers, body: JSON.stringify(activity) });
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, body: await (isJson ? response.json() : response.text()) };
  }

  private api() {
    const app = express().use(express.json({ limit: '10mb' }));
    app.use((req, res, next) => {
      if (this.token && req.get('authorization') !== `Bearer ${this.token}`) res.sendStatus(401);
      else next();
    });
    app.get('/apac/v3/attachments/:id/views/original', (req, res) => {
      const bytes = this.attachments.get(req.params.id);
      res.status(bytes ? 200 : 404).send(bytes);
    });
    app.all('/apac/v3/conversations/:conversation/activities{/:replyTo}', (req, res) => {
      const call: this['calls'][number] = { method: req.method, ...req.params, activity: req.body };
      this.calls.push(call);
      const fault = this.faults.shift() ?? (req.body && this.refusalOf(req.body));
      const id = randomUUID();
      if (req.method === 'POST' && (!fault || fault.afterStoring)) this.store(call.conversation, id, req.body);
      call.status = fault ? fault.status : 201;
      if (!call.status) return;
      res.status(call.status).set(fault?.headers ?? {});
      res.json(fault ? { error: { code: fault.message } } : this.isSplit(req.body) ? {} : { id });
    });
    return app;
  }

  /** Teams makes separate messages of text and a card, and then gives no id. */
  private isSplit({ text, attachments = [] }: Json = {}) {
    return this.channelId === 'msteams' && attachments.length + (text ? 1 : 0) > 1;
  }

  private refusalOf(activity: Json): Fault | undefined {
    const refuse = (message: string, status = 400) => ({ status, message });
    if (JSON.stringify(activity).length * 2 > MAX_MESSAGE_BYTES) return refuse('MessageSizeTooBig', 413);
    if (activity.type === 'trace' && this.channelId !== 'emulator') return refuse('Traces are for the Emulator');
    const { type, text, attachments, suggestedActions } = activity;
    if (type === 'message' && !text && !attachments?.length && !suggestedActions) return refuse('Empty message');
    const nodes = nodesIn(attachments);
    if (nodes.some((node) => node.type === 'AdaptiveCard' && Number(node.version) > 1.5)) return refuse('Card version');
    if (this.channelId !== 'msteams') return undefined;
    // Teams would hide these without a word; the stand-in says so.
    if (suggestedActions?.actions.length > 3 || (suggestedActions && attachments?.length)) return refuse('Hidden');
    return undefined;
  }

  private store(conversation: string, id: string, raw: Json) {
    if (raw.type === 'trace') this.traces.push(raw);
    if (raw.type !== 'message') return;
    const nodes = nodesIn(raw.attachments, 'fallback');
    const written = nodes.flatMap(({ type, text }) => (type === 'TextRun' || type === 'TextBlock' ? [text] : []));
    const actions = [
      ...nodes.filter(({ type }) => type?.startsWith('Action.')),
      ...(raw.suggestedActions?.actions ?? []),
    ];
    const message = {
      id,
      raw,
      text: [raw.text, ...written].filter(Boolean).join('\n'),
      buttons: actions.map((action) => ({ label: action.title, action })),
      images: nodes.flatMap((node) => (node.type === 'Image' ? [node.url] : (node.contentUrl ?? []))),
    };
    this.conversations.set(conversation, [...(this.conversations.get(conversation) ?? []), message]);
  }
}
