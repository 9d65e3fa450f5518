import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Content, Inbound } from '../../memory/messages.js';
import { isOwnButton } from '../../turn/buttons.js';
import type { Inbox } from '../../turn/channel.js';
import type { LineChannel } from './channel.js';
import type { LineEvent } from './events.js';

/** The handler for LINE's webhook, for Express, restify or node:http. It acknowledges only what is stored (P4). */
export function lineWebhook(
  channel: LineChannel,
  inbox: Inbox,
): (req: IncomingMessage, res: ServerResponse) => Promise<void> {
  return (req, res) =>
    channel.receive(req, res, async (events) => {
      // Handed in together, the messages of one call share a commit.
      await Promise.all(events.flatMap(messagesIn).map((message) => inbox.accept(message)));
    });
}

function messagesIn(event: LineEvent): Inbound[] {
  const content = contentForShop(event);
  if (!content) return [];
  const needsNoAnswer = content.kind === 'unsend' || content.kind === 'unfollow';
  return event.standby && !needsNoAnswer ? [] : [{ ...event.envelope, content }];
}

function contentForShop({ type, content, picked = '' }: LineEvent): Content | undefined {
  if (type === 'join') return { kind: 'follow' };
  if (content?.kind !== 'tap') return content;
  // Any other button is on a rich menu that the shop made itself, and its words say what it is for.
  return isOwnButton(content.value)
    ? { kind: 'tap', value: content.value + picked }
    : { kind: 'text', text: content.value };
}
