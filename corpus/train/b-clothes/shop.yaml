name: เจ๊ส้มโอ ช้อปเพลิน
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours: 08:00-21:00
promptpay: '0800000213'
delivery: { fee: 40, free_from: 800 }
mandate:
  order: { up_to: 20000 }
  cancel: { within_minutes: 15 }
  change: { within_minutes: 15 }
  discount: ask
  refund: ask
