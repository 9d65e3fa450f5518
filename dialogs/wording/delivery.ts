import type { Language } from '../../judge/vocabulary.js';

const en = {
  shopNotReached:
    'I haven’t been able to reach anyone at the shop. I’ve saved this for them, but they may not see it soon, so please contact them another way if it can’t wait.',
  backUnanswered:
    'You’re back with the shop’s automatic assistant. Sorry to have kept you waiting. If you haven’t had your answer, please tell me again, or ask for a person.',
  customerNotReached: 'NOT DELIVERED to the customer yet. It goes out when they next write, if not before.',
  memberBlockedUs: (who: string) =>
    `${who} has blocked the shop’s account, and gets no alerts there until they unblock it.`,
  pushes: {
    low: (left: number) =>
      `LINE pushes are running down: ${left} left this month. Each alert here uses one. Send /desk and turn on alerts there: those are free.`,
    last: (left: number) =>
      `LINE pushes are about to run out: ${left} left this month. Alerts here will soon stop. Send /desk and turn on alerts there, or raise your LINE plan and pushes_per_month.`,
    out: (left: number) =>
      `LINE pushes have run out for alerts this month (${left} left, for order news and emergencies). Alerts now wait until you write here, and customers are told that I can’t reach you. Send /desk and turn on alerts there.`,
  },
  alertsOn: 'Alerts are on. They will arrive here, even when this device is locked.',
};

export type DeliveryWords = typeof en;

const th: DeliveryWords = {
  shopNotReached: 'ตอนนี้ยังติดต่อทางร้านไม่ได้ค่ะ บันทึกเรื่องไว้ให้แล้ว แต่ร้านอาจยังไม่เห็นในเร็ว ๆ นี้ ถ้าเป็นเรื่องด่วนรบกวนติดต่อร้านทางอื่นนะคะ',
  backUnanswered: 'ผู้ช่วยอัตโนมัติกลับมาดูแลต่อแล้วค่ะ ขออภัยที่ให้รอนะคะ ถ้ายังไม่ได้รับคำตอบ พิมพ์มาอีกครั้งหรือกดคุยกับแอดมินได้เลยค่ะ',
  customerNotReached: 'ยังส่งถึงลูกค้าไม่ได้ค่ะ อย่างช้าจะส่งให้เมื่อลูกค้าทักมาครั้งถัดไป',
  memberBlockedUs: (who) => `${who} บล็อกบัญชีของร้านอยู่ จึงไม่ได้รับแจ้งเตือนทางแชทจนกว่าจะเลิกบล็อกค่ะ`,
  pushes: {
    low: (left) =>
      `โควตาข้อความ LINE เดือนนี้เหลือ ${left} ข้อความค่ะ การแจ้งเตือนในแชทนี้ใช้ครั้งละหนึ่งข้อความ พิมพ์ /desk แล้วเปิดแจ้งเตือนที่หน้าจัดการร้านได้ฟรีค่ะ`,
    last: (left) =>
      `โควตาข้อความ LINE เดือนนี้ใกล้หมดแล้ว เหลือ ${left} ข้อความ การแจ้งเตือนในแชทนี้จะหยุดเร็ว ๆ นี้ พิมพ์ /desk แล้วเปิดแจ้งเตือนที่หน้าจัดการร้าน หรือเพิ่มแพ็กเกจ LINE และค่า pushes_per_month ค่ะ`,
    out: (left) =>
      `โควตาข้อความ LINE สำหรับแจ้งเตือนเดือนนี้หมดแล้วค่ะ (เหลือ ${left} ข้อความ ไว้แจ้งผลออเดอร์และเหตุฉุกเฉิน) การแจ้งเตือนจะรอจนกว่าร้านจะพิมพ์มาในแชทนี้ และบอทจะบอกลูกค้าว่าติดต่อร้านไม่ได้ พิมพ์ /desk แล้วเปิดแจ้งเตือนที่หน้าจัดการร้านได้ค่ะ`,
  },
  alertsOn: 'เปิดแจ้งเตือนแล้วค่ะ เครื่องนี้จะเตือนแม้ล็อกหน้าจออยู่',
};

/** What the bot says of its own messages: that they did not arrive, or soon may not. */
export const DELIVERY_WORDS: Readonly<Record<Language, DeliveryWords>> = { en, th };
