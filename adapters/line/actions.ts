import type { messagingApi } from '@line/bot-sdk';
import type { Choice, Shortcut } from '../../memory/messages.js';
import { clipGraphemes } from '../fitting.js';
import { postbackData } from './postback.js';

/** LINE counts labels and what a tap displays in grapheme clusters, unlike message text. */
const LIMITS = { quickReplyLabel: 20, buttonLabel: 40, displayText: 300 };

export const MAX_QUICK_REPLIES = 13;

/** An action whose label is not yet cut to the place where it will stand. */
export type Button = messagingApi.Action & { readonly label: string };

export function postbackButton({ label, value }: Choice, member?: string): Button {
  const data = postbackData(value, member);
  return { type: 'postback', label, data, displayText: clipGraphemes(label, LIMITS.displayText) };
}

export function shortcutButton(shortcut: Shortcut, member?: string): Button {
  const { label } = shortcut;
  switch (shortcut.kind) {
    case 'link':
      return { type: 'uri', label, uri: shortcut.url };
    case 'copy':
      return { type: 'clipboard', label, clipboardText: shortcut.text };
    case 'location':
      return { type: 'location', label };
    case 'photo':
      return { type: 'cameraRoll', label };
    case 'time':
      return { type: 'datetimepicker', label, mode: 'datetime', data: postbackData(shortcut.value, member) };
  }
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
