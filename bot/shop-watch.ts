import { bulkhead } from 'cockatiel';
import { digestOf } from '../memory/ids.js';
import type { ShopProblems } from '../shop/editing/edit.js';
import type { Reading } from '../shop/editing/jobs.js';
import type { ShopPlace } from '../shop/editing/last-good.js';
import { describe, describeIn } from '../shop/files/problems.js';
import { shopStamp } from '../shop/load.js';
import { noteMenuSaved } from '../shop/menu-age.js';
import { faultOf } from '../turn/log.js';
import type { Engine } from './engine.js';
import type { ShopStart } from './shop-start.js';
import { ShopThread } from './shop-thread.js';

const PROBLEMS_TOLD = 5;
const MOST_ROWS_AWAITED = 1000;
/** The setting that holds a digest of the errors that the owner was last told of. */
const TOLD = 'shopErrors';

/** Follows edits to the shop's folder. A broken edit keeps the last good shop, and the owner is told why. */
export class ShopWatch {
  readonly place: ShopPlace;
  readonly thread = new ShopThread();
  /** Of the files as they were last read. */
  problems: ShopProblems;
  private seen: string;
  private loaded: string;
  private isOwnerTold = false;
  private readonly inTurn = bulkhead(1, Infinity);

  constructor(
    private readonly engine: Engine,
    { place, stamp, reading }: ShopStart,
  ) {
    this.place = place;
    this.seen = this.loaded = stamp;
    this.problems = problemsOf(reading);
  }

  async look(): Promise<void> {
    if (this.inTurn.executionSlots === 0) return;
    const stamp = await shopStamp(this.place.dir);
    // A file that is still being saved would look broken, or worse, shorter than it is.
    const isSettled = stamp === this.seen;
    this.seen = stamp;
    if (isSettled && stamp !== this.loaded) await this.inTurn.execute(() => this.reload({ mayEmptyMenu: false }));
    if (!this.isOwnerTold) await this.tellOwner();
  }

  /** Runs a save, and resolves once the bot sells what it wrote. The owner of a large shop need not wait for that. */
  async after<Outcome extends { kind: string }>(save: () => Promise<Outcome>): Promise<Outcome> {
    const mayEmptyMenu = this.problems.errors.count === 0;
    const outcome = await save();
    if (outcome.kind !== 'saved') return outcome;
    const { items, faqs } = this.engine.context.shop();
    // The files are saved whatever happens here, and the next look tries again.
    const reloaded = this.inTurn
      .execute(() => this.reload({ mayEmptyMenu }))
      .catch((error: unknown) => this.engine.log.error(faultOf(error), 'The shop could not be reloaded'));
    if (items.size + faqs.size <= MOST_ROWS_AWAITED) await reloaded;
    return outcome;
  }

  /** Lets a reload that is under way finish. */
  close(): Promise<void> {
    return this.inTurn.execute(() => this.thread.close());
  }

  private async reload({ mayEmptyMenu }: { mayEmptyMenu: boolean }): Promise<void> {
    const { engine } = this;
    const stamp = await shopStamp(this.place.dir);
    if (stamp === this.loaded) return;
    const needsItems = !mayEmptyMenu && engine.context.shop().items.size > 0;
    const reading = await this.thread.run('read', { ...this.place, needsItems });
    if (reading.shop) {
      noteMenuSaved(reading.shop, reading.menuSavedAt);
      await engine.useShop(reading.shop);
      engine.log.info({ items: reading.shop.items.size }, 'The shop was reloaded');
    }
    this.problems = problemsOf(reading);
    this.loaded = stamp;
    this.isOwnerTold = false;
  }

  /** Once each time that the files break, however many replicas see it. */
  private async tellOwner(): Promise<void> {
    const { engine } = this;
    const errors = this.problems.errors.first.slice(0, PROBLEMS_TOLD);
    const problems = errors.map(describe).join('\n');
    if (problems) engine.log.warn({ problems }, 'The shop has a problem, so the last good one stays');
    const digest = problems && digestOf(problems);
    const isKnown = ((await engine.store.read((db) => db.settings.get(TOLD))) ?? '') === digest;
    const isNews =
      !isKnown &&
      (await engine.store.write(async (db) => {
        const told = await db.settings.lock(TOLD, '');
        await db.settings.set(TOLD, digest);
        return told !== digest;
      }));
    if (problems && isNews) {
      await engine.announce(
        ({ owner, language }) => ({
          text: owner.shopBroken(errors.map((error) => describeIn(language, error)).join('\n')),
        }),
        { urgency: 'warning' },
      );
    }
    this.isOwnerTold = true;
  }
}

function problemsOf({ errors, warnings }: Reading): ShopProblems {
  return { errors, warnings };
}
