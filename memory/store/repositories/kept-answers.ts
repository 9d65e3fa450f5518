import type { FaqRow } from '../entities/faq.js';
import { Repository } from './repository.js';
import { SettingRepository } from './settings.js';

/** They are read with the shop's state, which each change here renews on every replica. */
export class KeptAnswerRepository extends Repository<'faq'> {
  protected readonly name = 'faq';

  async put(row: FaqRow): Promise<void> {
    await this.restamp();
    await this.upsert([row]);
  }

  /** False if it is gone. */
  async reword(id: string, words: Pick<FaqRow, 'question' | 'answer'>): Promise<boolean> {
    await this.restamp();
    return (await this.update({ id }, words)) > 0;
  }

  async remove(id: string): Promise<void> {
    await this.restamp();
    await this.table.delete({ id });
  }

  private restamp(): Promise<void> {
    return new SettingRepository(this.runner).restamp('stamp:teachings');
  }
}
