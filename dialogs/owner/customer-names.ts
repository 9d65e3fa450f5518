import { bulkhead } from 'cockatiel';
import type { ResolverContext } from '../../turn/context.js';
import { storableName } from '../alerts.js';

const AT_A_TIME = 100;
const AT_ONCE = 10;
/** The owner is waiting, so whoever has not been asked about by then is left for next time. */
const PATIENCE_MS = 2500;

/**
 * LINE's messages carry no name, and a customer who never needed the shop's attention has not had theirs looked up.
 * Gives the names of the latest such customers, by id, for the caller to store.
 */
export async function lookUpMissingNames({ store, channels }: ResolverContext): Promise<Map<string, string>> {
  const unnamed = await store.read((db) => db.people.unnamed(AT_A_TIME));
  const fewAtOnce = bulkhead(AT_ONCE, AT_A_TIME);
  const patience = AbortSignal.timeout(PATIENCE_MS);
  const found: [id: string, name: string][] = [];
  await Promise.all(
    unnamed.map(({ id, channel, userId, route }) =>
      fewAtOnce.execute(async () => {
        if (!patience.aborted) found.push([id, storableName(await channels.nameOf(channel, userId, route))]);
      }),
    ),
  );
  // If none came, the channel may be down, and they are asked for again next time.
  return new Map(found.some(([, name]) => name !== '') ? found : []);
}
