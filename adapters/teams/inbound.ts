import { createHash, randomUUID } from 'node:crypto';
import type { Activity, Attachment, Mention } from 'botbuilder';
import type { Content, Inbound, Route } from '../../memory/messages.js';
import { accessTo, imageUrlOf } from './images.js';
import { isGroup, routeOf } from './route.js';
import { tappedValue } from './taps.js';

/** What a user said in the activity: its text, then each attachment. Empty when it is the host's business. */
export function messagesIn(activity: Activity): Inbound[] {
  const { channelId, conversation, from } = activity;
  if (![channelId, conversation?.id, from?.id].every(isWords) || from.role === 'bot') return [];

  const route = routeOf(activity);
  const mentions = listOf<Mention>(activity.entities).filter(
    ({ type, mentioned }) => type === 'mention' && mentioned?.id === activity.recipient?.id,
  );
  const group = isGroup(activity);
  const messageId = activity.id ? String(activity.id) : undefined;
  const sentAt = new Date(activity.timestamp ?? NaN).getTime() || undefined;

  return contentsOf(activity, mentions, route).map((content, index) => ({
    channel: channelId,
    conversation: conversation.id,
    eventId: messageId ? messageId + eventSuffix(content, index, sentAt) : randomUUID(),
    messageId,
    sender: from.id,
    senderName: isWords(from.name) ? from.name : undefined,
    sentAt,
    group,
    addressed: !group || mentions.length > 0 || ['tap', 'unsend', 'follow'].includes(content.kind),
    content,
    route,
  }));
}

/** Edits and deletes carry the original message's id, so by the id alone they would pass for duplicates. */
function eventSuffix(content: Content, index: number, sentAt: number | undefined): string {
  if (content.kind !== 'edit' && content.kind !== 'unsend') return index === 0 ? '' : `#${index}`;
  const change = JSON.stringify([content, sentAt]);
  return `#${createHash('sha256').update(change).digest('hex').slice(0, 16)}`;
}

function contentsOf(activity: Activity, mentions: readonly Mention[], route: Route): Content[] {
  const value = tappedValue(activity);
  if (value !== undefined) return [{ kind: 'tap', value }];

  const text = isWords(activity.text) ? without(mentions, activity.text) : '';
  switch (activity.type) {
    case 'messageUpdate':
      return text ? [{ kind: 'edit', text }] : [];
    case 'messageDelete':
      return [{ kind: 'unsend' }];
    case 'installationUpdate':
      return activity.action === 'add' ? [{ kind: 'follow' }] : [];
    case 'message': {
      if (isCardAction(activity)) return [];
      const attached = listOf<Attachment>(activity.attachments).flatMap((one) => attachmentContent(one, route));
      const quotes = quotedId(activity);
      return text || attached.length === 0
        ? [{ kind: 'text', text, ...(quotes && { quotes }) }, ...attached]
        : attached;
    }
    default:
      return [];
  }
}

function quotedId({ entities }: Activity): string | undefined {
  const quotes = listOf<{ type?: unknown; quotedReply?: { messageId?: unknown } }>(entities);
  return quotes.map(({ type, quotedReply }) => type === 'quotedReply' && quotedReply?.messageId).find(isWords);
}

function isCardAction({ value }: Activity): boolean {
  return value !== undefined && value !== null;
}

function attachmentContent(attachment: Attachment, route: Route): Content[] {
  const { contentType } = attachment;
  // Teams repeats a message's text as HTML.
  if (!isWords(contentType) || contentType.startsWith('text/html')) return [];
  const url = imageUrlOf(attachment);
  if (url && accessTo({ url, route })) return [{ kind: 'image', source: JSON.stringify({ url, route }) }];
  return [{ kind: 'attachment', type: contentType }];
}

/** Other people's mentions keep the name and lose the markup. A quote leaves a placeholder, which goes too. */
function without(mentions: readonly Mention[], text: string): string {
  return mentions
    .reduce((rest, mention) => (isWords(mention.text) ? rest.replaceAll(mention.text, '') : rest), text)
    .replace(/<\/?at>|<quoted messageId="[^"<]*"\s?\/>/g, '')
    .replaceAll('&nbsp;', ' ')
    .trim();
}

// The SDK checks nothing but an activity's type, whatever its typings say.
function isWords(value: unknown): value is string {
  return typeof value === 'string' && value !== '';
}

function listOf<T>(value: unknown): T[] {
  return Array.isArray(value) ? value.filter(Boolean) : [];
}
