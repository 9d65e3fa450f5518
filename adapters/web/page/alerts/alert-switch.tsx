import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../../../judge/vocabulary.js';
import { Caption, Switch } from '../parts/controls.js';
import { renewAlerts, turnAlertsOff, turnAlertsOn, type AlertState } from './subscription.js';

const WORDS: Readonly<Record<Language, Readonly<Record<AlertState | 'title', string>>>> = {
  en: {
    title: 'Alerts on this device',
    off: 'Rings even when the screen is locked, and uses no LINE pushes.',
    on: 'On. An alert that you don’t open within three minutes goes to LINE too.',
    failed: 'Alerts could not be turned on. Check the connection, and try again.',
    denied: 'Notifications are blocked for this page. Allow them in the browser’s settings, then come back.',
    needsHomeScreen:
      'On an iPhone or iPad, first tap Share, then Add to Home Screen. Open the desk from there, and turn alerts on.',
    unsupported: 'This browser can’t show alerts. Open the desk in Chrome or Safari, not inside LINE.',
  },
  th: {
    title: 'แจ้งเตือนบนเครื่องนี้',
    off: 'เตือนแม้ล็อกหน้าจออยู่ และไม่เสียโควตาข้อความ LINE',
    on: 'เปิดอยู่ ถ้าไม่ได้เปิดดูภายในสามนาที จะแจ้งทาง LINE ด้วย',
    failed: 'เปิดแจ้งเตือนไม่สำเร็จ ตรวจสัญญาณอินเทอร์เน็ตแล้วลองอีกครั้ง',
    denied: 'หน้านี้ถูกปิดการแจ้งเตือนไว้ อนุญาตในการตั้งค่าของเบราว์เซอร์แล้วกลับมาใหม่',
    needsHomeScreen: 'บน iPhone หรือ iPad ให้แตะ แชร์ แล้วเลือก เพิ่มไปยังหน้าจอโฮม ก่อน จากนั้นเปิดจากไอคอนนั้นแล้วเปิดแจ้งเตือน',
    unsupported: 'เบราว์เซอร์นี้แจ้งเตือนไม่ได้ ให้เปิดใน Chrome หรือ Safari แทนการเปิดใน LINE',
  },
};

/** Turns Web Push on and off for this browser. It belongs on the signed-in desk alone. */
export function AlertSwitch({ language }: { language: Language }): JSX.Element {
  const words = WORDS[language];
  const [state, setState] = useState<AlertState>();
  const change = (next: Promise<AlertState>): void => {
    setState(undefined);
    void next.then(setState);
  };
  useEffect(() => change(renewAlerts()), []);
  const toggle = (): void => state && change(state === 'on' ? turnAlertsOff() : turnAlertsOn());
  const isPossible = state !== 'denied' && state !== 'needsHomeScreen' && state !== 'unsupported';
  return (
    <section class="card setting" aria-busy={state === undefined}>
      <Caption title={words.title} hint={words[state ?? 'off']} />
      {isPossible && <Switch label={words.title} on={state === 'on'} onToggle={toggle} />}
    </section>
  );
}
