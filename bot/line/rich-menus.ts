import { MANAGERS_MENU, type LineAccount } from '../../adapters/line/account.js';
import { requestFor, richMenuOf, type Audience, type RichMenu } from '../../adapters/line/rich-menu.js';
import { digestOf } from '../../memory/ids.js';
import { faultOf } from '../../turn/log.js';
import type { Engine } from '../engine.js';

const SETTING = 'richMenus';
const RETRY_MS = 60_000;

interface Made {
  readonly id: string;
  readonly digest: string;
}

/** What we have put on the LINE account. */
interface Installed {
  readonly customers?: Made;
  readonly team?: Made;
  /** The LINE users who see the team's menu. */
  readonly members: readonly string[];
  /** The shop's own menu, to be shown again when ours is removed. */
  readonly replaced?: string;
}

export async function pictureOf(menu: RichMenu): Promise<Buffer<ArrayBuffer>> {
  return (await import('../../adapters/line/rich-menu-picture.js')).drawMenu(menu);
}

/** Installs the rich menus when the owner asks, and from then on keeps them in step with the shop and its team. */
export class RichMenus {
  private queue: Promise<unknown> = Promise.resolve();
  private followed: string | undefined;
  private retryAt = Infinity;

  constructor(
    private readonly engine: Engine,
    private readonly account: LineAccount,
  ) {}

  async state(): Promise<{ shown: 'ours' | 'theirs' | 'none'; isInstalled: boolean }> {
    const [installed, shown] = await Promise.all([this.read(), this.account.defaultMenu()]);
    const whose = shown === installed?.customers?.id ? 'ours' : 'theirs';
    return { shown: shown ? whose : 'none', isInstalled: installed !== undefined };
  }

  install(replaces: boolean): Promise<void> {
    return this.inTurn(async () => {
      let installed = (await this.read()) ?? { members: [] };
      const shown = await this.account.defaultMenu();
      if (!shown || (replaces && shown !== installed.customers?.id)) {
        const replaced = shown === MANAGERS_MENU ? undefined : shown;
        installed = await this.remake('customers', { ...installed, replaced });
      }
      // Made afresh, since the token may now be another account's.
      await this.update(await this.remake('team', installed));
    });
  }

  remove(): Promise<void> {
    return this.inTurn(async () => {
      const { customers, team, replaced } = (await this.read()) ?? {};
      if (replaced && (await this.state()).shown === 'ours') await this.account.setDefaultMenu(replaced);
      for (const made of [customers, team]) if (made) await this.account.deleteMenu(made.id);
      await this.engine.store.write((db) => db.settings.set(SETTING, false));
    });
  }

  /** Does not wait for LINE, and asks it nothing while the menus and the team are unchanged. */
  async follow(): Promise<void> {
    const { context, store, log } = this.engine;
    const { pairings } = await store.shopState();
    const team = [...pairings.values()].map(({ personId, pairedAt }) => `${personId}:${pairedAt}`);
    const wanted = digestOf(this.digest('customers'), this.digest('team'), ...team);
    const now = context.clock();
    if (wanted === this.followed && now < this.retryAt) return;
    [this.followed, this.retryAt] = [wanted, Infinity];
    this.inTurn(async () => {
      const installed = await this.read();
      if (!installed) return;
      // One replica does the work. The others look again later, in case it has failed.
      const claim = { id: `menus:${digestOf(wanted, JSON.stringify(installed), String(Math.floor(now / RETRY_MS)))}` };
      if (await store.reserve([{ ...claim, limit: 1, expiresAt: now + RETRY_MS }])) await this.update(installed);
      else this.retryAt = now + RETRY_MS;
    }).catch((error: unknown) => {
      this.retryAt = now + RETRY_MS;
      log.warn(faultOf(error), 'The rich menus could not be updated');
    });
  }

  private async update(before: Installed): Promise<void> {
    let installed = before;
    const isStale = (audience: Audience): boolean => installed[audience]?.digest !== this.digest(audience);
    // The shop may have put up a menu of its own since.
    if (installed.customers && isStale('customers') && (await this.state()).shown === 'ours')
      installed = await this.remake('customers', installed);
    if (isStale('team')) installed = await this.remake('team', installed);

    const members = await this.teamOnLine();
    const changed = [
      ...installed.members.filter((user) => !members.includes(user)),
      ...members.filter((user) => !installed.members.includes(user)),
    ];
    for (const user of changed)
      await this.account.showMenuTo(user, members.includes(user) ? installed.team?.id : undefined);
    if (changed.length > 0) await this.save({ ...installed, members });
  }

  /** LINE cannot change a menu, so a new one takes the old one's place. */
  private async remake(audience: Audience, before: Installed): Promise<Installed> {
    const menu = richMenuOf(this.engine.context.shop(), audience);
    const id = await this.account.createMenu(requestFor(menu), await pictureOf(menu));
    if (audience === 'customers') await this.account.setDefaultMenu(id);
    const made = { id, digest: digestOf(JSON.stringify(menu)) };
    const after = { ...before, ...(audience === 'team' ? { team: made, members: [] } : { customers: made }) };
    await this.save(after);
    if (before[audience]) await this.account.deleteMenu(before[audience].id);
    return after;
  }

  private digest(audience: Audience): string {
    return digestOf(JSON.stringify(richMenuOf(this.engine.context.shop(), audience)));
  }

  private async teamOnLine(): Promise<string[]> {
    const { store } = this.engine;
    const team = [...(await store.shopState()).pairings.values()].filter(({ channel }) => channel === 'line');
    return [...(await store.read((db) => db.people.namedBy(team))).values()].map(({ userId }) => userId);
  }

  private async read(): Promise<Installed | undefined> {
    return ((await this.engine.store.read((db) => db.settings.get(SETTING))) as Installed | false) || undefined;
  }

  private save(installed: Installed): Promise<void> {
    return this.engine.store.write((db) => db.settings.set(SETTING, installed));
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
