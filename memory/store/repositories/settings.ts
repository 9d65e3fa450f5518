import type { PushKeys } from '../../browser-subscription.js';
import { newId } from '../../ids.js';
import type { Stamp, Switches } from '../entities/setting.js';
import { Repository } from './repository.js';

type Removal = 'erasure' | 'unsend';

export class SettingRepository extends Repository<'setting'> {
  protected readonly name = 'setting';

  async get(id: string): Promise<unknown> {
    return (await this.first({ where: { id } }))?.value;
  }

  /** For a value that no turn reads. */
  set(id: string, value: unknown): Promise<void> {
    return this.upsert([{ id, value }]);
  }

  /** Tells every replica to read that part of the shop's state again. */
  restamp(stamp: Stamp): Promise<void> {
    return this.set(stamp, newId());
  }

  /** Holds the setting until the commit, which puts replicas in single file. `unset` is its value if it is new. */
  async lock<Value>(id: string, unset: Value): Promise<Value> {
    await this.upsert([{ id, value: unset }], ['id']);
    return (await this.get(id)) as Value;
  }

  /** Every replica's next turn sees it. */
  async setSwitch<Name extends keyof Switches>(name: Name, value: Switches[Name]): Promise<void> {
    await this.restamp('stamp:state');
    await this.set(name, value);
  }

  /** False if the tuning in force is no longer the one that was made at `replaces`. */
  async replaceTuning(replaces: number | undefined, tuning: Switches['tuning']): Promise<boolean> {
    await this.restamp('stamp:state');
    if (((await this.get('tuning')) as Switches['tuning'])?.at !== replaces) return false;
    await this.set('tuning', tuning);
    return true;
  }

  /** For copies that are kept outside the database, which must go when this changes (P11). */
  noteRemoval(kind: Removal): Promise<void> {
    return this.set(`last:${kind}`, newId());
  }

  /** An id that changes with each one. Undefined before the first. */
  async lastRemoval(kind: Removal): Promise<string | undefined> {
    return (await this.get(`last:${kind}`)) as string | undefined;
  }

  async pushKeys(): Promise<PushKeys | undefined> {
    return (await this.get('pushKeys')) as PushKeys | undefined;
  }

  /** Gives the keys that are kept, which are these unless there were some already. */
  async keepFirstPushKeys(keys: PushKeys): Promise<PushKeys> {
    await this.upsert([{ id: 'pushKeys', value: keys }], ['id']);
    return (await this.pushKeys()) ?? keys;
  }
}
