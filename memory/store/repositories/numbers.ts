import { LessThan } from 'typeorm';
import type { Matter } from '../../matter.js';
import { entities } from '../entities.js';
import { Repository } from './repository.js';

export interface Numbered {
  readonly number: number;
  readonly threadId: string;
  readonly personId?: string;
  /** For a request. */
  readonly matter?: Matter;
}

export class NumberRepository extends Repository<'number'> {
  protected readonly name = 'number';

  /** The order, booking or request that has this number. */
  async find(number: number): Promise<Numbered | undefined> {
    const { manager } = this.runner;
    const [where, select] = [{ number }, { number: true, threadId: true, personId: true }];
    return (
      (await manager.findOne(entities.order, { where, select })) ??
      (await manager.findOne(entities.booking, { where, select })) ??
      (await manager.findOne(entities.request, { where, select: { ...select, matter: true } })) ??
      undefined
    );
  }

  /** The highest that is in use, or 0. */
  async latest(): Promise<number> {
    let latest = 0;
    for (const table of ['order', 'booking', 'request'] as const) {
      const numbered = this.runner.manager.getRepository<Numbered>(entities[table].options.name);
      latest = Math.max(latest, (await numbered.maximum('number')) ?? 0);
    }
    return latest;
  }

  /** Clears the rows that draws leave behind. */
  async compact(): Promise<void> {
    const highest = await this.first({ order: { value: 'DESC' } });
    if (highest?.value) await this.table.delete({ value: LessThan(highest.value) });
  }
}
