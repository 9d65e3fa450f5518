import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SetupRefusal } from '../../setup-contract.js';
import type { Outcome } from '../server.js';
import { type InEachLanguage, useLanguage } from '../wording/language.js';
import './line.css';

export type Trouble = SetupRefusal | { readonly failure: 'no-answer' | 'too-large' };

/** What went wrong, and then its fix. */
const FAILURES: Record<Trouble['failure'], InEachLanguage<string>> = {
  'no-answer': {
    en: 'The bot did not answer. Check that it is still running, then try again.',
    th: 'บอทไม่ตอบ ตรวจว่าโปรแกรมยังเปิดอยู่ แล้วลองอีกครั้ง',
  },
  'too-large': {
    en: 'The file is larger than 10 MB. Remove its pictures, or save it as CSV.',
    th: 'ไฟล์ใหญ่เกิน 10 MB ลบรูปออกจากไฟล์ หรือบันทึกเป็น CSV',
  },
  problems: { en: 'Nothing was saved. Mend these and try again:', th: 'ยังไม่ได้บันทึก แก้ตามนี้แล้วลองอีกครั้ง' },
  stores: { en: 'This file has the prices of several stores. Choose yours.', th: 'ไฟล์นี้มีราคาของหลายสาขา เลือกสาขาของคุณ' },
  'no-items': {
    en: 'There is no menu among these files. Add one with the columns name and price.',
    th: 'ยังไม่มีไฟล์เมนู เพิ่มไฟล์ที่มีคอลัมน์ ชื่อ และ ราคา',
  },
  'has-shop': {
    en: 'The folder already holds these files, so nothing was written. Move them away, and upload them here:',
    th: 'ในโฟลเดอร์มีไฟล์เหล่านี้อยู่แล้วจึงไม่ได้เขียนทับ ย้ายออกไปก่อน แล้วอัปโหลดที่หน้านี้',
  },
  'no-shop': {
    en: 'The starter café cannot go live. Make your own shop first.',
    th: 'ร้านตัวอย่างเปิดขายจริงไม่ได้ สร้างร้านของคุณก่อน',
  },
  samples: {
    en: 'Customers would be given our invented prices and answers. Edit these on the desk, or say that they are right.',
    th: 'ลูกค้าจะได้ราคาและคำตอบของร้านตัวอย่าง แก้ในหน้าจัดการร้านก่อน หรือยืนยันว่าใช้ตามนี้ได้',
  },
  'secret-shape': {
    en: 'That is not a channel secret. Copy its 32 letters and digits from Basic settings. It is not the channel ID.',
    th: 'ค่านี้ไม่ใช่ Channel secret คัดลอกตัวอักษรและตัวเลข 32 ตัวจากแท็บ Basic settings (คนละค่ากับ Channel ID)',
  },
  'token-shape': {
    en: 'That is not a channel access token. Copy it from the foot of the Messaging API tab.',
    th: 'ค่านี้ไม่ใช่ Channel access token คัดลอกจากด้านล่างสุดของแท็บ Messaging API',
  },
  token: {
    en: 'LINE refused the token. Copy all of it from the foot of the Messaging API tab, or issue a new one there.',
    th: 'LINE ไม่รับ token นี้ คัดลอกให้ครบจากด้านล่างสุดของแท็บ Messaging API หรือกดออก token ใหม่ที่นั่น',
  },
  secret: {
    en: 'LINE reached the bot, but the channel secret is wrong. Copy it again from Basic settings, in the same channel as the token.',
    th: 'LINE ติดต่อบอทได้แล้ว แต่ Channel secret ไม่ถูกต้อง คัดลอกใหม่จากแท็บ Basic settings ของแชนแนลเดียวกับ token',
  },
  address: {
    en: 'LINE cannot use this address. It must start with https://, and its name must exist on the internet.',
    th: 'LINE ใช้ที่อยู่นี้ไม่ได้ ต้องขึ้นต้นด้วย https:// และเป็นชื่อโดเมนที่มีอยู่จริง',
  },
  certificate: {
    en: 'LINE does not trust the certificate at this address. It must be publicly trusted, not self-signed. A new server may need a minute to get one.',
    th: 'LINE ไม่เชื่อถือใบรับรองของที่อยู่นี้ ต้องเป็นใบรับรองจากผู้ออกสาธารณะ ไม่ใช่แบบออกเอง ถ้าเพิ่งเปิดเซิร์ฟเวอร์ให้รอสักครู่แล้วลองใหม่',
  },
  'no-connection': {
    en: 'LINE could not connect to this address. Check its spelling, that the tunnel or server is running, and that port 443 is open.',
    th: 'LINE เชื่อมต่อที่อยู่นี้ไม่ได้ ตรวจตัวสะกด ตรวจว่าเปิด tunnel หรือเซิร์ฟเวอร์อยู่ และเปิดพอร์ต 443 แล้ว',
  },
  slow: {
    en: 'The bot took too long to answer LINE. Try again, and if it goes on, check this machine’s connection.',
    th: 'บอทตอบ LINE ช้าเกินไป ลองอีกครั้ง ถ้ายังเป็นอยู่ให้ตรวจอินเทอร์เน็ตของเครื่องนี้',
  },
  'other-server': {
    en: 'Something answered at this address, but not the bot. Point the tunnel or proxy at the port named above.',
    th: 'ที่อยู่นี้ไม่ได้ชี้มาที่บอท ตั้ง tunnel หรือพร็อกซีให้ชี้มาที่พอร์ตตามที่ระบุด้านบน',
  },
  'other-webhook': {
    en: 'This account sends its messages to another service, which will stop getting them if you go on:',
    th: 'บัญชีนี้ส่งข้อความไปที่บริการอื่นอยู่ ถ้าทำต่อ บริการนั้นจะไม่ได้รับข้อความอีก',
  },
  'webhook-moved': {
    en: 'LINE is not sending messages to this bot. Press Connect to set the webhook.',
    th: 'LINE ไม่ได้ส่งข้อความมาที่บอทนี้ กดเชื่อมต่อเพื่อตั้งค่า Webhook',
  },
  'set-elsewhere': {
    en: 'These are set in the bot’s environment, which outranks this page. Change or remove them there:',
    th: 'ค่าเหล่านี้ถูกตั้งไว้ใน environment ของบอท หน้านี้จึงเปลี่ยนไม่ได้ ให้แก้หรือลบที่นั่น',
  },
  'cannot-write': {
    en: 'This could not be saved. Check that the disk has room and that the bot may write there:',
    th: 'บันทึกไม่ได้ ตรวจว่าดิสก์ยังมีที่ว่าง และบอทมีสิทธิ์เขียนที่นี่',
  },
  'cannot-start': {
    en: 'The bot could not start with the change, and runs as before:',
    th: 'บอทเริ่มทำงานด้วยค่าใหม่ไม่ได้ จึงทำงานตามเดิม',
  },
  off: {
    en: 'The shop is not on LINE yet. Connect it on the set-up page.',
    th: 'ร้านยังไม่ได้เชื่อมกับ LINE เชื่อมต่อได้ที่หน้าตั้งค่าร้าน',
  },
  unreachable: {
    en: 'LINE did not answer. Check this machine’s connection, then try again.',
    th: 'ติดต่อ LINE ไม่ได้ ตรวจอินเทอร์เน็ตของเครื่องนี้ แล้วลองอีกครั้ง',
  },
  'rate-limit': {
    en: 'LINE allows only so many tries in an hour. Wait a while, then try again.',
    th: 'LINE จำกัดจำนวนครั้งต่อชั่วโมง รอสักพักแล้วลองอีกครั้ง',
  },
  refused: {
    en: 'LINE refused the request. Check that the account is active and has fewer than 1,000 rich menus, then try again.',
    th: 'LINE ปฏิเสธคำขอ ตรวจว่าบัญชียังใช้งานได้และมีริชเมนูไม่ถึง 1,000 รายการ แล้วลองอีกครั้ง',
  },
};

