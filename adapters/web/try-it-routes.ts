import { randomUUID } from 'node:crypto';
import express, { Router } from 'express';
import { z } from 'zod';
import type { Inbound } from '../../memory/messages.js';
import type { Inbox } from '../../turn/channel.js';
import type { WebChannel } from './channel.js';
import { deskApi } from './desk-api.js';
import type { Viewer } from './desk-contract.js';
import type { Desk } from './desk-services.js';
import { localOnly } from './local-only.js';
import { assets, page, pageHeaders } from './pages.js';
import { explainBadBody, fromOwnPage, jsonBody, messageText, pageId, refuse, sendPhoto } from './requests.js';
import type { CustomerEntry } from './transcript.js';

const photoTypes = ['image/jpeg', 'image/png'];
const photoBody = express.raw({ type: photoTypes, limit: '10mb' });

const message = z.object({
  id: pageId,
  said: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('text'), text: messageText }),
    z.object({ kind: z.literal('tap'), value: z.string().min(1).max(300), label: messageText }),
    z.object({ kind: z.literal('image'), source: z.uuid() }),
  ]),
});

export interface TryItRoutesOptions {
  readonly desk: Desk;
  /** Whose desk the page shows. Nobody signs in. */
  readonly owner: () => Promise<Viewer | undefined>;
  readonly inbox: Inbox;
  /** Registered with the bot under the channel id `web`. */
  readonly channel: WebChannel;
  /** Messages worth trying with this shop. */
  readonly samples: () => string[];
}

function inbound(customer: string, { id, said }: CustomerEntry): Inbound {
  return {
    channel: 'web',
    conversation: customer,
    eventId: id,
    messageId: id,
    sender: customer,
    senderName: `Guest ${customer.slice(0, 3).toUpperCase()}`,
    group: false,
    addressed: true,
    content: said.kind === 'tap' ? { kind: 'tap', value: said.value } : said,
    route: { customer },
  };
}

function chatApi(inbox: Inbox, channel: WebChannel): Router {
  return Router()
    .get('/:customer', (req, res) => {
      res.json(channel.transcript(req.params.customer));
    })
    .post('/:customer', jsonBody, async (req, res) => {
      const customer = pageId.parse(req.params.customer);
      const entry: CustomerEntry = { from: 'customer', ...message.parse(req.body) };
      const isKept = (): boolean => channel.transcript(customer).some(({ id }) => id === entry.id);
      // A repeated message keeps the verdicts of its first arrival.
      if (!isKept()) channel.record(customer, entry);
      await inbox.converse(inbound(customer, entry), async ({ replies, verdicts }) => {
        // An erasure takes its own request along.
        if (isKept()) channel.record(customer, { ...entry, verdicts });
        if (replies.length > 0) channel.record(customer, { id: randomUUID(), from: 'shop', replies });
      });
      res.json(channel.transcript(customer));
    });
}

/** The try-it page. It answers `/` and `/try/…`, to this machine only, and leaves every other path alone. */
export function tryItRoutes({ desk, owner, inbox, channel, samples }: TryItRoutesOptions): Router {
  const behindPage = Router()
    .use('/assets', assets)
    .use('/desk', deskApi(desk, owner))
    .get('/photos/:source', (req, res) => sendPhoto(res, channel.photo(req.params.source)))
    .use(fromOwnPage)
    .get('/samples', (_req, res) => {
      res.json(samples());
    })
    .post('/photos', photoBody, (req, res) => {
      const type = req.is(photoTypes);
      if (!type || req.body.length === 0) return refuse(res, 415, 'Send a JPEG or PNG photo.');
      res.json({ source: channel.keepPhoto({ bytes: req.body, type }) });
    })
    .use('/chats', chatApi(inbox, channel))
    .use(explainBadBody);

  return Router().get('/', localOnly, pageHeaders, page('try-it')).use('/try', localOnly, pageHeaders, behindPage);
}
