import type { messagingApi } from '@line/bot-sdk';
import type { Language } from '../../judge/vocabulary.js';
import type { Shop } from '../../shop/shop.js';
import { standing, type StandingTap } from '../../turn/buttons.js';
import type { CommandName } from '../../turn/commands.js';
import { postbackButton } from './actions.js';

export const MENU_WIDTH = 2500;
const ROW_HEIGHT = 560;
const TILES_IN_A_ROW = 3;

/** Each icon is an outline in a square of 24. */
const FACES = {
  menu: { th: 'ดูเมนู', en: 'Menu', icon: 'M12 6C10 4.5 7 4 3 4v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14' },
  status: { th: 'ออเดอร์ของฉัน', en: 'My order', icon: 'M6 3h12v18l-3-2-3 2-3-2-3 2zM9.5 8h5M9.5 12h5' },
  usual: { th: 'สั่งเหมือนเดิม', en: 'The usual', icon: 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5' },
  booking: { th: 'จองโต๊ะ', en: 'Book a table', icon: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5' },
  hours: { th: 'เวลาเปิดร้าน', en: 'Opening hours', icon: 'M12 3a9 9 0 1 0 .01 0zM12 7v5l3.5 2' },
  person: { th: 'คุยกับพนักงาน', en: 'Talk to us', icon: 'M12 4a4 4 0 1 0 .01 0zM4.5 21a7.5 6 0 0 1 15 0' },
  orders: { th: 'ออเดอร์', en: 'Orders', icon: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1' },
  desk: { th: 'จัดการร้าน', en: 'Desk', icon: 'M3 5h18v11H3zM12 16v4M8 20h8' },
  today: { th: 'สรุปยอด', en: 'Today’s sales', icon: 'M5 20v-7M12 20V4M19 20V9' },
  prep: { th: 'เตรียมของ', en: 'To prepare', icon: 'M4 7.5 12 3l8 4.5v9L12 21l-8-4.5zM4 7.5l8 4.5 8-4.5M12 12v9' },
  busy: { th: 'ร้านยุ่ง', en: 'We’re busy', icon: 'M6 3h12M6 21h12M7 3v4l10 10v4M17 3v4L7 17v4' },
  help: { th: 'ช่วยเหลือ', en: 'Help', icon: 'M12 3a9 9 0 1 0 .01 0zM9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v1.5M12 17h.01' },
} satisfies Partial<Record<StandingTap | CommandName, Record<Language | 'icon', string>>>;

const BAR_TEXTS = { customers: { th: 'สั่งเลย', en: 'Order here' }, team: { th: 'เมนูร้าน', en: 'Run the shop' } };

type Face = keyof typeof FACES;
export type Audience = keyof typeof BAR_TEXTS;

export interface Tile {
  readonly bounds: Required<messagingApi.RichMenuBounds>;
  readonly icon: string;
  /** In each of the shop's languages. A tap says the first. */
  readonly labels: readonly string[];
  readonly value: string;
}

export interface RichMenu {
  readonly audience: Audience;
  readonly barText: string;
  readonly height: number;
  readonly tiles: readonly Tile[];
}

/** Customers are offered only what the shop does. */
export function richMenuOf({ languages, booking, hours }: Shop, audience: Audience): RichMenu {
  const taps = ['menu', 'status', 'usual', booking && 'booking', hours && 'hours', 'person'] as const;
  const commands = ['orders', 'desk', 'today', 'prep', 'busy', 'help'] as const;
  const buttons: [Face, string][] =
    audience === 'team'
      ? commands.map((name) => [name, `/${name}`])
      : taps.filter((name) => name !== undefined).map((name) => [name, standing('', name).value]);
  const onTop = buttons.length - Math.min(TILES_IN_A_ROW, Math.ceil(buttons.length / 2));
  const rows = [buttons.slice(0, onTop), buttons.slice(onTop)];
  const tiles = rows.flatMap((row, down) =>
    row.map(([name, value], across): Tile => {
      const edge = (index: number): number => Math.round((MENU_WIDTH * index) / row.length);
      return {
        bounds: { x: edge(across), y: down * ROW_HEIGHT, width: edge(across + 1) - edge(across), height: ROW_HEIGHT },
        icon: FACES[name].icon,
        labels: languages.map((language) => FACES[name][language]),
        value,
      };
    }),
  );
  return { audience, barText: BAR_TEXTS[audience][languages[0]], height: rows.length * ROW_HEIGHT, tiles };
}

export function requestFor({ audience, barText, height, tiles }: RichMenu): messagingApi.RichMenuRequest {
  return {
    name: `Continuum: ${audience}`,
    size: { width: MENU_WIDTH, height },
    chatBarText: barText,
    // An open menu would hide the team's alerts.
    selected: audience === 'customers',
    areas: tiles.map(({ bounds, labels: [label = ''], value }) => ({
      bounds,
      action: postbackButton({ label, value }),
    })),
  };
}
