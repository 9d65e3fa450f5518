import { renameColumn, rewriteRows, type Migration } from './steps.js';

type Holder = { ticket?: unknown; by?: Holder };

/** Format 1 called a free reply a ticket, which is the kitchen's word. */
export const freeReplies: Migration = {
  name: 'FreeReplies',
  steps: [
    renameColumn('outbox', 'ticket', 'freeReply'),
    rewriteRows<{ id: string; state: string }>('thread', 'id', ({ state }) =>
      state.includes('"ticket":') ? { state: renamedIn(state) } : undefined,
    ),
    rewriteRows<{ seq: number; form: Buffer | null }>('parcel', 'seq', ({ form }) =>
      form?.includes('"ticket":') ? { form: Buffer.from(renamedIn(form.toString())) } : undefined,
    ),
  ],
};

function renamedIn(json: string): string {
  const rename = ({ ticket, by, ...rest }: Holder): object => ({ ...rest, freeReply: ticket, by: by && rename(by) });
  return JSON.stringify(rename(JSON.parse(json) as Holder));
}
