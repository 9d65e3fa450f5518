import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Inbound } from '../../memory/messages.js';
import type { Inbox } from '../../turn/channel.js';
import type { LineEvent } from './events.js';
import { receive, requireSecret } from './receive.js';
import type { LineSettings } from './settings.js';

/** The handler for LINE's webhook, for Express, restify or node:http. It acknowledges only what is stored (P4). */
export function lineWebhook(
  settings: LineSettings,
  inbox: Inbox,
): (req: IncomingMessage, res: ServerResponse) => Promise<void> {
  requireSecret(settings);
  return (req, res) =>
    receive(settings, req, res, async (events) => {
      // Handed in together, the messages of one call share a commit.
      await Promise.all(events.flatMap(messagesIn).map((message) => inbox.accept(message)));
    });
}

function messagesIn({ envelope, content, standby }: LineEvent): Inbound[] {
  if (!content) return [];
  const needsNoAnswer = content.kind === 'unsend' || content.kind === 'unfollow';
  return standby && !needsNoAnswer ? [] : [{ ...envelope, content }];
}
