import type { JSX } from 'preact';
import { useDesk } from '../desk/session.js';
import type { Tab } from '../desk/tab.js';
import { CounterCardMaker } from './counter-card.js';
import { RichMenus } from './rich-menus.js';

function panelOf(Part: (props: { api: string }) => JSX.Element): Tab['Panel'] {
  return () => (
    <div class="column">
      <section class="card">
        <Part api={`${useDesk().api}/line`} />
      </section>
    </div>
  );
}

export const lineTabs: readonly Tab[] = [
  {
    id: 'counter-card',
    icon: 'code',
    title: { en: 'QR code to print', th: 'พิมพ์ QR ของร้าน' },
    under: { tab: 'shop', hint: { en: 'For the counter or a table', th: 'สำหรับวางที่เคาน์เตอร์หรือบนโต๊ะ' } },
    isForOwners: true,
    Panel: panelOf(CounterCardMaker),
  },
  {
    id: 'rich-menus',
    icon: 'tiles',
    title: { en: 'Rich menu', th: 'ริชเมนู' },
    under: { tab: 'shop', hint: { en: 'The buttons under the chat on LINE', th: 'ปุ่มใต้ห้องแชทใน LINE' } },
    isForOwners: true,
    Panel: panelOf(RichMenus),
  },
];
