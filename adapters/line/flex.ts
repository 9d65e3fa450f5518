import type { messagingApi } from '@line/bot-sdk';
import type { Card, CardRow } from '../../memory/messages.js';
import { cardText, clipUnits, pack, type Slide } from '../fitting.js';
import { flexButton, type Button } from './actions.js';

type Component = messagingApi.FlexComponent;

const MAX_BUBBLE_BYTES = 30_000;
export const MAX_BUBBLES = 12;
/** LINE's 50 KB, less room for the carousel's own JSON. */
const MAX_CAROUSEL_BYTES = 49_000;
/** Only a notification and the chat list show it, so far less than LINE's 1,500 will do. */
const ALT_TEXT_LENGTH = 400;
/** About a phone's screen. */
const ROWS_PER_BUBBLE = 12;
const BUTTONS_PER_BUBBLE = 8;
/** With more buttons than this, none is the obvious one. */
const MAX_BUTTONS_WITH_PRIMARY = 3;
const MUTED = '#6B6B6B';

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** A bubble, or carousels when the card is long. Undefined when some row is too large for any bubble. */
export function flexMessages(
  card: Card,
  buttons: readonly Button[],
  imageUrl?: string,
): messagingApi.FlexMessage[] | undefined {
  const pages = pagesOf(card.rows).map((rows) => rows.flatMap((row) => rowBox(row)));
  const lastPage = [...(pages.pop() ?? []), ...ending(card)];
  const [ownButtons = [], ...moreButtons] = pack(buttons, BUTTONS_PER_BUBBLE);
  const hasPrimary = buttons.length <= MAX_BUTTONS_WITH_PRIMARY;
  const title = text(card.title, { weight: 'bold', size: 'lg' });

  const bubbles = [
    ...pages.map((page) => bubble([...title, ...page], [])),
    bubble([...title, ...lastPage], ownButtons, hasPrimary),
    ...moreButtons.map((run) => bubble(title, run)),
  ];
  if (imageUrl && bubbles[0]) bubbles[0].hero = { type: 'image', url: imageUrl, size: 'full', aspectMode: 'cover' };
  if (bubbles.some((one) => bytesOf(one) > MAX_BUBBLE_BYTES)) return undefined;
  return carousels(bubbles, cardText(card).trim() || buttons.map(({ label }) => label).join(', '));
}

/** One picture of a carousel. */
export function slideBubble(
  { label, detail, amount, picture }: Slide,
  button: Button | undefined,
): messagingApi.FlexBubble {
  const body = [...text(label, { weight: 'bold' }), ...text(amount, {}), ...text(detail, { size: 'sm', color: MUTED })];
  const open = { type: 'uri', label: 'Open', uri: picture.url } as const;
  return {
    ...bubble(body, button ? [button] : [], true),
    size: 'kilo',
    hero: { type: 'image', url: picture.url, size: 'full', aspectRatio: '4:3', aspectMode: 'cover', action: open },
  };
}

/** As few messages as hold the bubbles, side by side. */
export function carousels(bubbles: readonly messagingApi.FlexBubble[], summary: string): messagingApi.FlexMessage[] {
  const altText = clipUnits(summary, ALT_TEXT_LENGTH) || '…';
  return pack(bubbles, MAX_BUBBLES, MAX_CAROUSEL_BYTES, bytesOf).map((run) => ({
    type: 'flex',
    altText,
    contents: run.length === 1 && run[0] ? run[0] : { type: 'carousel', contents: run },
  }));
}

/** A heading stays with the first of its rows. */
function pagesOf(rows: readonly CardRow[]): CardRow[][] {
  const units: CardRow[][] = [];
  for (const row of rows) {
    const last = units.at(-1);
    if (last?.length === 1 && last[0]?.heading) last.push(row);
    else units.push([row]);
  }
  return pack(units, Infinity, ROWS_PER_BUBBLE, ({ length }) => length).map((page) => page.flat());
}

function bubble(body: Component[], buttons: readonly Button[], hasPrimary = false): messagingApi.FlexBubble {
  const footer = buttons.map((button, i) => flexButton(button, hasPrimary && i === 0 ? 'primary' : 'secondary'));
  return {
    type: 'bubble',
    ...(body.length > 0 && { body: column(body, 'md') }),
    ...(footer.length > 0 && { footer: column(footer, 'sm') }),
  };
}

function ending({ total, footnotes = [] }: Card): Component[] {
  const sum: Component[] = total ? [{ type: 'separator' }, ...rowBox(total, 'bold')] : [];
  return [...sum, ...footnotes.flatMap((note) => text(note, { size: 'sm', color: MUTED }))];
}

function rowBox({ label, detail, amount, heading }: CardRow, weight?: 'bold'): Component[] {
  if (heading) return text(label, { weight: 'bold', size: 'sm', color: MUTED, margin: 'lg' });
  const name = [...text(label, { weight }), ...text(detail, { size: 'sm', color: MUTED })];
  const contents = [...(name.length > 0 ? [column(name, 'none')] : []), ...text(amount, { weight, flex: 0 })];
  return contents.length > 0 ? [{ type: 'box', layout: 'horizontal', spacing: 'md', contents }] : [];
}

function column(contents: Component[], spacing: string): messagingApi.FlexBox {
  return { type: 'box', layout: 'vertical', spacing, contents };
}

/** LINE refuses the whole call for one empty text. */
function text(words: string | undefined, style: Omit<messagingApi.FlexText, 'type'>): Component[] {
  return words?.trim() ? [{ type: 'text', text: words, wrap: true, ...style }] : [];
}
