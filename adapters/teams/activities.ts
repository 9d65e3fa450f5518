import type { Activity, Attachment, CardAction } from 'botbuilder';
import type { GateVerdict } from '../../memory/gate-verdict.js';
import { linksOf, type Choice, type Link, type Reply } from '../../memory/messages.js';
import { cardText, clipUnits, pack, slidesOf, splitText } from '../fitting.js';
import {
  adaptiveCard,
  cardElements,
  choiceElements,
  imageElement,
  MAX_TEXT_LENGTH,
  slideCard,
  textElements,
} from './adaptive-card.js';
import { tapData } from './taps.js';

type Outgoing = Partial<Activity>;

/** Teams takes 100 KB of UTF-16, which is 50,000 units. The rest is for the activity around the content. */
const MAX_CONTENT_LENGTH = 40_000;
/** Teams shows no more cards in a carousel. */
const MAX_SLIDES = 10;
const PREVIEW_LENGTH = 200;

const lengthOf = (value: unknown): number => JSON.stringify(value).length;

/** A turn's replies in as few activities as will hold them, since each is an HTTP call. */
export function activitiesFor(replies: readonly Reply[], channelId: string | undefined): Outgoing[] {
  return channelId === 'msteams' ? forTeams(replies) : forOtherChannels(replies, channelId === 'emulator');
}

/** A line that stands for the replies in a notification. */
export function preview(replies: readonly Reply[]): string {
  const words = replies.map(({ text, card }) => text || card?.title).find(Boolean);
  return clipUnits(words ?? '', PREVIEW_LENGTH);
}

export function traceOf(verdict: GateVerdict): Outgoing {
  const label = `${verdict.gate}: ${verdict.verdict}${verdict.reason ? ` (${verdict.reason})` : ''}`;
  return { type: 'trace', name: verdict.gate, label, valueType: 'continuum/gate-verdict', value: verdict };
}

/**
 * One line goes as text, and anything more as a card. Teams runs the lines of a plain text together, shows three
 * suggested actions at most, and gives no message id, by which to know a quote, for text that is sent with a card.
 */
function forTeams(whole: readonly Reply[]): Outgoing[] {
  const parted = whole.map((reply) => ({ reply, ...(reply.card && slidesOf(reply.card, MAX_SLIDES)) }));
  const carousels = parted.flatMap(({ reply, slides = [] }) =>
    pack(slides.map(slideCard), MAX_SLIDES, MAX_CONTENT_LENGTH, lengthOf).map((attachments) => ({
      type: 'message',
      summary: reply.card?.title,
      attachmentLayout: 'carousel',
      attachments,
    })),
  );
  return [...carousels, ...asOneCard(parted.map(({ reply, list }) => ({ ...reply, card: list })))];
}

function asOneCard(replies: readonly Reply[]): Outgoing[] {
  const body = replies.flatMap((reply) => [
    ...(reply.card ? cardElements(reply.card) : []),
    ...(reply.imageUrl ? [imageElement(reply.imageUrl)] : []),
    ...textElements(reply.text),
    ...choiceElements(reply.choices ?? [], linksOf(reply)),
  ]);
  const line = replies.find(({ text }) => text.trim())?.text.trim();
  if (line && body.length === 1) return combine([line], []);
  const summary = preview(replies);
  return pack(body, Infinity, MAX_CONTENT_LENGTH, lengthOf).map((run) => ({
    type: 'message',
    summary,
    attachments: [adaptiveCard(run)],
  }));
}

/** Not every client draws cards, so the text says everything. The Emulator also shows the card that Teams would. */
function forOtherChannels(replies: readonly Reply[], drawCards: boolean): Outgoing[] {
  const runs: Reply[][] = [[]];
  for (const reply of replies) {
    runs.at(-1)?.push(reply);
    // An activity has one set of suggested actions.
    if (reply.choices?.length) runs.push([]);
  }
  return runs.flatMap((run) => {
    const texts = run.map(({ card, text }) => [card && cardText(card), text].filter(Boolean).join('\n\n'));
    const attachments = run.flatMap(({ card, imageUrl }) => [
      ...(card && drawCards ? pack(cardElements(card), Infinity, MAX_CONTENT_LENGTH, lengthOf).map(adaptiveCard) : []),
      ...(imageUrl ? [imageAttachment(imageUrl)] : []),
    ]);
    const activities = combine(texts, attachments);
    const actions = [...(run.at(-1)?.choices ?? []).map(messageBack), ...run.flatMap(linksOf).map(openUrl)];
    if (actions.length === 0) return activities;
    const last = activities.pop() ?? { type: 'message' };
    return [...activities, { ...last, suggestedActions: { to: [], actions } }];
  });
}

function combine(texts: readonly string[], attachments: readonly Attachment[]): Outgoing[] {
  const pieces = [...splitText(texts.filter(Boolean).join('\n\n'), MAX_TEXT_LENGTH), ...attachments];
  return pack(pieces, Infinity, MAX_CONTENT_LENGTH, lengthOf).map((run) => {
    const text = run.filter((piece) => typeof piece === 'string').join('');
    const attached = run.filter((piece) => typeof piece !== 'string');
    return {
      type: 'message',
      ...(text && { text, textFormat: 'plain' }),
      ...(attached.length > 0 && { attachments: attached }),
    };
  });
}

function imageAttachment(contentUrl: string): Attachment {
  return { contentType: /\.jpe?g($|\?)/i.test(contentUrl) ? 'image/jpeg' : 'image/png', contentUrl };
}

function openUrl({ label, url }: Link): CardAction {
  return { type: 'openUrl', title: label, value: url };
}

function messageBack(choice: Choice): CardAction {
  const { label } = choice;
  return { type: 'messageBack', title: label, text: label, displayText: label, value: tapData(choice) };
}
