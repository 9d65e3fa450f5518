import type { ordersEn } from './orders-en.js';

export const ordersTh: typeof ordersEn = {
  customer: {
    adjustments: {
      promotion: 'โปรโมชัน',
      delivery: 'ค่าส่ง',
      post: 'ค่าส่งพัสดุ',
      cash_on_delivery: 'ค่าเก็บเงินปลายทาง',
      discount: 'ส่วนลด',
      correction: 'ปรับยอด',
    },
    balance: {
      received: (amount) => `จ่ายแล้ว ${amount}`,
      refunded: (amount) => `คืนเงิน ${amount}`,
      owed: (amount) => `ค้างจ่าย ${amount}`,
    },
    recipient: (name) => `ผู้รับ ${name}`,
    owedInAll: (amount) => `รวมทั้งหมด ${amount}`,
    partPaid: (number, amount) => `ร้านได้รับเงิน ${amount} สำหรับออเดอร์ #${number} แล้ว ขอบคุณค่ะ`,
    orderHandedOver: (number) => `ออเดอร์ #${number} ร้านส่งมอบแล้วค่ะ`,
    calledOff: (number) => `ออเดอร์ #${number} ยกเลิกไปแล้วค่ะ`,
    alsoOpen: (numbers) => `ยังมีออเดอร์ ${numbers} ค้างอยู่ด้วย พิมพ์เลขออเดอร์ถามได้เลยค่ะ`,
    charged: (amount, reason) => `ร้านคิดเพิ่ม ${amount}${reason && ` (${reason}) `}ค่ะ`,
    takenOff: (amount, reason) => `ร้านลดให้ ${amount}${reason && ` (${reason}) `}ค่ะ`,
    notReadyAfterAll: (number) => `ขออภัยค่ะ เมื่อครู่แจ้งผิด ออเดอร์ #${number} ยังไม่เสร็จ เสร็จแล้วจะแจ้งอีกครั้งนะคะ`,
    notPaidAfterAll: (number, owed) => `ขออภัยค่ะ ร้านบันทึกรับเงินออเดอร์ #${number} ผิดไป ตอนนี้มียอดค้างจ่าย ${owed}ค่ะ`,
  },

  owner: {
    stages: {
      to_approve: 'รออนุมัติ',
      to_make: 'รอทำ',
      to_hand_over: 'เสร็จแล้ว',
      handed_over: 'ส่งมอบแล้ว',
      called_off: 'ยกเลิก',
    },
    payments: { unpaid: 'ยังไม่จ่าย', part_paid: 'จ่ายบางส่วน', paid: 'จ่ายแล้ว', refunded: 'คืนเงินแล้ว' },
    methods: { cash: 'เงินสด', transfer: 'โอน' },
    markedPaid: (number, amount, method) => `บันทึกว่า #${number} จ่ายแล้ว ${amount} (${method}) ค่ะ`,
    markedPartPaid: (number, amount, method, owed) =>
      `บันทึกรับเงิน #${number} ${amount} (${method}) แล้วค่ะ ยังค้างอีก ${owed}`,
    moreThanOwed: (number, owed) => `#${number} ค้างอยู่แค่ ${owed} จึงยังไม่ได้บันทึกนะคะ`,
    numberBeforeAmount: 'ถ้าจะบันทึกยอดเงิน ให้ใส่เลขออเดอร์ก่อน เช่น /paid 12 300',
    howToMarkPaid: 'อ่านจำนวนเงินไม่ออก จึงยังไม่ได้บันทึกค่ะ ตัวอย่าง: /จ่ายแล้ว 12 หรือ /จ่ายแล้ว 12 300 เงินสด',
    methodCorrected: (number, method) => `แก้วิธีจ่ายครั้งล่าสุดของ #${number} เป็น${method}แล้วค่ะ`,
    howToCorrectMethod: 'ระบุว่าเงินสดหรือโอนค่ะ ตัวอย่าง: /วิธีจ่าย 12 เงินสด',
    howToMarkDone: 'ใส่เลขออเดอร์ทีละเลขค่ะ เช่น /ส่งมอบ 12 ถ้าจะปิดออเดอร์เก่าทั้งหมด พิมพ์ /เคลียร์',
    markedDone: (number) => `บันทึกว่า #${number} ส่งมอบแล้วค่ะ`,
    staysListed: (owed) => `ยังค้างจ่าย ${owed} จึงจะอยู่ในรายการจนกว่าจะจ่ายครบ`,
    undone: {
      pay: (number) => `ย้อนการรับเงินครั้งล่าสุดของ #${number} แล้วค่ะ`,
      ready: (number) => `#${number} กลับไปอยู่ในรายการรอทำแล้วค่ะ`,
      done: (number) => `#${number} กลับเป็นยังไม่ได้ส่งมอบแล้วค่ะ`,
    },
    nothingToUndo: (number) => `#${number} ไม่มีการกดจ่ายแล้ว เสร็จ หรือส่งมอบที่ย้อนได้ค่ะ`,
    howToAdjust: 'ใส่ + หน้าจำนวนเงินเพื่อคิดเพิ่ม หรือ - เพื่อลดค่ะ ตัวอย่าง: /ปรับยอด 12 +15 ค่ากล่อง',
    adjusted: (number, total) => `ยอดใหม่ของ #${number} คือ ${total}`,
    tooLong: (most) => `ข้อความยาวเกิน ${most} ตัวอักษร จึงยังไม่ได้ทำอะไรค่ะ`,
    tellingCustomer: 'กำลังแจ้งลูกค้าค่ะ',
    nobodyToTell: (number) => `บันทึก #${number} แล้วค่ะ ลูกค้ารายนี้ถูกลบข้อมูลไปแล้ว จึงไม่ได้แจ้งใคร`,
    closedByRefund: (number) => `คืนเงินเต็มจำนวน จึงปิดออเดอร์ #${number} แล้ว ไม่ต้องทำต่อค่ะ`,

    page: (page, pages) => `หน้า ${page} จาก ${pages}`,
    nextPage: 'หน้าถัดไป',
    overdue: (day) => `ค้างจาก${day}`,
    clearOld: 'เคลียร์ออเดอร์เก่า',
    howToClear: 'ใส่จำนวนวัน หรือไม่ใส่เพื่อเคลียร์ทุกออเดอร์ก่อนวันนี้ค่ะ ตัวอย่าง: /เคลียร์ 7',
    nothingToClear: (day) => `ไม่มีออเดอร์ค้างจากก่อน${day}ค่ะ`,
    confirmClear: (count, day, numbers) =>
      `มีออเดอร์ค้างจากก่อน${day} ${count} รายการ (${numbers}) ให้บันทึกว่าส่งมอบและจ่ายแล้วทั้งหมดไหมคะ บอทจะไม่แจ้งลูกค้า`,
    clearUnpaid: (count, amount) => `ยังไม่ได้บันทึกรับเงิน ${count} รายการ รวม ${amount}`,
    clearUnmade: (count) => `จ่ายแล้วแต่ยังไม่ได้กดเสร็จ ${count} รายการ รบกวนเช็กว่าไม่มีลูกค้ารออยู่นะคะ`,
    yesClear: 'ยืนยันเคลียร์',
    cleared: (count) => `เคลียร์แล้ว ${count} รายการค่ะ`,

    soldOutToday: (name) => `${name} หมดแล้วสำหรับวันนี้ค่ะ`,
    typeCount: (name) => `${name} มีทั้งหมดเท่าไหร่คะ พิมพ์จำนวนได้เลย`,
    restockedLessOrders: (name, counted, held, left) =>
      `${name} นับได้ ${counted} กันไว้ให้ออเดอร์ที่ค้างอยู่ ${held} เหลือขาย ${left} ค่ะ`,
  },
};
