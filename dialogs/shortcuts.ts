import type { Asked } from '../judge/understanding.js';
import { mapLinkIn, type Link, type Shortcut } from '../memory/messages.js';
import { sellsByPost } from '../shop/handover.js';
import { timePicker } from '../turn/buttons.js';
import { SHORTCUT_WORDS } from './wording/shortcuts.js';
import type { Voice } from './wording/voice.js';

/** What saves typing the answer to a question. */
export function shortcutsFor({ language, shop }: Voice, asked: Asked | undefined): Shortcut[] {
  const { pickTime, sendLocation } = SHORTCUT_WORDS[language];
  if ((asked?.about === 'address' && !sellsByPost(shop)) || asked?.about === 'pin')
    return [{ kind: 'location', label: sendLocation }];
  if (asked?.about === 'time') return [timePicker(pickTime, 'order_time')];
  return asked?.about === 'booking' && asked.wants === 'time' ? [timePicker(pickTime, 'booking_time')] : [];
}

export function transferShortcuts({ language }: Voice, promptPayId: string): Shortcut[] {
  const { copyPromptPay, sendSlip } = SHORTCUT_WORDS[language];
  return [
    { kind: 'copy', label: copyPromptPay, text: promptPayId.replace(/\D/g, '') },
    { kind: 'photo', label: sendSlip },
  ];
}

export function pinLink({ language }: Voice, address = ''): Link | undefined {
  const url = mapLinkIn(address);
  return url === undefined ? undefined : { kind: 'link', label: SHORTCUT_WORDS[language].openMap, url };
}

export function deskLink({ language }: Voice, url: string): Link {
  return { kind: 'link', label: SHORTCUT_WORDS[language].openDesk, url };
}
