import type { Wish } from '../understanding.js';

/** What the bot tells customers to write, and what its buttons say. No judge or lesson may change their meaning. */
const SET_PHRASES: readonly (readonly [Wish, string])[] = [
  [{ kind: 'my_data' }, 'my data|ข้อมูลของฉัน'],
  [{ kind: 'erase' }, 'erase my data|yes erase it|ลบข้อมูลของฉัน|ยืนยันลบข้อมูล'],
  [{ kind: 'stop_remembering' }, 'stop remembering|ไม่ต้องจำ'],
  [{ kind: 'cancel' }, 'cancel|yes cancel it|ยกเลิก|ยืนยันยกเลิก'],
  [{ kind: 'no' }, "keep it|don't cancel|เก็บไว้ตามเดิม|ไม่ยกเลิก"],
  [{ kind: 'menu' }, 'menu|prices|ดูเมนู|ถามราคา'],
  [{ kind: 'hours' }, 'opening hours|เวลาเปิดปิด'],
  [{ kind: 'usual' }, 'my usual|เหมือนเดิม'],
  [{ kind: 'booking', change: false }, 'book a table|จองโต๊ะ'],
  [{ kind: 'person' }, 'talk to a person|ask the shop|คุยกับแอดมิน|ถามทางร้าน'],
  [{ kind: 'start_order' }, 'place an order|สั่งของ'],
  [{ kind: 'status' }, 'my order|ตามออเดอร์'],
  [{ kind: 'change' }, 'change my order|แก้ออเดอร์'],
  [{ kind: 'payment_info' }, 'how to pay|วิธีจ่ายเงิน'],
  [{ kind: 'delivery_info' }, 'การจัดส่ง'],
  [{ kind: 'recommend' }, 'suggestions|ขอคำแนะนำ'],
  [{ kind: 'complaint', about: 'service', subjects: [] }, 'report a problem|แจ้งปัญหา'],
];

const WISHES = new Map(SET_PHRASES.flatMap(([wish, phrases]) => phrases.split('|').map((phrase) => [phrase, wish])));

/** `text` is plain. */
export function setPhraseIn(text: string): Wish | undefined {
  return WISHES.get(text.replace(/["“”.,!]|\bplease\b/g, '').trim());
}
