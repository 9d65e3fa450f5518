import type { messagingApi } from '@line/bot-sdk';
import type { Activity, Attachment, CardAction, ChannelAccount, HeroCard } from 'botbuilder';
import type { Content } from '../../memory/messages.js';
import { MAX_QUICK_REPLIES, postbackButton, type Button } from './actions.js';
import type { LineEvent } from './events.js';
import { carousels } from './flex.js';
import { cardPart, imageParts, type Batch, type Part } from './messages.js';
import { MAX_POSTBACK_LENGTH } from './postback.js';

const HERO_CARDS = ['application/vnd.microsoft.card.hero', 'application/vnd.microsoft.card.thumbnail'];
const BOT = { id: 'bot', name: '', role: 'bot' };

/** A LINE event as any Bot Framework bot expects it. `channelData` is the event as LINE sent it. */
export function activityOf(event: LineEvent): Partial<Activity> {
  const { eventId, messageId, sender, sentAt, group } = event.envelope;
  const from = { id: sender, name: '', role: 'user' };
  return {
    id: messageId ?? eventId,
    channelId: 'line',
    timestamp: sentAt === undefined ? undefined : new Date(sentAt),
    conversation: { id: event.chat.id, conversationType: event.chat.type, isGroup: group, name: '' },
    from,
    recipient: BOT,
    channelData: event.raw,
    ...(event.content ? fieldsOf(event.content, from) : { type: 'event', name: event.type, value: event.raw }),
  };
}

function fieldsOf(content: Content, from: ChannelAccount): Partial<Activity> {
  const attached = (attachment: Attachment): Partial<Activity> => ({ type: 'message', attachments: [attachment] });
  switch (content.kind) {
    case 'text':
      return { type: 'message', text: content.text, replyToId: content.quotes };
    case 'tap':
      return { type: 'message', text: content.value, value: parsed(content.value) };
    case 'image':
      return attached({ contentType: 'image/*', content: { messageId: content.source } });
    case 'sticker':
    case 'location':
      return attached({ contentType: `application/vnd.line.${content.kind}`, content });
    case 'attachment':
      return attached({ contentType: `application/vnd.line.${content.type}` });
    case 'edit':
      return { type: 'messageUpdate', text: content.text };
    case 'unsend':
      return { type: 'messageDelete' };
    case 'follow':
      return { type: 'conversationUpdate', membersAdded: [from] };
    case 'unfollow':
      return { type: 'conversationUpdate', membersRemoved: [from] };
  }
}

/** A button's value comes back as it was given: LINE carries an object as JSON. */
function parsed(data: string): unknown {
  try {
    return /^[{[]/.test(data) ? JSON.parse(data) : data;
  } catch {
    return data;
  }
}

/** Adds a message to a turn. Throws for what LINE cannot show, so that nothing is dropped without a word. */
export function withActivity(batch: Batch, activity: Partial<Activity>): Batch {
  const { text, attachments = [], attachmentLayout, suggestedActions, channelData } = activity;
  const suggested = suggestedActions?.actions.map(buttonOf) ?? [];
  const attached = attachments.flatMap(attachmentParts);
  const parts = [
    { words: text },
    ...(attachmentLayout === 'carousel' ? sideBySide(attached) : attached),
    ...lineMessagesIn(channelData),
    ...(suggested.length > MAX_QUICK_REPLIES ? [cardPart({ title: '', rows: [] }, suggested)] : []),
  ];
  return { parts: [...batch.parts, ...parts], buttons: suggested.length > 0 ? suggested : batch.buttons };
}

function attachmentParts({ contentType, contentUrl, content, name }: Attachment): Part[] {
  if (HERO_CARDS.includes(contentType)) {
    const { title = '', subtitle, text = '', images, buttons = [] } = content as Partial<HeroCard>;
    return [cardPart({ title, rows: [{ label: text, detail: subtitle }] }, buttons.map(buttonOf), images?.[0]?.url)];
  }
  if (contentType.startsWith('image/')) return imageParts(contentUrl);
  if (contentUrl?.startsWith('https://')) return [{ words: name ? `${name}\n${contentUrl}` : contentUrl }];
  throw new Error(`LINE cannot show ${contentType}. Send a hero card, or a Flex message in channelData.`);
}

function sideBySide(parts: readonly Part[]): readonly Part[] {
  const bubbles = parts.flatMap(({ messages: [first, ...more] = [] }) =>
    first?.type === 'flex' && first.contents.type === 'bubble' && more.length === 0 ? [first.contents] : [],
  );
  if (parts.length === 0 || bubbles.length < parts.length) return parts;
  const words = parts.map((part) => part.words).join('\n\n');
  return [{ words, messages: carousels(bubbles, words) }];
}

/** One of LINE's own message objects, or a list of them, goes out as it is. */
function lineMessagesIn(channelData: unknown): Part[] {
  const given = [channelData].flat() as (messagingApi.Message | null | undefined)[];
  return given.flatMap((message) => (typeof message?.type === 'string' ? [{ messages: [message] }] : []));
}

function buttonOf({ type, title, value, text }: CardAction): Button {
  const given: unknown = value ?? text ?? title;
  const data = typeof given === 'string' ? given : JSON.stringify(given);
  const label = title || data;
  if (type === 'openUrl' || type === 'signin' || type === 'call') return { type: 'uri', label, uri: data };
  if (data.length > MAX_POSTBACK_LENGTH) {
    throw new Error(
      `A button's value has ${data.length} characters, and LINE carries ${MAX_POSTBACK_LENGTH}. Send an id.`,
    );
  }
  return type === 'imBack' ? { type: 'message', label, text: data } : postbackButton({ label, value: data });
}
