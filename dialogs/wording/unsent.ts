import type { Language } from '../../judge/vocabulary.js';
import type { Detail } from '../../shop/order/index.js';

export interface UnsentWords {
  readonly details: Readonly<Record<Detail['kind'], string>>;
  toCustomer(number: number, details: string): string;
  toOwner(who: string, number: number, details: string): string;
}

/** When a customer takes back a message whose words were on an order. */
export const UNSENT_WORDS: Readonly<Record<Language, UnsentWords>> = {
  en: {
    details: { address: 'address', phone: 'phone number', recipient: 'name', note: 'note' },
    toCustomer: (number, details) =>
      `You took a message back, so order #${number} has lost its ${details}. The order still stands: please send that again, or say “cancel”. I’ve told the shop.`,
    toOwner: (who, number, details) =>
      `${who} took back a message, so order #${number} has lost its ${details}. The order still stands. Please check with them before it goes out.`,
  },
  th: {
    details: { address: 'ที่อยู่', phone: 'เบอร์โทร', recipient: 'ชื่อผู้รับ', note: 'หมายเหตุ' },
    toCustomer: (number, details) =>
      `เนื่องจากยกเลิกข้อความ จึงลบ${details}ออกจากออเดอร์ #${number} แล้วค่ะ ออเดอร์ยังอยู่ รบกวนส่งมาใหม่ หรือพิมพ์ “ยกเลิก” ก็ได้ค่ะ แจ้งทางร้านให้แล้วนะคะ`,
    toOwner: (who, number, details) =>
      `${who} ยกเลิกข้อความ ออเดอร์ #${number} จึงไม่มี${details}แล้ว ออเดอร์ยังอยู่ รบกวนเช็กกับลูกค้าก่อนส่งของค่ะ`,
  },
};
