import type { PushKeys } from '../../browser-subscription.js';
import { newId } from '../../ids.js';
import type { Switches } from '../entities/setting.js';
import { Repository } from './repository.js';

export class SettingRepository extends Repository<'setting'> {
  protected readonly name = 'setting';

  async get(id: string): Promise<unknown> {
    return (await this.first({ where: { id } }))?.value;
  }

  /** For a value that no turn reads. */
  set(id: string, value: unknown): Promise<void> {
    return this.upsert([{ id, value }]);
  }

  /** Every replica's next turn sees it. */
  async setSwitch<Name extends keyof Switches>(name: Name, value: Switches[Name]): Promise<void> {
    await this.set('stamp:state', newId());
    await this.set(name, value);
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
