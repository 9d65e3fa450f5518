import type { Language } from '../../judge/vocabulary.js';

const en = {
  closedEarly: 'We’ve closed early today.',
  usualHours: 'Our usual hours:',
  fallsInClosure: (subject: string, when: string) =>
    `The shop has closed early, and ${subject} (${when}) falls in that time. Please check with them before you come.`,
  tooBusyToFinish: (minutes: number, closing: string) =>
    `Sorry, the wait is about ${minutes} minutes, and we close ${closing}, so it wouldn’t be ready in time.`,
  closesFirst: (closing: string) => `We close ${closing}, so please check with the shop that it will be ready.`,
  runningLate: 'We’re busy, and it is taking longer than we said. Sorry for the wait.',

  dueWhileClosed:
    'These fall in the closed time, and still stand. Their customers have not been told. Cancel any that you can’t serve:',
  busy: (minutes: number, until: string) => `Until ${until}, I’ll tell customers to expect ${minutes} minutes.`,
  notBusy: 'No longer busy.',
  takesNoWords: {
    close:
      'Nothing has changed. This closes the shop now, for the rest of today. Set other days and hours on the desk, under Shop.',
    open: 'Nothing has changed. This undoes today’s early closing. Set other days and hours on the desk, under Shop.',
    pause: 'Nothing has changed. This silences me in every chat until you resume. For one chat, send /hold.',
    resume: 'Nothing has changed. This ends a pause of every chat. For one chat, send /release.',
  },
  busyPastClosing: (closing: string) => `You close ${closing}, so I’ll take no order that wouldn’t be ready by then.`,
  catchingUp: (count: number) => `Chats that wrote during the pause, and that I’m answering now: ${count}.`,
  ownInvitation:
    'That code is for a member of staff, and you are an owner. Nothing has changed, and it still works for them.',
};

export type SwitchWords = typeof en;

const th: SwitchWords = {
  closedEarly: 'วันนี้ร้านปิดก่อนเวลาค่ะ',
  usualHours: 'เวลาทำการปกติ:',
  fallsInClosure: (subject, when) => `วันนี้ร้านปิดก่อนเวลา และ${subject} (${when}) อยู่ในช่วงที่ร้านปิด รบกวนสอบถามทางร้านก่อนมานะคะ`,
  tooBusyToFinish: (minutes, closing) => `ขออภัยค่ะ ตอนนี้คิวรอประมาณ ${minutes} นาที และร้านปิด${closing} จึงทำให้ไม่ทันค่ะ`,
  closesFirst: (closing) => `ร้านปิด${closing} รบกวนสอบถามทางร้านว่าจะเสร็จทันไหมนะคะ`,
  runningLate: 'ตอนนี้คิวเยอะ จึงช้ากว่าที่บอกไว้ ขออภัยที่ให้รอนะคะ',

  dueWhileClosed: 'รายการเหล่านี้อยู่ในช่วงที่ปิดร้านและยังไม่ถูกยกเลิก ลูกค้ายังไม่ทราบนะคะ ถ้ารับไม่ได้ให้กดยกเลิก:',
  busy: (minutes, until) => `จะแจ้งลูกค้าว่ารอประมาณ ${minutes} นาที จนถึง${until} ค่ะ`,
  notBusy: 'กลับเป็นคิวปกติแล้วค่ะ',
  takesNoWords: {
    close: 'ยังไม่ได้ปิดร้านนะคะ คำสั่งนี้ปิดตั้งแต่ตอนนี้จนหมดวันนี้ ถ้าจะตั้งวันหรือเวลาอื่น ให้แก้ในหน้าจัดการร้าน แท็บร้านค่ะ',
    open: 'ยังไม่ได้เปลี่ยนอะไรนะคะ คำสั่งนี้ยกเลิกการปิดร้านก่อนเวลาของวันนี้ ถ้าจะตั้งวันหรือเวลาอื่น ให้แก้ในหน้าจัดการร้าน แท็บร้านค่ะ',
    pause: 'ยังไม่ได้พักบอทนะคะ คำสั่งนี้ให้บอทเงียบทุกแชทจนกว่าจะสั่งเปิด ถ้าจะพักแชทเดียวใช้ /คุยเอง ค่ะ',
    resume: 'ยังไม่ได้เปลี่ยนอะไรนะคะ คำสั่งนี้เลิกพักบอททุกแชท ถ้าจะคืนแชทเดียวใช้ /คืนบอท ค่ะ',
  },
  busyPastClosing: (closing) => `ร้านปิด${closing} บอทจะไม่รับออเดอร์ที่ทำเสร็จไม่ทันเวลานั้นค่ะ`,
  catchingUp: (count) => `มี ${count} แชทที่ทักมาระหว่างพัก บอทกำลังตอบให้ค่ะ`,
  ownInvitation: 'รหัสนี้สำหรับพนักงาน ส่วนคุณเป็นเจ้าของอยู่แล้วค่ะ สิทธิ์ไม่เปลี่ยน และพนักงานยังใช้รหัสนี้ได้',
};

/** What `/close`, `/busy` and `/pause` mean for customers, and then for the team. */
export const SWITCH_WORDS: Readonly<Record<Language, SwitchWords>> = { en, th };
