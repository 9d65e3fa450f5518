import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { DESK_CHANNEL, TELEPHONE_CHANNEL } from '../../memory/messages.js';
import { Store } from '../../memory/store/store.js';
import { TRIAL_CHANNELS } from '../../shop/promptpay.js';
import { backUp } from '../operations/backup.js';
import { trialBackupIn } from './trial-backups.js';

/**
 * Takes what was made while trying the bot out of the books, and keeps it for a week as a backup in the shop's `data` folder.
 * A database that a real channel has reached is left alone. The bot must not be running on it.
 */
export async function putTrialAside(database: string, folder: string): Promise<void> {
  const store = await Store.open(database);
  try {
    const channels = await store.read((db) => db.people.channels());
    const local = [...TRIAL_CHANNELS, DESK_CHANNEL, TELEPHONE_CHANNEL];
    if (channels.length === 0 || channels.some((channel) => !local.includes(channel))) return;
    await mkdir(join(folder, 'data'), { recursive: true });
    await backUp(store, trialBackupIn(folder, Date.now()));
    await store.startAfresh();
  } finally {
    await store.close();
  }
}
