import type { DeskPeople } from '../../adapters/web/people-contract.js';
import { nameOf } from '../../dialogs/alerts.js';
import { lookUpMissingNames } from '../../dialogs/owner/customer-names.js';
import { Voice } from '../../dialogs/wording/voice.js';
import { TELEPHONE_CHANNEL } from '../../memory/messages.js';
import type { Engine } from '../engine.js';

export function createPeople({ store, context }: Engine): DeskPeople {
  return {
    async customers({ language }, partOfName, count) {
      const names = await lookUpMissingNames(context);
      if (names.size > 0) await store.write((db) => db.people.setNames(names));
      const voice = new Voice(context.shop(), language, context.clock());
      return store.read(async (db) => {
        const found = await db.people.latestCustomers(count + 1, partOfName.toLowerCase());
        const people = found.slice(0, count);
        const threads = await db.threads.mainOf(people.map(({ id }) => id));
        const customers = people.map((person) => ({
          id: person.id,
          threadId: person.channel === TELEPHONE_CHANNEL ? undefined : threads.get(person.id)?.id,
          name: nameOf(voice, person),
          wroteAt: person.activeAt,
          isBlocked: person.blocked,
        }));
        return { customers, hasMore: found.length > count };
      });
    },

    async team(viewer) {
      return [...(await store.shopState()).pairings.values()].map(({ personId: id, name, role, channel }) => ({
        id,
        name,
        role,
        channel,
        isViewer: id === viewer.personId,
      }));
    },
  };
}
