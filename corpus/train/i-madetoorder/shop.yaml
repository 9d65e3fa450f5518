name: ครัวป้าน้อย ตามสั่ง
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours:
  mon-sat: 09:00-20:00
  sun: closed
promptpay: '0800005521'
delivery: { fee: 15, free_from: 300 }
mandate:
  order: { up_to: 20000 }
  cancel: auto
  change: auto
  discount: ask
  refund: ask
