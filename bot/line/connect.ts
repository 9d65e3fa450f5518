import type { IncomingMessage, ServerResponse } from 'node:http';
import type { LineSettings } from '../../adapters/line/settings.js';
import type { Channel } from '../../turn/channel.js';
import type { Clock } from '../../turn/context.js';
import type { Engine } from '../engine.js';
import type { Settings } from '../settings.js';
import type { OfficialAccount } from './official-account.js';

interface Line {
  readonly channel: Channel;
  webhook(engine: Engine): (req: IncomingMessage, res: ServerResponse) => Promise<void>;
  accountFor(engine: Engine): OfficialAccount;
}

/** Nothing while LINE is not set up, and its SDK is then not loaded. */
export async function lineOf(settings: Settings, now: Clock): Promise<Line | undefined> {
  const {
    LINE_CHANNEL_SECRET: channelSecret,
    LINE_CHANNEL_ACCESS_TOKEN: channelAccessToken,
    LINE_API_BASE_URL: apiBaseUrl,
  } = settings;
  if (!channelSecret || !channelAccessToken) return undefined;
  const line: LineSettings = { channelSecret, channelAccessToken, apiBaseUrl, now };
  const [{ LineChannel }, { lineWebhook }, { LineAccount }, { OfficialAccount }] = await Promise.all([
    import('../../adapters/line/channel.js'),
    import('../../adapters/line/webhook.js'),
    import('../../adapters/line/account.js'),
    import('./official-account.js'),
  ]);
  const channel = new LineChannel(line);
  return {
    channel,
    webhook: ({ inbox }) => lineWebhook(channel, inbox),
    accountFor: (engine) => new OfficialAccount(engine, new LineAccount(line)),
  };
}
