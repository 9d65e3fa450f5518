/** What arrives from a Channel and what leaves for one, in no channel's own terms. */

import type { Language } from '../judge/vocabulary.js';

export type Content =
  /** `quotes`: the channel's id of the message that this one quotes. */
  | { readonly kind: 'text'; readonly text: string; readonly quotes?: string }
  /** A tapped Choice's value. */
  | { readonly kind: 'tap'; readonly value: string }
  | { readonly kind: 'sticker'; readonly keywords: readonly string[] }
  /** `source`: whatever the Channel needs to fetch the bytes. */
  | { readonly kind: 'image'; readonly source: string }
  | { readonly kind: 'location'; readonly latitude: number; readonly longitude: number; readonly address?: string }
  /** Voice, video, a file: something only a person can deal with. */
  | { readonly kind: 'attachment'; readonly type: string }
  /** New text for the message whose id is `messageId`. */
  | { readonly kind: 'edit'; readonly text: string }
  /** The message whose id is `messageId` was taken back. */
  | { readonly kind: 'unsend' }
  | { readonly kind: 'follow' }
  | { readonly kind: 'unfollow' };

export function mapLink({ latitude, longitude }: Content & { readonly kind: 'location' }): string {
  return `https://maps.google.com/?q=${latitude},${longitude}`;
}

/** The pin in an address, as `mapLink` wrote it. */
export function mapLinkIn(address: string): string | undefined {
  return /https:\/\/maps\.google\.com\/\?q=[-\d.]+,[-\d.]+/.exec(address)?.[0];
}

/** JSON that only its Channel understands. */
export type Route = Readonly<Record<string, unknown>>;

/** Where to send something. */
export interface Address {
  readonly threadId: string;
  readonly personId: string;
  readonly channel: string;
  readonly route: Route;
}

/** A right to answer once without paying, such as LINE's reply token. */
export interface FreeReply {
  readonly token: string;
  readonly receivedAt: number;
  /** With it the channel marks the message that is answered as read. */
  readonly readToken?: string;
}

export interface Inbound {
  /** `line`, or a Bot Framework channel id such as `msteams`. */
  readonly channel: string;
  readonly conversation: string;
  /** The same when the channel delivers the event again; an edit or unsend has one of its own. */
  readonly eventId: string;
  readonly messageId?: string;
  /** The channel's user id. */
  readonly sender: string;
  readonly senderName?: string;
  /** The channel's own timestamp, in epoch milliseconds. */
  readonly sentAt?: number;
  readonly group: boolean;
  /** False for group talk that does not mention the bot. */
  readonly addressed: boolean;
  readonly content: Content;
  /** How to reach this conversation later. The same for every message of one sender in it. */
  readonly route: Route;
  readonly freeReply?: FreeReply;
}

export interface Choice {
  readonly label: string;
  /** Comes back as a tap. At most 300 characters. */
  readonly value: string;
}

/** A choice that opens a page. */
export interface Link {
  readonly kind: 'link';
  readonly label: string;
  readonly url: string;
}

/** Something for the reader's device to do. Every channel shows a link, and the others only where it can. */
export type Shortcut =
  | Link
  | { readonly kind: 'copy'; readonly label: string; readonly text: string }
  | { readonly kind: 'location' | 'photo'; readonly label: string }
  /** Comes back as a tap: `value`, and then the moment picked, as `2027-01-04T14:30`. */
  | { readonly kind: 'time'; readonly label: string; readonly value: string };

/** With one more beside them, such as Cancel, these fill LINE's row of quick replies. */
export const MAX_CHOICES = 12;

export interface CardRow {
  readonly label: string;
  readonly detail?: string;
  readonly amount?: string;
  /** It names the rows that follow. */
  readonly heading?: true;
  /** A channel that can shows the row as a slide of a carousel, with this picture and button. */
  readonly picture?: { readonly url: string; readonly choice?: Choice };
}

export interface Card {
  readonly title: string;
  readonly rows: readonly CardRow[];
  readonly total?: CardRow;
  readonly footnotes?: readonly string[];
  readonly link?: Link;
}

/** Shown in this order: card, image, text, choices. All text is plain, and may be a customer's. */
export interface Reply {
  readonly text: string;
  readonly card?: Card;
  readonly imageUrl?: string;
  readonly choices?: readonly Choice[];
  readonly shortcuts?: readonly Shortcut[];
  /** A quote of it would tell the bot something, which is worth the write that remembers its ids. */
  readonly quotable?: true;
  /** Its reader's next plain words complete a command, so the desk gives it a box to type them in. */
  readonly awaitsWords?: true;
  /** It shows what is remembered of its reader, so the desk never does. */
  readonly confidential?: true;
  /** It could not be delivered in its own turn, and rides with a later reply. */
  readonly delayed?: true;
  /** On a notice, whose reader is not known ahead: the same in the other languages. */
  readonly translations?: Readonly<Partial<Record<Language, Reply>>>;
}

export function linksOf({ card, shortcuts = [] }: Reply): Link[] {
  return [...(card?.link ? [card.link] : []), ...shortcuts.filter((shortcut) => shortcut.kind === 'link')];
}

export function asReply(said: string | Reply): Reply {
  return typeof said === 'string' ? { text: said } : said;
}

/** A longer message is refused, and only this much of it is ever read. */
export const MAX_TEXT_LENGTH = 2000;

/** The channel of commands given at the desk. It has no way to send: the desk reads the notices instead. */
export const DESK_CHANNEL = 'desk';

/** The channel of customers whose order the shop entered for them. They have no chat, so nothing is said to them. */
export const TELEPHONE_CHANNEL = 'telephone';
