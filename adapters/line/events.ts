import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Content, Inbound } from '../../memory/messages.js';
import { readPostback } from './postback.js';

/** A LINE conversation. */
export const chatSchema = z.object({ type: z.enum(['user', 'group', 'room']), id: z.string().min(1) });
export type Chat = z.infer<typeof chatSchema>;
/** In a group each member has a Thread, whose Route names them. */
export const routeSchema = chatSchema.extend({ member: z.string().optional() });

export interface LineEvent {
  /** LINE's name for the event. */
  readonly type: string;
  /** Another channel holds the chat, so nothing may be sent. */
  readonly standby: boolean;
  readonly chat: Chat;
  readonly envelope: Omit<Inbound, 'content'>;
  /** Absent for an event that says nothing to a shop, or whose type is newer than this code. */
  readonly content?: Content;
  /** What was chosen in a date picker. */
  readonly picked?: string;
  readonly raw: unknown;
}

const id = z.string().min(1).max(100);
/** A detail whose absence or strange shape must not cost the message. */
const detail = <T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> => schema.optional().catch(undefined);

/** A stretch of a message's text, in UTF-16 code units. */
const stretchSchema = z.object({ index: z.int().nonnegative(), length: z.int().nonnegative() });

const mentioneeSchema = stretchSchema.extend({
  userId: detail(z.string()),
  isSelf: detail(z.boolean()),
});

const messageSchema = z.object({
  id: detail(id),
  type: z.string().max(100),
  text: detail(z.string()),
  quotedMessageId: detail(id),
  markAsReadToken: detail(z.string().max(1000)),
  mention: detail(z.object({ mentionees: z.array(mentioneeSchema) })),
  emojis: detail(z.array(stretchSchema)),
  keywords: detail(z.array(z.string())),
  contentProvider: detail(z.object({ type: z.string() })),
  latitude: detail(z.number()),
  longitude: detail(z.number()),
  title: detail(z.string()),
  address: detail(z.string()),
});

const eventSchema = z.object({
  type: z.string(),
  mode: detail(z.string()),
  webhookEventId: detail(id),
  timestamp: detail(z.int().nonnegative()),
  replyToken: detail(z.string().min(1)),
  source: z.object({ type: z.string(), userId: detail(id), groupId: detail(id), roomId: detail(id) }),
  message: detail(messageSchema),
  postback: detail(z.object({ data: z.string(), params: detail(z.object({ datetime: z.string() })) })),
  unsend: detail(z.object({ messageId: id })),
});

type Message = z.infer<typeof messageSchema>;
type Mentionee = z.infer<typeof mentioneeSchema>;

/** Undefined for an event that belongs to no chat. `botId` is the webhook's `destination`. */
export function readEvent(raw: unknown, botId: string | undefined, receivedAt: number): LineEvent | undefined {
  const event = eventSchema.safeParse(raw).data;
  if (!event) return undefined;
  const { source, message, replyToken } = event;
  const chat = chatSchema.safeParse({ type: source.type, id: source.groupId ?? source.roomId ?? source.userId }).data;
  if (!chat) return undefined;

  const group = chat.type !== 'user';
  const mentions = (message?.mention?.mentionees ?? []).filter((m) => m.isSelf || (botId && m.userId === botId));
  const eventId = event.webhookEventId ?? (event.type === 'message' ? message?.id : undefined) ?? randomUUID();
  const offeredTo = event.postback && readPostback(event.postback.data).member;
  // With nobody named, a sender of its own keeps the event off everybody's draft.
  const sender = source.userId ?? offeredTo ?? `anonymous:${eventId}`;
  const envelope = {
    channel: 'line',
    conversation: chat.id,
    eventId,
    messageId: event.unsend?.messageId ?? message?.id,
    sender,
    sentAt: event.timestamp,
    group,
    addressed: !group || !message || mentions.length > 0,
    route: group ? { ...chat, member: sender } : chat,
    freeReply: replyToken ? { token: replyToken, receivedAt, readToken: message?.markAsReadToken } : undefined,
  };
  const standby = event.mode === 'standby';
  const picked = event.postback?.params?.datetime;
  return { type: event.type, standby, chat, envelope, content: contentOf(event, mentions), picked, raw };
}

function contentOf(event: z.infer<typeof eventSchema>, mentions: readonly Mentionee[]): Content | undefined {
  const { type, message, postback, unsend } = event;
  switch (type) {
    case 'message':
      return message && messageContent(message, mentions);
    case 'messageEdited':
      return message?.text === undefined ? undefined : { kind: 'edit', text: typedWords(message, mentions) };
    case 'postback':
      return postback && { kind: 'tap', value: readPostback(postback.data).value };
    case 'unsend':
      return unsend && { kind: 'unsend' };
    case 'follow':
    case 'unfollow':
      return { kind: type };
    default:
      return undefined;
  }
}

function messageContent(message: Message, mentions: readonly Mentionee[]): Content {
  const { type, text, latitude, longitude } = message;
  if (type === 'text' && text !== undefined) {
    return { kind: 'text', text: typedWords(message, mentions), quotes: message.quotedMessageId };
  }
  if (type === 'sticker') return { kind: 'sticker', keywords: [...(text ? [text] : []), ...(message.keywords ?? [])] };
  if (type === 'image' && message.id && message.contentProvider?.type !== 'external') {
    return { kind: 'image', source: message.id };
  }
  if (type === 'location' && latitude !== undefined && longitude !== undefined) {
    const address = [message.title, message.address].filter(Boolean).join(', ') || undefined;
    return { kind: 'location', latitude, longitude, address };
  }
  return { kind: 'attachment', type };
}

/** LINE spells its own emoji as words in brackets, such as "(cake)", which the customer never typed. */
function typedWords({ text = '', emojis = [] }: Message, mentions: readonly Mentionee[]): string {
  return [...mentions, ...emojis]
    .sort((a, b) => b.index - a.index)
    .reduce((rest, { index, length }) => joined(rest.slice(0, index), rest.slice(index + length)), text)
    .trim();
}

/** An emoji may be all that parts two numbers, so a gap stays. */
function joined(before: string, after: string): string {
  return `${before}${/\s$/.test(before) ? '' : ' '}${after.replace(/^ +/, '')}`;
}
