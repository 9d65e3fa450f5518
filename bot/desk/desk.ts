import type { DeskCommand, Viewer } from '../../adapters/web/desk-contract.js';
import type { Desk } from '../../adapters/web/desk-services.js';
import type { ShopEditor } from '../../adapters/web/editor-contract.js';
import { DESK_CHANNEL, type Inbound, type Reply } from '../../memory/messages.js';
import { markAtDesk } from '../../memory/store/presence.js';
import { mintToken } from '../../memory/store/tokens.js';
import type { Channel } from '../../turn/channel.js';
import type { Engine } from '../engine.js';
import { createBooks } from './books.js';
import { createKeptAnswers } from './kept-answers.js';
import { memoryResultsOf } from './memory-results.js';
import { createPeople } from './people.js';
import type { RecentAnswers } from './recent-answers.js';
import { stockOf } from './stock.js';
import { viewOf } from './view.js';

/** Whoever has the try-it page open, which only this machine can. */
export const LOCAL_OWNER = sender('try-it', 'Try-it page');

function sender(id: string, senderName?: string): Omit<Inbound, 'content' | 'eventId'> {
  return { channel: DESK_CHANNEL, conversation: id, sender: id, senderName, group: false, addressed: true, route: {} };
}

/** The desk's commands are messages like any other, so they pass the same gates and leave the same provenance. */
export function createDesk(
  engine: Engine,
  paidChannel: Channel | undefined,
  editor: ShopEditor,
  answers: RecentAnswers,
): Desk {
  const { store, context } = engine;
  let quotaLeft: number | undefined;

  async function viewerOf(session: string): Promise<Viewer | undefined> {
    const personId = (await store.read((db) => db.tokens.valid(session, ['session'], context.clock())))?.personId;
    return personId === undefined ? undefined : viewerWithId(personId);
  }

  async function viewerWithId(personId: string): Promise<Viewer | undefined> {
    const pairing = (await store.shopState()).pairings.get(personId);
    return pairing && { personId, role: pairing.role, language: pairing.language };
  }

  async function run({ personId }: Viewer, { id, text, isTap }: DeskCommand): Promise<readonly Reply[]> {
    let replies: readonly Reply[] = [];
    const message: Inbound = {
      ...sender(personId),
      eventId: id,
      content: isTap || text.startsWith('#') ? { kind: 'tap', value: text } : { kind: 'text', text },
    };
    await engine.inbox.converse(message, async (answer) => void (replies = answer.replies), personId);
    return replies;
  }

  return {
    books: createBooks(context),
    people: createPeople(engine),
    keptAnswers: createKeptAnswers(engine),
    editor,
    viewerOf,
    viewerWithId,

    async signIn(token) {
      const now = context.clock();
      // A stranger's guess costs a read, not a write.
      const link = await store.read((db) => db.tokens.valid(token, ['link'], now));
      if (!link) return undefined;
      const { secret, row } = mintToken('session', now, link.personId);
      return store.write(async (db) => {
        if (!(await db.tokens.revoke(token))) return undefined;
        await db.tokens.add(row);
        return secret;
      });
    },

    async signOut(session) {
      await store.write((db) => db.tokens.revoke(session));
    },

    async view({ personId }, shown = {}) {
      const state = await store.shopState();
      const viewer = state.pairings.get(personId);
      if (!viewer) throw new Error('This person is no longer paired.');
      const outlook = await engine.outlook();
      // The desk does not wait for the platform: it shows the last figure that came.
      void paidChannel?.quotaLeft?.().then(
        (left) => (quotaLeft = left),
        () => undefined,
      );
      await store.write((db) => markAtDesk(db, personId, outlook.now));
      return store.read((db) => viewOf(db, { shop: context.shop(), state, viewer, outlook, quotaLeft, shown }));
    },

    command: (viewer, command) => answers.once(`${viewer.personId} ${command.id}`, () => run(viewer, command)),

    stock: (viewer, words, count) => stockOf(engine, viewer, words, count),

    memoryResults: () => memoryResultsOf(engine),

    async image(id) {
      const photo = await store.read((db) => db.photos.byId(id));
      return photo && { bytes: photo.jpeg, type: 'image/jpeg' };
    },
  };
}
