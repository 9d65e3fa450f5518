import type { messagingApi } from '@line/bot-sdk';
import type { Choice } from '../../memory/messages.js';
import { clipGraphemes } from '../fitting.js';

/** LINE counts labels and what a tap displays in grapheme clusters, unlike message text. */
const LIMITS = { quickReplyLabel: 20, buttonLabel: 40, displayText: 300 };

export const MAX_QUICK_REPLIES = 13;

/** An action whose label is not yet cut to the place where it will stand. */
export type Button = messagingApi.Action & { readonly label: string };

export function postbackButton({ label, value }: Choice): Button {
  return { type: 'postback', label, data: value, displayText: clipGraphemes(label, LIMITS.displayText) };
}

export function quickReply(buttons: readonly Button[]): messagingApi.QuickReply {
  const items = buttons.slice(0, MAX_QUICK_REPLIES).map((button) => ({
    type: 'action',
    action: { ...button, label: clipGraphemes(button.label, LIMITS.quickReplyLabel) },
  }));
  return { items };
}

export function flexButton(button: Button, style: 'primary' | 'secondary'): messagingApi.FlexButton {
  const action = { ...button, label: clipGraphemes(button.label, LIMITS.buttonLabel) };
  return { type: 'button', style, height: 'sm', adjustMode: 'shrink-to-fit', action };
}
