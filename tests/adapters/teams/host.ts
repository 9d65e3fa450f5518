import type { CloudAdapter, TurnContext } from 'botbuilder';
import express from 'express';
import { listen } from '../../stand-ins/channel.js';

/** An adapter behind Express, as a host would run it. */
export function host(adapter: CloudAdapter, bot: (context: TurnContext) => Promise<unknown>) {
  const logic = async (context: TurnContext) => void (await bot(context));
  return listen(express().use(express.json(), (req, res) => adapter.process(req, res, logic)));
}
