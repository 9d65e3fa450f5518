// Continuum as a plugin, behind the same Express route and CloudAdapter as the stock bot.
import { CloudAdapter, ConfigurationBotFrameworkAuthentication } from 'botbuilder';
import express from 'express';
import { createContinuum } from '../../dist/bot/index.js';

const continuum = await createContinuum({ shop: process.argv[2] });
const adapter = new CloudAdapter(new ConfigurationBotFrameworkAuthentication({})).use(continuum.middleware);
await continuum.start();
process.once('SIGTERM', () => continuum.stop().then(() => process.exit()));

const server = express()
  .post('/api/messages', express.json(), (req, res) => adapter.process(req, res, async () => undefined))
  .listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
server.keepAliveTimeout = 65_000;
