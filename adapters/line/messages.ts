import type { messagingApi } from '@line/bot-sdk';
import { linksOf, type Card, type Reply } from '../../memory/messages.js';
import { cardText, pack, slidesOf, splitText } from '../fitting.js';
import { MAX_QUICK_REPLIES, postbackButton, quickReply, shortcutButton, type Button } from './actions.js';
import { carousels, flexMessages, MAX_BUBBLES, slideBubble } from './flex.js';

type Message = messagingApi.Message;

const MESSAGES_PER_CALL = 5;
/** In UTF-16 units. */
const MAX_TEXT_LENGTH = 5000;
const MAX_URL_LENGTH = 2000;

/** Something to show, and the words that can stand in for it when one call has no room. */
export interface Part {
  readonly words?: string;
  readonly messages?: readonly Message[];
}

/** All that a turn sends, before it is fitted into calls. The buttons become quick replies. */
export interface Batch {
  readonly parts: readonly Part[];
  readonly buttons: readonly Button[];
}

/** `member`: in a group, whom the replies are for. */
export function batchOf(replies: readonly Reply[], member?: string): Batch {
  const asking = replies.findLast(({ choices }) => choices?.length);
  const buttonsOf = ({ choices = [] }: Reply): Button[] => choices.map((choice) => postbackButton(choice, member));
  const parts = replies.flatMap((reply): Part[] => {
    const { card, imageUrl, text } = reply;
    const links = linksOf(reply).map((link) => shortcutButton(link));
    const buttons = [...buttonsOf(reply), ...links];
    const image = imageParts(imageUrl);
    // Quick replies show on phones alone, so a card repeats them.
    if (card) return [...cardParts(card, buttons, member), ...image, { words: text }];
    const quickRepliesSuffice =
      reply === asking && links.length === 0 && buttons.length <= MAX_QUICK_REPLIES && text.trim();
    if (buttons.length === 0 || quickRepliesSuffice) return [...image, { words: text }];
    return [...image, cardPart({ title: '', rows: [{ label: text }] }, buttons)];
  });
  const choices = asking ? buttonsOf(asking) : [];
  const shortcuts = replies
    .flatMap(({ shortcuts = [] }) => shortcuts.filter(({ kind }) => kind !== 'link'))
    .slice(0, Math.max(0, MAX_QUICK_REPLIES - choices.length))
    .map((shortcut) => shortcutButton(shortcut, member));
  return { parts, buttons: [...shortcuts, ...choices] };
}

function cardParts(card: Card, buttons: readonly Button[], member: string | undefined): Part[] {
  const { slides, list } = slidesOf(card, MAX_BUBBLES);
  if (slides.length === 0 || !slides.every(({ picture }) => isSendable(picture.url))) return [cardPart(card, buttons)];
  const bubbles = slides.map((slide) =>
    slideBubble(slide, slide.picture.choice && postbackButton(slide.picture.choice, member)),
  );
  const words = cardText({ ...card, rows: slides, footnotes: [] });
  return [{ words, messages: carousels(bubbles, words) }, ...(list ? [cardPart(list, buttons)] : [])];
}

export function cardPart(card: Card, buttons: readonly Button[], imageUrl?: string): Part {
  return { words: cardText(card), messages: flexMessages(card, buttons, isSendable(imageUrl) ? imageUrl : undefined) };
}

export function imageParts(url: string | undefined): Part[] {
  if (!isSendable(url)) return [];
  return [{ words: url, messages: [{ type: 'image', originalContentUrl: url, previewImageUrl: url }] }];
}

/** LINE fetches images itself, and only over https. */
function isSendable(url: string | undefined): url is string {
  return url !== undefined && url.startsWith('https://') && url.length <= MAX_URL_LENGTH;
}

/**
 * The turn as calls to LINE. Texts are merged and, from the oldest on, cards and images give way to their words until
 * one call holds it all. Only what cannot be said in five messages takes more calls.
 */
export function callsFor({ parts, buttons }: Batch): Message[][] {
  const fitted = [...parts];
  let messages = messagesOf(fitted);
  for (const [index, { words, messages: drawn }] of parts.entries()) {
    if (messages.length <= MESSAGES_PER_CALL) break;
    if (!drawn || !words) continue;
    fitted[index] = { words };
    messages = messagesOf(fitted);
  }
  const last = messages.at(-1);
  // Any newer message hides quick replies, so they go on the last.
  if (last && buttons.length > 0) messages = messages.with(-1, { ...last, quickReply: quickReply(buttons) });
  return pack(messages, MESSAGES_PER_CALL);
}

/** The same turn with nothing in it but text and quick replies. */
export function inWords({ parts, buttons }: Batch): Batch {
  return { parts: parts.map(({ words }) => ({ words })), buttons };
}

function messagesOf(parts: readonly Part[]): Message[] {
  const runs: (string[] | { drawn: readonly Message[] })[] = [];
  for (const { words, messages } of parts) {
    const run = runs.at(-1);
    if (messages) runs.push({ drawn: messages });
    else if (!words?.trim()) continue;
    else if (Array.isArray(run)) run.push(words);
    else runs.push([words]);
  }
  return runs.flatMap((run) => (Array.isArray(run) ? textMessages(run.join('\n\n')) : run.drawn));
}

/** `text`, not `textV2`, in which a customer's braces would be placeholders. */
function textMessages(words: string): Message[] {
  return splitText(words, MAX_TEXT_LENGTH).map((text) => ({ type: 'text', text: text.toWellFormed() }));
}
