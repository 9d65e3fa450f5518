/** An order's ticket, and what can be done with it. */

export const counterEn = {
  order: {
    steps: { ready: 'Ready', paid: 'Paid', done: 'Handed over' },
    undo: { ready: 'Undo ready', pay: 'Undo paid', done: 'Undo handed over' },
    money: { received: 'Received', owed: 'Owed', refunded: 'Refunded' },
    methods: { cash: 'Cash', transfer: 'Transfer' },
    paidBy: { cash: 'Paid in cash', transfer: 'Paid by transfer' },
    itWas: { cash: 'It was cash', transfer: 'It was a transfer' },
    more: 'More',
    forms: {
      payment: { title: 'Record a payment', hint: 'All that is owed, or a part such as a deposit.' },
      note: {
        title: 'Ready, with a message',
        hint: 'Such as a tracking number. The bot repeats it when the customer asks.',
      },
      change: {
        title: 'Change the items',
        hint: 'Write it as a customer would, such as “one more latte” or “no brownie”.',
      },
      adjustment: { title: 'Change the price', hint: 'The customer is told the reason and the new total.' },
    },
    whatChanges: 'What changes?',
    charge: 'Add a charge',
    takeOff: 'Take money off',
    orderedAt: (moment: string) => `Ordered ${moment}`,
  },
};

export const counterTh: typeof counterEn = {
  order: {
    steps: { ready: 'เสร็จแล้ว', paid: 'จ่ายแล้ว', done: 'ส่งมอบแล้ว' },
    undo: { ready: 'ย้อน: ยังไม่เสร็จ', pay: 'ย้อน: ยังไม่จ่าย', done: 'ย้อน: ยังไม่ส่งมอบ' },
    money: { received: 'รับแล้ว', owed: 'ค้างจ่าย', refunded: 'คืนเงิน' },
    methods: { cash: 'เงินสด', transfer: 'โอน' },
    paidBy: { cash: 'จ่ายสดแล้ว', transfer: 'โอนแล้ว' },
    itWas: { cash: 'แก้เป็นเงินสด', transfer: 'แก้เป็นโอน' },
    more: 'อื่นๆ',
    forms: {
      payment: { title: 'บันทึกรับเงิน', hint: 'เต็มจำนวน หรือบางส่วน เช่น มัดจำ' },
      note: { title: 'แจ้งว่าเสร็จ พร้อมข้อความ', hint: 'เช่น เลขพัสดุ บอทจะบอกซ้ำเมื่อลูกค้าถาม' },
      change: { title: 'แก้รายการ', hint: 'พิมพ์แบบที่ลูกค้าพูด เช่น “เพิ่มลาเต้ 1” หรือ “ไม่เอาบราวนี่”' },
      adjustment: { title: 'ปรับยอดเงิน', hint: 'บอทจะแจ้งเหตุผลและยอดใหม่ให้ลูกค้า' },
    },
    whatChanges: 'แก้อะไร',
    charge: 'คิดเพิ่ม',
    takeOff: 'ลดให้',
    orderedAt: (moment) => `สั่งเมื่อ ${moment}`,
  },
};