export function TroubleNote({ trouble }: { trouble: Trouble | undefined }): JSX.Element | null {
  const language = useLanguage();
  if (!trouble) return null;
  const { detail, problems = [] } = trouble as SetupRefusal;
  return (
    <div class="trouble" role="alert">
      <p>{FAILURES[trouble.failure][language]}</p>
      {detail && <code>{detail}</code>}
      {problems.map(({ file, row, cause, fix, th }) => (
        <p>
          {file !== 'shop.yaml' && <b>{row ? `${file} ${language === 'th' ? 'แถว' : 'row'} ${row}` : file} </b>}
          {language === 'th' ? `${th.cause} ${th.fix}` : `${cause}. ${fix}`}
        </p>
      ))}
    </div>
  );
}

export interface Attempt<Value> {
  /** What the last call that worked gave. */
  readonly value: Value | undefined;
  readonly trouble: Trouble | undefined;
  readonly isBusy: boolean;
  readonly run: (call: Promise<Outcome<Value | Trouble>>) => Promise<Value | undefined>;
}

/** Calls that may be refused, with what a page shows of them. */
export function useAttempt<Value extends object>(): Attempt<Value> {
  const [state, setState] = useState<{ value?: Value; trouble?: Trouble; isBusy: boolean }>({ isBusy: false });
  const run: Attempt<Value>['run'] = async (call) => {
    setState(({ value }) => ({ value, isBusy: true }));
    const outcome = await call;
    const answer: Value | Trouble = outcome.ok ? outcome.value : { failure: 'no-answer' };
    if ('failure' in answer) return void setState(({ value }) => ({ value, trouble: answer, isBusy: false }));
    setState({ value: answer, isBusy: false });
    return answer;
  };
  return { value: state.value, trouble: state.trouble, isBusy: state.isBusy, run };
}
