import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MenusView } from '../../line-contract.js';
import { get, post } from '../server.js';
import { useLanguage } from '../wording/language.js';
import { TroubleNote, useAttempt } from './failures.js';

const WORDS = {
  en: {
    customers: 'For customers',
    team: 'For you and your staff',
    ours: 'The rich menu is in your customers’ chats, and follows changes to the shop.',
    theirs: 'Your account has a rich menu of its own, so it was left as it is. The bot reads its buttons as text.',
    none: 'Your customers have no rich menu.',
    install: 'Install the rich menus',
    installTeam: 'Install only the team’s',
    replace: 'Show this one instead of mine',
    remove: 'Remove the bot’s menus',
    again: 'Try again',
  },
  th: {
    customers: 'สำหรับลูกค้า',
    team: 'สำหรับคุณและพนักงาน',
    ours: 'ลูกค้าเห็นริชเมนูนี้ในแชทแล้ว และเมนูจะปรับตามเมื่อคุณแก้ข้อมูลร้าน',
    theirs: 'บัญชีของคุณมีริชเมนูอยู่แล้ว จึงไม่ได้เปลี่ยนให้ บอทจะอ่านปุ่มของเมนูเดิมเป็นข้อความ',
    none: 'ลูกค้ายังไม่มีริชเมนู',
    install: 'ติดตั้งริชเมนู',
    installTeam: 'ติดตั้งเฉพาะของทีมงาน',
    replace: 'ใช้เมนูนี้แทนเมนูเดิม',
    remove: 'เอาริชเมนูของบอทออก',
    again: 'ลองอีกครั้ง',
  },
};

interface Props {
  readonly api: string;
  /** Without a press, though never over the shop's own. */
  readonly installsAtOnce?: boolean;
  readonly onKnown?: (isInstalled: boolean) => void;
}

export function RichMenus({ api, installsAtOnce = false, onKnown }: Props): JSX.Element {
  const words = WORDS[useLanguage()];
  const { value: menus, trouble, isBusy, run } = useAttempt<MenusView>();
  const install = (replaces: boolean): unknown => run(post(`${api}/menus`, { replaces }));
  const load = (): unknown => (installsAtOnce ? install(false) : run(get(`${api}/menus`)));
  useEffect(() => void load(), [installsAtOnce]);
  useEffect(() => menus && onKnown?.(menus.isInstalled), [menus]);
  const button = (label: string, act: () => unknown, style = ''): JSX.Element => (
    <button type="button" class={`button ${style}`} disabled={isBusy} onClick={act}>
      {label}
    </button>
  );
  return (
    <div class="stack" aria-busy={isBusy}>
      {menus && (
        <>
          <p>{words[menus.shown]}</p>
          <div class="menu-pictures">
            {(['customers', 'team'] as const).map((audience) => (
              <figure>
                <img src={menus.pictures[audience]} alt="" />
                <figcaption class="hint">{words[audience]}</figcaption>
              </figure>
            ))}
          </div>
        </>
      )}
      <TroubleNote trouble={trouble} />
      <div class="button-row">
        {!menus && trouble && button(words.again, load)}
        {menus?.shown === 'none' && button(words.install, () => install(false), 'primary')}
        {menus?.shown === 'theirs' && button(words.replace, () => install(true))}
        {menus?.shown === 'theirs' && !menus.isInstalled && button(words.installTeam, () => install(false))}
        {menus?.isInstalled && button(words.remove, () => run(post(`${api}/menus/remove`)), 'quiet')}
      </div>
    </div>
  );
}
