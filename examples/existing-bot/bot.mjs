// A bot with a dialog and a database of its own, which gains Continuum in the lines marked "new".
import { fileURLToPath } from 'node:url';
import { CloudAdapter, ConfigurationBotFrameworkAuthentication, ConversationState, MemoryStorage } from 'botbuilder';
import { createContinuum } from 'botbuilder-continuum'; // new
import { DialogSet, DialogTurnStatus, TextPrompt, WaterfallDialog } from 'botbuilder-dialogs';
import express from 'express';
import { DataSource, EntitySchema } from 'typeorm';
import { loyalty, till } from './tools.mjs'; // new

const Feedback = new EntitySchema({
  name: 'feedback',
  columns: { id: { type: Number, primary: true, generated: true }, text: { type: String } },
});
const Stamp = new EntitySchema({
  name: 'stamp',
  columns: { orderNumber: { type: Number, primary: true }, customer: { type: String } },
});
const dataSource = await new DataSource({
  type: 'better-sqlite3',
  database: process.env.HOST_DATABASE ?? 'data/existing-bot.db',
  entities: [Feedback, Stamp],
  synchronize: true,
}).initialize();

const conversationState = new ConversationState(new MemoryStorage());
const dialogs = new DialogSet(conversationState.createProperty('dialogs')).add(new TextPrompt('text')).add(
  new WaterfallDialog('feedback', [
    (step) => step.prompt('text', 'What should we do better?'),
    async (step) => {
      await dataSource.getRepository(Feedback).insert({ text: step.result });
      await step.context.sendActivity('Thank you for your feedback.');
      return step.endDialog();
    },
  ]),
);

const wantsFeedback = (context) => context.activity.text?.trim().toLowerCase() === 'feedback';

async function onTurn(context) {
  if (context.activity.type === 'conversationUpdate')
    await context.sendActivity('Welcome! Order here, or write "feedback".');
  if (context.activity.type !== 'message') return;
  const dialog = await dialogs.createContext(context);
  if ((await dialog.continueDialog()).status === DialogTurnStatus.empty) await dialog.beginDialog('feedback');
  await conversationState.saveChanges(context);
}

const adapter = new CloudAdapter(new ConfigurationBotFrameworkAuthentication(process.env));
const app = express();

// new, down to `start`
const continuum = await createContinuum({
  shop: fileURLToPath(new URL('shop', import.meta.url)),
  dataSource,
  adapter,
  claims: async (context) => !wantsFeedback(context) && !(await dialogs.createContext(context)).activeDialog,
  tools: [loyalty(dataSource.getRepository(Stamp)), till(dataSource.getRepository(Stamp))],
});
adapter.use(continuum.middleware);
app.post('/line/webhook', continuum.lineWebhook);
app.use(continuum.routes);
await continuum.start();

app.post('/api/messages', express.json(), (req, res) => adapter.process(req, res, onTurn));
// With no MicrosoftAppId the SDK's adapter believes anybody, so this listens to its own machine alone.
const server = app.listen(process.env.PORT ?? 3978, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);

process.once('SIGTERM', () => continuum.stop().then(() => process.exit())); // new
