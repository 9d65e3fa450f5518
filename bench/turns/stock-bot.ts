// The yardstick: a Bot Framework bot as its samples are written. It has no gates, judge, memory, lease or outbox.
import { randomUUID } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import {
  CloudAdapter,
  ConfigurationBotFrameworkAuthentication,
  ConversationState,
  TranscriptLoggerMiddleware,
  UserState,
  type Storage,
} from 'botbuilder';
import {
  ChoicePrompt,
  ComponentDialog,
  ConfirmPrompt,
  runDialog,
  WaterfallDialog,
  type DialogState,
} from 'botbuilder-dialogs';
import express from 'express';
import { DataSource, EntitySchema, In } from 'typeorm';

const url = process.env.DATABASE_URL!;
const charset = url.startsWith('mysql:') ? 'utf8mb4' : undefined;
const table = (name: string) =>
  new EntitySchema<{ id: string; json: string }>({
    name,
    columns: { id: { type: 'varchar', primary: true }, json: { type: 'text', charset } },
  });
const [State, Transcript] = [table('state'), table('transcript')];

const source = await new DataSource({
  ...(url.startsWith('mysql:')
    ? { type: 'mysql', url }
    : { type: 'better-sqlite3', database: url.slice('sqlite:'.length), enableWAL: true }),
  entities: [State, Transcript],
  synchronize: true,
}).initialize();
if (!url.startsWith('mysql:')) await source.query('PRAGMA synchronous = FULL');

const states = source.getRepository(State);
const storage: Storage = {
  read: async (keys) =>
    Object.fromEntries((await states.findBy({ id: In(keys) })).map(({ id, json }) => [id, JSON.parse(json)])),
  async write(changes) {
    await states.upsert(
      Object.entries(changes).map(([id, value]) => ({ id, json: JSON.stringify(value) })),
      ['id'],
    );
  },
  async delete(keys) {
    await states.delete(keys);
  },
};
const [conversationState, userState] = [new ConversationState(storage), new UserState(storage)];
const dialogState = conversationState.createProperty<DialogState>('dialog');
const profile = userState.createProperty<{ orders: number }>('profile');

const dialog = new ComponentDialog('order')
  .addDialog(
    new WaterfallDialog('steps', [
      (step) => step.prompt('temperature', 'Hot or iced?', ['hot', 'iced']),
      (step) => step.prompt('confirm', 'Total 130 baht. Shall I place it?'),
      async (step) => {
        (await profile.get(step.context, { orders: 0 })).orders++;
        await step.context.sendActivity('Thank you! Your order is placed.');
        return step.endDialog();
      },
    ]),
  )
  .addDialog(new ChoicePrompt('temperature'))
  .addDialog(new ConfirmPrompt('confirm'));

const adapter = new CloudAdapter(new ConfigurationBotFrameworkAuthentication({})).use(
  new TranscriptLoggerMiddleware({
    async logActivity(activity) {
      await source.getRepository(Transcript).insert({ id: randomUUID(), json: JSON.stringify(activity) });
    },
  }),
);

const server = express()
  .post('/api/messages', express.json(), (req, res) =>
    adapter.process(req, res, async (context) => {
      await profile.get(context, { orders: 0 });
      const isOrdering =
        (await dialogState.get(context))?.dialogStack.length || context.activity.text.includes('latte');
      await (isOrdering ? runDialog(dialog, context, dialogState) : context.sendActivity('How can I help?'));
      await conversationState.saveChanges(context);
      await userState.saveChanges(context);
    }),
  )
  .listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
server.keepAliveTimeout = 65_000;
