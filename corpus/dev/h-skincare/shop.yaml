name: ใบบัวสกิน Baibua Skin
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours: 09:00-22:00
promptpay: '0800007745'
pickup: no
post: { fee: 45, free_from: 1000 }
mandate:
  order: { up_to: 20000 }
  cancel: auto
  change: auto
