import { digestOf } from '../memory/ids.js';
import { describe } from '../shop/files/problems.js';
import { inspectShop, shopStamp } from '../shop/load.js';
import type { Engine } from './engine.js';

const PROBLEMS_TOLD = 5;
const NO_MENU = 'The menu is missing or has no items. Put it back, or restart the bot to run with no menu.';
const TELL_AGAIN_MS = 60 * 60_000;

/** Follows edits to the shop's folder. A broken edit keeps the last good shop, and the owner is told why. */
export class ShopWatch {
  private seen: string;

  /** `loaded`: the folder's stamp from just before the shop in use was read. */
  constructor(
    private readonly engine: Engine,
    private readonly folder: string,
    private loaded: string,
  ) {
    this.seen = loaded;
  }

  async look(): Promise<void> {
    const stamp = await shopStamp(this.folder);
    // A file that is still being saved would look broken, or worse, shorter than it is.
    const settled = stamp === this.seen;
    this.seen = stamp;
    if (!settled || stamp === this.loaded) return;

    const { engine } = this;
    const { shop, errors } = await inspectShop(this.folder);
    const isEmptied = shop?.items.size === 0 && engine.context.shop().items.size > 0;
    if (shop && !isEmptied) {
      await engine.useShop(shop);
      engine.log.info({ items: shop.items.size }, 'The shop was reloaded');
    } else {
      const problems = isEmptied ? NO_MENU : errors.slice(0, PROBLEMS_TOLD).map(describe).join('\n');
      engine.log.warn({ problems }, 'The shop has a problem, so the last good one stays');
      const now = engine.context.clock();
      const once = {
        id: `broken:${digestOf(problems, String(Math.floor(now / TELL_AGAIN_MS)))}`,
        limit: 1,
        expiresAt: now + TELL_AGAIN_MS,
      };
      if (await engine.store.reserve([once]))
        await engine.announce(({ owner }) => ({ text: owner.shopBroken(problems) }), { urgency: 'warning' });
    }
    this.loaded = stamp;
  }
}
