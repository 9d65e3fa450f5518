import { Router } from 'express';
import { LRUCache } from 'lru-cache';
import { DESK_CHANNEL } from '../memory/messages.js';
import { DAY_MS } from '../memory/tiers/belief.js';
import type { ResolverContext } from '../turn/context.js';
import type { Engine } from './engine.js';
import { fittedToCard, ItemPictures } from './item-pictures.js';

/** Chat apps fetch a photo when it is first looked at. After this, only the desk shows it. */
const PHOTO_LINK_MS = DAY_MS;

/** `base` gives the bot's address, if it has one. Our own pages need none. */
export function linksAt(base: () => string | undefined, currency: () => string): ResolverContext['links'] {
  const link = (path: string, channel?: string): string | undefined => {
    const url = base();
    if (channel === 'web' || channel === DESK_CHANNEL)
      return (url ? new URL(url).pathname.replace(/\/$/, '') : '') + path;
    return url && url.replace(/\/$/, '') + path;
  };
  return {
    paymentQr: (amount, channel) => (currency() === 'THB' ? link(`/pay/${amount}.png`, channel) : undefined),
    photo: (id, channel) => link(`/photo/${id}${channel === 'msteams' ? '.card' : ''}.jpg`, channel),
    picture: (id, channel) => link(`/picture/${id}.jpg`, channel),
    // A link that works once must not be spent in LINE's own browser, from which the session cannot be carried over.
    desk: (token, channel) => link(`/desk/sign-in${channel === 'line' ? '?openExternalBrowser=1' : ''}#${token}`),
  };
}

/** The images that replies link to. A payment code holds only the shop's public id and an amount. */
export function imageRoutes({ context, store, log }: Engine): Router {
  const codes = new LRUCache<string, Uint8Array>({ max: 200 });
  const pictures = new ItemPictures(log);
  return Router()
    .get(/^\/picture\/([\da-f]{16})\.jpg$/, async (req, res, next) => {
      const jpeg = await pictures.jpegOf(context.shop(), req.params[0] ?? '');
      if (!jpeg) return next();
      res.type('jpeg').set({ 'Cache-Control': 'public, max-age=3600', 'X-Content-Type-Options': 'nosniff' }).send(jpeg);
    })
    .get(/^\/pay\/([1-9]\d{0,9})\.png$/, async (req, res, next) => {
      const { promptpay } = context.shop();
      if (!promptpay) return next();
      const key = `${promptpay} ${req.params[0]}`;
      const png =
        codes.get(key) ??
        (await (await import('../adapters/promptpay/qr.js')).paymentQr(promptpay, Number(req.params[0])));
      codes.set(key, png);
      res.type('png').set('Cache-Control', 'no-cache').send(Buffer.from(png));
    })
    .get(/^\/photo\/([\da-f-]{36})(\.card)?\.jpg$/, async (req, res, next) => {
      const photo = await store.read((db) =>
        db.photos.byId(req.params[0] ?? '', { after: context.clock() - PHOTO_LINK_MS }),
      );
      if (!photo) return next();
      res
        .type('jpeg')
        .set({ 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' })
        .send(req.params[1] ? await fittedToCard(photo.jpeg) : Buffer.from(photo.jpeg));
    });
}
