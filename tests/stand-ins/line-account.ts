import { randomUUID } from 'node:crypto';
import type { Request } from 'express';
import sharp from 'sharp';
import { Agent } from 'undici';
import type { Json } from './channel.js';
import { brokenMenuRules } from './line-rules.js';
import { specified } from './line-specification.js';
import type { AddRoute, LineStandIn, Result } from './line.js';

export type AccountEndpoint = 'info' | 'webhook' | 'webhook-test' | 'rich-menu' | 'rich-menu-picture';

const TESTS_AN_HOUR = 60;
const NOT_FOUND: Result = [404, { message: 'Not found' }];
const BAD_ADDRESS: Result = [400, { message: 'Invalid webhook endpoint URL' }];
const NO_WEBHOOK: Result = [404, { message: 'Webhook endpoint not found' }];
const DONE: Result = [200, {}];

/** The part of the LINE stand-in that holds an account's settings: its webhook and its rich menus. */
export class AccountStandIn {
  readonly id = '@123abcde';
  /** The console's "Use webhook", which no call can change. */
  usesWebhook = true;
  /** Whether a rich menu was put up in Official Account Manager. */
  hasManagersMenu = false;
  defaultMenu: string | undefined;
  readonly menus = new Map<string, { request: Json; picture?: Buffer }>();
  /** Webhooks leave through this. */
  connection: Agent | undefined;
  private readonly userMenus = new Map<string, string>();

  constructor(private readonly line: LineStandIn) {}

  /** Counts a test's own certificate authority as publicly trusted. */
  trust(ca: string) {
    this.connection = new Agent({ connect: { ca } });
  }

  /** The rich menu under a user's chat, unless it is Official Account Manager's. */
  menuOf(user: string) {
    const menu = this.menus.get(this.userMenus.get(user) ?? '') ?? this.menus.get(this.defaultMenu ?? '');
    const buttons = menu?.request.areas.map(({ action }: Json) => ({ label: action.label, action }));
    return menu && { picture: menu.picture!, buttons: buttons as { label: string; action: Json }[] };
  }

  addRoutes(route: AddRoute) {
    const { line } = this;
    const info = { basicId: this.id, displayName: 'Stand-in shop', chatMode: 'bot', markAsReadMode: 'auto' };
    route('get', 'info', 'info', () => [200, { userId: line.botId, ...info }]);
    route('get', 'channel/webhook/endpoint', 'webhook', () =>
      line.webhookUrl ? [200, { endpoint: line.webhookUrl, active: this.usesWebhook }] : NO_WEBHOOK,
    );
    route('put', 'channel/webhook/endpoint', 'webhook', ({ body }) => {
      if (!isAddress(body.endpoint) || specified('SetWebhookEndpointRequest')(body).length > 0) return BAD_ADDRESS;
      line.webhookUrl = body.endpoint;
      return DONE;
    });
    route('post', 'channel/webhook/test', 'webhook-test', ({ body }) => this.test(body.endpoint ?? line.webhookUrl));

    route('post', 'richmenu', 'rich-menu', ({ body }) => {
      const broken = [...brokenMenuRules(body), ...specified('RichMenuRequest')(body)];
      if (broken.length > 0) return [400, { message: broken.join('; ') }];
      const richMenuId = `richmenu-${randomUUID().replaceAll('-', '')}`;
      this.menus.set(richMenuId, { request: body });
      return [200, { richMenuId }];
    });
    route('post', 'richmenu/:id/content', 'rich-menu-picture', (req) => this.addPicture(req));
    route('delete', 'richmenu/:id', 'rich-menu', ({ params }) => {
      if (this.defaultMenu === params.id) this.defaultMenu = undefined;
      return this.menus.delete(String(params.id)) ? DONE : NOT_FOUND;
    });
    route('get', 'user/all/richmenu', 'rich-menu', () => {
      if (this.defaultMenu) return [200, { richMenuId: this.defaultMenu }];
      return this.hasManagersMenu ? [403, { message: 'the richmenu is owned by another channel' }] : NOT_FOUND;
    });
    route('post', 'user/:user/richmenu/:id', 'rich-menu', ({ params }) => {
      const [user, id] = [String(params.user), String(params.id)];
      if (!this.menus.has(id)) return NOT_FOUND;
      if (!this.menus.get(id)!.picture) return [400, { message: 'must upload richmenu image before applying it' }];
      if (user === 'all') this.defaultMenu = id;
      else this.userMenus.set(user, id);
      return DONE;
    });
    route('delete', 'user/:user/richmenu', 'rich-menu', ({ params }) => {
      this.userMenus.delete(String(params.user));
      return DONE;
    });
  }

  private async test(endpoint: string): Promise<Result> {
    if (!endpoint) return NO_WEBHOOK;
    if (this.line.callsTo('webhook-test').length > TESTS_AN_HOUR) return [429, { message: 'Too many requests' }];
    if (!isAddress(endpoint)) return BAD_ADDRESS;
    const outcome = await this.line
      .postRaw(JSON.stringify({ destination: this.line.botId, events: [] }), undefined, endpoint)
      .then(
        ({ status }) => ({
          statusCode: status,
          reason: status === 200 ? 'OK' : 'ERROR_STATUS_CODE',
          detail: `${status}`,
        }),
        ({ cause }) => ({
          statusCode: 0,
          reason: 'COULD_NOT_CONNECT',
          detail: `${/CERT|VERIFY/.test(cause?.code) ? 'TLS handshake failure' : 'Connection failed'}: ${endpoint}`,
        }),
      );
    return [200, { success: outcome.reason === 'OK', timestamp: new Date().toISOString(), ...outcome }];
  }

  private async addPicture(req: Request): Promise<Result> {
    const menu = this.menus.get(String(req.params.id));
    if (!menu) return NOT_FOUND;
    if (!req.is(['image/png', 'image/jpeg'])) return [415, { message: 'Unsupported media type' }];
    if (menu.picture) return [400, { message: 'An image has already been uploaded to the richmenu' }];
    const { width, height, format } = await sharp(req.body).metadata();
    if (!req.is(format) || width !== menu.request.size.width || height !== menu.request.size.height)
      return [400, { message: 'The image size is not allowed for richmenu' }];
    menu.picture = req.body;
    return DONE;
  }
}

/** The stand-in resolves no name but this machine's, so it never calls out. */
function isAddress(endpoint: string) {
  return /^https:\/\/(localhost|127\.0\.0\.1):\d+\//.test(endpoint) && endpoint.length <= 500;
}
