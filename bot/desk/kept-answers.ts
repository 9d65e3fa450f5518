import type { DeskKeptAnswers } from '../../adapters/web/kept-answers-contract.js';
import { idForAnswerTo, namesCustomer } from '../../dialogs/owner/kept-answers.js';
import type { FaqRow } from '../../memory/store/rows.js';
import type { Engine } from '../engine.js';

export function createKeptAnswers({ store, context }: Engine): DeskKeptAnswers {
  const kept = async (): Promise<readonly FaqRow[]> => (await store.shopState()).teachings.faqs;
  return {
    async all() {
      const newestFirst = (await kept()).toSorted((a, b) => b.id.localeCompare(a.id, 'en', { numeric: true }));
      return newestFirst.map(({ id, question, answer }) => ({ id, question, answer }));
    },

    async keep({ id, askedIn, question, answer }) {
      const newId = idForAnswerTo(question, await kept(), context.clock());
      return store.write(async (db) => {
        if (id !== undefined) return (await db.keptAnswers.reword(id, { question, answer })) ? 'kept' : 'gone';
        if (newId === undefined) return 'full';
        const asked = askedIn === undefined ? undefined : await db.observations.newestOf([askedIn]);
        if (askedIn !== undefined && !asked) return 'gone';
        const { personId, messageId } = asked ?? {};
        const person = await db.people.byId(personId ?? '');
        if (person && namesCustomer(answer, person)) return 'names_customer';
        await db.keptAnswers.put({ id: newId, question, answer, personId, messageId });
        return 'kept';
      });
    },

    remove: (id) => store.write((db) => db.keptAnswers.remove(id)),
  };
}
